import { Random, TableDice, type Dice, type TableRoll } from '../../kernel/dice';
import type { GameEvent } from '../../kernel/events';
import type { PublishedEvent } from '../../kernel/teller';
import type { Registry } from '../../kernel/registry';
import type { Scenario } from '../../kernel/ruleset';
import type { PublishedResult, Result, State } from '../../kernel/state';
import type { StateView } from '../../kernel/view';
import { CommittedDice } from '../../match/committed-dice';
import { Failure } from '../../match/failure';
import { parseAction, refusalOf, requireKnownRolls, requireSeat, withTableDice } from '../../match/judging';
import { viewerOf, type Reader } from '../../match/knowledge';
import { uploadedView } from '../../match/uploaded-view';
import { detailedView, publishResult } from '../../match/wording';
import {
  eventsFor,
  publishAwaiting,
  publishEvents,
  publishLegalActions,
  type Extras,
} from '../../match/publish';
import type { Awaiting, LegalActions } from '../../match/published';

export interface Simulation {
  /** A game's position comes as a view, so neither its secrets nor its dice can get in. */
  readonly from:
    | { readonly scenario: Scenario; readonly rolls?: readonly TableRoll[] }
    | { readonly uploaded: object; readonly version: number }
    | {
        readonly view: StateView;
        readonly version: number;
        readonly result: Result | null;
        /** Where the game hides information, whose view it is. What that reader cannot see is guessed, and stays unseen. */
        readonly reader?: Reader;
      };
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
  readonly result: PublishedResult | null;
}

export function runSimulation(
  registry: Registry,
  { from: given, steps, seed, extras }: Simulation,
): Simulated {
  const from =
    'uploaded' in given
      ? {
          view: uploadedView(registry, given.uploaded, 'TRIAL'),
          version: given.version,
          result: null,
          reader: undefined,
        }
      : given;
  const referee = registry.refereeOf('view' in from ? from.view.ruleset : from.scenario.ruleset);
  const { ruleset } = referee;
  let version = 'view' in from ? from.version : 0;
  const diceFor = (rolls?: readonly TableRoll[]): Dice => {
    requireKnownRolls(referee, rolls ?? []);
    return rolls ? new TableDice(rolls) : new CommittedDice(seed, version);
  };
  const { state, events }: { state: State; events: GameEvent[] } =
    'view' in from
      ? {
          state: { ...referee.imagine(from.view, new Random(`guess ${seed}`)), result: from.result },
          events: [],
        }
      : withTableDice(() => referee.start(from.scenario, diceFor(from.rolls)));
  const seats = ruleset.seats(state);
  steps.forEach((step, index) => {
    try {
      version++;
      if (step.seat !== undefined) requireSeat(seats, step.seat, 'seat');
      const action = parseAction(referee, step.action);
      const seat = step.seat ?? referee.awaited(state)?.seat ?? '';
      const refusal = refusalOf(referee, state, seat, action);
      if (refusal) throw refusal;
      for (const event of withTableDice(() => referee.apply(state, action, diceFor(step.rolls), seat)))
        events.push(event);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      throw new Failure(error.code, `steps[${index}]: ${error.message}`, {
        ...error.particulars,
        step: index,
      });
    }
  });
  const position = { referee, state, version };
  // Without a reader, the caller made every secret choice itself, and so holds every seat.
  const reader = ('view' in from && from.reader) || { seats, isOwner: true };
  const viewer = referee.isHiding(state)
    ? viewerOf(position, reader)
    : (seats.find((seat) => seat !== referee.awaited(state)?.seat) ?? null);
  const own = { ...reader, seats: viewer === null ? [] : [viewer] };
  return {
    state: detailedView(referee, state, viewer),
    events: publishEvents(referee, state, eventsFor(position, events, reader), true),
    awaiting: publishAwaiting(referee, referee.knownTo(state, viewer)),
    legalActions: publishLegalActions(position, extras, own),
    result: publishResult(ruleset, state),
  };
}
