import { handleOf } from '../support/api';
import { useServer } from '../support/server';
import { DUEL, KEYED, useKeys } from './support';

const api = useServer(KEYED);
const keys = useKeys(api, 'organiser');

const WHOLE = `fragment Whole on Game {
  id version state { figures { id } } log { items { version events { text } } } legalActions { options { action } }
}`;

const QUERIES = {
  'a list': (count) => `{ games(first: ${count}) { nodes { ...Whole } } } ${WHOLE}`,
  aliases: (count) =>
    `{ ${games.slice(0, count).map(({ id }, index) => `g${index}: game(id: "${id}") { ...Whole }`)} } ${WHOLE}`,
};

let games;
beforeAll(async () => {
  const items = Array(100).fill({ scenario: DUEL });
  games = (await api.post('/v1/games/batch', { items }, keys.organiser).expect(201)).body.items.map(handleOf);
  await Promise.all(games.map((game) => api.playOn(game, (options) => options.at(-1), 1)));
  // Its polling would be counted too.
  await api.server.service.scheduler.stop();
  api.server.service.heartbeat.stop();
});

describe.each(Object.entries(QUERIES))('games read in one GraphQL query, by %s,', (_how, queryFor) => {
  test.each(['cold', 'hot'])('take no more statements for 100 than for 2, when %s', async (warmth) => {
    const { database, games: held } = api.server.service;
    const statementsFor = async (count) => {
      for (const { id } of games) await (warmth === 'cold' ? held.forget(id) : held.current(id));
      const before = database.statements;
      const { data, errors } = await api.graphql(queryFor(count), {}, keys.organiser);
      expect(errors).toBeUndefined();
      const whole = (data.games?.nodes ?? Object.values(data)).filter(
        ({ log, legalActions }) => log.items.length === 2 && legalActions.options.length > 0,
      );
      expect(whole).toHaveLength(count);
      return database.statements - before;
    };
    const few = await statementsFor(2);
    expect(few).toBeGreaterThan(0);
    expect(few).toBeLessThanOrEqual(5);
    expect(await statementsFor(100)).toBe(few);
  });
});
