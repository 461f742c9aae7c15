import { at } from '../../src/kernel/schema';
import { EVENT_TYPES } from '../../src/service/events/kinds';
import { HOUR } from '../games/support';

let worlds = 0;

/**
 * One twin on a server, with accounts and a tag of its own. `player` owns the game, and plays `seat` if there is one. `host`
 * knows the scenario, and offers it to the player in other ways.
 */
export async function createWorld(api, { scenario, moves }, { twins, ...probes }, { seed, seat, receiver }) {
  const [player, host, admin, tag] = ['player', 'host', 'admin', 'tag'].map(
    (name) => `${name}-twin${worlds}`,
  );
  worlds++;
  const [key, hostKey] = [await api.newKey(player), await api.newKey(host)];
  const hookUrl = `${receiver}/${tag}`;
  /** Gives the answer of a request that must succeed. */
  const post = async (path, body = {}, as = key) => {
    const answer = await api.post(path, body, as);
    if (!answer.ok) throw new Error(`${path} was refused: ${answer.text}`);
    return answer.body;
  };
  const webhook = await post('/v1/webhooks', { url: hookUrl, events: EVENT_TYPES });
  const seats = seat ? [{ seat, account: player }] : [];
  const game = await api.create(
    { scenario, seats, tags: [tag], clock: { initialMs: HOUR }, diceMode: 'SEEDED', seed },
    key,
  );
  const challenge = await post('/v1/challenges', { scenario, opponent: player, private: true }, hostKey);
  await api
    .put(`/v1/me/scenarios/made-by-${player}`, { scenario: 'dark-horizon/fast-play' }, key)
    .expect(200);
  /** A tournament of Ann and Bob. Without a `game` it is on real tables, so that a result reveals nothing. */
  const tournamentOf = async (game?, { started = true } = {}) => {
    const { id } = await post('/v1/tournaments', { name: 'Twins', rounds: 2, seed, game });
    await post(`/v1/tournaments/${id}/entrants/batch`, { items: [{ player: 'Ann' }, { player: 'Bob' }] });
    if (started) await post(`/v1/tournaments/${id}/rounds`);
    return id;
  };
  const { figures } = twins[0].state;
  return {
    ...{ player, key, host, hostKey, tag, seat, game, scenario, moves, probes, hookUrl, post, tournamentOf },
    /** The token of a seat that knows what the readers do not. */
    rival: Object.values(game.tokens).find(Boolean),
    readers: seat
      ? { 'its seat and owner': key }
      : { 'its owner': key, 'a stranger': undefined, 'an admin': await api.newKey(admin, ['ADMIN']) },
    /** By path, the thing that an `id` there names. */
    ids: {
      '/v1/rulesets': 'dark-horizon',
      '/v1/games': game.id,
      '/v1/webhooks': webhook.id,
      '/v1/challenges': challenge.id,
      '/v1/tournaments': await tournamentOf({ scenario }),
      '/v1/me/keys': (await post('/v1/me/keys')).id,
    },
    versions: [0, moves.length >> 1],
    figures: figures.map(({ id }) => id),
    places: figures.flatMap(({ position }) => (position ? at(position) : [])),
  };
}
