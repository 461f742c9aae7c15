import { In } from 'typeorm';
import { known } from '../../kernel/schema';
import { teamOf } from '../../kernel/seats';
import { Failure } from '../../match/failure';
import type { Match } from '../../match/match';
import type { Seat } from '../../match/setup';
import { Challenges, type ChallengeRow } from '../../storage/entities';
import { requireKey, requireSeats } from '../accounts/credentials';
import { lockCaller } from '../accounts/quotas';
import type { Call } from '../call';
import { requireScenario } from '../games/drafts';
import { openGame } from '../games/read';
import { claimKey, claimOf } from '../idempotency';
import type { CachedGame } from '../log/game-cache';
import { join, type Uses } from './accept';
import { changeChallenges, end, statusOf } from './changes';
import { newChallenge, offer } from './create';
import { loadChallenge, showChallenge, type ShownChallenge } from './read';

/** A game has one rematch. So asking again gives the same challenge, and asking after an opponent accepts theirs. */
export async function rematch(
  call: Call<Uses | 'keys'>,
  gameId: string,
  key?: string,
): Promise<ShownChallenge> {
  const { game } = await openGame(call, gameId);
  requireSeats(game, call.credential);
  const caller = requireKey(call.credential, 'PLAY');
  const row = await draftRematch(call, caller.account, game);
  const claim = claimOf(call, key, ['rematch', gameId]);
  const answer = await changeChallenges(call.service, async (change) => {
    await lockCaller(change.manager, caller, row.invited);
    const earlier = await change.manager.findOne(Challenges, {
      where: { rematchOf: gameId, status: In(['OPEN', 'ACCEPTED']) },
      lock: { mode: 'for_no_key_update' },
    });
    const standing = earlier && statusOf(earlier) !== 'EXPIRED' ? earlier : null;
    const [repeated] = (await claimKey(change.manager, claim, [(standing ?? row).id])) ?? [];
    if (repeated) return loadChallenge(change.manager, repeated);
    if (standing) return join(call, change, standing, caller);
    if (earlier) await end(change, earlier, 'EXPIRED');
    return offer(call, change, row, caller);
  });
  return showChallenge(answer);
}

async function draftRematch(
  call: Call<Uses | 'keys'>,
  challenger: string,
  { match, registration }: CachedGame,
): Promise<ChallengeRow> {
  const { seats, clock, start } = match.setup;
  const refusal = (cause: string): Failure =>
    new Failure('BAD_REQUEST', `There is no rematch, since ${cause}.`);
  if (!match.state.result)
    throw new Failure('GAME_UNFINISHED', 'A rematch must wait until the game is over.');
  if (start) throw refusal("the game began from another game's position");
  const byToken = seats.find(({ account, bot }) => account === null && bot === null);
  if (byToken) throw refusal(`the ${byToken.seat} seat has no account to challenge`);
  const invited = [...new Set(seats.flatMap(({ account }) => account ?? []))].filter(
    (each) => each !== challenger,
  );
  const closed = await call.service.keys.firstUnknown(invited);
  if (closed) throw refusal(`the account "${closed}" is closed`);

  const scenario = await requireScenario(call, match.setup);
  const { challengeId: id } = registration;
  const first = id
    ? await call.service.database.run((manager) => manager.findOneBy(Challenges, { id }))
    : null;
  const { scenarioId = null, options = null } = first?.terms ?? {};
  const terms = { scenarioId, options, seats: swapped(match), bot: null };
  const wishes = { invited, openSeats: 0, clock: clock ?? undefined, private: registration.private };
  return { ...newChallenge(challenger, scenario, terms, wishes), rematchOf: registration.id };
}

/** Each team moves on to the next one's seats. Where teams differ in size, each player moves on by one seat. */
function swapped({ setup, referee, state }: Match): Seat[] {
  const teamIds = setup.seats.map(({ seat }) => teamOf(referee.ruleset, state, seat));
  const teams = [...new Set(teamIds)].map((id) => setup.seats.filter((_, index) => teamIds[index] === id));
  const size = setup.seats.length / teams.length;
  const step = teams.length > 1 && teams.every(({ length }) => length === size) ? size : 1;
  const order = teams.flat();
  return setup.seats.map((taken) => ({
    ...known(order.at(order.indexOf(taken) - step), 'seat'),
    seat: taken.seat,
  }));
}
