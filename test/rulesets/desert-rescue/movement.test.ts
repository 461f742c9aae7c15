import { Random } from '../../../src/kernel/dice';
import { at } from '../../../src/kernel/schema';
import { cloneState, figureOf } from '../../../src/kernel/state';
import { ScriptedGame } from '../../support/scripted-game';
import { column, END_TURN, eventsOf, fire, gameOn, hex, move, ruleAgainst } from './position';

const lift = (figure, partner) => ({ type: 'liftRoyal', figure, partner });
const setDown = (figure, x, y) => ({ type: 'setDownRoyal', figure, to: hex(x, y) });
const drive = (figure, x, y) => ({ type: 'drive', figure, to: hex(x, y) });
const disembark = (figure, x, y) => ({ type: 'disembark', figure, to: hex(x, y) });
const places = (game, ...ids) => ids.map((id) => at(game.figure(id).position));
const points = (game, ...ids) => ids.map((id) => game.figure(id).pointsLeft);

describe('dr.deploy', () => {
  test('the APC goes on the start area before anything else', () => {
    const game = new ScriptedGame('desert-rescue/scenario-a');
    expect(game.awaited).toEqual({ seat: 'marines', decision: 'DEPLOY', figure: null });
    expect(ruleAgainst(game, END_TURN)).toBe('dr.deploy');
    expect(ruleAgainst(game, { type: 'deploy', to: hex(4, 3) })).toBe('dr.deploy');
    game.play({ type: 'deploy', to: hex(3, 3) });
    expect(places(game, 'apc')).toEqual(['3,3']);
    expect(game.awaited.decision).toBe('ACT');
    expect(game.view().figures.filter(({ aboard }) => aboard)).toHaveLength(11);
  });

  test('not on a rough or taken hex', () => {
    const game = gameOn(['2M 2% 2.'], { aboard: ['A'], startArea: [{ x: 0, y: 0, width: 3 }] });
    expect(game.legalActions).toEqual([{ type: 'deploy', to: hex(2, 0) }]);
  });
});

describe('dr.turn', () => {
  test('Points are spent in any order, and come back afresh', () => {
    const game = gameOn(column('2M 2. 2. 2. 2. 2N'));
    game
      .play(move('m', 0, 1))
      .play(move('n', 0, 4))
      .play(move('m', 0, 2));
    expect(points(game, 'm', 'n')).toEqual([2, 2.5]);
    expect(game.play(END_TURN).view().turn).toBe(2);
    expect(points(game, 'm', 'n')).toEqual([3, 3]);
  });
});

describe('dr.move', () => {
  test('a Marine goes two hexes for a Point, and the Royal one', () => {
    const game = gameOn(column('2M 2. 1. 2. 2. 2. 2R'), { figures: { m: { points: 1 } } });
    game
      .play(move('m', 0, 1))
      .play(move('m', 0, 2))
      .play(move('r', 0, 5))
      .play(move('r', 0, 4));
    expect([move('m', 0, 3), move('r', 0, 3)].map((action) => ruleAgainst(game, action))).toEqual([
      'dr.move',
      'dr.move',
    ]);
  });

  test('only to an adjacent, empty hex of the board', () => {
    const game = gameOn(column('2. 2. 2N 2M'));
    expect([move('m', 0, 2), move('m', 0, 1), move('m', 0, 4)].map((action) => game.refusal(action))).toEqual(
      [
        { rule: 'dr.move', detail: 'n is at 0,2 already.' },
        { rule: 'dr.move', detail: '0,1 is not adjacent to m, at 0,3.' },
        { rule: 'dr.move', detail: '0,4 is off the board.' },
      ],
    );
  });
});

describe('dr.move.step', () => {
  test('two levels cost a Point more, down and up', () => {
    const game = gameOn(column('2M 0. 2.'));
    expect(points(game.play(move('m', 0, 1)), 'm')).toEqual([1.5]);
    expect(points(game.play(move('m', 0, 2)), 'm')).toEqual([0]);
  });

  test.each([
    [5, 0],
    [6, 1],
  ])('a jump costs nothing more, and a %i is %i wound', (face, wounds) => {
    const game = gameOn(column('2M 0.')).play(move('m', 0, 1, true), { jump: [face] });
    expect(game.figure('m')).toMatchObject({ pointsLeft: 2.5, wounds });
  });

  test.each([
    ['a jump up', '0M 2.', true],
    ['a jump down one level', '2M 1.', true],
    ['three levels', '3M 0.', false],
  ])('%s is refused', (_, hexes, jump) => {
    expect(ruleAgainst(gameOn(column(hexes)), move('m', 0, 1, jump))).toBe('dr.move.step');
  });
});

describe('dr.carry', () => {
  test('the Royal shares the hex of the leader, and the partner follows and pays for its own step', () => {
    const game = gameOn(column('0R 0N 2M 2. 2.')).play(lift('m', 'n'));
    expect(places(game, 'r')).toEqual(['0,2']);
    game.play(move('m', 0, 3));
    expect(places(game, 'r', 'm', 'n')).toEqual(['0,3', '0,3', '0,2']);
    expect(points(game, 'm', 'n')).toEqual([1, 1.5]);
    expect(ruleAgainst(game, move('n', 0, 1))).toBe('dr.carry');
  });

  test('the leader waits for a partner who cannot pay', () => {
    const game = gameOn(column('0R 0N 2M 2.'), { figures: { n: { points: 1 } } }).play(lift('m', 'n'));
    expect(game.refusal(move('m', 0, 3))).toEqual({
      rule: 'dr.carry',
      detail: 'n has 1 Point left, and needs 1.5.',
    });
  });

  test('each carrier jumps when it comes to the drop', () => {
    const game = gameOn(column('2R 2N 2M 0. 0.')).play(lift('m', 'n'));
    game.play(move('m', 0, 3, true), { jump: [1] }).play(move('m', 0, 4, true), { jump: [6] });
    expect(['m', 'n', 'r'].map((id) => game.figure(id).wounds)).toEqual([0, 1, 0]);
  });

  test.each(['2R 2N 2. 2M', '2R 2. 2N 2M', '2N 2R 2M'])('%s cannot lift', (hexes) => {
    expect(ruleAgainst(gameOn(column(hexes)), lift('m', 'n'))).toBe('dr.carry');
  });

  test('no carrier attacks in the same turn, before or after', () => {
    const game = gameOn(column('2R 2N 2M 2. 2. 5x'));
    const fired = game.copy().play(fire('m', 'x'), { toHit: [1, 1] });
    expect([lift('m', 'n'), lift('n', 'm')].map((action) => ruleAgainst(fired, action))).toEqual([
      'dr.carry',
      'dr.carry',
    ]);
    game.play(lift('m', 'n')).play(setDown('n', 0, 3));
    expect(places(game, 'r')).toEqual(['0,3']);
    expect([fire('m', 'x'), fire('n', 'x')].map((action) => ruleAgainst(game, action))).toEqual([
      'dr.carry',
      'dr.carry',
    ]);
  });

  test('no carrier gets into or out of the APC in the same turn, before or after', () => {
    const before = gameOn(column('2A 2. 2N 2R'), { aboard: ['M'] }).play(disembark('m', 0, 1));
    expect([lift('m', 'n'), lift('n', 'm')].map((action) => before.refusal(action))).toEqual(
      Array(2).fill({ rule: 'dr.carry', detail: 'm has been in the APC in this turn, and cannot carry.' }),
    );
    expect(before.play(END_TURN).refusal(lift('m', 'n'))).toBeNull();
    const after = gameOn(column('2A 2N 2M 2R'))
      .play(lift('m', 'n'))
      .play(setDown('m', 0, 3));
    expect(ruleAgainst(after, { type: 'embark', figure: 'n' })).toBe('dr.carry');
  });

  test('one pair carries him in a turn, though it may change its leader', () => {
    const game = gameOn(column('2R 2N 2M 2. 2K 2L'))
      .play(lift('m', 'n'))
      .play(END_TURN)
      .play(setDown('m', 0, 3));
    expect(game.refusal(lift('k', 'l'))).toEqual({
      rule: 'dr.carry',
      detail: 'm has carried the Royal in this turn, and no other pair may.',
    });
    expect(game.refusal(lift('n', 'm'))).toBeNull();
    expect(game.play(END_TURN).refusal(lift('k', 'l'))).toBeNull();
  });

  test('in one turn he is carried or walks, never both', () => {
    const walked = gameOn(column('2R 2. 2N 2M')).play(move('r', 0, 1));
    expect(ruleAgainst(walked, lift('m', 'n'))).toBe('dr.carry');
    expect(walked.play(END_TURN).refusal(lift('m', 'n'))).toBeNull();
    const carried = gameOn(column('2N 2M 2R 2.'))
      .play(lift('m', 'n'))
      .play(setDown('m', 0, 2));
    expect(ruleAgainst(carried, move('r', 0, 3))).toBe('dr.carry');
    expect(carried.referee.ruleset.reach(carried.state, figureOf(carried.state, 'r')).cells).toEqual([]);
    expect(carried.play(END_TURN).refusal(move('r', 0, 3))).toBeNull();
  });

  test.each([
    ['one level costs nothing more', '1R 2M 2N', 2.5],
    ['two levels up cost the leader a Point more', '0R 2M 2N', 1.5],
    ['as do two down', '4R 2M 2N', 1.5],
    ["so does a step on the way through the partner's hex", '0R 2N 2M', 1.5],
    ['two such steps cost two', '0R 2N 4M', 0.5],
    ['and two slopes nothing', '0R 1N 2M', 2.5],
  ])('in lifting him, %s', (_, hexes, left) => {
    expect(points(gameOn(column(hexes)).play(lift('m', 'n')), 'm', 'n')).toEqual([left, 3]);
  });

  test('a lift is refused over three levels, or if the leader cannot pay for two', () => {
    expect(ruleAgainst(gameOn(column('0R 3M 3N')), lift('m', 'n'))).toBe('dr.carry');
    expect(gameOn(column('0R 2M 2N'), { figures: { m: { points: 1 } } }).refusal(lift('m', 'n'))).toEqual({
      rule: 'dr.carry',
      detail: 'm has 1 Point left, and needs 1.5.',
    });
  });

  test('setting him down across two levels costs the leader a Point more, whoever does it', () => {
    const carrying = (level) => gameOn(column(`0R 0N 0M ${level}.`)).play(lift('m', 'n'));
    expect(points(carrying(2).play(setDown('m', 0, 3)), 'm', 'n')).toEqual([1, 3]);
    expect(points(carrying(2).play(setDown('n', 0, 3)), 'm', 'n')).toEqual([1.5, 2.5]);
    expect(ruleAgainst(carrying(3), setDown('m', 0, 3))).toBe('dr.carry');
  });

  test('he is lifted once a turn, and carrying runs on into the next', () => {
    const game = gameOn(column('2R 2N 2M 2.'))
      .play(lift('m', 'n'))
      .play(setDown('m', 0, 3));
    expect(game.refusal(lift('m', 'n')).detail).toBe('The Royal has been lifted once in this turn.');
    game
      .play(END_TURN)
      .play(lift('m', 'n'))
      .play(END_TURN)
      .play(setDown('m', 0, 3));
    expect(ruleAgainst(game, { type: 'coverFire', figure: 'n', facing: 0 })).toBe('dr.carry');
  });
});

describe('dr.carry.dropped', () => {
  const carrying = () =>
    gameOn(column('2R 2N 2M 0. 0.'), { figures: { m: { wounds: 5 }, n: { wounds: 5 } } }).play(
      lift('m', 'n'),
    );

  test('a carried Royal does nothing', () => {
    expect(ruleAgainst(carrying(), move('r', 0, 3))).toBe('dr.carry.dropped');
  });

  test('he is left where the leader falls', () => {
    const game = carrying().play(move('m', 0, 3, true), { jump: [6] });
    expect([game.view().carriers, ...places(game, 'r', 'n')]).toEqual([null, '0,3', '0,2']);
  });

  test('or where the partner does', () => {
    const game = carrying()
      .play(move('m', 0, 3))
      .play(move('m', 0, 4, true), { jump: [6] });
    expect([game.view().carriers, ...places(game, 'r', 'm')]).toEqual([null, '0,3', '0,4']);
  });
});

describe('dr.apc.embark', () => {
  test('in and out cost half a Point each', () => {
    const game = gameOn(column('2M 2A 1.')).play({ type: 'embark', figure: 'm' });
    expect(game.figure('m')).toMatchObject({ status: 'RESERVE', position: null, aboard: true });
    expect(ruleAgainst(game, move('m', 0, 0))).toBe('dr.apc.embark');
    expect(game.play(disembark('m', 0, 2)).figure('m')).toMatchObject({
      position: hex(0, 2),
      pointsLeft: 2,
    });
  });

  test('not from afar, nor over two levels', () => {
    const game = gameOn(column('0M 2A 0. 2N'), { aboard: ['G'] });
    const actions = [{ type: 'embark', figure: 'm' }, { type: 'embark', figure: 'n' }, disembark('g', 0, 2)];
    expect(actions.map((action) => ruleAgainst(game, action))).toEqual(Array(3).fill('dr.apc.embark'));
  });
});

describe('dr.apc.drive', () => {
  test('ten hexes a turn in all, for no Points', () => {
    const game = gameOn(column('2A 1. 2.'), { aboard: ['G', 'H'] });
    for (let step = 1; step <= 10; step++) game.play(drive(step < 5 ? 'g' : 'h', 0, step % 2));
    expect(points(game, 'g', 'h')).toEqual([3, 3]);
    expect(ruleAgainst(game, drive('g', 0, 1))).toBe('dr.apc.drive');
    expect(game.play(END_TURN).refusal(drive('g', 0, 1))).toBeNull();
  });

  test.each(['2A 2%', '2A 0.', '2A 2M'])('%s stops it', (hexes) => {
    expect(ruleAgainst(gameOn(column(hexes), { aboard: ['G'] }), drive('g', 0, 1))).toBe('dr.apc.drive');
  });

  test('only a Marine inside drives', () => {
    const game = gameOn(column('2M 2A 2.'), { aboard: ['R'] });
    expect(['m', 'r', 'a'].map((id) => ruleAgainst(game, drive(id, 0, 2)))).toEqual(
      Array(3).fill('dr.apc.drive'),
    );
  });

  test('the driver does not fire, nor the gunner drive', () => {
    const game = gameOn(column('2A 2. 2. 2x'), { aboard: ['G', 'H'] }).play(drive('g', 0, 1));
    const shot = (figure) => ({ type: 'fireApc', figure, weapon: 'rifle', target: 'x' });
    expect(ruleAgainst(game, shot('g'))).toBe('dr.apc.drive');
    game.play(shot('h'), { toHit: [1, 1], damage: [1] });
    expect([drive('h', 0, 0), drive('g', 0, 0)].map((action) => ruleAgainst(game, action))).toEqual([
      'dr.apc.drive',
      undefined,
    ]);
  });
});

describe('dr.victory', () => {
  const WON = { outcome: 'WIN', winner: 'marines', winners: ['marines'], reason: 'RESCUE' };
  const lost = (reason) => ({
    outcome: 'LOSS',
    winner: null,
    winners: [],
    reason,
    scores: [{ seat: 'marines', value: 0 }],
  });

  test('the Royal walks, is carried or is driven into the start area', () => {
    expect(gameOn(column('2* 2R 2M')).play(move('r', 0, 0)).result).toEqual({
      ...WON,
      scores: [{ seat: 'marines', value: 1 }],
    });
    expect(
      gameOn(column('2* 2M 2N 2R'))
        .play(lift('m', 'n'))
        .play(move('m', 0, 0)).result,
    ).toMatchObject(WON);
    expect(gameOn(column('2* 2A'), { aboard: ['G', 'R'] }).play(drive('g', 0, 0)).result).toMatchObject(WON);
  });

  test('he must be alive when he gets there', () => {
    const game = gameOn(column('0* 2R 2M'), { figures: { r: { wounds: 5 } } });
    expect(game.play(move('r', 0, 0, true), { jump: [6] }).result).toEqual(lost('ROYAL_KILLED'));
  });

  test("the last Marine's death ends the Fuzzies' phase", () => {
    const game = gameOn(column('2x 2M 2. 2y')).play(END_TURN, { handToHand: [6, 6], damage: [6] });
    expect(game.result).toEqual(lost('ELIMINATION'));
    expect(eventsOf(game, 'warriorMoved')).toEqual([]);
  });

  test('the turns run out', () => {
    const game = gameOn(['2M'], { options: { turns: 2 } });
    expect(game.play(END_TURN).result).toBeNull();
    expect(game.play(END_TURN).result).toEqual(lost('TURN_LIMIT'));
  });
});

describe('reach', () => {
  const rows = ['2. 2. 0. 0. 2. 5.', '2A 1. 0R 0N 2M 2.', '2% 2. 2. 0. 2. 0.', '2. 2K 0. 2. 3. 2.'];

  /** The least cost of each hex, by trying every run of legal actions. */
  function byTrying({ referee, state }, id, actor, types, spent) {
    const least = {};
    const seen = new Set();
    const queue = [state];
    for (const before of queue) {
      for (const action of referee
        .legalActions(before)
        .filter((each) => each.figure === actor && types.includes(each.type))) {
        const after = cloneState(before);
        referee.apply(after, action, new Random(1));
        const key = JSON.stringify([
          after.apc,
          after.figures.map(({ position, pointsLeft }) => [position, pointsLeft]),
        ]);
        if (seen.size < seen.add(key).size) queue.push(after);
        const where = at(figureOf(after, id).position);
        least[where] = Math.min(least[where] ?? Infinity, spent(after) - spent(state));
      }
    }
    const start = figureOf(state, id).position;
    if (start) delete least[at(start)];
    return least;
  }

  test.each([
    ['a Marine', 'k', false],
    ['the Royal', 'r', false],
    ['a Marine inside the APC', 'g', false],
    ['the APC', 'a', false],
    ['the leading carrier', 'm', true],
  ])('of %s is where legal actions can take it', (_, id, carried) => {
    const game = gameOn(rows, {
      aboard: ['G'],
      figures: { n: { points: 2 }, k: { points: 2 }, g: { points: 2 } },
    });
    if (carried) game.play(lift('m', 'n'));
    const { cells } = game.referee.ruleset.reach(game.state, figureOf(game.state, id));
    const tried =
      id === 'a'
        ? byTrying(game, id, 'g', ['drive'], (state) => state.apc.hexesDriven)
        : byTrying(game, id, id, ['move', 'disembark'], (state) => -figureOf(state, id).pointsLeft);
    expect(Object.fromEntries(cells.map((cell) => [at(cell), cell.cost]))).toEqual(tried);
    expect(cells.length).toBeGreaterThan(1);
  });
});
