import type { Action } from '../kernel/actions';
import { Random, type Dice, type TableRoll } from '../kernel/dice';
import type { StoredEvent } from '../kernel/hiding';
import { isRecord } from '../kernel/problems';
import type { Referee } from '../kernel/referee';
import type { Scenario } from '../kernel/ruleset';
import { known } from '../kernel/schema';
import { cloneState, type State } from '../kernel/state';
import { deepFreeze } from './assertions';

/** An action, played on a copy of a state. */
export interface Outcome {
  readonly before: State;
  readonly seat: string;
  readonly action: Action;
  readonly events: readonly StoredEvent[];
  readonly after: State;
}

/** One move of a game. All of it is frozen, so a rule that writes where it should not fails. */
export interface Step extends Outcome {
  /** What its seat had to choose from. */
  readonly legal: readonly Action[];
  readonly rolls: readonly TableRoll[];
}

/** A game, or the first part of one. */
export interface PlayedGame {
  readonly scenario: Scenario;
  readonly opening: readonly StoredEvent[];
  readonly steps: readonly Step[];
  readonly end: State;
}

/** A fault, with the game that shows it. */
export class Fault extends Error {
  constructor(
    cause: unknown,
    readonly game: Pick<PlayedGame, 'scenario' | 'opening' | 'steps'>,
    /** Whether the game goes on for ever, so that no shorter one would show it. */
    readonly endless = false,
  ) {
    super(isRecord(cause) && typeof cause.message === 'string' ? cause.message : String(cause), { cause });
  }
}

/** Runs some of a game's rules, and may stop them. */
export type Guard = <T>(run: () => T) => T;

export type Choice = Pick<Step, 'seat' | 'legal' | 'action'> & { readonly dice: Dice };

/** Plays games through a referee. Whatever the rules throw comes out as a `Fault`. */
export class Player {
  constructor(
    readonly referee: Referee,
    private readonly guard: Guard = (run) => run(),
    private readonly mostMoves = 20_000,
  ) {}

  start(scenario: Scenario, dice: Dice): PlayedGame {
    try {
      const { state, events } = this.guard(() => this.referee.start(scenario, dice));
      return { scenario, opening: deepFreeze(events), steps: [], end: deepFreeze(state) };
    } catch (error) {
      throw new Fault(error, { scenario, opening: [], steps: [] });
    }
  }

  /** Plays on until the game is over, or `choose` gives null. */
  playOn(from: PlayedGame, choose: (state: State, move: number) => Choice | null): PlayedGame {
    const steps = [...from.steps];
    let { end } = from;
    while (!end.result) {
      if (steps.length === this.mostMoves) {
        const why = `"${from.scenario.name}" does not end in ${steps.length} moves. Give it a last turn.`;
        throw new Fault(why, { ...from, steps }, true);
      }
      const before = end;
      /** The move so far, in case the rules throw in it. */
      let begun: Step[] = [];
      try {
        const step = this.guard(() => {
          const choice = choose(before, steps.length);
          if (!choice) return null;
          const { dice, ...move } = choice;
          const rolls: TableRoll[] = [];
          const chosen = { ...move, before, rolls };
          begun = [{ ...chosen, events: [], after: before }];
          const after = cloneState(before);
          const events = this.referee.apply(
            after,
            deepFreeze(move.action),
            recording(dice, rolls),
            move.seat,
          );
          return { ...chosen, events: deepFreeze(events), after: deepFreeze(after) };
        });
        if (!step) break;
        steps.push(step);
        end = step.after;
      } catch (error) {
        throw new Fault(error, { ...from, steps: [...steps, ...begun] });
      }
    }
    return { ...from, steps, end };
  }

  /** One seeded game, a `purposeful` share of its moves by the ruleset's own rating so that the sides meet. */
  atRandom(scenario: Scenario, seed: string | number, purposeful: number, moves = Infinity): PlayedGame {
    const { referee } = this;
    const dice = new Random(seed);
    return this.playOn(this.start(scenario, dice), (state, move) => {
      if (move >= moves) return null;
      const seat = this.pickSeat(state, dice);
      const legal = this.optionsOf(state, seat);
      if (dice.next() >= purposeful) return { seat, legal, action: pickAction(legal, dice), dice };
      const ratings = referee.rate(referee.knownTo(state, seat), legal, seat);
      const action = known(legal[ratings.indexOf(Math.max(...ratings))], 'action with the best rating');
      return { seat, legal, action, dice };
    });
  }

  pickSeat(state: State, random: Random): string {
    const awaiting = this.referee.awaiting(state);
    return known(awaiting.length > 1 ? random.pick(awaiting) : awaiting[0], 'awaited seat, and no result')
      .seat;
  }

  optionsOf(state: State, seat: string): Action[] {
    const legal = this.referee.legalActions(state, seat);
    if (legal.length > 0) return legal;
    throw new Error(
      `The game waits for ${seat}, which has no action to choose. Give it one, such as a pass.`,
    );
  }
}

function recording(dice: Dice, rolls: TableRoll[]): Dice {
  return {
    roll(purpose, count, sides) {
      const faces = dice.roll(purpose, count, sides);
      rolls.push({ purpose, faces });
      return faces;
    },
  };
}

/** The type first and then the action, so that a type with many options does not crowd the others out. */
export function pickAction(legal: readonly Action[], random: Random): Action {
  const type = random.pick([...new Set(legal.map((action) => action.type))]);
  return random.pick(legal.filter((action) => action.type === type));
}

/** Up to `count` of the items, none of them twice. */
export function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  const left = [...items];
  return Array.from({ length: Math.min(count, left.length) }, () =>
    left.splice(random.below(left.length), 1),
  ).flat();
}
