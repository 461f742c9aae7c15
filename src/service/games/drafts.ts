import { randomUUID } from 'node:crypto';
import { Random, TableDice, type TableRoll } from '../../kernel/dice';
import { excerpt, type Checked } from '../../kernel/problems';
import type { Scenario } from '../../kernel/ruleset';
import type { State } from '../../kernel/state';
import { beginMatch, type Step } from '../../match/commands';
import { CommittedDice, newSeed } from '../../match/committed-dice';
import { sha256 } from '../../match/digest';
import { badField, Failure, failureOf } from '../../match/failure';
import { requireSeat } from '../../match/judging';
import type { Match } from '../../match/match';
import type { Registration } from '../../match/publish';
import type { Origin, Seat, Setup, TimeControl } from '../../match/setup';
import { readScenario } from '../../rulesets/read-scenario';
import { accountOf } from '../accounts/credentials';
import { dryRun } from '../log/dry-run';
import { findSaved, isSavedId } from '../scenarios/find-saved';
import { tableRollsOf } from './play';
import { task } from '../workers/tasks';
import { readTicket } from './queries';
import { openGame, requireNoSecret } from './read';
import type { Call } from '../call';

export type ScenarioParts = 'database' | 'registry' | 'settings' | 'workers';
export type DraftParts = ScenarioParts | 'games';

/** What the creator of any new game may choose. */
export interface Arrangements {
  readonly seats?: readonly (Pick<Seat, 'seat'> & Partial<Seat>)[];
  readonly tags?: readonly string[];
  readonly private?: boolean;
  readonly clock?: TimeControl;
  readonly startPaused?: boolean;
  readonly diceMode?: Setup['diceMode'];
  readonly seed?: string;
}

export interface ScenarioSource {
  readonly scenario?: unknown;
  readonly options?: Readonly<Record<string, unknown>>;
}

export interface GameRequest extends Arrangements, ScenarioSource {
  readonly rolls?: readonly TableRoll[];
  readonly continues?: string;
}

/** A game that is ready to be stored. */
export interface Draft extends Step {
  readonly registration: Registration;
  /** The entries before `entry`, in pages for `insertHistory`. Only a finished import has any. */
  readonly history: readonly string[];
}

/** Below this a scenario is read in less time than it takes to hand it to a worker. */
const LIGHT_SCENARIO_CHARS = 8192;

export async function checkedScenario(
  call: Call<ScenarioParts>,
  { scenario, options }: ScenarioSource,
): Promise<Checked<Scenario>> {
  if (isSavedId(scenario)) {
    const saved = await findSaved(call, scenario);
    if (saved) return checkedScenario(call, { scenario: saved.scenario, options });
    const message = `"${excerpt(scenario.trim())}" is not a saved scenario, or is private`;
    return { problems: [{ path: [], message }] };
  }
  const light = JSON.stringify([scenario, options]).length <= LIGHT_SCENARIO_CHARS;
  return light
    ? readScenario(call.service.registry, scenario, options)
    : call.service.workers.run(task('readScenario', { source: scenario, options }), {
        ...readTicket(call),
        workClass: 'URGENT_READ',
      });
}

export async function requireScenario(call: Call<ScenarioParts>, source: ScenarioSource): Promise<Scenario> {
  const checked = await checkedScenario(call, source);
  if (checked.problems) throw failureOf('INVALID_SCENARIO', checked.problems);
  return checked.value;
}

export async function draftGame(
  call: Call<DraftParts>,
  request: GameRequest,
  written: Scenario,
): Promise<Draft> {
  const { continues = null } = request;
  const scenario = continues === null ? written : await carriedOver(call, written, continues);
  return draftScenario(call, scenario, request);
}

/** For a scenario that has been checked. It reads nothing, so it may be called inside a transaction. */
export function draftScenario(
  call: Call<DraftParts>,
  scenario: Scenario,
  request: Omit<GameRequest, 'scenario'>,
): Draft {
  const { ruleset } = call.service.registry.refereeOf(scenario.ruleset);
  const basis = {
    ruleset: ruleset.id,
    scenario: { ...scenario },
    start: null,
    continues: request.continues ?? null,
  };
  return draft(call, 'CREATED', basis, ruleset.setUp(scenario), request);
}

/** The game as a challenge or a tournament arranges it, where the caller is not its owner. */
export function arranged(
  game: Draft,
  terms: Pick<Registration, 'owner' | 'challengeId' | 'tournamentId' | 'judges' | 'rated' | 'agreed'>,
): Draft {
  return { ...game, registration: { ...game.registration, ...terms } };
}

async function carriedOver(
  call: Call<DraftParts>,
  scenario: Scenario,
  previousId: string,
): Promise<Scenario> {
  const { ruleset } = call.service.registry.refereeOf(scenario.ruleset);
  if (!ruleset.carryOver) throw badField(`${ruleset.name} has no campaign`, 'continues');
  const { match } = await openGame(call, previousId);
  if (match.setup.ruleset !== ruleset.id) throw badField(`is a game of ${match.setup.ruleset}`, 'continues');
  if (match.awaited) throw badField('is a game that is not over yet', 'continues');
  const carried = ruleset.carryOver(scenario, match.state);
  if (Array.isArray(carried)) throw failureOf('INVALID_SCENARIO', carried);
  return requireScenario(call, { scenario: carried });
}

/** A new game that starts where another stands. It gets the position as a stranger sees it, and nothing else. */
export function draftFrom(
  call: Call<DraftParts>,
  origin: Origin,
  source: Match,
  sourceId: string,
  arrangements: Arrangements,
): Draft {
  const { setup, version, referee, state } = source;
  requireNoSecret(source);
  if (!source.awaited)
    throw new Failure('GAME_FINISHED', `The game is over at version ${version}. Fork an earlier one.`);
  const start = { gameId: sourceId, version, state: referee.omniscient.view(state, null) };
  const basis = { ruleset: setup.ruleset, scenario: setup.scenario, start, continues: null };
  return draft(call, origin, basis, referee.restore(start.state, new Random(0)), arrangements);
}

function draft(
  { credential, service }: Call<DraftParts>,
  origin: Origin,
  basis: Pick<Setup, 'ruleset' | 'scenario' | 'start' | 'continues'>,
  opening: State,
  request: Arrangements & Pick<GameRequest, 'rolls'>,
): Draft {
  const { diceMode = 'SERVER', clock = null } = request;
  if ((diceMode === 'SEEDED') !== (request.seed !== undefined)) {
    throw badField('must be given with SEEDED dice, and only with them', 'seed');
  }
  if (clock) requireLimit(clock);
  const referee = service.registry.refereeOf(basis.ruleset);
  // DICE_NEEDED stores nothing, so a seat could try its actions to find out what they meet.
  if (diceMode === 'TABLE' && referee.hidesInformation(opening))
    throw badField('cannot be TABLE in a game that hides information: the server must roll', 'diceMode');
  const id = randomUUID();
  const seed = request.seed ?? newSeed();
  const setup: Setup = {
    gameId: id,
    ...basis,
    seats: seatsOf(referee.ruleset.seats(opening), request.seats ?? []),
    tags: [...new Set(request.tags)],
    clock,
    startPaused: request.startPaused ?? false,
    diceMode,
    commitment: diceMode === 'SEEDED' ? null : sha256(seed),
  };
  const rolls = tableRollsOf({ setup, referee }, request.rolls);
  const step = beginMatch(
    referee,
    setup,
    opening,
    Date.now(),
    rolls ? new TableDice(rolls) : new CommittedDice(seed, 0),
  );
  const registration = { id, owner: accountOf(credential), origin, private: request.private ?? false, seed };
  dryRun(step, registration);
  return { ...step, registration, history: [] };
}

export function requireLimit({ initialMs, incrementMs = 0, perDecisionMs }: TimeControl): void {
  if (initialMs === undefined && perDecisionMs === undefined)
    throw badField('needs initialMs, perDecisionMs or both', 'clock');
  if (initialMs === undefined && incrementMs > 0)
    throw badField('needs a bank, initialMs, to add to', 'clock', 'incrementMs');
}

function seatsOf(seatIds: readonly string[], given: NonNullable<Arrangements['seats']>): Seat[] {
  given.forEach(({ seat, account, bot, level }, index) => {
    requireSeat(seatIds, seat, 'seats', index, 'seat');
    if (given.findIndex((other) => other.seat === seat) < index)
      throw badField('is given twice', 'seats', index, 'seat');
    if (account && bot) throw badField('cannot have both an account and a bot', 'seats', index);
    if (level && bot !== 'SEARCH') throw badField('is only for the bot SEARCH', 'seats', index, 'level');
  });
  return seatIds.map((seat) => {
    const {
      player = null,
      account = null,
      bot = null,
      level,
    } = given.find((each) => each.seat === seat) ?? {};
    return { seat, player, account, bot, ...(level && { level }) };
  });
}
