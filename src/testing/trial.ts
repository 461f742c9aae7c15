import assert from 'node:assert/strict';
import type { Action, Hint } from '../kernel/actions';
import { Random, type Dice } from '../kernel/dice';
import type { Referee } from '../kernel/referee';
import type { Ruleset, Scenario } from '../kernel/ruleset';
import { cloneState, type State } from '../kernel/state';
import { Player, sample, type Guard, type Outcome, type PlayedGame, type Step } from './play';
import { checkedScenario, refereeOf } from './scenarios';

/** How much of a limit of the rules a game's steps so far have used, as `used / allowed`. Above 1, it is broken. */
export type Limit = (steps: readonly Step[]) => number;

/** Whether each outcome of some odds came about, and the damage done as `expectedDamage`. */
export type Measured = Readonly<Record<string, boolean | number>>;

/** What a game tells the suite about itself. All of it is optional. */
export interface Hooks {
  /** More scenario documents, to reach the actions that random play of the built-in ones misses. */
  readonly scenarios?: readonly object[];
  readonly limits?: Readonly<Record<string, Limit>>;
  /** False if an option did not do what its hint says. */
  hintHolds?(outcome: Outcome & { readonly hint: Hint }): boolean;
  /** Null for an action whose dice come later, as its odds must then say in `assumes`. */
  measure?(outcome: Outcome): Measured | null;
  /** A game that lasts longer is taken to be endless. */
  readonly mostMoves?: number;
  /** Whether a check also fails where play gave it too little to look at. A very small game cannot meet this. */
  readonly thorough?: boolean;
}

export interface TrialOptions {
  /** Games that have been played already, in place of new ones. */
  readonly games?: readonly PlayedGame[];
  /** Short games are played again with other seeds, until they have this many moves in all. */
  readonly leastMoves?: number;
  readonly guard?: Guard;
}

/** A listed action, with the step that lists it. */
export interface Listed {
  readonly step: Step;
  readonly action: Action;
}

/** Throws if the ruleset falls short. It needs no test runner. */
export type Check = (trial: Trial) => void;

/** How many of its moves each game takes by the ruleset's own rating. */
const PURPOSEFUL_SHARES = [0, 0.5, 0.85];
const MOST_ROUNDS = 20;

export const DECLINE: Action = { type: 'decline' };

/** A ruleset under test, with the random games that all the checks share. They are played when first asked for. */
export class Trial {
  readonly referee: Referee;
  readonly player: Player;
  private checked: readonly Scenario[] | undefined;
  private played: readonly PlayedGame[] | undefined;
  private allSteps: readonly Step[] | undefined;

  constructor(
    readonly ruleset: Ruleset,
    readonly hooks: Hooks = {},
    private readonly options: TrialOptions = {},
  ) {
    this.referee = refereeOf(ruleset);
    this.player = new Player(this.referee, options.guard, hooks.mostMoves ?? 5000);
    this.played = options.games;
  }

  get scenarios(): readonly Scenario[] {
    const { ruleset, hooks } = this;
    return (this.checked ??= this.played
      ? [...new Set(this.played.map(({ scenario }) => scenario))]
      : [...Object.values(ruleset.scenarios), ...(hooks.scenarios ?? [])].map((document) =>
          checkedScenario(ruleset, document),
        ));
  }

  get games(): readonly PlayedGame[] {
    return (this.played ??= this.playGames());
  }

  get steps(): readonly Step[] {
    return (this.allSteps ??= this.games.flatMap((game) => game.steps));
  }

  /** An even spread of the steps, with one of every action type among them. */
  some(count: number): Step[] {
    const stride = Math.ceil(this.steps.length / count);
    const byType = new Map(this.steps.map((step) => [step.action.type, step]));
    return [...this.steps.filter((_, index) => index % stride === 0), ...byType.values()];
  }

  /** Up to `count` listed options of each action type, from all the games. */
  optionsOfEachType(count: number, seed: string): Listed[] {
    const random = new Random(seed);
    return this.ruleset.actions.flatMap(({ type }) => {
      const listing = this.steps.filter(({ legal }) => legal.some((action) => action.type === type));
      return sample(listing, count, random).map((step) => ({
        step,
        action: random.pick(step.legal.filter((action) => action.type === type)),
      }));
    });
  }

  /** A step's whole legal list. */
  listedAt({ legal }: Step): readonly Action[] {
    return legal;
  }

  /** The step that came just before one. */
  previous(step: Step): Step | undefined {
    return this.games.flatMap(({ steps }) => steps).find(({ after }) => after === step.before);
  }

  /** Plays one action on a copy of a state. */
  play(
    { before, seat }: { before: State; seat: string },
    action: Action,
    dice: Dice = new Random(1),
  ): Outcome {
    const after = cloneState(before);
    return { before, seat, action, events: this.referee.apply(after, action, dice, seat), after };
  }

  /** Plays an action out: `answer` is given to it, if any, and every reaction is declined. */
  playOut(from: { before: State; seat: string }, action: Action, dice: Dice, answer?: Action): Outcome {
    const { referee } = this;
    const outcome = this.play(from, action, dice);
    const { after } = outcome;
    const events = [...outcome.events, ...(answer ? referee.apply(after, answer, dice) : [])];
    const mayDecline = this.ruleset.actions.some(({ type }) => type === DECLINE.type);
    while (mayDecline && !after.result && !referee.judge(after, DECLINE))
      events.push(...referee.apply(after, DECLINE, dice));
    return { ...outcome, events };
  }

  /** Says that play gave a check enough to look at. */
  assertCovered(holds: boolean, otherwise: string): void {
    assert(holds || !this.hooks.thorough, otherwise);
  }

  private playGames(): PlayedGame[] {
    const games: PlayedGame[] = [];
    for (let round = 0, moves = 0; round < MOST_ROUNDS; round++) {
      for (const scenario of this.scenarios)
        for (const [index, share] of PURPOSEFUL_SHARES.entries()) {
          const game = this.player.atRandom(scenario, round * PURPOSEFUL_SHARES.length + index, share);
          games.push(game);
          moves += game.steps.length;
        }
      if (moves >= (this.options.leastMoves ?? 0)) break;
    }
    return games;
  }
}

/** The same checks, turned on the last move of one game alone, and on the options that it lists. */
export class LastMoveTrial extends Trial {
  constructor({ ruleset, hooks }: Trial, game: PlayedGame) {
    super(ruleset, { ...hooks, thorough: false }, { games: [game] });
  }

  override get steps(): readonly Step[] {
    return this.games.flatMap(({ steps }) => steps.slice(-1));
  }

  /** The step's own list may have been narrowed to the one option that is on trial. */
  override listedAt({ before, seat }: Step): readonly Action[] {
    return this.referee.legalActions(before, seat);
  }

  override some(): Step[] {
    return [...this.steps];
  }

  override optionsOfEachType(): Listed[] {
    return this.steps.flatMap((step) => step.legal.map((action) => ({ step, action })));
  }
}
