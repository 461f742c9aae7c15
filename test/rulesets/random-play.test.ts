import { isDeepStrictEqual } from 'node:util';
import Ajv from 'ajv/dist/2020';
import { Random } from '../../src/kernel/dice';
import { KERNEL_EVENTS } from '../../src/kernel/events';
import { cellsOf } from '../../src/kernel/sight';
import { cloneState, namerOf } from '../../src/kernel/state';
import { REFEREES } from '../../src/rulesets/registry';
import { playAtRandom, scenariosFor } from '../support/random-play';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** jest's own matchers are too slow to call at every step, so they only report. */
function expectSame(actual, expected) {
  if (JSON.stringify(actual) === JSON.stringify(expected)) return;
  if (!isDeepStrictEqual(throughJson(actual), throughJson(expected))) expect(actual).toEqual(expected);
}

describe.each([...REFEREES])('random play of %s', (_id, referee) => {
  const { ruleset } = referee;
  let games;
  let steps;

  /** An even spread of the steps, with one of every action type among them. */
  function some(count) {
    const stride = Math.ceil(steps.length / count);
    const byType = new Map(steps.map((step) => [step.action.type, step]));
    return [...steps.filter((_, index) => index % stride === 0), ...byType.values()];
  }

  function after(before, action, seed = 1) {
    const state = cloneState(before);
    return { state, events: referee.apply(state, action, new Random(seed)) };
  }

  beforeAll(async () => {
    const scenarios = await scenariosFor(ruleset);
    games = scenarios.flatMap((scenario) =>
      [0, 0.5, 0.85].map((share, seed) => playAtRandom(scenario, seed, share)),
    );
    steps = games.flatMap((game) => game.steps);
  });

  test('games end, with a winner only for a win and a score for each seat', () => {
    for (const { end } of games) {
      const seats = ruleset.seats(end);
      expect(end.result.outcome === 'WIN' ? seats : [null]).toContain(end.result.winner);
      expect(end.result.scores.map(({ seat }) => seat)).toEqual(seats);
      expect(referee.legalActions(end)).toEqual([]);
    }
  });

  test('games end under passive play alone', () => {
    for (const scenario of new Set(games.map((game) => game.scenario))) {
      const random = new Random(0);
      const { state } = referee.start(scenario, random);
      for (let step = 0; step < 20_000 && !state.result; step++)
        referee.apply(state, ruleset.passive(state), random);
      expect(state.result).not.toBeNull();
    }
  });

  test('every action type and every decision occurs', () => {
    const types = new Set(steps.map(({ action }) => action.type));
    expect(ruleset.actions.map(({ type }) => type).filter((type) => !types.has(type))).toEqual([]);
    const decisions = new Set(steps.map(({ before }) => referee.awaited(before).decision));
    expect([...decisions].sort()).toEqual(Object.keys(ruleset.decisions).sort());
  });

  test('the passive action is always accepted', () => {
    const refused = steps.map(({ before }) => referee.judge(before, ruleset.passive(before))?.explain());
    expect(refused.filter(Boolean)).toEqual([]);
  });

  test('every listed action is well formed, listed once, and accepted', () => {
    for (const { before, legal } of some(150)) {
      expect(new Set(legal.map((action) => JSON.stringify(action))).size).toBe(legal.length);
      for (const action of legal) {
        expectSame(referee.parseAction(throughJson(action)), { value: action });
        expectSame([action, referee.judge(before, action)?.explain()], [action, undefined]);
        if (!referee.hint(before, action).text) throw new Error(`No hint for ${action.type}.`);
      }
    }
  });

  test('every listed action resolves, and its odds are probabilities', () => {
    const random = new Random('resolve');
    for (const { before, legal } of some(100)) {
      for (const action of legal.filter(() => random.next() < 25 / legal.length)) {
        expect(after(before, action).events).not.toHaveLength(0);
        const odds = referee.odds(before, action);
        for (const each of odds ? [odds, ...(odds.byResponse ?? []).map((response) => response.odds)] : []) {
          expect(each.outcomes.filter(({ probability }) => !(probability >= 0 && probability <= 1))).toEqual(
            [],
          );
          expect(each.modifiers.filter(({ rule }) => !ruleset.rules[rule])).toEqual([]);
        }
      }
    }
  });

  test('an action that is neither listed nor within a form is refused, by a published rule', () => {
    const random = new Random('unlisted');
    const ajv = new Ajv({ strict: false });
    const seen = new Map(ruleset.actions.map(({ type }) => [type, []]));
    for (const { legal } of some(400)) for (const action of legal) seen.get(action.type).push(action);
    let refused = 0;
    for (const { before, legal } of some(120)) {
      const forms = referee.forms(before);
      const ids = [...before.figures.map(({ id }) => id), 'nobody'];
      for (const [type, pool] of seen) {
        const listed = legal.filter((action) => action.type === type);
        for (let attempt = 0; attempt < 8; attempt++) {
          const action = { ...random.pick(attempt % 2 && listed.length > 0 ? listed : pool) };
          const field = random.pick(Object.keys(action));
          const other = random.pick(pool)[field];
          action[field] = ids.includes(action[field]) ? random.pick(ids) : (other ?? action[field]);
          if (referee.parseAction(action).problems) continue;
          const refusal = referee.judge(before, action);
          if (refusal) {
            refused++;
            if (!ruleset.rules[refusal.rule] || !refusal.explain())
              throw new Error(`Unpublished: ${refusal.rule}`);
          } else if (!listed.some((option) => isDeepStrictEqual(throughJson(option), throughJson(action)))) {
            const form = forms.find((each) => each.type === type && each.figure === (action.figure ?? null));
            expectSame([action, Boolean(form && ajv.validate(form.schema, action))], [action, true]);
            ajv.removeSchema();
          }
        }
      }
    }
    expect(refused).toBeGreaterThan(100);
  });

  test('folding the log gives the same state at every version', () => {
    for (const game of games) {
      const state = ruleset.setUp(throughJson(game.scenario));
      let pending = game.opening;
      for (const { before, events } of game.steps) {
        for (const event of throughJson(pending)) referee.evolve(state, event);
        expectSame({ ...state, setup: null }, { ...before, setup: null });
        pending = events;
      }
      for (const event of pending) referee.evolve(state, event);
      expect(state).toEqual(game.end);
    }
  });

  test('a state that has been through JSON plays on alike', () => {
    for (const { before, legal, action } of some(60)) {
      const copy = throughJson(before);
      expect(copy).toEqual(before);
      expectSame(referee.legalActions(copy), legal);
      expectSame(after(copy, action), after(before, action));
    }
  });

  test("a state restored from a seat's view plays on alike", () => {
    for (const { before, legal, action } of some(100)) {
      const { seat } = referee.awaited(before);
      const seen = ruleset.viewSchema.parse(throughJson(ruleset.view(before, seat)));
      const restored = ruleset.restore(seen, new Random(0));
      expectSame(ruleset.view(restored, seat), seen);
      expect(referee.legalActions(restored)).toEqual(legal);
      if (!referee.hasSecret(before))
        expectSame(after(restored, action).events, after(before, action).events);
    }
  });

  test('views and events are just what their schemas say', () => {
    const rules = new Map([...KERNEL_EVENTS, ...ruleset.events].map((rule) => [rule.type, rule]));
    for (const state of [...some(60).map(({ before }) => before), ...games.map(({ end }) => end)]) {
      const seen = throughJson(ruleset.view(state, null));
      expect(ruleset.viewSchema.parse(seen)).toEqual(seen);
      expect(seen.ruleset).toBe(ruleset.id);
    }
    for (const { before, events } of steps) {
      for (const event of events) {
        const { type, text, ...fields } = throughJson(referee.publishEvent(event, false, namerOf(before)));
        delete fields.ruleset;
        const parsed = Object.entries(rules.get(type).fields).map(([name, schema]) => [
          name,
          schema.parse(fields[name]),
        ]);
        expectSame(Object.fromEntries(parsed), fields);
        if (!text || /undefined|NaN|\n|\[object/.test(text)) throw new Error(`Bad text for ${type}: ${text}`);
        if (type === 'diceRolled' && !ruleset.rolls[fields.purpose])
          throw new Error(`No purpose ${fields.purpose}`);
      }
    }
  });

  test("a secret changes nobody else's view", () => {
    const secretSteps = steps.filter(({ action }) => referee.concealAction(action) !== action);
    expect(secretSteps.length > 0).toBe(ruleset.actions.some(({ secret }) => secret));
    for (const { before, legal, action } of secretSteps) {
      const { seat } = referee.awaited(before);
      const alike = legal.filter((other) =>
        isDeepStrictEqual(referee.concealAction(other), referee.concealAction(action)),
      );
      const appearances = alike.map((choice) => {
        const { state, events } = after(before, choice);
        const options = referee.legalActions(state);
        return JSON.stringify([
          [null, ...ruleset.seats(state).filter((other) => other !== seat)].map((other) =>
            ruleset.view(state, other),
          ),
          events.map((event) => referee.publishEvent(event, false, namerOf(state))),
          options.map((option) => [option, referee.odds(state, option), referee.hint(state, option)]),
          [ruleset.prompt(state), ruleset.passive(state), referee.hasSecret(state)],
        ]);
      });
      expect(alike.length).toBeGreaterThan(1);
      expect(new Set(appearances).size).toBe(1);
    }
  });

  test('a game can be ended from outside at any point, with no secret left', () => {
    for (const { before } of some(40)) {
      const state = cloneState(before);
      referee.end(state, { outcome: 'ABORT', winner: null, reason: 'ADJUDICATION' });
      expect(ruleset.hasSecret?.(state) ?? false).toBe(false);
      expect(ruleset.viewSchema.safeParse(ruleset.view(state, null)).success).toBe(true);
    }
  });

  test('a visibility set is the single lines, and depends only on what the ruleset says', () => {
    const random = new Random('sight');
    const { sight } = ruleset;
    const sets = new Map();
    for (const { before } of some(10)) {
      const placed = before.figures.filter(({ position }) => position);
      if (placed.length === 0) continue;
      const grid = sight.grid(before);
      const figure = random.pick(placed);
      const anywhere = { x: random.below(grid.columns), y: random.below(grid.rows) };
      const viewpoints = [
        { figure, position: figure.position, facing: figure.facing },
        { figure: null, position: anywhere, facing: null },
      ];
      for (const from of viewpoints) {
        const every = cellsOf(new Uint8Array(grid.columns * grid.rows).fill(255), grid);
        const others = every.filter(({ x, y }) => x !== from.position.x || y !== from.position.y);
        const cells = cellsOf(sight.cells(before, from), grid);
        expectSame(
          cells,
          others.filter((position) => sight.line(before, from, { position, figure: null }).visible),
        );
        const key = JSON.stringify([sight.dependsOn(before, from), from.position, from.facing]);
        expect(cells).toEqual(sets.get(key) ?? cells);
        sets.set(key, cells);
      }
    }
    expect(sets.size).toBeGreaterThan(0);
  });

  test('the bots get an evaluation from 0 to 1, a rating for each action, and a reach for each figure', () => {
    for (const { before, legal } of some(30)) {
      for (const seat of ruleset.seats(before)) {
        expect(Math.abs(ruleset.evaluate(before, seat) - 0.5)).toBeLessThanOrEqual(0.5);
      }
      expect(ruleset.rate(before, legal).filter(Number.isFinite)).toHaveLength(legal.length);
      const { width, height } = ruleset.view(before, null).board;
      const cells = before.figures.slice(0, 8).flatMap((figure) => ruleset.reach(before, figure).cells);
      expect(cells.filter(({ x, y }) => x < 0 || y < 0 || x > width || y > height)).toEqual([]);
    }
  });
});
