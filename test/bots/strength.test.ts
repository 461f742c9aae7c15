import { chooseAction, strengthAt } from '../../src/bots';
import { Tree } from '../../src/bots/tree';
import { Random } from '../../src/kernel/dice';
import { farmhouse } from '../../src/rulesets/range-cards/scenarios/farmhouse';
import { readScenario } from '../../src/rulesets/read-scenario';
import { BUILT_IN, refereeOf } from '../../src/rulesets/registry';

afterEach(() => jest.restoreAllMocks());

/** A game between HEURISTIC bots, up to the first choice after so many moves. */
function playedTo(id, moves, document = id) {
  const scenario = readScenario(BUILT_IN, document).value;
  const referee = refereeOf(scenario.ruleset);
  const dice = new Random(id);
  const { state } = referee.start(scenario, dice);
  const view = () => referee.view(state, referee.seatToAct(state));
  for (let move = 0; move < moves || referee.legalActions(state).length < 4; move++)
    referee.apply(state, chooseAction(referee, 'HEURISTIC', view(), 's'), dice);
  return { referee, state, view: view() };
}

/** The positions that one decision evaluates. */
function weighedBy({ referee, view }, strength, seed = 's') {
  const evaluate = jest.spyOn(referee.omniscient.ruleset, 'evaluate');
  const action = chooseAction(referee, 'SEARCH', view, seed, strength);
  const positions = [...new Set(evaluate.mock.calls.map(([state]) => state))];
  evaluate.mockRestore();
  return { action, positions };
}

test.each([
  [
    'castle-chelmsford/breakout',
    12,
    (state, start) => [state.turn - start.turn, state.sideToAct === start.sideToAct],
    [1, true],
  ],
  ['desert-rescue/scenario-a', 100, (state, start) => state.turn - start.turn, 1],
  [
    'range-cards/farmhouse',
    12,
    (state, start) => [state.activeFigure, state.sideToAct === start.sideToAct],
    [null, true],
  ],
  ['zeo-genesis/patrol-clash', 12, (state) => [state.activation, state.stack], [null, []]],
])('in %s, SEARCH judges only positions with nothing left half done', (id, moves, progressOf, expected) => {
  const game = playedTo(id, moves);
  const { positions } = weighedBy(game, strengthAt());
  expect(positions.length).toBeGreaterThan(4);
  for (const position of positions) expect(progressOf(position, game.state)).toEqual(expected);
});

test('in a crowded game of Range Cards, SEARCH looks less far ahead, and so still compares actions', () => {
  const figures = farmhouse.figures.flatMap(({ id, side, weapon, facing, position: { x, y } }) =>
    [-9, 0, 9].map((dy) => ({ id: `${id}${dy}`, side, weapon, facing, position: { x, y: y + dy } })),
  );
  const { positions } = weighedBy(playedTo('crowd', 12, { ...farmhouse, figures }), strengthAt());
  expect(positions.length).toBeGreaterThan(4);
  for (const { activeFigure } of positions) expect(activeFigure).toBeNull();
});

test('SEARCH plays a best-rated action where it cannot afford to reach the end of the turn', () => {
  const game = playedTo('desert-rescue/scenario-a', 1);
  const { action, positions } = weighedBy(game, { iterations: 32 });
  const rate = (actions) => game.referee.ruleset.rate(game.state, actions);
  expect(positions).toHaveLength(1);
  expect(rate([action])).toEqual([Math.max(...rate(game.referee.legalActions(game.state)))]);
});

test('each level above the default weighs more positions than the one below', () => {
  const game = playedTo('zeo-genesis/the-duel', 3);
  const counts = [3, 4, 5].map((level) => weighedBy(game, strengthAt(level)).positions.length);
  expect(counts).toEqual([...new Set(counts)].sort((a, b) => a - b));
});

test.each([
  [1, 1 / 3],
  [2, 2 / 3],
])(
  'level %i searches a share of its decisions, and takes a best-rated action at the rest',
  (level, share) => {
    const game = playedTo('dark-horizon/fast-play', 12);
    const rate = (actions) => game.referee.ruleset.rate(game.state, actions);
    const best = Math.max(...rate(game.referee.legalActions(game.state)));
    const decisions = Array.from({ length: 200 }, (_, seed) =>
      weighedBy(game, { ...strengthAt(level), iterations: 8 }, `${seed}`),
    );
    const unsearched = decisions.filter(({ positions }) => positions.length === 0);
    expect(Math.abs(1 - unsearched.length / decisions.length - share)).toBeLessThan(0.1);
    for (const { action } of unsearched) expect(rate([action])).toEqual([best]);
  },
);

/** At levels 3 to 5: the steps of the longest playout, and the positions that were judged. */
function playoutsOfLevels(game, overrides = {}) {
  return [3, 4, 5].map((level) => {
    const apply = jest.spyOn(game.referee.omniscient, 'apply');
    const { positions } = weighedBy(game, { ...strengthAt(level), ...overrides });
    const steps = new Map();
    for (const [state] of apply.mock.calls) steps.set(state, 1 + (steps.get(state) ?? 0));
    apply.mockRestore();
    return { longest: Math.max(...steps.values()), positions };
  });
}

test('the levels above the default look further ahead, and still judge nothing that is half done', () => {
  const game = playedTo('zeo-genesis/the-duel', 3);
  const [usual, further, furthest] = playoutsOfLevels(game);
  const judged = [usual, further, furthest].flatMap(({ positions }) => positions);
  expect(judged.filter((position) => !game.referee.ruleset.isQuiet(position, game.state))).toEqual([]);
  expect(further.longest).toBeGreaterThan(1.25 * usual.longest);
  expect(furthest.longest).toBeGreaterThan(1.5 * further.longest);
});

describe('in Castle Chelmsford, the levels above the default', () => {
  function playoutsAt(level) {
    const game = playedTo('castle-chelmsford/breakout', 0);
    const simulate = jest.spyOn(Tree.prototype, 'simulate');
    const { positions } = weighedBy(game, strengthAt(level));
    const { calls, contexts } = simulate.mock;
    simulate.mockRestore();
    return {
      candidates: new Set(calls.map(([action]) => action)).size,
      turnsAhead: new Set(positions.map(({ turn }) => turn - game.state.turn)),
      hasTree: contexts.some(({ root }) => root.children.size > 0),
    };
  }

  test('compare more candidates, and look no further ahead', () => {
    const [usual, wider, widest] = [3, 4, 5].map(playoutsAt);
    expect(wider.candidates).toBeGreaterThan(2 * usual.candidates);
    expect(widest.candidates).toBeGreaterThan(wider.candidates);
    for (const { turnsAhead } of [wider, widest]) expect(turnsAhead).toEqual(new Set([1]));
  });

  test('grow no tree', () => {
    expect([3, 4, 5].map((level) => playoutsAt(level).hasTree)).toEqual([true, false, false]);
  });
});

test('in a game with isQuiet, the share of far comparisons changes nothing', () => {
  const game = playedTo('zeo-genesis/the-duel', 3);
  const [always, never] = [undefined, 0].map((farShare) => weighedBy(game, { iterations: 640, farShare }));
  expect(never).toEqual(always);
});

test('they look further ahead in a game without isQuiet too', () => {
  const [usual, further, furthest] = playoutsOfLevels(playedTo('dark-horizon/fast-play', 3), { farShare: 1 });
  expect(further.longest).toBeGreaterThan(1.5 * usual.longest);
  expect(furthest.longest).toBeGreaterThan(1.25 * further.longest);
});

test('SEARCH beats HEURISTIC in the duel, from either side', () => {
  const scenario = readScenario(BUILT_IN, 'zeo-genesis/the-duel').value;
  const referee = refereeOf(scenario.ruleset);
  for (const searcher of ['alpha', 'bravo']) {
    let lead = 0;
    for (let seed = 0; seed < 24; seed++) {
      const dice = new Random(seed);
      const { state } = referee.start(scenario, dice);
      while (!state.result) {
        const seat = referee.seatToAct(state);
        const bot = seat === searcher ? 'SEARCH' : 'HEURISTIC';
        const settings = { iterations: 32 };
        referee.apply(
          state,
          chooseAction(referee, bot, referee.view(state, seat), `${dice.next()}`, settings),
          dice,
        );
      }
      if (state.result.winner) lead += state.result.winner === searcher ? 1 : -1;
    }
    expect(lead).toBeGreaterThan(0);
  }
});
