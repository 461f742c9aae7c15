import { act, aim, END_TURN, leap, listed, move, position, ruleAgainst } from './positions';

describe('cc.move', () => {
  test('a move goes any of eight ways, and a diagonal has two facings', () => {
    expect(listed(position(['...#g', '.p.#.', '...#.']), 'move')).toHaveLength(4 + 4 * 2);
  });

  test('the figure ends up facing the way it went, even backwards', () => {
    const game = position(['.p.g']).play(move(0, 0));
    expect(game.figure('p')).toMatchObject({ position: { x: 0, y: 0 }, facing: 270, actionPointsLeft: 3 });
  });

  test('a diagonal must choose one of its own facings', () => {
    const game = position(['p.g', '...']);
    expect(game.refusal(move(1, 1))).toEqual({
      rule: 'cc.move',
      detail: 'Going to 1,1, p must take a facing of 90 or 180.',
    });
    expect(ruleAgainst(game, move(1, 1, { facing: 0 }))).toBe('cc.move');
    expect(game.play(move(1, 1, { facing: 180 })).figure('p').facing).toBe(180);
  });

  test('a straight move may spell out its facing, but take no other', () => {
    const game = position(['p..g']);
    expect(ruleAgainst(game, move(1, 0, { facing: 90 }))).toBeNull();
    expect(ruleAgainst(game, move(1, 0, { facing: 0 }))).toBe('cc.move');
  });

  test.each([0, 2])('a move of %i squares is refused', (x) => {
    expect(ruleAgainst(position(['p..g']), move(x, 0))).toBe('cc.move');
  });
});

describe('cc.move.blocked', () => {
  test.each([
    ['#', 'the wall'],
    ['L', 'the locked door'],
    ['T', 'the low obstacle'],
    ['q', 'q'],
    ['h', 'h'],
  ])('nobody moves into %s', (symbol, words) => {
    expect(position([`p${symbol}.g`]).refusal(move(1, 0))).toEqual({
      rule: 'cc.move.blocked',
      detail: `p cannot move into ${words} at 1,0.`,
    });
  });

  test('nor off the map', () => {
    expect(position(['g.p']).refusal(move(3, 0)).detail).toBe('p cannot move into the edge of the map.');
  });

  test.each([
    ['#', 'cc.move.blocked'],
    ['D', 'cc.move.blocked'],
    ['T', null],
    ['q', null],
    ['d', null],
  ])('a diagonal past %s is refused by %s', (symbol, rule) => {
    expect(ruleAgainst(position([`p${symbol}g`, '...']), move(1, 1, { facing: 90 }))).toBe(rule);
  });

  test('a closed door opens for good when a figure moves into it', () => {
    const game = position(['pD.g']).play(move(1, 0)).play(move(0, 0));
    expect(game.view().board.rows[0]).toBe('.d..');
    expect(game.lineOfSight('g', 'p').visible).toBe(true);
  });
});

describe('cc.turn', () => {
  test('one point turns a figure right round, but not to the facing that it has', () => {
    const game = position(['p.g']);
    expect(ruleAgainst(game, act('turn', { facing: 90 }))).toBe('cc.turn');
    expect(game.play(act('turn', { facing: 270 })).figure('p')).toMatchObject({
      facing: 270,
      actionPointsLeft: 3,
    });
  });
});

describe('cc.leap', () => {
  test('a leap crosses one low obstacle for 2 AP', () => {
    const game = position(['.Tp.g']).play(leap(0, 0));
    expect(game.figure('p')).toMatchObject({ position: { x: 0, y: 0 }, facing: 270, actionPointsLeft: 2 });
  });

  test('a diagonal leap chooses its facing, and cuts no corner', () => {
    const diagonal = leap(2, 2, { facing: 180 });
    expect(position(['p.g', '.T.', '...']).play(diagonal).figure('p').facing).toBe(180);
    expect(ruleAgainst(position(['p.g', '.T.', '...']), leap(2, 2))).toBe('cc.leap');
    expect(ruleAgainst(position(['p#g', '.T.', '...']), diagonal)).toBe('cc.move.blocked');
    expect(ruleAgainst(position(['p.g', '.T#', '...']), diagonal)).toBe('cc.move.blocked');
  });

  test.each([
    ['p...g', 2, 'cc.leap'],
    ['p#..g', 2, 'cc.leap'],
    ['pq..g', 2, 'cc.leap'],
    ['pTT.g', 3, 'cc.leap'],
    ['pTT.g', 2, 'cc.move.blocked'],
    ['pTD.g', 2, 'cc.move.blocked'],
    ['pTg..', 2, 'cc.move.blocked'],
  ])('in %s, a leap to column %i is refused by %s', (row, x, rule) => {
    expect(ruleAgainst(position([row]), leap(x, 0))).toBe(rule);
  });

  test("a knight's move is no leap", () => {
    expect(ruleAgainst(position(['pTg', '.T.']), leap(2, 1, { facing: 90 }))).toBe('cc.leap');
  });
});

describe('cc.turns', () => {
  test("a side's figures spend their points in any order", () => {
    const game = position(['p...g', 'q....'])
      .play(move(1, 0))
      .play(move(1, 1, { figure: 'q' }))
      .play(move(2, 0));
    expect(game.view().figures.map((figure) => figure.actionPointsLeft)).toEqual([2, 3, 0]);
  });

  test('the prisoners go first, the sides alternate, and no point is saved', () => {
    const game = position(['p..g']);
    expect(ruleAgainst(game, move(2, 0, { figure: 'g' }))).toBe('cc.turns');
    game.play(END_TURN);
    expect([game.view().turn, game.awaited.seat, ruleAgainst(game, move(1, 0))]).toEqual([
      1,
      'guards',
      'cc.turns',
    ]);
    game.play(END_TURN);
    expect([game.view().turn, game.awaited.seat, game.figure('p').actionPointsLeft]).toEqual([
      2,
      'prisoners',
      4,
    ]);
  });

  test('a scenario can begin in the middle', () => {
    const game = position(['p..g'], {}, { options: { startTurn: 5, startSide: 'guards' } });
    expect([game.view().turn, game.awaited.seat, game.figure('g').actionPointsLeft]).toEqual([
      5,
      'guards',
      4,
    ]);
  });
});

describe('cc.actionPoints', () => {
  test('an action that costs more than is left is refused', () => {
    const game = position(['pT..g'], { p: { actionPoints: 1 } });
    expect(game.refusal(leap(2, 0))).toEqual({
      rule: 'cc.actionPoints',
      detail: 'p has 1 AP left, and needs 2.',
    });
    expect(ruleAgainst(game, aim(2))).toBe('cc.actionPoints');
  });

  test('with no points, only free actions are left, and they run out', () => {
    const game = position(
      ['p.g'],
      { p: { actionPoints: 1 } },
      {
        floor: [
          ['chest', 1, 0],
          ['gold', 1, 0],
        ],
      },
    ).play(move(1, 0));
    expect(new Set(game.legalActions.map(({ type }) => type))).toEqual(
      new Set(['charge', 'pickItem', 'endTurn']),
    );
    game.play(act('charge', { target: 'g' }), { attackerMelee: [3], defenderMelee: [3] });
    game.play(act('pickItem', { item: 'chest', into: 'STORAGE' }), { loot: [1] });
    game.play(act('pickItem', { item: 'gold', into: 'STORAGE' }));
    expect(game.legalActions).toEqual([END_TURN]);
  });
});

describe('cc.victory', () => {
  const rich = { p: { storage: ['gold'] } };
  const options = { turns: 1, lootTarget: 2 };

  test('a prisoner on an exit is out of play, and scores its loot', () => {
    const game = position(['pE.g', 'q...'], rich).play(move(1, 0));
    expect(game.figure('p')).toMatchObject({ status: 'REMOVED', escaped: true, position: null });
    expect([game.view().lootScored, game.result]).toEqual([2, null]);
    expect(ruleAgainst(game, move(2, 0))).toBe('cc.victory');
  });

  test('loot that a guard drops on an exit goes out with the prisoner who steps there', () => {
    const guard = { g: { hands: [], storage: ['gold', 'key'], health: 1, facing: 90 } };
    const game = position(['.pgE'], guard, { options: { lootTarget: 2, startSide: 'guards' } })
      .play(move(3, 0, { figure: 'g' }))
      .play(END_TURN)
      .play(aim(1), { attack: [6], wound: [6] })
      .play(move(2, 0))
      .play(move(3, 0));
    expect(game.events.map(({ text }) => text).slice(1, 3)).toEqual([
      'p picks up the gold.',
      'p escapes with loot worth 2.',
    ]);
    expect(game.result).toMatchObject({ winner: 'prisoners', reason: 'ESCAPE' });
    expect(game.view().floorItems.map(({ item }) => item.id)).toEqual(['key']);
  });

  test('a leap onto an exit takes its loot too, and leaves a chest shut', () => {
    const floor = [
      ['gold', 2, 0],
      ['chest', 2, 0],
      ['gold', 2, 0],
    ];
    const game = position(['pTE.g', 'q....'], rich, { floor }).play(leap(2, 0));
    expect(game.view().lootScored).toBe(6);
    expect(game.view().floorItems.map(({ item }) => item.id)).toEqual(['chest']);
  });

  test('a scenario may ask for more than half of the prisoners', () => {
    const game = position(['pE.g', 'q...'], rich, { options: { ...options, escapeShare: 1 } });
    expect(game.play(move(1, 0)).view().summary).toContain('1 of 2 out');
    expect(game.play(END_TURN).play(END_TURN).result).toMatchObject({
      winner: 'guards',
      reason: 'TURN_LIMIT',
    });
  });

  test('half of the prisoners and the loot target win at the turn limit', () => {
    const game = position(['pE.g', 'q...'], rich, { options }).play(move(1, 0)).play(END_TURN).play(END_TURN);
    expect(game.result).toEqual({
      outcome: 'WIN',
      winner: 'prisoners',
      winners: ['prisoners'],
      reason: 'ESCAPE',
      scores: [
        { seat: 'prisoners', value: 2 },
        { seat: 'guards', value: 1 },
      ],
    });
  });

  test('one of three is not half', () => {
    const game = position(['pE.g', 'qr..'], rich, { options }).play(move(1, 0)).play(END_TURN).play(END_TURN);
    expect(game.result).toMatchObject({ winner: 'guards', reason: 'TURN_LIMIT' });
  });

  test('the game ends with the last prisoner out, and lost if the loot is short', () => {
    const game = position(['pE.g'], rich, { options: { lootTarget: 3 } }).play(move(1, 0));
    expect(game.result).toMatchObject({ winner: 'guards', reason: 'TOO_LITTLE_LOOT' });
  });

  test('or with the last one fallen', () => {
    const game = position(['p.g'], { p: { wounds: 1 } }).play(END_TURN);
    game.play({ ...aim(1, ['rifle-2'], 'p'), figure: 'g' }, { attack: [6], wound: [6] });
    expect(game.result).toMatchObject({ winner: 'guards', reason: 'ELIMINATION' });
  });

  test('a guard can stand on an exit', () => {
    const game = position(['pEg'])
      .play(END_TURN)
      .play(move(1, 0, { figure: 'g' }))
      .play(END_TURN);
    expect(ruleAgainst(game, move(1, 0))).toBe('cc.move.blocked');
  });
});

test('reach counts moves and leaps, and goes no further than an exit', () => {
  const { referee, state } = position(['.EpT.D..g']);
  const { cells } = referee.ruleset.reach(state, state.figures[0]);
  expect(cells.map(({ x, cost }) => [x, cost])).toEqual([
    [1, 1],
    [4, 2],
    [5, 3],
    [6, 4],
  ]);
});
