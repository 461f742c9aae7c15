import assert from 'node:assert/strict';
import type { Action } from '../kernel/actions';
import { TableDice, type Dice } from '../kernel/dice';
import type { GameEvent } from '../kernel/events';
import type { Odds } from '../kernel/odds';
import { describeIssues, toIssue } from '../kernel/problems';
import type { Referee } from '../kernel/referee';
import type { PublishedEvent } from '../kernel/teller';
import type { Awaited, Ruleset } from '../kernel/ruleset';
import { known, type Position } from '../kernel/schema';
import type { LineOfSight } from '../kernel/sight';
import { cloneState, figureOf, namerOf, placeOf, type State } from '../kernel/state';
import type { StateView, Viewer } from '../kernel/view';
import { deepFreeze } from './assertions';
import { checkedScenario, refereeOf } from './scenarios';

/** The faces that the dice are to show, by the purpose of their roll. */
export type Faces = Readonly<Record<string, readonly number[]>>;

/** A die that is missing or left over fails the test. */
function withDice<T>(faces: Faces, run: (dice: Dice) => T): T {
  const dice = new TableDice(Object.entries(faces).map(([purpose, each]) => ({ purpose, faces: each })));
  const outcome = run(dice);
  assert(dice.leftOver.length === 0, `Dice are left over: ${JSON.stringify(dice.leftOver)}`);
  return outcome;
}

/** A game with scripted dice, for a test of one rule. A `seat` is by default the first that is awaited. */
export class ScriptedGame<View extends StateView = StateView> {
  readonly referee: Referee;
  state: State;
  /** What the last action caused, with its text. */
  events: PublishedEvent[] = [];

  /** @param scenario The name of one of the ruleset's own, or a document. */
  constructor(
    ruleset: Ruleset & { view(state: never, viewer: Viewer): View },
    scenario: string | object,
    faces: Faces = {},
  ) {
    this.referee = refereeOf(ruleset);
    const checked = checkedScenario(ruleset, scenario);
    const { state, events } = withDice(faces, (dice) => this.referee.start(checked, dice));
    this.state = state;
    this.keep(events);
  }

  /** It throws if the action is refused. */
  play(action: object, faces: Faces = {}, seat?: string): this {
    const refusal = this.refusal(action, seat);
    if (refusal) throw new Error(`Refused by ${refusal.rule}: ${refusal.detail}`);
    this.keep(withDice(faces, (dice) => this.referee.apply(this.state, this.parse(action), dice, seat)));
    return this;
  }

  /** Null for a legal action. */
  refusal(action: object, seat?: string): { rule: string; detail: string } | null {
    if (this.state.result) throw new Error('The game is over.');
    const refusal = this.referee.judge(this.state, this.parse(action), seat);
    return refusal && { rule: refusal.rule, detail: refusal.explain() };
  }

  /** Takes the passive action until the view and the awaited decision satisfy `done`. */
  passUntil(done: (view: View, awaited: Awaited | null) => boolean): this {
    while (!done(this.view(), this.awaited))
      this.play(this.referee.passive(this.state, known(this.awaited, 'running game').seat));
    return this;
  }

  copy(): this {
    const copy = Object.assign({}, this, { state: cloneState(this.state) });
    Reflect.setPrototypeOf(copy, Reflect.getPrototypeOf(this));
    return copy;
  }

  /** What a seat or, for null, a spectator sees. Without either, everything. */
  view(viewer?: Viewer): View;
  view(viewer?: Viewer): StateView {
    const { referee, state } = this;
    return viewer === undefined ? referee.omniscient.view(state, null) : referee.view(state, viewer);
  }

  figure(id: string): View['figures'][number] {
    return figureOf(this.view(), id);
  }

  odds(action: object, seat?: string): Odds | null {
    return this.referee.odds(this.state, this.parse(action), seat);
  }

  /** Each end is a figure's id or a position. */
  lineOfSight(from: string | Position, to: string | Position): LineOfSight {
    const [viewpoint, target] = [from, to].map((end) => {
      if (typeof end !== 'string') return { figure: null, position: end, facing: null };
      const figure = figureOf(this.state, end);
      return { figure, position: placeOf(figure), facing: figure.facing };
    });
    return this.referee.ruleset.sight.line(
      this.state,
      known(viewpoint, 'viewpoint'),
      known(target, 'target'),
    );
  }

  get awaited(): Awaited | null {
    return this.referee.awaited(this.state);
  }

  get awaiting(): readonly Awaited[] {
    return this.referee.awaiting(this.state);
  }

  get legalActions(): Action[] {
    return this.referee.legalActions(this.state);
  }

  get result(): State['result'] {
    return this.state.result;
  }

  private parse(action: object): Action {
    const parsed = this.referee.parseAction(action);
    if (parsed.problems) throw new Error(`Malformed action: ${describeIssues(parsed.problems.map(toIssue))}`);
    return deepFreeze(parsed.value);
  }

  private keep(events: readonly GameEvent[]): void {
    const name = namerOf(this.state, this.referee.ruleset);
    this.events = events.map((event) => this.referee.teller.publishEvent(deepFreeze(event), true, name));
  }
}
