import { randomUUID } from 'node:crypto';
import type { Scenario } from '../../kernel/ruleset';
import { teamOf } from '../../kernel/seats';
import { badField } from '../../match/failure';
import { requireSeat } from '../../match/judging';
import type { Seat, TimeControl } from '../../match/setup';
import { Challenges, type ChallengeRow, type Terms } from '../../storage/entities';
import { openChallenges } from '../../storage/challenges';
import { requireKey, type KeyCredential } from '../accounts/credentials';
import { lockCaller, overQuota, requireRoomForGames } from '../accounts/quotas';
import type { Call } from '../call';
import { requireLimit, requireScenario, type ScenarioSource } from '../games/drafts';
import { claimKey, claimOf, createdBefore } from '../idempotency';
import { findSaved } from '../scenarios/find-saved';
import { isFull, start, type Uses } from './accept';
import { changeChallenges, tell, type Change } from './changes';
import { requireRatable, requireUnderDailyCap } from './rated';
import { findChallenge, loadChallenge, showChallenge, type ShownChallenge } from './read';

export interface ChallengeRequest extends ScenarioSource {
  readonly clock?: TimeControl;
  readonly seat?: string;
  readonly opponent?: string;
  readonly opponents?: readonly string[];
  readonly bot?: NonNullable<Seat['bot']>;
  readonly rated?: boolean;
  readonly private?: boolean;
  readonly expiresInMs?: number;
}

const MINUTE_MS = 60_000;
/** A timed game is lost by staying away, so its challenge must not outlast the challenger's attention. */
const TIMED_EXPIRY_MS = 20 * MINUTE_MS;
const UNTIMED_EXPIRY_MS = 24 * 60 * MINUTE_MS;

export async function createChallenge(
  call: Call<Uses | 'keys'>,
  request: ChallengeRequest,
  key?: string,
): Promise<ShownChallenge> {
  const { service, credential } = call;
  const caller = requireKey(credential, 'PLAY');
  const claim = claimOf(call, key, ['challenge', request]);
  const [earlier] = (await service.database.run((manager) => createdBefore(manager, claim))) ?? [];
  if (earlier) return findChallenge(call, earlier);

  const row = await draftChallenge(call, caller.account, request);
  const created = await changeChallenges(service, async (change) => {
    const [rival] = (await claimKey(change.manager, claim, [row.id])) ?? [];
    if (rival) return loadChallenge(change.manager, rival);
    await lockCaller(change.manager, caller);
    return offer(call, change, row, caller);
  });
  return showChallenge(created);
}

/** Stores a challenge of the locked caller's, and starts its game if it needs nobody else. */
export async function offer(
  call: Call<Uses>,
  change: Change,
  row: ChallengeRow,
  caller: KeyCredential,
): Promise<ChallengeRow> {
  const { manager } = change;
  const { settings } = call.service;
  if (caller.signedUp && !isFull(row)) {
    const own = openChallenges(manager).andWhere('c.challenger = :challenger AND c.closedAt IS NULL', {
      challenger: caller.account,
    });
    const most = settings.quotas.challenges;
    if ((await own.getCount()) >= most) throw overQuota(most, 'open challenges', 'Cancel one');
  }
  await requireRoomForGames(manager, settings, caller, 1);
  if (row.rated && row.invited.length > 0)
    await requireUnderDailyCap(manager, [row.challenger, ...row.invited]);
  await manager.insert<object>(Challenges, { ...row });
  tell(change, row, 'created');
  return isFull(row) ? start(call, change, row) : row;
}

async function draftChallenge(
  call: Call<Uses | 'keys'>,
  challenger: string,
  request: ChallengeRequest,
): Promise<ChallengeRow> {
  const { registry } = call.service;
  const { seat: own, bot = null, options = null } = request;
  const scenario = await requireScenario(call, request);
  const { ruleset } = registry.refereeOf(scenario.ruleset);
  const state = ruleset.setUp(scenario);
  const seatIds = ruleset.seats(state);
  if (own !== undefined) requireSeat(seatIds, own, 'seat');
  if (request.clock) requireLimit(request.clock);
  if (request.rated)
    requireRatable(
      registry,
      request,
      seatIds.map((seat) => teamOf(ruleset, state, seat)),
    );

  const invited = await invitedBy(call, challenger, request, seatIds.length);
  const left = seatIds.length - 1 - invited.length;
  if (bot && left === 0) throw badField(`has no seat left: the scenario has ${seatIds.length}`, 'bot');
  const seats = seatIds.map((seat) => ({
    seat,
    player: null,
    account: seat === own ? challenger : null,
    bot: null,
  }));
  const terms = { scenarioId: await publicIdOf(call, request), options, seats, bot };
  return newChallenge(challenger, scenario, terms, { ...request, invited, openSeats: bot ? 0 : left });
}

async function invitedBy(
  { service }: Call<'keys'>,
  challenger: string,
  { opponent, opponents }: ChallengeRequest,
  seats: number,
): Promise<string[]> {
  if (opponent !== undefined && opponents) throw badField('cannot go with an opponent', 'opponents');
  const field = opponents ? 'opponents' : 'opponent';
  const invited = opponent === undefined ? [...new Set(opponents)] : [opponent];
  if (invited.includes(challenger)) throw badField('cannot be the challenger', field);
  if (invited.length >= seats) throw badField(`has no seat left: the scenario has ${seats}`, field);
  const unknown = await service.keys.firstUnknown(invited);
  if (unknown) throw badField(`there is no account "${unknown}"`, field);
  return invited;
}

async function publicIdOf(call: Call<Uses>, { scenario }: ScenarioSource): Promise<string | null> {
  if (typeof scenario !== 'string') return null;
  const id = scenario.trim();
  if (call.service.registry.scenarios.has(id)) return id;
  return (await findSaved(call, id))?.public ? id.toLowerCase() : null;
}

export function newChallenge(
  challenger: string,
  scenario: Scenario,
  terms: Omit<Terms, 'scenarioName' | 'clock'>,
  wishes: Pick<ChallengeRow, 'invited' | 'openSeats'> & Omit<ChallengeRequest, 'scenario'>,
): ChallengeRow {
  const { invited, openSeats, rated = false } = wishes;
  const clock = wishes.clock ? withGrace(wishes.clock) : null;
  const { expiresInMs = clock ? Math.max(TIMED_EXPIRY_MS, clock.graceMs) : UNTIMED_EXPIRY_MS } = wishes;
  const createdAt = new Date();
  return {
    id: randomUUID(),
    challenger,
    status: 'OPEN',
    ruleset: scenario.ruleset,
    scenario,
    terms: { ...terms, scenarioName: scenario.name, clock },
    invited,
    accepted: [challenger],
    openSeats,
    rated,
    private: wishes.private ?? false,
    rematchOf: null,
    gameId: null,
    createdAt,
    expiresAt: new Date(createdAt.getTime() + expiresInMs),
    closedAt: null,
  };
}

/** Nobody knows when a challenge will be accepted. A slow clock's players get as long to come as to decide. */
function withGrace(clock: TimeControl): TimeControl & { graceMs: number } {
  const { initialMs = Infinity, perDecisionMs = Infinity } = clock;
  const { graceMs = Math.min(perDecisionMs, Math.round(initialMs / 10)) } = clock;
  return { ...clock, graceMs: Math.max(graceMs, MINUTE_MS) };
}
