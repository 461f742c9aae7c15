import { randomInt } from 'node:crypto';
import type { Scenario } from '../../kernel/ruleset';
import { known } from '../../kernel/schema';
import { Failure } from '../../match/failure';
import type { Seat } from '../../match/setup';
import { Challenges, type ChallengeRow } from '../../storage/entities';
import { requireKey, type KeyCredential } from '../accounts/credentials';
import { lockCaller, requireRoomForGames } from '../accounts/quotas';
import type { Call } from '../call';
import { arranged, draftScenario, type ScenarioParts } from '../games/drafts';
import { insertDrafts } from '../games/store-games';
import { changeChallenges, statusOf, tell, update, type ChallengeParts, type Change } from './changes';
import { requireUnderDailyCap } from './rated';
import { loadChallenge, requireVisible, showChallenge, type ShownChallenge } from './read';

export type Uses = ChallengeParts | ScenarioParts;

export function requireOpen(row: ChallengeRow): void {
  const status = statusOf(row);
  if (status !== 'OPEN')
    throw new Failure('CHALLENGE_CLOSED', `The challenge is ${status}, and no longer open.`);
}

/** A repeat gives the challenge as it stands. */
export async function acceptChallenge(call: Call<Uses>, id: string): Promise<ShownChallenge> {
  const caller = requireKey(call.credential, 'PLAY');
  const accepted = await changeChallenges(call.service, async (change) => {
    // With both locked, two challenges between the same accounts cannot pass their daily cap together.
    const { rated, challenger } = await loadChallenge(change.manager, id);
    await lockCaller(change.manager, caller, rated ? [challenger] : []);
    const row = await loadChallenge(change.manager, id, true);
    // The id of a private challenge with an open seat is its invitation.
    if (row.openSeats === 0 || statusOf(row) !== 'OPEN') requireVisible(row, caller);
    if (row.challenger === caller.account)
      throw new Failure('FORBIDDEN', 'An account cannot accept its own challenge.');
    return join(call, change, row, caller);
  });
  return showChallenge(accepted);
}

/** The challenge and the caller must be locked. */
export async function join(
  call: Call<Uses>,
  change: Change,
  row: ChallengeRow,
  caller: KeyCredential,
): Promise<ChallengeRow> {
  const { account } = caller;
  if (row.accepted.includes(account) && row.status === 'ACCEPTED') return row;
  requireOpen(row);
  if (row.accepted.includes(account)) return row;
  const isInvited = row.invited.includes(account);
  if (!isInvited && row.openSeats === 0) throw noSeatFor(row);
  await requireRoomForGames(change.manager, call.service.settings, caller, 1);
  if (row.rated) await requireUnderDailyCap(change.manager, [row.challenger, account]);
  const fields = { accepted: [...row.accepted, account], openSeats: row.openSeats - (isInvited ? 0 : 1) };
  const joined = await update(change, row, fields);
  if (isFull(joined)) return start(call, change, joined);
  tell(change, joined, 'accepted');
  return joined;
}

function noSeatFor({ accepted, invited, challenger }: ChallengeRow): Failure {
  return accepted.every((account) => account === challenger || invited.includes(account))
    ? new Failure('FORBIDDEN', `This challenge is for ${invited.join(' and ')}.`)
    : new Failure('CHALLENGE_CLOSED', "The challenge's open seats are taken.");
}

export function isFull({ openSeats, invited, accepted }: ChallengeRow): boolean {
  return openSeats === 0 && invited.every((account) => accepted.includes(account));
}

/** Stores the game of a full challenge. No player owns it, so only play decides it. */
export async function start(call: Call<Uses>, change: Change, row: ChallengeRow): Promise<ChallengeRow> {
  const { id: challengeId, terms, rated, accepted: agreed } = row;
  const game = draftScenario(call, row.scenario ?? (await scenarioOf(change, row)), {
    seats: drawLots(row),
    clock: terms.clock ?? undefined,
    private: row.private,
  });
  const gameId = game.registration.id;
  const drafts = [arranged(game, { owner: null, challengeId, rated, agreed })];
  change.games.push(...(await insertDrafts(call.service, change.manager, drafts)));
  const started = await update(change, row, { status: 'ACCEPTED', gameId, closedAt: new Date() });
  tell(change, started, 'accepted');
  return started;
}

async function scenarioOf({ manager }: Change, { id }: ChallengeRow): Promise<Scenario> {
  const found = await manager.findOne(Challenges, { where: { id }, select: { id: true, scenario: true } });
  return known(found?.scenario, 'scenario');
}

function drawLots({ terms: { seats, bot }, accepted }: ChallengeRow): Seat[] {
  const isFree = (seat: Seat): boolean => seat.account === null && seat.bot === null;
  const unseated = accepted.filter((account) => !seats.some((seat) => seat.account === account));
  const lots = seats.filter(isFree).map((_, index) => unseated[index] ?? null);
  return seats.map((seat) => {
    if (!isFree(seat)) return seat;
    const [account = null] = lots.splice(randomInt(lots.length), 1);
    return { ...seat, account, bot: account === null ? bot : null };
  });
}
