import {
  fire,
  forward,
  HEAD,
  LEFT_ARM,
  MISS,
  NO_ARMS,
  pass,
  position,
  ruleAgainst,
  snap,
  TORSO,
  turn,
} from './position';

const rolled = (game, purpose) => game.events.find((event) => event.purpose === purpose);
const modifiersOf = (game, action) => game.play(action, MISS) && rolled(game, 'toHit').modifiers;
const atRange = (shooter, range) => [`${shooter}> ${'. '.repeat(range - 1)}G>`];

describe('dh.los.arc', () => {
  test.each([
    ['one row ahead, however far aside', ['. . . . G^', 'R^ . . . .'], null],
    ['level with the shooter', ['R^ . G^'], 'dh.los.arc'],
    ['behind it', ['R< . G^'], 'dh.los.arc'],
  ])('a target %s', (_, rows, rule) => {
    expect(ruleAgainst(position(rows), fire('rif', 'guard'))).toBe(rule);
    expect(position(rows).lineOfSight('rif', 'guard').rule).toBe(rule);
  });
});

describe('dh.los.blocked', () => {
  test.each([
    [['R> # G<'], 'the wall at 1,0'],
    [['R> D G<'], 'the door at 1,0'],
    [['R> L> G<'], 'lin at 1,0'],
    [['R> # .', '. . G<'], 'the wall at 1,0'],
    [['R> # .', 'H> . .', '. . G<'], 'the wall at 1,0 and helper at 0,1'],
  ])('%j is blocked', (rows, blockers) => {
    const game = position(rows);
    expect(game.refusal(fire('rif', 'guard'))).toEqual({
      rule: 'dh.los.blocked',
      detail: `rif cannot see guard past ${blockers}.`,
    });
    expect(game.lineOfSight('rif', 'guard').rule).toBe('dh.los.blocked');
  });

  test.each([[['R> d G<']], [['R> # .', '. . .', '. # G<']]])('%j is clear', (rows) => {
    expect(ruleAgainst(position(rows), fire('rif', 'guard'))).toBeNull();
    expect(position(rows).lineOfSight('rif', 'guard').visible).toBe(true);
  });
});

describe('dh.fire.target', () => {
  test.each(['lin', 'rif', 'helper', 'nobody'])('%s is no enemy on the board', (target) => {
    const game = position(['. A . .', 'R> . L> G>'], { helper: {} });
    expect(ruleAgainst(game, fire('rif', target))).toBe('dh.fire.target');
  });
});

describe('dh.fire.once', () => {
  test.each([fire, snap])('one shot of either kind in an impulse (%p first)', (first) => {
    const game = position(atRange('R', 3)).play(first('rif', 'guard'), MISS);
    for (const second of [fire, snap]) expect(ruleAgainst(game, second('rif', 'guard'))).toBe('dh.fire.once');
    expect(ruleAgainst(game.play(pass('rif')).play(pass('guard')), fire('rif', 'guard'))).toBeNull();
  });

  test('a snap shot may come before the point is spent, or after', () => {
    const before = position(atRange('R', 3)).play(snap('rif', 'guard'), MISS);
    expect(ruleAgainst(before, forward('rif'))).toBeNull();
    const after = position(['R< . G>']).play(turn('rif', 'LEFT')).play(turn('rif', 'LEFT'));
    expect([fire, snap].map((shot) => ruleAgainst(after, shot('rif', 'guard')))).toEqual([
      'dh.actionPoints',
      null,
    ]);
  });
});

describe('dh.fire.arms', () => {
  test('one arm is enough to shoot with, and none is not', () => {
    const rule = (rif, shot) => ruleAgainst(position(atRange('R', 3), { rif }), shot('rif', 'guard'));
    expect(rule({ damage: { leftArm: 3, rightArm: 2 } }, fire)).toBeNull();
    expect([rule(NO_ARMS, fire), rule(NO_ARMS, snap)]).toEqual(['dh.fire.arms', 'dh.fire.arms']);
  });
});

describe('dh.fire.engaged', () => {
  test('an engaged figure can shoot at nobody', () => {
    const game = position(['R> . H<', '. G< .']);
    for (const id of ['guard', 'helper']) expect(ruleAgainst(game, fire('rif', id))).toBe('dh.fire.engaged');
  });

  test('both may shoot in the impulse in which they meet, and not in the next', () => {
    const game = position(['R> . G<']).play(forward('rif')).play(snap('rif', 'guard'), MISS);
    game.play(fire('guard', 'rif'), MISS).play(pass('guard'));
    expect(ruleAgainst(game, fire('rif', 'guard'))).toBe('dh.fire.engaged');
  });

  test('a new enemy does not free a figure from an old one', () => {
    const game = position(['R> . H<', '. G< .'], { options: { turnkeeper: 'corpguard' } });
    game.play(forward('helper')).play(pass('helper'));
    expect(ruleAgainst(game, fire('rif', 'helper'))).toBe('dh.fire.engaged');
  });
});

describe('dh.fire.range', () => {
  test.each([
    [1, 2],
    [2, 2],
    [3, 0],
    [6, 0],
    [7, -2],
    [11, -2],
    [12, -3],
  ])('an SMG at %i squares has %i', (range, value) => {
    const modifiers = modifiersOf(position(atRange('M', range)), fire('max', 'guard'));
    expect(modifiers).toEqual(value ? [{ rule: 'dh.fire.range', value }] : []);
  });

  test.each([
    [4, 7],
    [5, 9],
    [8, 10],
  ])("Rif's shotgun at %i squares needs %i", (range, needed) => {
    expect(position(atRange('R', range)).odds(fire('rif', 'guard')).needed).toBe(needed);
  });

  test('a diagonal step counts as one', () => {
    const game = position(['M> . .', '. . .', '. . G<']);
    expect(modifiersOf(game, fire('max', 'guard'))).toEqual([{ rule: 'dh.fire.range', value: 2 }]);
  });
});

describe('dh.fire.snap', () => {
  test('a snap shot is free, and at −2', () => {
    const game = position(atRange('M', 3)).play(snap('max', 'guard'), { toHit: [4, 5] });
    expect(rolled(game, 'toHit')).toMatchObject({
      needed: 10,
      modifiers: [{ rule: 'dh.fire.snap', value: -2 }],
    });
    expect(game.figure('max').actionPointsLeft).toBe(1);
  });
});

describe('dh.fire.eye', () => {
  test.each([
    [fire, true, true],
    [snap, true, true],
    [fire, false, true],
    [snap, false, false],
  ])('%p with eyeOnSnapFire %p', (shot, eyeOnSnapFire, helps) => {
    const modifiers = modifiersOf(
      position(atRange('R', 3), { options: { eyeOnSnapFire } }),
      shot('rif', 'guard'),
    );
    expect(modifiers.filter(({ rule }) => rule === 'dh.fire.eye').map(({ value }) => value)).toEqual(
      helps ? [2] : [],
    );
  });
});

describe('dh.fire.hit', () => {
  const after = (shooter, id, rolls, changes?) =>
    position(atRange(shooter, 3), changes).play(fire(id, 'guard'), rolls).figure('guard');

  test('the roll must reach the to-hit factor', () => {
    expect(after('R', 'rif', { toHit: [3, 3] }).damage.overall).toBe(0);
    expect(after('R', 'rif', { toHit: [3, 4], location: TORSO }).damage.overall).toBe(3);
  });

  test('each hit of a burst has its own location', () => {
    const { damage } = after('M', 'max', {
      toHit: [4, 4],
      hits: [2],
      location: [...TORSO, ...LEFT_ARM, ...TORSO],
    });
    expect(damage).toMatchObject({ torso: 4, leftArm: 2, overall: 6 });
  });

  test('no more is rolled once the target is removed', () => {
    expect(after('M', 'max', { toHit: [4, 4], hits: [2], location: HEAD }).status).toBe('REMOVED');
  });

  test("a scenario's weapon replaces the sheet's", () => {
    const weapons = [{ id: 'smg', toHit: 3, hits: 2, damage: 1, range: 9 }];
    expect(
      after('M', 'max', { toHit: [1, 2], location: [...TORSO, ...TORSO] }, { weapons }).damage.torso,
    ).toBe(2);
  });

  const LOCATIONS = 'head rightArm rightLeg leftLeg torso torso torso rightLeg leftLeg leftArm head'.split(
    ' ',
  );
  test.each(LOCATIONS.map((location, index) => [index + 2, location]))('%i is the %s', (roll, location) => {
    const { damage } = after('R', 'rif', { toHit: [6, 6], location: [roll >> 1, roll - (roll >> 1)] });
    expect(damage[location]).toBeGreaterThan(0);
  });
});

describe('dh.fire.stray', () => {
  const BRAWL = ['R> . . . Gv', '. . . . L^'];
  const strayOf = (rows, shot = fire) =>
    rolled(position(rows).play(shot('rif', 'guard'), { ...MISS, strayToHit: [1, 1] }), 'strayToHit');

  test('a miss is rolled again at the friend, at a further −1', () => {
    const damageAfter = (rolls) =>
      position(BRAWL)
        .play(fire('rif', 'guard'), { ...MISS, ...rolls })
        .figure('lin').damage;
    expect(damageAfter({ strayToHit: [3, 4] }).overall).toBe(0);
    expect(damageAfter({ strayToHit: [4, 4], location: TORSO }).overall).toBe(3);
  });

  test("it has the shot's modifiers at the friend's range, and needs no line", () => {
    expect(strayOf(['R> . G> L<'], snap).modifiers).toEqual([
      { rule: 'dh.fire.eye', value: 2 },
      { rule: 'dh.fire.snap', value: -2 },
      { rule: 'dh.fire.stray', value: -1 },
    ]);
  });

  test('of several friends it is the nearest, then the first in the scenario', () => {
    expect(strayOf(['R> . . Gv .', '. . M^ . L^']).against).toBe('max');
    expect(strayOf(['. . M> .', 'R> . . G<', '. . L> .']).against).toBe('lin');
  });

  test.each([
    ['a hit', () => position(BRAWL).play(fire('rif', 'guard'), { toHit: [6, 6], location: TORSO })],
    [
      'a friend who is only adjacent',
      () => position([BRAWL[0], '. . . . Lv']).play(fire('rif', 'guard'), MISS),
    ],
    [
      'a shooter who is the one engaged',
      () => position(['R> . G<']).play(forward('rif')).play(snap('rif', 'guard'), MISS),
    ],
  ])('there is none for %s', (_, shoot) => {
    expect(rolled(shoot(), 'strayToHit')).toBeUndefined();
  });
});

const shot = (location, guard) =>
  position(['R> . G>', '. . H>'], { guard }).play(fire('rif', 'guard'), { toHit: [6, 6], location });

describe('dh.damage', () => {
  test('what a location has no room for is lost, on Overall too', () => {
    expect(shot(LEFT_ARM, { damage: { leftArm: 2 } }).figure('guard').damage).toMatchObject({
      leftArm: 3,
      overall: 3,
    });
    expect(shot(LEFT_ARM, { damage: { leftArm: 3 } }).figure('guard').damage).toMatchObject({
      leftArm: 3,
      overall: 3,
    });
  });

  test('Overall stops at its capacity', () => {
    const { damage } = shot(TORSO, { damage: { leftLeg: 4, rightLeg: 4, head: 1 } }).figure('guard');
    expect(damage).toMatchObject({ torso: 3, overall: 10 });
  });

  test('servos add one to every location, and four to Overall', () => {
    const game = position(['L> . G>']);
    expect(Object.values(game.figure('guard').capacity)).toEqual([2, 3, 3, 6, 4, 4, 10]);
    expect(Object.values(game.figure('lin').capacity)).toEqual([3, 4, 4, 7, 5, 5, 14]);
  });
});

describe('dh.removed', () => {
  test.each([
    ['a full head', HEAD, {}, 'REMOVED'],
    ['a full torso', TORSO, { torso: 3 }, 'REMOVED'],
    ['a full Overall', LEFT_ARM, { leftLeg: 4, rightLeg: 3 }, 'REMOVED'],
    ['a torso with one point left', TORSO, { torso: 2 }, 'ACTIVE'],
    ['a full arm, with one point left on Overall', LEFT_ARM, { leftLeg: 3, rightLeg: 3 }, 'ACTIVE'],
  ])('%s', (_, location, damage, status) => {
    expect(shot(location, { damage }).figure('guard').status).toBe(status);
  });

  test('a removed figure leaves the board, and never acts again', () => {
    const game = shot(HEAD, {}).play(pass('rif'));
    expect(game.figure('guard')).toMatchObject({ position: null, facing: null, vitality: 0 });
    expect(ruleAgainst(game, pass('guard'))).toBe('dh.removed');
  });
});
