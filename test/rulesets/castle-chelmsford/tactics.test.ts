import { Random } from '../../../src/kernel/dice';
import { breakout as breakoutDocument } from '../../../src/rulesets/castle-chelmsford/scenarios/breakout';
import { ScriptedGame } from '../../support/scripted-game';
import { act, END_TURN, move, position } from './positions';

function best({ referee, state }) {
  const legal = referee.legalActions(state);
  const ratings = referee.ruleset.rate(state, legal);
  return legal[ratings.indexOf(Math.max(...ratings))];
}

/** Plays a game out, by the ratings but for the seat that `other` plays. Gives the winner and the actions' types. */
function playOut(game, seed, otherSeat?, other?) {
  const { referee, state } = game;
  const random = new Random(seed);
  const types = [];
  while (!state.result) {
    const action = game.awaited.seat === otherSeat ? other(game, random) : best(game);
    types.push(action.type);
    referee.apply(state, action, random);
  }
  return { winner: state.result.winner, types };
}

const breakout = () => new ScriptedGame('castle-chelmsford/breakout');
const idle = ({ referee, state }) => referee.ruleset.passive(state);
const atRandom = (game, random) => random.pick(game.legalActions);

describe('the heuristic', () => {
  test('fetches the key and the loot that an escape needs', () => {
    const floor = [
      ['key', 0, 0],
      ['gold', 0, 2],
    ];
    const game = position(
      ['.....###', '...pT.LE', '.....###', '########', 'g.......'],
      {},
      { floor, options: { lootTarget: 2 } },
    );
    expect(playOut(game, 1, 'guards', idle).winner).toBe('prisoners');
  });

  test('leaves by the exit that has the loot on it', () => {
    const game = position(
      ['E.p....E', '########', 'g.......'],
      {},
      { floor: [['gold', 7, 0]], options: { lootTarget: 2 } },
    );
    expect(playOut(game, 1, 'guards', idle).winner).toBe('prisoners');
  });

  test('aims at long range, and empties a revolver at short', () => {
    const guardsTurn = { options: { startSide: 'guards' } };
    const armed = { g: { hands: ['revolver'] }, p: { health: 4 } };
    expect(best(position(['p.......g'], {}, guardsTurn))).toMatchObject({ type: 'aimedShot', target: 'p' });
    expect(best(position(['pTg'], armed, guardsTurn)).shots).toHaveLength(3);
  });

  test('takes a free charge from behind, and turns to an attacker', () => {
    const game = position(['p.g'], { g: { facing: 90 } }).play(move(1, 0));
    expect(best(game)).toEqual(act('charge', { target: 'g' }));
    expect(best(game.play(best(game), { attackerMelee: [1], defenderMelee: [1] })).accept).toBe(true);
  });

  test('goes round a friend who is stuck in a doorway', () => {
    const game = position(['.qd...', 'p.#..E', '..#...', '..d...', '######', 'g.....'], {
      q: { actionPoints: 1 },
    });
    game.play(move(2, 0, { figure: 'q' }));
    expect(best(game).to.y).toBe(2);
  });

  test.each([
    ['prisoners', 'guards'],
    ['guards', 'prisoners'],
  ])('wins breakout with the %s against random %s', (seat, other) => {
    expect([1, 2, 3].map((seed) => playOut(breakout(), seed, other, atRandom).winner)).toEqual([
      seat,
      seat,
      seat,
    ]);
  });

  test('finds a use for every action in breakout', () => {
    const unused = new Set(breakout().referee.ruleset.actions.map(({ type }) => type));
    for (let seed = 0; seed < 30 && unused.size > 0; seed++)
      for (const type of playOut(breakout(), seed).types) unused.delete(type);
    expect([...unused]).toEqual([]);
  });
});

test("the evaluation rises with a prisoner's progress, health and loot", () => {
  const worth = (row, p = {}) => {
    const { referee, state } = position([row], { p }, { options: { lootTarget: 2 } }).play(END_TURN);
    return referee.ruleset.evaluate(state, 'prisoners');
  };
  const start = worth('gp....E');
  expect(worth('g...p.E')).toBeGreaterThan(start);
  expect(worth('gp....E', { storage: ['gold'] })).toBeGreaterThan(start);
  expect(worth('gp....E', { wounds: 1 })).toBeLessThan(start);
});

test('the evaluation is the same whatever unit the loot is counted in', () => {
  const worth = (unit) => {
    const items = breakoutDocument.items.map((item) =>
      item.value ? { ...item, value: unit * item.value } : item,
    );
    const { referee, state } = new ScriptedGame({
      ...breakoutDocument,
      items,
      options: { lootTarget: 5 * unit },
    });
    return referee.ruleset.evaluate(state, 'prisoners');
  };
  expect(worth(10)).toBeCloseTo(worth(1), 9);
});
