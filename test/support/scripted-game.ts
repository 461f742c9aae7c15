import { TableDice } from '../../src/kernel/dice';
import { toIssue } from '../../src/kernel/problems';
import { cloneState, figureOf, namerOf } from '../../src/kernel/state';
import { readScenario } from '../../src/rulesets/read-scenario';
import { BUILT_IN, refereeOf } from '../../src/rulesets/registry';

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

/** A scenario that must be valid, frozen so that a rule which writes to it fails. */
export function scenarioOf(source, options?, registry = BUILT_IN) {
  const read = readScenario(registry, source, options);
  if (read.problems) throw new Error(`Bad scenario: ${JSON.stringify(read.problems.map(toIssue), null, 1)}`);
  return deepFreeze(read.value);
}

/** `path: message` for each problem with a scenario. */
export function problemsOf(source) {
  return (readScenario(BUILT_IN, source).problems ?? [])
    .map(toIssue)
    .map(({ path, message }) => `${path}: ${message}`);
}

/** Runs something with `{purpose: faces}` as its dice. A die that is missing or left over fails the test. */
function withDice(rolls, run) {
  const dice = new TableDice(Object.entries<number[]>(rolls).map(([purpose, faces]) => ({ purpose, faces })));
  const outcome = run(dice);
  expect(dice.leftOver).toEqual([]);
  return outcome;
}

/** A game with scripted dice, played straight through the referee. */
export class ScriptedGame {
  referee;
  state;
  /** What the last action caused, with its text. */
  events;

  constructor(source, rolls = {}) {
    const scenario = scenarioOf(source);
    this.referee = refereeOf(scenario.ruleset);
    const { state, events } = withDice(rolls, (dice) => this.referee.start(scenario, dice));
    this.state = state;
    this.keep(events);
  }

  play(action, rolls = {}) {
    const refusal = this.refusal(action);
    if (refusal) throw new Error(`Refused by ${refusal.rule}: ${refusal.detail}`);
    this.keep(withDice(rolls, (dice) => this.referee.apply(this.state, this.parse(action), dice)));
    return this;
  }

  /** `{rule, detail}`, or null for a legal action. */
  refusal(action) {
    if (this.state.result) throw new Error('The game is over.');
    const refusal = this.referee.judge(this.state, this.parse(action));
    return refusal && { rule: refusal.rule, detail: refusal.explain() };
  }

  /** Takes the passive action until the view and the awaited decision satisfy `done`. */
  passUntil(done) {
    while (!done(this.view(), this.awaited)) this.play(this.referee.ruleset.passive(this.state));
    return this;
  }

  copy() {
    return Object.assign(Object.create(ScriptedGame.prototype), this, { state: cloneState(this.state) });
  }

  view(viewer = null) {
    return this.referee.ruleset.view(this.state, viewer);
  }

  figure(id) {
    return figureOf(this.view(), id);
  }

  odds(action) {
    return this.referee.odds(this.state, this.parse(action));
  }

  /** Between two figures' ids or `{x, y}` positions. */
  lineOfSight(from, to) {
    const spot = (end) => {
      const figure = typeof end === 'string' ? figureOf(this.state, end) : null;
      return { figure, position: figure?.position ?? end, facing: figure?.facing ?? null };
    };
    return this.referee.ruleset.sight.line(this.state, spot(from), spot(to));
  }

  get awaited() {
    return this.referee.awaited(this.state);
  }

  get legalActions() {
    return this.referee.legalActions(this.state);
  }

  get result() {
    return this.state.result;
  }

  private parse(action) {
    const parsed = this.referee.parseAction(action);
    if (parsed.problems) throw new Error(`Malformed action: ${JSON.stringify(parsed.problems.map(toIssue))}`);
    return deepFreeze(parsed.value);
  }

  private keep(events) {
    this.events = events.map((event) =>
      this.referee.publishEvent(deepFreeze(event), true, namerOf(this.state, this.referee.ruleset)),
    );
  }
}
