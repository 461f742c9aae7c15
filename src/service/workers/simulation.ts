import { Random, TableDice, type Dice, type TableRoll } from '../../kernel/dice';
import type { GameEvent } from '../../kernel/events';
import type { PublishedEvent } from '../../kernel/referee';
import type { Registry } from '../../kernel/registry';
import type { Scenario } from '../../kernel/ruleset';
import type { Result, State } from '../../kernel/state';
import type { StateView } from '../../kernel/view';
import { CommittedDice } from '../../match/committed-dice';
import { Failure } from '../../match/failure';
import { parseAction, refusalOf, requireKnownRolls, requireSeat, withTableDice } from '../../match/judging';
import { publishAwaiting, publishEvents, publishLegalActions, type Extras } from '../../match/publish';
import type { Awaiting, LegalActions } from '../../match/published';

export interface Simulation {
  /** A game's position comes as a stranger sees it, so neither its secrets nor its dice can get in. */
  readonly from:
    | { readonly scenario: Scenario; readonly rolls?: readonly TableRoll[] }
    | { readonly view: StateView; readonly version: number; readonly result: Result | null };
  readonly steps: readonly {
    readonly seat?: string;
    readonly action: unknown;
    readonly rolls?: readonly TableRoll[];
  }[];
  readonly seed: string;
  readonly extras: Extras;
}

export interface Simulated {
  readonly state: StateView;
  readonly events: readonly PublishedEvent[];
  readonly awaiting: readonly Awaiting[];
  readonly legalActions: LegalActions;
  readonly result: Result | null;
}

export function runSimulation(registry: Registry, { from, steps, seed, extras }: Simulation): Simulated {
  const referee = registry.refereeOf('view' in from ? from.view.ruleset : from.scenario.ruleset);
  const { ruleset } = referee;
  let version = 'view' in from ? from.version : 0;
  const diceFor = (rolls?: readonly TableRoll[]): Dice => {
    requireKnownRolls(referee, rolls ?? []);
    return rolls ? new TableDice(rolls) : new CommittedDice(seed, version);
  };
  const { state, events }: { state: State; events: GameEvent[] } =
    'view' in from
      ? { state: { ...ruleset.restore(from.view, new Random(0)), result: from.result }, events: [] }
      : withTableDice(() => referee.start(from.scenario, diceFor(from.rolls)));
  const seats = ruleset.seats(state);
  steps.forEach((step, index) => {
    try {
      version++;
      if (step.seat !== undefined) requireSeat(seats, step.seat, 'seat');
      const action = parseAction(referee, step.action);
      const refusal = refusalOf(referee, state, step.seat ?? referee.awaited(state)?.seat ?? '', action);
      if (refusal) throw refusal;
      for (const event of withTableDice(() => referee.apply(state, action, diceFor(step.rolls))))
        events.push(event);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      throw new Failure(error.code, `steps[${index}]: ${error.message}`, {
        ...error.particulars,
        step: index,
      });
    }
  });
  // The caller made every secret choice itself, so it gets the view of the seat that holds one.
  const viewer = seats.find((seat) => seat !== referee.awaited(state)?.seat) ?? null;
  return {
    state: ruleset.view(state, viewer),
    events: publishEvents(referee, state, events, true),
    awaiting: publishAwaiting(referee, state, null),
    legalActions: publishLegalActions({ referee, state, version }, extras),
    result: state.result,
  };
}
