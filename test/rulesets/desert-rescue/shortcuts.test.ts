import * as paths from '../../../src/boards/hex/paths';
import { Random } from '../../../src/kernel/dice';
import { cloneState } from '../../../src/kernel/state';
import {
  aimSchema,
  aimsOf,
  checkRange,
  fieldOfFire,
  greatestRange,
} from '../../../src/rulesets/desert-rescue/combat/shooting';
import { forecast } from '../../../src/rulesets/desert-rescue/fuzzies/forecast';
import { hiddenFigures, sees } from '../../../src/rulesets/desert-rescue/movement/hiding';
import { endOf, fieldFrom, trace } from '../../../src/rulesets/desert-rescue/sight';
import { royalOf, weaponOf } from '../../../src/rulesets/desert-rescue/state';
import { COST } from '../../../src/rulesets/desert-rescue/tables';
import { groundOf } from '../../../src/rulesets/desert-rescue/terrain';
import { refereeOf } from '../../../src/rulesets/registry';
import { scenariosFor } from '../../support/random-play';
import { scenarioOf } from '../../support/scripted-game';
import { crowdedScenario } from './crowded';

const referee = refereeOf('desert-rescue');
const { cheapestPaths } = paths;

afterEach(() => jest.restoreAllMocks());

/** The crowded board, with cliffs that bar ways and cut some hexes off. */
function craggy(seed) {
  const random = new Random(seed);
  const scenario = crowdedScenario(25, seed);
  const levels = scenario.levels.map((row) =>
    row.replace(/./g, (level) => (random.below(4) === 0 ? '6' : level)),
  );
  return { ...scenario, levels };
}

/** Positions from random games, each with its legal list. */
async function* positions() {
  const random = new Random('shortcuts');
  const crowds = [crowdedScenario(40), craggy(1), craggy(2)].map((document) => scenarioOf(document));
  for (const scenario of [...(await scenariosFor(referee.ruleset)), ...crowds]) {
    const { state } = referee.start(scenario, random);
    for (let step = 0; step < 60 && !state.result; step++) {
      const legal = referee.legalActions(state);
      yield { state, legal, step };
      referee.apply(state, random.pick(legal), random);
    }
  }
}

test('the Fuzzies take the routes that a search of every hex in their reach would give', async () => {
  const choices = new Set();
  const searched = { narrow: 0, whole: 0 };
  const search = jest.spyOn(paths, 'cheapestPaths');
  const phase = (state, seed, kind) => {
    search.mockImplementation((grid, sources, stepCost, limit) => {
      // With no end of Points left, no hex is too far astray.
      const found = cheapestPaths(
        grid,
        sources,
        kind === 'whole' ? (from, to) => stepCost(from, to, -Infinity) : stepCost,
        limit,
      );
      if (limit !== undefined) searched[kind] += found.reached.length;
      return found;
    });
    const events = referee.apply(cloneState(state), { type: 'endTurn' }, new Random(seed));
    search.mockReset().mockImplementation(cheapestPaths);
    return events;
  };
  for await (const { state, step } of positions()) {
    if (step % 12 !== 11) continue;
    const events = phase(state, step, 'narrow');
    expect(JSON.stringify(events)).toBe(JSON.stringify(phase(state, step, 'whole')));
    for (const { type, routeChoice } of events) if (type === 'warriorMoved') choices.add(routeChoice);
  }
  expect(choices).toEqual(new Set(['HAND_TO_HAND', 'SAFETY', 'COVER', 'NEAREST', 'TIE']));
  expect(searched.narrow).toBeLessThan(searched.whole);
});

test("the forecast of the Fuzzies' steps is made afresh after every type of action, with every weapon", async () => {
  // No cover fire can be set, and so no forecast is made, until the APC is deployed.
  const [met, kinds] = [new Set(['deploy']), new Set(['deploy,'])];
  for await (const { state, legal, step } of positions()) {
    for (const action of legal) {
      const kind = [action.type, action.weapon].join();
      if (kinds.has(kind)) continue;
      kinds.add(kind);
      met.add(action.type);
      const played = cloneState(state);
      const before = forecast(played);
      expect(forecast(played)).toBe(before);
      referee.apply(played, action, new Random(step));
      expect([action.type, forecast(played) === before]).toEqual([action.type, false]);
    }
  }
  expect(met).toEqual(new Set(referee.ruleset.actions.map(({ type }) => type)));
});

test('a figure sees just those to whom its own line is open', async () => {
  for await (const { state, step } of positions()) {
    if (step % 20 !== 19) continue;
    const ground = groundOf(state);
    const onBoard = state.figures.filter(({ position }) => position);
    const table = (isSeen) =>
      onBoard.map((viewer) => onBoard.map((other) => isSeen(endOf(viewer), other))).join();
    expect(table((viewer, other) => sees(ground, viewer, other))).toBe(
      table((viewer, other) => trace(ground, viewer, endOf(other)).visible),
    );
  }
});

test('a Fuzzy that watches for the hidden figures is watching for the Royal too', async () => {
  const met = new Set();
  for await (const { state } of positions()) {
    expect(hiddenFigures(state).includes(royalOf(state))).toBe(state.pairHidden);
    met.add(state.pairHidden);
  }
  expect(met.size).toBe(2);
});

test("a field of fire is the one that checks the weapon's range at every hex", async () => {
  const limited = new Set();
  for await (const { state, step } of positions()) {
    if (step % 30 !== 29) continue;
    const hexes = state.setup.board.levels.flatMap((row, y) => [...row].map((_, x) => ({ x, y })));
    for (const marine of state.figures.filter(
      (each) => each.side === 'marines' && each.weapon && each.position,
    )) {
      const weapon = weaponOf(state, marine);
      const field = fieldFrom(state, marine, greatestRange(weapon, marine.points - COST.attack));
      expect(hexes.map(fieldOfFire(state, marine))).toEqual(
        hexes.map((hex) => (checkRange(weapon, marine, hex) ? null : field(hex))),
      );
      limited.add(hexes.some((hex) => checkRange(weapon, marine, hex)));
    }
  }
  expect(limited.size).toBe(2);
});

test('every lift of the Royal and every blow that the rules allow is listed', async () => {
  const met = new Set();
  for await (const { state, legal } of positions()) {
    const listed = legal.filter(({ type }) => type === 'handToHand' || type === 'liftRoyal');
    const allowed = state.figures
      .filter(({ side }) => side === 'marines')
      .flatMap(({ id: figure }) => [
        ...state.figures.map(({ id }) => ({ type: 'handToHand', figure, target: id })),
        ...state.figures.map(({ id }) => ({ type: 'liftRoyal', figure, partner: id })),
      ])
      .filter((action) => !referee.judge(state, action));
    expect(listed).toEqual(allowed);
    for (const { type } of listed) met.add(type);
  }
  expect(met.size).toBe(2);
});

test('a figure with more Points than a scenario can give is offered every aim that an action can name', () => {
  const aimsWith = (pointsLeft) => aimsOf({ pointsLeft });
  expect(aimsWith(10).at(-1)).toBe(aimSchema.unwrap().maxValue);
  for (const points of [11, 40]) expect(aimsWith(points)).toEqual(aimsWith(10));
});
