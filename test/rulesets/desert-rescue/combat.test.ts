import { figureOf } from '../../../src/kernel/state';
import { expectedOverAllDice, expectOddsToMatch } from '../../support/enumerate-dice';
import { column, END_TURN, eventsOf, fire, gameOn, hex, move, ruleAgainst } from './position';
import { measure } from './random-play';

const open = (count) => Array(count).fill('2.').join(' ');
const strike = (figure, target) => ({ type: 'handToHand', figure, target });
const cover = (figure, facing, aim = 0) => ({ type: 'coverFire', figure, facing, aim });
const fromApc = (weapon, mark) => ({
  type: 'fireApc',
  figure: 'g',
  weapon,
  ...(typeof mark === 'string' ? { target: mark } : { point: mark }),
});
const wounds = (game, ...ids) => ids.map((id) => game.figure(id).wounds);
const armed = (weapon, more = {}) => ({ figures: { m: { weapon, ...more } } });
const crewed = (more = {}) => ({ aboard: ['G'], ...more });
const TRENCH = { rule: 'dr.fire.trench', value: -2 };

describe('dr.fire', () => {
  const rows = column('2M 2. 3. 2. 2. 2. 2x');

  test('2d must reach the effective range', () => {
    const game = gameOn(rows).play(fire('m', 'x'), { toHit: [3, 3] });
    expect(eventsOf(game, 'diceRolled')).toMatchObject([{ needed: 7, roller: 'm', against: 'x' }]);
    expect(wounds(game.play(fire('m', 'x'), { toHit: [3, 4], damage: [3] }), 'x')).toEqual([3]);
    expect(game.figure('m').pointsLeft).toBe(1);
  });

  test('each Aim Point costs a Point and takes 1 off', () => {
    const game = gameOn(rows);
    expect(ruleAgainst(game, fire('m', 'x', 3))).toBe('dr.fire');
    game.play(fire('m', 'x', 2), { toHit: [2, 3], damage: [1] });
    expect(eventsOf(game, 'diceRolled')[0]).toMatchObject({
      needed: 5,
      modifiers: [{ rule: 'dr.fire', value: 2 }],
    });
    expect(game.figure('m').pointsLeft).toBe(0);
  });

  test('only at a Fuzzy', () => {
    const game = gameOn(column('2M 2N'));
    expect(['n', 'nobody'].map((target) => ruleAgainst(game, fire('m', target)))).toEqual([
      'dr.fire',
      'dr.fire',
    ]);
  });
});

describe('dr.fire.trench', () => {
  test.each([
    ['a wall next to the target takes 2 off', '2M 2. 2. 1x', 3, 1],
    ['but not below 0', '2M 2. 2. 1x', 1, 0],
    ['a wall farther off takes nothing', '2M 2. 1. 1x', 3, 3],
    ["nor does the firer's own", '1M 2. 2. 2x', 3, 3],
    ['and from the next hex no wall is crossed', '2M 1x', 3, 3],
  ])('%s', (_, hexes, face, taken) => {
    const game = gameOn(column(hexes)).play(fire('m', 'x'), { toHit: [6, 6], damage: [face] });
    expect(wounds(game, 'x')).toEqual([taken]);
  });

  test('it comes off each die', () => {
    const game = gameOn(column('2M 2. 1x'), armed('flamethrower'));
    expect(
      wounds(game.play(fire('m', 'x', 0, 'flamethrower'), { toHit: [6, 6], damage: [1, 5] }), 'x'),
    ).toEqual([3]);
  });

  test('the odds and the log name it', () => {
    const game = gameOn(column('2M 2. 2. 1x'));
    expect(game.odds(fire('m', 'x'))).toMatchObject({ needed: 3, modifiers: [TRENCH] });
    game.play(fire('m', 'x'), { toHit: [6, 6], damage: [3] });
    expect(eventsOf(game, 'diceRolled')[1].modifiers).toEqual([TRENCH]);
    expect(eventsOf(game, 'figureWounded')).toMatchObject([
      { trenchProtection: 2, text: 'x takes 1 wound (a trench wall takes 2 off each die).' },
    ]);
  });

  test("a shell's splash is 2 less below the burst, but not level with it or above", () => {
    const game = gameOn(['2. 2A 2.', '2. 2. 2.', '2. 2. 2.', '1x 2. 2y', '3z 2. 2.'], crewed());
    expect(game.odds(fromApc('cannon', hex(1, 3))).modifiers).toContainEqual(TRENCH);
    game.play(fromApc('cannon', hex(1, 3)), { cannon: [1, 1], damage: [3, 3, 3] });
    expect(wounds(game, 'x', 'y', 'z')).toEqual([1, 3, 3]);
  });

  test('a line along a hexside takes the side without a wall', () => {
    const game = gameOn(['2. 2. 2.', '2M 1. 1x']).play(fire('m', 'x'), { toHit: [6, 6], damage: [3] });
    expect(wounds(game, 'x')).toEqual([3]);
  });
});

describe('dr.wounds', () => {
  test('wounds add up to the endurance, and then remove the figure', () => {
    const game = gameOn(column('2M 2x')).play(fire('m', 'x'), { toHit: [1, 1], damage: [3] });
    expect(game.figure('x')).toMatchObject({ status: 'ACTIVE', vitality: 0.25 });
    game.play(fire('m', 'x'), { toHit: [1, 1], damage: [6] });
    expect(game.figure('x')).toMatchObject({ status: 'REMOVED', position: null, wounds: 4, vitality: 0 });
  });
});

describe('dr.handToHand', () => {
  test('the Royal needs 8, does a third of a die rounded up, and has no other attack', () => {
    const game = gameOn(column('2M 2R 1x'));
    expect([fire('r', 'x'), cover('r', 0)].map((action) => ruleAgainst(game, action))).toEqual([
      'dr.handToHand',
      'dr.handToHand',
    ]);
    game
      .play(strike('r', 'x'), { handToHand: [3, 4] })
      .play(strike('r', 'x'), { handToHand: [4, 4], damage: [4] });
    expect(wounds(game, 'x')).toEqual([2]);
    expect(ruleAgainst(game, strike('r', 'x'))).toBe('dr.handToHand');
  });

  test.each(['2M 0x', '2M 2. 2x'])('%s is out of reach', (hexes) => {
    expect(ruleAgainst(gameOn(column(hexes)), strike('m', 'x'))).toBe('dr.handToHand');
  });
});

describe('dr.weapons', () => {
  const rows = column(`2M ${open(7)} 2x`);

  test('a figure fires its own weapon only', () => {
    expect(ruleAgainst(gameOn(rows), fire('m', 'x', 0, 'smartgun'))).toBe('dr.weapons');
  });

  test('texts name the weapon, though a figure has the same id', () => {
    const figures = { m: { id: 'sniper-rifle', name: 'Ada', weapon: 'sniper-rifle' } };
    const game = gameOn(rows, { figures, weapons: [{ id: 'fuzzy-gun', name: 'spear thrower' }] });
    game.play(fire('sniper-rifle', 'x', 0, 'sniper-rifle'), { toHit: [1, 1] });
    expect(eventsOf(game, 'shotFired')[0].text).toBe('Ada fires the sniper rifle at x.');
    expect(game.figure('x').summary).toMatch(/^spear thrower,/);
  });

  test('the SmartGun has a bonus, and rolls twice unless the first kills', () => {
    const game = gameOn(rows, armed('smartgun')).play(fire('m', 'x', 0, 'smartgun'), {
      toHit: [3, 2, 3, 3],
      damage: [2],
    });
    expect(wounds(game, 'x')).toEqual([2]);
    game.play(fire('m', 'x', 0, 'smartgun'), { toHit: [3, 3], damage: [2] });
    expect(game.figure('x').status).toBe('REMOVED');
  });

  test("the sniper's Aim Points count double", () => {
    const game = gameOn(rows, armed('sniper-rifle'));
    expect([0, 1, 2].map((aim) => game.odds(fire('m', 'x', aim, 'sniper-rifle')).needed)).toEqual([6, 4, 2]);
  });

  test('the flamethrower is short, and spends a token a hex, hit or miss', () => {
    const flame = fire('m', 'x', 0, 'flamethrower');
    expect(ruleAgainst(gameOn(rows, armed('flamethrower')), flame)).toBe('dr.weapons');
    const game = gameOn(column(`2M ${open(4)} 2x`), armed('flamethrower', { tokens: 9 })).play(flame, {
      toHit: [1, 1],
    });
    expect(game.refusal(flame)).toEqual({ rule: 'dr.weapons', detail: 'm has 4 tokens left, and needs 5.' });
  });
});

describe('dr.weapons.flame', () => {
  const flame = fire('m', 'x', 0, 'flamethrower');

  test('it burns friend and foe on the way to its target, and no farther', () => {
    const game = gameOn(column('2M 1N 1y 2x 2z'), armed('flamethrower'));
    game.play(flame, { toHit: [1, 2], damage: [1, 1, 1, 2, 2, 2] });
    expect(wounds(game, 'n', 'y', 'x', 'z')).toEqual([2, 3, 4, 0]);
  });

  test('figures neither block it nor lengthen its range, but terrain does both', () => {
    const game = gameOn(column('2M 2y 1z 2x'), armed('flamethrower'));
    expect(game.odds(flame).needed).toBe(1);
    expect(wounds(game.play(flame, { toHit: [1, 1], damage: [1, 1, 1, 2, 1, 2] }), 'y', 'x')).toEqual([2, 3]);
    expect(gameOn(column('2M 2y 3. 2x'), armed('flamethrower')).odds(flame).needed).toBe(2);
    expect(ruleAgainst(gameOn(column('2M 4. 2x'), armed('flamethrower')), flame)).toBe('dr.los');
  });

  test('and on both sides of a hexside', () => {
    const game = gameOn(['2. 0N 2.', '2M 2y 2x'], armed('flamethrower'));
    game.play(flame, { toHit: [1, 1], damage: [1, 1, 1, 2, 2, 2] });
    expect(wounds(game, 'n', 'y', 'x')).toEqual([2, 3, 4]);
  });
});

describe('dr.coverFire', () => {
  // x goes four hexes north, from range 10 to range 6.
  const rows = column(`2M ${open(9)} 2x`);

  test('the enemy is hit at the range rolled', () => {
    const game = gameOn(rows)
      .play(cover('m', 180, 1))
      .play(END_TURN, { coverFire: [3, 3], damage: [4] });
    expect(eventsOf(game, 'coverFireDrawn')).toMatchObject([{ figure: 'm', target: 'x', hitRanges: [7] }]);
    expect(eventsOf(game, 'warriorMoved').map(({ to }) => to.y)).toEqual([9, 7]);
    expect(game.figure('x').status).toBe('REMOVED');
  });

  test('one that lives is hit once, and goes on', () => {
    const game = gameOn(rows)
      .play(cover('m', 180))
      .play(END_TURN, { coverFire: [6, 6], damage: [1] });
    expect(game.figure('x')).toMatchObject({ wounds: 1, position: hex(0, 6) });
  });

  test('it misses an enemy that stops short, and is spent for those after', () => {
    const game = gameOn(column(`2M ${open(9)} 2x 2y`))
      .play(cover('m', 180))
      .play(END_TURN, { coverFire: [2, 3] });
    expect(eventsOf(game, 'attackFailed')).toMatchObject([{ figure: 'm', target: 'x' }]);
  });

  test('a Fuzzy beyond the best roll does not draw it, and leaves it for a nearer one', () => {
    // x goes from range 18 to 14, and then y from 10 to 6.
    const game = gameOn(column(`2M ${open(9)} 0y ${open(7)} 2x`), { figures: { y: { points: 3 } } });
    game.play(cover('m', 180)).play(END_TURN, { coverFire: [6, 6], damage: [6] });
    expect(eventsOf(game, 'coverFireDrawn')).toMatchObject([{ target: 'y' }]);
  });

  test('each Aim Point makes the cone a hex longer', () => {
    const drawnAt = (aim) => {
      const game = gameOn(column(`2M ${open(14)} 2x`)).play(cover('m', 180, aim));
      return eventsOf(game.play(END_TURN, { coverFire: [1, 1] }), 'warriorMoved')[0].to.y;
    };
    expect([0, 1, 2].map(drawnAt)).toEqual([12, 13, 14]);
  });

  test('doubled hexes count towards the range', () => {
    const game = gameOn(column(`2M 3. ${open(8)} 2x`))
      .play(cover('m', 180))
      .play(END_TURN, { coverFire: [3, 3] });
    expect(game.figure('x')).toMatchObject({ wounds: 0, position: hex(0, 6) });
  });

  test('nothing outside the cone or out of sight draws it, and it lapses with the turn', () => {
    const aside = gameOn(rows).play(cover('m', 120));
    expect(aside.view().board.markers).toMatchObject([{ kind: 'CONE', position: hex(0, 0), facing: 120 }]);
    expect(aside.play(END_TURN).figure('m').coverAim).toBeNull();
    const behind = gameOn(column(`2M 4. ${open(8)} 2x`))
      .play(cover('m', 180))
      .play(END_TURN);
    expect(eventsOf(behind, 'coverFireDrawn')).toEqual([]);
  });

  test("each of a SmartGun's rolls has its own range", () => {
    const game = gameOn(rows, armed('smartgun'))
      .play(cover('m', 180))
      .play(END_TURN, { coverFire: [3, 3, 2, 2], damage: [1, 2] });
    expect(eventsOf(game, 'warriorMoved').map(({ to }) => to.y)).toEqual([9, 8, 6]);
    expect(wounds(game, 'x')).toEqual([3]);
  });

  test('a flamethrower waits until the enemy is within its reach', () => {
    const game = gameOn(column(`2M ${open(7)} 2x`), armed('flamethrower')).play(cover('m', 180));
    game.play(END_TURN, { coverFire: [6, 6], damage: [2, 2] });
    expect(game.figure('m').flameTokens).toBe(15);
  });

  test('and burns no token on an enemy that stops short', () => {
    const game = gameOn(column(`2M 3. ${open(6)} 2x`), armed('flamethrower')).play(cover('m', 180));
    game.play(END_TURN, { coverFire: [1, 1] });
    expect([game.figure('x').position, game.figure('m').flameTokens]).toEqual([hex(0, 4), 20]);
  });
});

describe('dr.coverFire.held', () => {
  test('one cone at a time, given up by moving', () => {
    const game = gameOn(column(`2M ${open(9)} 2x`)).play(cover('m', 180));
    expect(ruleAgainst(game, cover('m', 0))).toBe('dr.coverFire.held');
    expect(eventsOf(game.play(move('m', 0, 1)).play(END_TURN), 'coverFireDrawn')).toEqual([]);
  });
});

describe('dr.apc.fire', () => {
  test('the rifle is free, needs the range less 10, and is the one attack of the turn', () => {
    const game = gameOn(column(`2A ${open(14)} 2x`), { aboard: ['G', 'H'] }).play(fromApc('rifle', 'x'), {
      toHit: [2, 3],
      damage: [2],
    });
    expect(eventsOf(game, 'diceRolled')[0].needed).toBe(5);
    expect([game.figure('g').pointsLeft, ...wounds(game, 'x')]).toEqual([3, 2]);
    expect(ruleAgainst(game, { ...fromApc('cannon', 'x'), figure: 'h' })).toBe('dr.apc.fire');
  });

  test('it sees from one level up', () => {
    const game = gameOn(column('2A 3. 3. 2x'), crewed());
    expect([game.lineOfSight('a', 'x').range, game.lineOfSight(hex(0, 0), 'x').range]).toEqual([3, 5]);
    expect(game.odds(fromApc('rifle', 'x')).needed).toBe(-7);
  });

  test('the cannon does 2d in the hex and 1d around, to friend and foe, for a Point and a token', () => {
    const game = gameOn(column('2A 2. 2. 2x 2M 2y'), crewed()).play(fromApc('cannon', 'x'), {
      cannon: [1, 1],
      damage: [1, 2, 5],
    });
    expect(wounds(game, 'x', 'm', 'y')).toEqual([3, 5, 0]);
    expect([game.figure('g').pointsLeft, game.view().apc.tokens]).toEqual([2, 9]);
  });

  test('it takes any hex in sight, and spares the APC', () => {
    const game = gameOn(column('2A 2. 2x'), crewed()).play(fromApc('cannon', hex(0, 1)), {
      cannon: [1, 1],
      damage: [2],
    });
    expect([...wounds(game, 'x', 'g'), game.figure('a').vitality]).toEqual([2, 0, 1]);
  });

  test('an order that it cannot carry out is refused', () => {
    const rows = column('2A 2x 5. 2.');
    const orders = [
      fromApc('rifle', hex(0, 1)),
      fromApc('cannon', hex(0, 0)),
      fromApc('cannon', hex(0, 9)),
      { ...fromApc('cannon', 'x'), point: hex(0, 1) },
      { type: 'fireApc', figure: 'g', weapon: 'cannon' },
      fromApc('cannon', hex(0, 3)),
    ];
    expect(orders.map((order) => ruleAgainst(gameOn(rows, crewed()), order))).toEqual([
      ...Array(5).fill('dr.apc.fire'),
      'dr.los',
    ]);
    expect(ruleAgainst(gameOn(rows, crewed({ apc: { tokens: 0 } })), fromApc('cannon', 'x'))).toBe(
      'dr.apc.fire',
    );
  });
});

describe('dr.apc.scatter', () => {
  const shell = (rolls) =>
    gameOn(column(`2A ${open(14)} 2x 2. 2. 2y`), crewed()).play(fromApc('cannon', 'x'), rolls);

  test('a miss lands as far off as the roll fell short', () => {
    const game = shell({ cannon: [1, 1], scatter: [4], damage: [1, 2] });
    expect(eventsOf(game, 'shellLanded')).toMatchObject([{ point: hex(0, 18), hexesAstray: 3 }]);
    expect(wounds(game, 'x', 'y')).toEqual([0, 3]);
  });

  test('one just off the board still blasts the hexes on it', () => {
    const game = shell({ cannon: [1, 3], scatter: [6], damage: [2] });
    expect(eventsOf(game, 'shellLanded')).toMatchObject([{ point: hex(-1, 14) }]);
    expect(wounds(game, 'x')).toEqual([2]);
  });
});

describe('dr.apc.parts', () => {
  test('the Fuzzies wreck the cannon, the rifle and then the ranging equipment, at +1', () => {
    const game = gameOn(column('2A 2x'), crewed({ figures: { x: { points: 4 } } }));
    game.play(END_TURN, { handToHand: [3, 4, 4, 4, 4, 4, 4, 4], damage: [6, 6, 4] });
    expect(game.view().apc).toMatchObject({ cannonWounds: 3, rifleWounds: 2, rangingWounds: 4 });
    expect(['cannon', 'rifle'].map((weapon) => ruleAgainst(game, fromApc(weapon, 'x')))).toEqual([
      'dr.apc.parts',
      'dr.apc.parts',
    ]);
    expect(wounds(game, 'g')).toEqual([0]);
  });

  test('a cannon without tokens draws no blow from the rifle', () => {
    const game = gameOn(column('2A 2x'), crewed({ apc: { tokens: 0 }, figures: { x: { points: 1 } } }));
    game.play(END_TURN, { handToHand: [6, 6], damage: [1] });
    expect(game.view().apc).toMatchObject({ cannonWounds: 0, rifleWounds: 1 });
  });

  test('a shot at a part is at +1 to the range', () => {
    const game = gameOn(
      column('2A 0. 0. 3x'),
      crewed({ weapons: [{ id: 'fuzzy-gun' }], figures: { x: { points: 1 } } }),
    );
    game.play(END_TURN, { toHit: [1, 2] });
    expect(eventsOf(game, 'diceRolled')).toMatchObject([
      { needed: 4, modifiers: [{ rule: 'dr.apc.parts', value: -1 }] },
    ]);
  });

  test('each wound on the ranging equipment takes 1 off the bonus', () => {
    const game = gameOn(column(`2A ${open(9)} 2x`), crewed({ apc: { rangingWounds: 4 } }));
    expect(['cannon', 'rifle'].map((weapon) => game.odds(fromApc(weapon, 'x')).needed)).toEqual([4, 4]);
  });
});

describe('odds', () => {
  const shaky = crewed({ apc: { rangingWounds: 10 } });

  test.each([
    ['an aimed rifle into a trench', `2M ${open(7)} 1x`, {}, fire('m', 'x', 1)],
    ['a SmartGun', `2M ${open(9)} 2x`, armed('smartgun'), fire('m', 'x', 0, 'smartgun')],
    [
      'a flame through a friend',
      '2M 0N 2. 2. 2. 1x',
      armed('flamethrower'),
      fire('m', 'x', 0, 'flamethrower'),
    ],
    [
      'a flame through an enemy',
      '2M 1y 2. 2. 2. 2x',
      armed('flamethrower'),
      fire('m', 'x', 0, 'flamethrower'),
    ],
    ["the Royal's blow", '2M 2R 2x', { figures: { x: { wounds: 2 } } }, strike('r', 'x')],
    ["the APC's rifle", `2A ${open(6)} 1x`, shaky, fromApc('rifle', 'x')],
    ['the cannon, with others about', '2A 2. 0M 2. 2. 1x 2. 2. 2y', shaky, fromApc('cannon', 'x')],
    ['the cannon at a point', '2A 2. 2. 2. 2. 2y', shaky, fromApc('cannon', hex(0, 4))],
  ])('of %s are those of every roll', (_, hexes, more, action) => {
    const game = gameOn(column(hexes), more);
    const enumerated = expectedOverAllDice(game, action, (after, events) =>
      measure({ action, events, after }),
    );
    expectOddsToMatch(game.odds(action), enumerated);
  });

  test.each([
    ['a rifle', `2M ${open(9)} 2x`, {}],
    ['a SmartGun, at a Fuzzy that crosses a creek', `2M ${open(13)} 1. 2. 2x`, armed('smartgun')],
    [
      'a rifle, at the second Fuzzy to move',
      `2M ${open(9)} 0y ${open(7)} 2x`,
      { figures: { y: { points: 3 } } },
    ],
    ['a flame through a friend', '2M 3. 2N 3. 2. 2. 2. 2x', armed('flamethrower')],
    [
      'a flame through an enemy',
      '2M 3. 0y 3. 2. 2. 2. 2x',
      { figures: { m: { weapon: 'flamethrower' }, x: { points: 2 }, y: { points: 1 } } },
    ],
    ['a cone that nobody enters', `2M ${open(19)} 2x`, {}],
  ])('of cover fire by %s are those of every roll in the phase', (_, hexes, more) => {
    // Their guns can hit nothing, so that only the cover fire is rolled. A flame of one die keeps the rolls few.
    const game = gameOn(column(hexes), {
      ...more,
      weapons: [
        { id: 'fuzzy-gun', bonus: -10, range: 1 },
        { id: 'flamethrower', range: 5, flame: true },
      ],
    });
    const enumerated = expectedOverAllDice(game, [cover('m', 180), END_TURN], (after, events) => {
      const drawn = events.find(({ type }) => type === 'coverFireDrawn');
      const hurt = events.filter(({ type }) => type === 'figureWounded');
      const enemies = hurt.filter(({ figure }) => figureOf(after, figure).role === 'WARRIOR');
      return {
        HIT: events.some(({ type }) => type === 'coverFireHit'),
        TARGET_REMOVED: drawn !== undefined && figureOf(after, drawn.target).status === 'REMOVED',
        FRIEND_HIT: enemies.length < hurt.length,
        expectedDamage: enemies.reduce((sum, harm) => sum + harm.wounds, 0),
      };
    });
    expectOddsToMatch(game.odds(cover('m', 180)), enumerated);
  });

  test('of cover fire name the Fuzzy, need its nearest range, and follow the game', () => {
    const game = gameOn(column(`2M ${open(9)} 2x`));
    expect(game.odds(cover('m', 180, 1))).toMatchObject({
      needed: 5,
      modifiers: [{ rule: 'dr.fire', value: 1 }],
      assumes: expect.stringMatching(/^x draws the fire/),
    });
    expect(game.play(move('m', 0, 1)).odds(cover('m', 180, 1)).needed).toBe(4);
    expect(game.odds(cover('m', 0)).assumes).toMatch(/^No Fuzzy draws the fire/);
  });

  test('of a jump are the risk to whoever jumps', () => {
    const game = gameOn(column('2R 2N 2M 0. 0.'), { figures: { m: { wounds: 5 } } });
    const check = (action) =>
      expectOddsToMatch(
        game.odds(action),
        expectedOverAllDice(game, action, (after) => ({
          SELF_HIT: figureOf(after, 'm').wounds > 5,
          SELF_REMOVED: figureOf(after, 'm').status === 'REMOVED',
          FRIEND_HIT: figureOf(after, 'n').wounds > 0,
          expectedDamage: 0,
        })),
      );
    check(move('m', 0, 3, true));
    game.play({ type: 'liftRoyal', figure: 'm', partner: 'n' }).play(move('m', 0, 3));
    check(move('m', 0, 4, true));
  });
});
