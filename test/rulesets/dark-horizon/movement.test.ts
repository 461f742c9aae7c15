import { figureOf } from '../../../src/kernel/state';
import { diagonal, door, enter, fire, forward, pass, position, ruleAgainst, turn } from './position';

const reachOf = ({ referee, state }, id) => referee.ruleset.reach(state, figureOf(state, id)).cells;

describe('dh.enter', () => {
  const HALL = ['# # #', 'B . A', '# # #'];
  const waiting = { rif: {}, lin: {}, guard: {} };

  test.each([
    [['. B .', '. . .', 'C . G^'], 180],
    [['. . .', '. . B', 'C . G^'], 270],
    [['. . .', '. . .', 'C B G^'], 0],
    [['. . .', 'B . .', 'C . G^'], 90],
  ])('a figure enters facing inwards: %j', (rows, facing) => {
    expect(position(rows, { rif: {} }).play(enter('rif')).figure('rif')).toMatchObject({
      status: 'ACTIVE',
      facing,
    });
  });

  test('it takes the whole point, and includes a free turn', () => {
    const game = position(HALL, waiting).play(enter('rif', 'LEFT'));
    expect(game.figure('rif')).toMatchObject({ position: { x: 0, y: 1 }, facing: 0, actionPointsLeft: 0 });
  });

  test('the entry square must be free', () => {
    const game = position(HALL, waiting).play(enter('rif')).play(pass('guard'));
    expect(ruleAgainst(game, enter('lin'))).toBe('dh.enter');
    expect(game.legalActions).toEqual([pass('lin')]);
  });

  test('only a figure off the board can enter, and it can do nothing else but pass', () => {
    expect(ruleAgainst(position(['R> G<']), enter('rif'))).toBe('dh.enter');
    const game = position(HALL, waiting);
    for (const action of [forward('rif'), turn('rif', 'LEFT'), fire('rif', 'guard'), door('rif', 1, 1)]) {
      expect(ruleAgainst(game, action)).toBe('dh.enter');
    }
    expect(reachOf(game, 'rif')).toEqual([{ x: 0, y: 1, cost: 1 }]);
  });
});

describe('dh.move.blocked', () => {
  test.each([
    [forward('rif'), 2, 1, 90],
    [forward('rif', 'RIGHT'), 2, 1, 180],
    [diagonal('rif', 'LEFT'), 2, 0, 90],
    [diagonal('rif', 'RIGHT'), 2, 2, 90],
  ])('floor and open doors are free: %j', (action, x, y, facing) => {
    const game = position(['G^ . .', '. R> d', '. . .']);
    expect(reachOf(game, 'rif')).toContainEqual({ x, y, cost: 1 });
    expect(game.play(action).figure('rif')).toMatchObject({ position: { x, y }, facing });
  });

  test.each([
    ['G^ R> #', 'the wall at 2,0'],
    ['G^ R> D', 'the closed door at 2,0'],
    ['G^ R> L>', 'lin at 2,0'],
    ['G^ . R>', 'the edge of the map'],
  ])('%s', (row, obstacle) => {
    const game = position([row]);
    expect(game.refusal(forward('rif'))).toEqual({
      rule: 'dh.move.blocked',
      detail: `rif cannot move into ${obstacle}.`,
    });
    expect(reachOf(game, 'rif')).toEqual([]);
  });

  test('a diagonal move needs a free square too', () => {
    expect(ruleAgainst(position(['. G^', 'R^ .']), diagonal('rif', 'RIGHT'))).toBe('dh.move.blocked');
  });
});

describe('dh.move.corner', () => {
  test.each([
    [['# . G^', 'R^ . .'], 'dh.move.corner'],
    [['. . G^', 'R^ # .'], 'dh.move.corner'],
    [['D . G^', 'R^ . .'], 'dh.move.corner'],
    [['d . G^', 'R^ . .'], null],
  ])('%j', (rows, rule) => {
    expect(ruleAgainst(position(rows), diagonal('rif', 'RIGHT'))).toBe(rule);
  });
});

describe('dh.move.squeeze', () => {
  test('a figure may pass one figure diagonally, but not go between two', () => {
    expect(ruleAgainst(position(['G^ .', 'R^ .']), diagonal('rif', 'RIGHT'))).toBeNull();
    expect(ruleAgainst(position(['G^ .', 'R^ L^']), diagonal('rif', 'RIGHT'))).toBe('dh.move.squeeze');
  });
});

describe('dh.move.immobile', () => {
  const ROOM = ['. . .', 'B . .', 'R^ . G^'];

  test.each(['leftLeg', 'rightLeg'])(
    'without its %s a figure can turn, but neither move nor enter',
    (leg) => {
      const game = position(ROOM, { rif: { damage: { [leg]: 4 } }, max: { damage: { [leg]: 4 } } });
      for (const action of [forward('rif'), diagonal('rif', 'RIGHT'), enter('max')]) {
        expect(ruleAgainst(game, action)).toBe('dh.move.immobile');
      }
      expect(game.play(turn('rif', 'LEFT')).figure('rif').facing).toBe(270);
    },
  );

  test('legs that are only hurt still walk', () => {
    const game = position(ROOM, { rif: { damage: { leftLeg: 3, rightLeg: 3 } } });
    expect(ruleAgainst(game, forward('rif'))).toBeNull();
  });
});

describe('dh.door.reach', () => {
  test('the door must be in the front three', () => {
    const game = position(['D D D G^', 'D R^ D .', 'D D D .']);
    const doors = game.legalActions.filter(({ type }) => type === 'operateDoor');
    expect(doors).toEqual([0, 1, 2].map((x) => door('rif', x, 0)));
    expect(ruleAgainst(game, door('rif', 0, 1))).toBe('dh.door.reach');
    expect(game.refusal(door('rif', 3, 1)).detail).toBe('There is no door at 3,1.');
  });

  test.each([
    ['D', 'd'],
    ['d', 'D'],
  ])('%s becomes %s only when the impulse ends', (before, after) => {
    const game = position([`R> ${before} G<`]).play(door('rif', 1, 0));
    expect(game.figure('rif').actionPointsLeft).toBe(0.5);
    expect(game.play(pass('rif')).view().board.rows[0]).toBe(`.${before}.`);
    expect(game.play(pass('guard')).view().board.rows[0]).toBe(`.${after}.`);
    expect(game.lineOfSight('rif', 'guard').visible).toBe(after === 'd');
  });
});

describe('dh.door.busy', () => {
  const closing = () =>
    position(['R> d G<'])
      .play(door('rif', 1, 0))
      .play(pass('rif'));

  test('a door is worked once in an impulse', () => {
    expect(ruleAgainst(closing(), door('guard', 1, 0))).toBe('dh.door.busy');
  });

  test('a figure that steps into a closing door holds it open, and then nobody can work it', () => {
    const game = closing().play(forward('guard')).play(pass('guard'));
    expect(game.view()).toMatchObject({ impulse: 2, doors: [{ open: true, moving: false }] });
    expect(ruleAgainst(game, door('rif', 1, 0))).toBe('dh.door.busy');
  });
});
