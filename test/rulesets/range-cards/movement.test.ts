import { hundredths } from '../../../src/boards/table/measure';
import { flatLength } from '../../../src/boards/table/path';
import {
  ann,
  at,
  AT_BOB,
  BACKPACK,
  bob,
  box,
  by,
  nextRound,
  refusedBy,
  skirmish,
  soldier,
  to,
} from './skirmish';
import { expectedOverAllDice, expectOddsToMatch } from '../../support/enumerate-dice';

const left = (game) => game.figure('ann').actionPointsLeft;
const reachOf = (game) => game.referee.ruleset.reach(game.state, game.state.figures[0]);
const shed = (height) => [box('shed', 'BUILDING', 5.5, 7, 4, 6, height)];

describe('rc.round', () => {
  const others = [soldier('cy', 'red', 5, 15), soldier('di', 'red', 5, 18)];

  test('the sides alternate, one with no figure left is skipped, and the lead changes each round', () => {
    const game = skirmish({ others });
    const seats = [];
    for (let go = 0; go < 6; go++) {
      seats.push(game.awaited.seat);
      game.play(game.referee.ruleset.passive(game.state));
    }
    expect(seats).toEqual(['red', 'blue', 'red', 'red', 'blue', 'red']);
  });

  test('a figure that has begun acts alone, and only once in a round', () => {
    const game = skirmish({ others }).play(ann('turn', { facing: 0 }));
    expect(game.awaited).toEqual({ seat: 'red', decision: 'CONTINUE', figure: 'ann' });
    expect(game.refusal(by('cy')('endActivation'))).toEqual(refusedBy('rc.round', /cy cannot act now/));
    game.play(ann('endActivation')).play(bob('endActivation'));
    expect(game.refusal(ann('endActivation'))).toEqual(refusedBy('rc.round', /has had its activation/));
  });
});

describe('rc.movementCap', () => {
  test('3 of 7 AP may go on moving, over any number of moves', () => {
    const game = skirmish({ ann: { gear: [BACKPACK] }, bob: at(35, 2) });
    expect(game.refusal(ann('move', to(16, 10)))).toEqual({
      rule: 'rc.movementCap',
      detail:
        'The move is 0.5" too long: it takes 11", and 10.5" is the most. ann may spend 3 of its 7 AP on moving, has spent 0, and needs 4.',
    });
    game.play(ann('move', to(12, 10))).play(ann('move', to(13, 10)));
    expect(left(game)).toBe(4);
    expect(game.refusal(ann('move', to(14, 10))).rule).toBe('rc.movementCap');
  });

  test('climbing and jumping count', () => {
    const game = skirmish({ ann: { gear: [BACKPACK] }, terrain: shed(3) }).play(ann('climb', to(5.6, 10)));
    game.play(ann('jumpDown', to(4.5, 10)), { landing: [4] });
    expect(game.refusal(ann('move', to(3, 10))).rule).toBe('rc.movementCap');
  });

  test('when the points run out first, the refusal names them', () => {
    const game = skirmish({ bob: { health: 99 } });
    for (let shot = 0; shot < 4; shot++) game.play(ann('shoot', AT_BOB), { toHit: [1] });
    expect(game.refusal(ann('move', to(5, 2)))).toEqual(
      refusedBy('rc.actionPoints', /1" too long.*2 AP left, and needs 3/),
    );
  });
});

describe('rc.move', () => {
  test.each([
    [8.5, 9],
    [8.51, 8],
    [5.01, 9],
  ])('a move to x = %s leaves %s AP', (x, points) => {
    expect(left(skirmish().play(ann('move', to(x, 10))))).toBe(points);
  });

  test('a path is paid for by its whole length, and the facing stays', () => {
    const game = skirmish().play(
      ann('move', {
        path: [
          { x: 5, y: 6 },
          { x: 2, y: 10 },
        ],
      }),
    );
    expect(game.figure('ann')).toMatchObject({
      position: { x: 2, y: 10, z: 0 },
      facing: 90,
      actionPointsLeft: 7,
    });
  });

  test('crawling costs 3 AP a space, and a kneeling figure stays put', () => {
    const prone = skirmish({ ann: { stance: 'PRONE' } });
    expect(prone.refusal(ann('move', to(9, 10))).rule).toBe('rc.movementCap');
    expect(prone.play(ann('move', to(8, 10))).events.at(-1).text).toBe('ann crawls to 8,10, for 3 AP.');
    expect(skirmish({ ann: { stance: 'KNEELING' } }).refusal(ann('move', to(6, 10))).rule).toBe('rc.move');
  });

  test('a move must go somewhere, by a path or to a point', () => {
    expect([to(5, 10), {}].map((order) => skirmish().refusal(ann('move', order)).rule)).toEqual([
      'rc.move',
      'rc.move',
    ]);
  });

  test('reach gives the cost of each point in AP, and nothing once the activation is over', () => {
    const game = skirmish();
    const costAt = (x) => reachOf(game).cells.find((cell) => cell.x === x && cell.y === 10)?.cost;
    expect([5, 8, 9, 15, 22, 23].map(costAt)).toEqual([undefined, 1, 2, undefined, 5, undefined]);
    expect(reachOf(game.play(ann('endActivation')))).toEqual({ cells: [], areas: [] });
  });
});

describe('rc.table', () => {
  test('a destination is reached round what a straight path runs into', () => {
    const game = skirmish({ terrain: shed(3) });
    expect(game.refusal(ann('move', { path: [{ x: 11, y: 10 }] }))).toEqual(
      refusedBy('rc.table', /"shed" is in the way/),
    );
    const moved = game.play(ann('move', to(11, 10))).events.at(-1);
    expect(moved).toMatchObject({ to: { x: 11, y: 10, z: 0 }, cost: 4 });
    expect(moved.path.length).toBeGreaterThan(2);
  });

  test('a destination costs no more spaces than waypoints to it', () => {
    const game = () => skirmish({ terrain: [box('wall', 'WALL', 6, 9.2, 0.3, 8, 3)] });
    // prettier-ignore
    const path = [
      [5.59, 8.9], [5.69, 8.8], [5.8, 8.73], [5.93, 8.7], [6.34, 8.7], [6.42, 8.71], [6.5, 8.74],
      [6.57, 8.77], [6.64, 8.83], [6.69, 8.88], [6.74, 8.95], [6.77, 9.02], [7, 9.86],
    ].map(([x, y]) => ({ x, y }));
    expect([{ path }, { to: path.at(-1) }].map((order) => left(game().play(ann('move', order))))).toEqual([
      9, 9,
    ]);
  });

  test("the waypoints in a move's event cost what the move did", () => {
    const game = () => skirmish({ others: [soldier('cy', 'red', 6, 10)] });
    const { path, cost } = game()
      .play(ann('move', to(7.61, 10)))
      .events.at(-1);
    expect([cost, hundredths(flatLength({ x: 5, y: 10 }, path))]).toEqual([1, 3.51]);
    expect(game().play(ann('move', { path })).events.at(-1)).toMatchObject({ path, cost });
  });

  test('a base overlaps no other, stays on the table, and does not walk off a roof', () => {
    expect(skirmish().refusal(ann('move', to(14.01, 10)))).toEqual(
      refusedBy('rc.table', /bob is in the way/),
    );
    expect(skirmish().refusal(ann('move', to(0.49, 10)))).toEqual(refusedBy('rc.table', /edge of the table/));
    expect(skirmish({ ann: at(7, 10), terrain: shed(3) }).refusal(ann('move', to(2, 10)))).toEqual(
      refusedBy('rc.table', /step off/),
    );
  });
});

describe('rc.climb', () => {
  test.each([
    [3.5, 8],
    [3.51, 6],
  ])('a wall %s" high leaves %s AP', (height, points) => {
    const game = skirmish({ terrain: shed(height) }).play(ann('climb', to(5.6, 10)));
    expect(game.figure('ann')).toMatchObject({ position: { z: height }, actionPointsLeft: points });
  });

  test('a climb that cannot reach the top is refused', () => {
    expect(skirmish({ terrain: shed(7.1) }).refusal(ann('climb', to(5.6, 10))).rule).toBe('rc.movementCap');
  });

  test('the figure stands, touches the wall, and ends just over the edge', () => {
    const refusal = (figure, x) =>
      skirmish({ ann: figure, terrain: shed(3) }).refusal(ann('climb', to(x, 10)));
    expect(refusal({ stance: 'PRONE' }, 5.6)).toEqual(refusedBy('rc.climb', /must stand first/));
    expect(refusal(at(4.8, 10), 5.6)).toEqual(refusedBy('rc.climb', /does not touch what it would climb/));
    expect(refusal({}, 7)).toEqual(refusedBy('rc.climb', /0.9" too long/));
    expect(refusal({}, 4.5)).toEqual(refusedBy('rc.climb', /not one climb/));
  });

  test('touching one piece does not let it climb another', () => {
    const terrain = [...shed(3), box('post', 'WALL', 3.1, 9, 1, 2, 3)];
    expect(skirmish({ ann: at(4.6, 10), terrain }).refusal(ann('climb', to(5.6, 10)))).toEqual(
      refusedBy('rc.climb', /does not touch what it would climb/),
    );
  });

  test('the listed climbs go up and down again, with no roll', () => {
    const game = skirmish({ terrain: shed(3) });
    const climbed = () =>
      game.play(game.legalActions.find(({ type }) => type === 'climb')).figure('ann').position.z;
    expect([climbed(), climbed(), left(game)]).toEqual([3, 0, 6]);
  });
});

describe('rc.jumpDown', () => {
  const onRoof = (height, more = {}) => skirmish({ ann: { ...at(6, 10), ...more }, terrain: shed(height) });
  const jump = ann('jumpDown', to(4.25, 10));

  test('only a 1 hurts, by half of 1D6 rounded up', () => {
    expect(
      onRoof(3.5)
        .play(jump, { landing: [2] })
        .figure('ann'),
    ).toMatchObject({ health: 6, position: { z: 0 }, actionPointsLeft: 9 });
    const healths = [1, 2, 3, 6].map(
      (face) =>
        onRoof(3.5)
          .play(jump, { landing: [1], fallDamage: [face] })
          .figure('ann').health,
    );
    expect(healths).toEqual([5, 5, 4, 3]);
  });

  test('it is at most a space down and half a space out', () => {
    expect(onRoof(3.51).refusal(jump)).toEqual(refusedBy('rc.jumpDown', /drop is 3.51"/));
    expect(onRoof(3).refusal(ann('jumpDown', to(4.24, 10)))).toEqual(
      refusedBy('rc.jumpDown', /0.01" too long/),
    );
    expect(onRoof(3).refusal(ann('jumpDown', to(7, 10)))).toEqual(refusedBy('rc.jumpDown', /no lower/));
    expect(skirmish().refusal(jump)).toEqual(refusedBy('rc.jumpDown', /on the ground/));
  });

  test('a fatal landing ends the activation, and its odds are exact', () => {
    const game = skirmish({
      ann: { ...at(6, 10), wounds: 4 },
      terrain: shed(3),
      others: [soldier('cy', 'red', 2, 2)],
    });
    const enumerated = expectedOverAllDice(game, jump, ({ figures: [{ health }] }) => ({
      SELF_HIT: health < 2,
      SELF_REMOVED: health === 0,
      expectedDamage: 0,
    }));
    expectOddsToMatch(game.odds(jump), enumerated);
    expect(game.play(jump, { landing: [1], fallDamage: [3] }).awaited).toEqual({
      seat: 'blue',
      decision: 'ACTIVATE',
      figure: null,
    });
  });
});

describe('rc.stance', () => {
  test('it costs 1 AP, and sets how much a low wall hides', () => {
    const game = skirmish({ terrain: [box('dyke', 'WALL', 5.5, 5, 0.5, 10, 0.7)] });
    const seen = (stance) => game.play(ann('changeStance', { stance })).lineOfSight('bob', 'ann');
    expect(seen('KNEELING')).toMatchObject({ visible: true, obscured: true });
    expect(seen('PRONE')).toMatchObject({ visible: false, rule: 'rc.sight' });
    expect(left(game)).toBe(8);
    expect(game.refusal(ann('changeStance', { stance: 'PRONE' })).rule).toBe('rc.stance');
  });

  test('a figure can crawl under what it cannot stand under', () => {
    const game = skirmish({
      ann: { stance: 'PRONE' },
      terrain: [box('cart', 'CART', 6, 8, 3, 4, 1, { base: 1 })],
    }).play(ann('move', to(7, 10)));
    expect(game.refusal(ann('changeStance', { stance: 'STANDING' }))).toEqual(
      refusedBy('rc.stance', /"cart" is in the way/),
    );
    expect(game.refusal(ann('changeStance', { stance: 'KNEELING' }))).toBeNull();
  });
});

describe('rc.turn', () => {
  test.each([
    ['STANDING', 10],
    ['KNEELING', 9],
    ['PRONE', 8],
  ])('an about-turn when %s leaves %s AP', (stance, points) => {
    const game = skirmish({ ann: { stance } }).play(ann('turn', { facing: 270 }));
    expect(game.figure('ann')).toMatchObject({ facing: 270, actionPointsLeft: points });
    expect(
      nextRound(game)
        .play(bob('endActivation'))
        .refusal(ann('turn', { facing: 270 })).rule,
    ).toBe('rc.turn');
  });
});

describe('rc.free', () => {
  test('a free turn and a switch each come once between paid actions', () => {
    const again = [ann('turn', { facing: 91 }), ann('switchFireMode', { mode: 'SINGLE' })];
    const game = skirmish()
      .play(ann('turn', { facing: 17 }))
      .play(ann('switchFireMode', { mode: 'AUTO' }));
    expect(again.map((action) => game.refusal(action).rule)).toEqual(['rc.free', 'rc.free']);
    game.play(ann('move', to(6, 10)));
    expect(again.map((action) => game.refusal(action))).toEqual([null, null]);
  });
});
