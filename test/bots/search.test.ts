import { chooseAction, strengthAt } from '../../src/bots';
import { bestByHalving } from '../../src/bots/halving';
import { Luck } from '../../src/bots/luck';
import { Tree } from '../../src/bots/tree';
import { Random } from '../../src/kernel/dice';
import { Referee } from '../../src/kernel/referee';
import { refereeOf } from '../../src/rulesets/registry';
import { ScriptedGame } from '../support/scripted-game';

jest.mock('../../src/bots/halving', () => ({ bestByHalving: jest.fn() }));

const referee = refereeOf('dark-horizon');
const figure = (id, side, x, y, facing) => ({
  id,
  side,
  actionPoints: 8,
  weapon: 'smg',
  position: { x, y },
  facing,
});
const gameOf = (map, figures, options = {}) =>
  new ScriptedGame({
    ruleset: 'dark-horizon',
    name: 'Test',
    map,
    figures,
    options: { turns: 1, turnkeeper: 'agents', ...options },
  });

beforeEach(() => {
  bestByHalving.mockReset().mockImplementation(jest.requireActual('../../src/bots/halving').bestByHalving);
});
afterEach(() => jest.restoreAllMocks());

describe('SEARCH', () => {
  const lastImpulse = () =>
    gameOf(
      ['.C.'],
      [
        figure('lin', 'agents', 0, 0, 90),
        { ...figure('guard', 'corpguard', 2, 0, 90), damage: { torso: 5 } },
      ],
      { startImpulse: 15 },
    );

  test('gives up the best-rated shot for the step that wins', () => {
    const game = lastImpulse();
    const view = game.view('agents');
    expect(chooseAction(referee, 'HEURISTIC', view, 's').type).toBe('fire');
    for (const seed of 'abc') {
      const copy = game.copy();
      while (!copy.result) {
        const { seat } = copy.awaited;
        referee.apply(copy.state, chooseAction(referee, 'SEARCH', copy.view(seat), seed), new Random(seed));
      }
      expect(copy.result.winner).toBe('agents');
    }
  });

  test('with a large budget, the winner of a near comparison is the one to beat in a far one', () => {
    const action = chooseAction(referee, 'SEARCH', lastImpulse().view('agents'), 's', { iterations: 640 });
    const [near, far, ...more] = bestByHalving.mock.calls;
    const [nearWinner, farWinner] = bestByHalving.mock.results.map(({ value }) => value);
    expect([near[0].type, nearWinner.type, more]).toEqual(['fire', 'moveForward', []]);
    expect(far[0]).toBe(nearWinner);
    expect(far[1]).toContain(near[0]);
    expect(far[1]).not.toContain(nearWinner);
    expect(far[2].caution).toBeGreaterThan(near[2].caution);
    expect(action).toBe(farWinner);
  });

  const brawl = () =>
    gameOf(['...C'], [figure('lin', 'agents', 0, 0, 90), figure('guard', 'corpguard', 1, 0, 270)]);

  test('guesses a secret afresh for each round', () => {
    const view = brawl()
      .play({ type: 'closeCombat', figure: 'lin', target: 'guard', move: 'CHOP' })
      .view('corpguard');
    const restore = jest.spyOn(referee.ruleset, 'restore');
    chooseAction(referee, 'SEARCH', view, 's');
    expect(new Set(restore.mock.results.map(({ value }) => value.combat.move)).size).toBeGreaterThan(2);
  });

  test('does less where every step lists many options', () => {
    const apply = jest.spyOn(referee.omniscient, 'apply');
    const steps = () => {
      apply.mockClear();
      chooseAction(referee, 'SEARCH', brawl().view('agents'), 's');
      return apply.mock.calls.length;
    };
    const usual = steps();
    const list = referee.legalActions.bind(referee);
    jest
      .spyOn(referee.omniscient, 'legalActions')
      .mockImplementation((state) => Array(400).fill(list(state)).flat());
    expect(steps()).toBeLessThan(usual / 3);
  });

  /** For each tree of one decision: its playouts, and the horizons that they pass. */
  function spendingOf(strength, seed = 's') {
    const simulate = jest.spyOn(Tree.prototype, 'simulate').mockImplementation(function () {
      this.meter.count(0);
      return 0.5;
    });
    bestByHalving.mockImplementation((favourite, _, trials) => {
      while (trials.spent() < 1) trials.nextRound()(favourite);
      return favourite;
    });
    chooseAction(referee, 'SEARCH', brawl().view('agents'), seed, strength);
    const { calls, contexts } = simulate.mock;
    simulate.mockRestore();
    return [...new Set(contexts)].map((tree) => {
      const own = calls.filter((_, index) => contexts[index] === tree);
      return [own.length, ...new Set(own.map(([, round]) => round.horizons))];
    });
  }

  test.each([
    [{ iterations: 640 }, [256, 1], [192, 2]],
    [strengthAt(5), [640, 1], [320, 3]],
  ])('splits a budget of %j between two trees, as playouts and horizons %j and %j', (strength, ...parts) => {
    expect(spendingOf(strength)).toEqual(parts);
  });

  test('at level 4, splits its budget in one decision in four, and spends it on usual playouts in the rest', () => {
    const decisions = Array.from({ length: 100 }, (_, seed) =>
      spendingOf(strengthAt(4), `${seed}`).join(' '),
    );
    expect(new Set(decisions)).toEqual(new Set(['640,1', '256,1 192,2']));
    const split = decisions.filter((spending) => spending !== '640,1');
    expect(Math.abs(split.length / decisions.length - 1 / 4)).toBeLessThan(0.07);
  });

  test('spends a large budget on one comparison where playouts are dear', () => {
    const dear = new Referee({ ...referee.ruleset, optionCost: 200 });
    chooseAction(dear, 'SEARCH', brawl().view('agents'), 's', strengthAt(5));
    expect(bestByHalving).toHaveBeenCalledTimes(1);
  });

  test('keeps to a budget of one playout', () => {
    const game = brawl();
    expect(game.legalActions).toContainEqual(
      chooseAction(referee, 'SEARCH', game.view('agents'), 's', { iterations: 1 }),
    );
  });
});

test("a figure's luck is the same in every replay, whatever else is rolled", () => {
  const luck = new Luck(new Random(1));
  const first = luck.replay().diceOf('rif').roll('toHit', 12, 6);
  const again = luck.replay();
  const others = [again.diceOf('lin').roll('toHit', 12, 6), again.diceOf('rif').roll('location', 12, 6)];
  expect([6, 6].flatMap((count) => again.diceOf('rif').roll('toHit', count, 6))).toEqual(first);
  expect(others).not.toContainEqual(first);
});
