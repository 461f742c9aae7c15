import { Random } from '../kernel/dice';
import { distinct, idsOf, keepTheir, partsOf, within, type Invariants } from '../kernel/invariants';
import { isList, isRecord } from '../kernel/problems';
import type { Referee } from '../kernel/referee';
import type { Ruleset } from '../kernel/ruleset';
import { idSchema, labelSchema, LIMITS, type Position } from '../kernel/schema';
import { verdictWithout } from '../kernel/seats';
import { cloneState, type State } from '../kernel/state';
import { explained } from './failure';

// A position in a record is a stranger's data. Nothing shows that play led to it, so it must be one that play could.

/** No counter or list comes near these, unless its ruleset says so. */
const MOST = { number: 10_000, items: 5000 } as const;
/** The steps of each trial, and roughly the microseconds that they may all take. */
const TRIALS = { count: 4, steps: 12, effort: 100_000 } as const;

function commonInvariants(ruleset: Ruleset, state: State, opening: State): Invariants {
  const { kind, width, height } = ruleset.view(opening, null).board;
  const fits = (at: number, side: number): boolean =>
    kind === 'TABLE' ? within(at, 0, side) : Number.isInteger(at) && within(at, 0, side - 1);
  const isOnBoard = ({ x, y, z = 0 }: Position): boolean =>
    fits(x, width) && fits(y, height) && within(z, 0, kind === 'TABLE' ? LIMITS.boardSide : 0);
  const isPosition = (part: unknown): part is Position => isRecord(part) && 'x' in part;
  const parts = partsOf({ ...state, setup: null, result: null });
  const limits = new Map(Object.entries(ruleset.limits ?? {}));
  const isModest = ([field, part]: [string, unknown]): boolean => {
    const most = (usual: number): number => Math.max(usual, limits.get(field) ?? 0);
    if (typeof part === 'number') return Math.abs(part) <= most(MOST.number);
    if (typeof part === 'string')
      return part.length <= most(LIMITS.boardSide) && labelSchema.safeParse(part.slice(0, 200)).success;
    return !isList(part) || part.length <= most(MOST.items);
  };
  const { figures, out = [] } = state;
  return {
    'the seats that are out are its own, and leave a game to play':
      distinct(out) &&
      out.every((seat) => ruleset.seats(state).includes(seat)) &&
      verdictWithout(ruleset, state, [], '') === null,
    "the figures are the scenario's": keepTheir(state, opening, ['id', 'side', 'name']),
    'each figure has an id of its own':
      distinct(idsOf(figures)) && figures.every(({ id }) => idSchema.safeParse(id).success),
    'a figure has a position and a facing while it is active, and only then': figures.every(
      ({ status, position, facing }) =>
        [position, facing].every((each) => (each !== null) === (status === 'ACTIVE')),
    ),
    'no figure is hidden': figures.every(({ status }) => status !== 'HIDDEN'),
    "each facing is one of the board's": figures.every(
      ({ facing }) => facing === null || (within(facing, 0, 359) && facing % ruleset.sight.facingStep === 0),
    ),
    'every position is on the board': parts.every(([, part]) => !isPosition(part) || isOnBoard(part)),
    'every number, text and list is of a size that play can give': parts.every(isModest),
  };
}

/** The first thing that play keeps true, and that a position restored from a view does not. `scenarioState` is as it was set up. */
export function brokenInvariant(ruleset: Ruleset, state: State, scenarioState: State): string | null {
  // A view leaves out of the set-up whatever only the opening needs.
  return firstBroken(ruleset, state, ruleset.restore(ruleset.view(scenarioState, null), new Random(0)));
}

function firstBroken(ruleset: Ruleset, state: State, opening: State): string | null {
  const broken = (invariants: Invariants): string | undefined =>
    Object.keys(invariants).find((name) => !invariants[name]);
  return (
    broken(commonInvariants(ruleset, state, opening)) ?? broken(ruleset.invariants(state, opening)) ?? null
  );
}

/** Throws unless a stranger's position is one that a game which opened so could be in, and go on from. */
export function requirePlayable(referee: Referee, state: State, opening: State, subject: string): void {
  explained(`${subject} is not one of this scenario.`, () => {
    const broken = firstBroken(referee.ruleset, state, opening);
    if (broken !== null) throw new Error(`It does not hold that ${broken}.`);
    tryOut(referee, state);
  });
}

/** Plays a little way on, for whatever the invariants do not say. It throws what the rules throw. */
export function tryOut(referee: Referee, position: State): void {
  const { ruleset } = referee;
  let effort = 0;
  for (let trial = 0; trial < TRIALS.count; trial++) {
    const random = new Random(trial);
    const state = cloneState(position);
    for (let step = 0; step < TRIALS.steps && !state.result && effort < TRIALS.effort; step++) {
      const seat = referee.seatToAct(state);
      const legal = referee.legalActions(state);
      if (legal.length === 0 || referee.judge(state, ruleset.passive(state, seat)))
        throw new Error('The awaited seat has no action.');
      const type = random.pick([...new Set(legal.map((action) => action.type))]);
      const action = random.pick(legal.filter((each) => each.type === type));
      ruleset.prompt(state, seat);
      referee.forms(state);
      referee.odds(state, action);
      referee.hint(state, action);
      referee.apply(state, action, random);
      ruleset.view(state, null);
      effort += legal.length * (ruleset.optionCost ?? 100);
    }
  }
}
