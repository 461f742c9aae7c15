import { acting, at, block, melee, move, ones, shoot, spent, strikeAfter } from './table';

const alpha = at('stormer-alpha', 5, 10);
const LOW_WALL = [block(12, 5, 1, 10, 2)];

/** The Claviger at the Amaroq, which is 5+ and 4 Armor dice when nothing else applies. */
const shot = (target = {}, more = {}, mode = 'RUN_AND_GUN') =>
  strikeAfter(
    acting(mode, [alpha, spent('amaroq', 15, 10, target)], more),
    shoot('alpha', 'claviger', 'amaroq'),
  );
const blow = (weapon, target = {}) =>
  strikeAfter(acting('FIGHT', [alpha, spent('amaroq', 7.4, 10, target)]), melee('alpha', weapon, 'amaroq'));
const byAmaroq = (mode, weapon, mark, more = {}) =>
  strikeAfter(
    acting(mode, [at('amaroq', 25, 10), spent('stormer-alpha', 15, 10)], more),
    shoot('amaroq', weapon, mark),
  );

describe('zg.mod.obscured', () => {
  test('a low wall makes a 5 miss', () => {
    const played = acting('RUN_AND_GUN', [alpha, spent('amaroq', 15, 10)], { terrain: LOW_WALL });
    played.play(shoot('alpha', 'claviger', 'amaroq'), { toHit: [5, 5, 5] });
    expect(played.events).toContainEqual(
      expect.objectContaining({
        purpose: 'toHit',
        needed: 6,
        modifiers: [{ rule: 'zg.mod.obscured', value: -1 }],
      }),
    );
  });
});

describe('zg.mod.aim', () => {
  test('only with Aimed Fire', () => {
    expect([shot().needed, shot({}, {}, 'AIMED_FIRE').needed]).toEqual([5, 4]);
  });
});

describe('zg.mod.covered', () => {
  test('only if the whole base is inside the blast', () => {
    expect(
      [10.8, 10.81].map((y) => byAmaroq('RUN_AND_GUN', 'hivestream-shatter', { x: 15, y }).needed),
    ).toEqual([3, 5]);
  });
});

describe('zg.mod.elevation', () => {
  test('from 1" up', () => {
    expect([1, 0.99].map((height) => shot({}, { terrain: [block(3, 8, 4, 4, height)] }).needed)).toEqual([
      4, 5,
    ]);
  });
});

describe('zg.mod.overloaded', () => {
  test('once, however many tokens, for shots and blows alike', () => {
    const overloads = ['BURN', 'INHIBIT'];
    expect([shot({ overloads }), blow('krait', { overloads })]).toMatchObject([
      { needed: 4, armor: 3 },
      { needed: 4, armor: 3 },
    ]);
  });
});

describe('zg.mod.dropped', () => {
  test('after coming down from a roof', () => {
    const played = acting('FIGHT', [alpha, spent('amaroq', 12, 10)], {
      terrain: [block(3, 8, 4, 4, 1)],
    }).play(move('alpha', 9.6, 10));
    expect(strikeAfter(played, melee('alpha', 'krait', 'amaroq')).modifiers).toEqual({ 'zg.mod.dropped': 1 });
  });
});

describe('zg.mod.rear', () => {
  test('an Armor die for a shot, and the Target number too in melee, within the rear 90°', () => {
    expect([shot({ facing: 45 }), shot({ facing: 44 })]).toMatchObject([
      { needed: 5, armor: 3 },
      { needed: 5, armor: 4 },
    ]);
    expect(blow('krait', { facing: 90 })).toMatchObject({ needed: 4, armor: 3 });
  });
});

describe('zg.mod.rangedInMelee', () => {
  test('is 1 harder', () => {
    expect([blow('claviger'), blow('krait')]).toMatchObject([
      { needed: 6, dice: 3 },
      { needed: 5, dice: 5 },
    ]);
  });
});

describe('zg.mod.pierce', () => {
  test('takes that many dice', () => {
    expect(
      ['hivestream-shatter', 'meson-cannon', 'hivestream-chaff'].map(
        (weapon) => byAmaroq('RUN_AND_GUN', weapon, 'alpha').armor,
      ),
    ).toEqual([5, 4, 3]);
  });
});

describe('zg.mod.shield', () => {
  test('only from the front', () => {
    const armor = (facing) =>
      strikeAfter(
        acting('RUN_AND_GUN', [at('trooper', 5, 10), spent('skerpskutter', 15, 10, { facing })]),
        shoot('trooper', 'sar-79', 'skerpskutter'),
      ).armor;
    expect([270, 0, 1].map(armor)).toEqual([4, 4, 3]);
  });
});

describe('zg.saturate', () => {
  test('cancels Obscured', () => {
    const strike = byAmaroq('RUN_AND_GUN', 'meson-cannon', 'alpha', { terrain: [block(17, 5, 1, 10, 2)] });
    expect(strike).toMatchObject({ needed: 5, modifiers: { 'zg.mod.obscured': -1, 'zg.saturate': 1 } });
  });
});

describe('zg.focus', () => {
  test('a 6 saves against a snapshot of the Meson Cannon, but not against its Aimed Fire', () => {
    const defenses = (mode) =>
      acting(mode, [at('amaroq', 25, 10), spent('stormer-alpha', 15, 10)])
        .play(shoot('amaroq', 'meson-cannon', 'alpha'), {
          toHit: [10, ...ones(3)],
          combatDie: [1],
          armor: [6, 6, 6, 6],
        })
        .figure('alpha').defenses;
    expect(['RUN_AND_GUN', 'AIMED_FIRE'].map(defenses)).toEqual([3, 2]);
  });
});
