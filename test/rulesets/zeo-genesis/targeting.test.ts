import {
  acting,
  activate,
  at,
  block,
  DECLINE,
  end,
  game,
  listed,
  offTable,
  react,
  REGROUP,
  ruleAgainst,
  shoot,
  site,
  spent,
  strikeAfter,
  strikesAfter,
} from './table';

const CLAVIGER = shoot('alpha', 'claviger', 'amaroq');
const facingOff = (target = {}, more = {}) =>
  acting(
    'RUN_AND_GUN',
    [at('stormer-alpha', 5, 10), spent('amaroq', 15, 10, target), at('bokujin', 34, 34)],
    more,
  );

describe('zg.sight', () => {
  test('a building hides a target, and the refusal names it', () => {
    const played = facingOff({}, { terrain: [block(9, 5, 2, 10, 4)] });
    expect(played.refusal(CLAVIGER)).toEqual({
      rule: 'zg.sight',
      detail: expect.stringContaining('past the building'),
    });
    expect(played.lineOfSight('alpha', 'amaroq')).toMatchObject({
      visible: false,
      rule: 'zg.sight',
      range: 7.6,
    });
  });

  test('so does a Zeoform, for a Support behind it', () => {
    const played = acting('AIMED_FIRE', [
      at('trooper', 5, 10),
      spent('amaroq', 10, 10),
      spent('bokujin', 13, 10),
    ]);
    expect(played.refusal(shoot('trooper', 'sar-79', 'bokujin')).detail).toContain('past amaroq');
  });
});

describe('zg.range', () => {
  test('is measured between the nearest base edges', () => {
    const refusal = (x) =>
      acting('RUN_AND_GUN', [at('stormer-alpha', 5, 10), spent('amaroq', x, 10)]).refusal(CLAVIGER);
    expect([refusal(23.4), refusal(23.5)]).toEqual([
      null,
      { rule: 'zg.range', detail: expect.stringContaining('0.1" beyond the 16"') },
    ]);
  });

  test('a Snapshot Only weapon cannot be aimed', () => {
    expect(
      ruleAgainst(
        acting('AIMED_FIRE', [at('trooper', 5, 5), at('bokujin', 10, 5)]),
        shoot('trooper', 'gpg-grenade', 'bokujin'),
      ),
    ).toBe('zg.range');
  });
});

describe('zg.nearest', () => {
  const targets = (enemies, more = {}) =>
    listed(
      acting('RUN_AND_GUN', [at('trooper', 10, 10, { arsenal: ['sar-79'] }), ...enemies], more),
      'shoot',
    ).map(({ target }) => target);

  test('the nearest of each type', () => {
    const enemies = [
      at('bokujin', 15, 10),
      at('gun-buddy', 10, 17),
      at('amaroq', 20, 20),
      offTable('energy-outlet'),
    ];
    expect(targets(enemies, { objectives: [site('a', 2, 2, { structure: 'energy-outlet' })] })).toEqual([
      'bokujin',
      'amaroq',
      'energy-outlet',
    ]);
  });

  test('an exact tie is a choice, and one out of sight does not count', () => {
    expect(targets([at('bokujin', 15, 10), at('skerpskutter', 10, 15)])).toEqual(['bokujin', 'skerpskutter']);
    expect(
      targets([at('bokujin', 15, 10), at('skerpskutter', 10, 20)], { terrain: [block(12, 8, 1, 4, 3)] }),
    ).toEqual(['skerpskutter']);
  });
});

describe('zg.weapon', () => {
  test.each([
    [
      shoot('alpha', 'gulo', 'amaroq'),
      'alpha has no "gulo". It carries: TBR-1 Claviger, TBR-1 Claviger (smart rounds), Krait V-Blade.',
    ],
    [shoot('alpha', 'constructor', 'amaroq'), 'has no "constructor"'],
    [shoot('alpha', 'krait', 'amaroq'), 'is a melee weapon'],
    [shoot('alpha', 'claviger', 'alpha'), 'is not an enemy'],
    [shoot('alpha', 'claviger', 'nobody'), 'no figure "nobody"'],
    [{ ...CLAVIGER, point: { x: 1, y: 1 } }, 'either "target" or "point"'],
  ])('%j is refused', (action, detail) => {
    expect(facingOff().refusal(action)).toEqual({
      rule: 'zg.weapon',
      detail: expect.stringContaining(detail),
    });
  });
});

describe('zg.seeker', () => {
  test('needs no sight, and takes the nearest enemy of any type even when aimed', () => {
    const played = acting(
      'AIMED_FIRE',
      [at('stormer-alpha', 5, 10), spent('bokujin', 12, 10), spent('amaroq', 5, 30)],
      { terrain: [block(8, 8, 2, 4, 5)] },
    );
    expect(ruleAgainst(played, shoot('alpha', 'claviger-smart', 'amaroq'))).toBe('zg.seeker');
    expect(strikeAfter(played, shoot('alpha', 'claviger-smart', 'bokujin')).modifiers).toEqual({
      'zg.mod.obscured': -1,
      'zg.mod.aim': 1,
    });
  });
});

describe('zg.blast', () => {
  const crowd = () =>
    acting('RUN_AND_GUN', [
      at('trooper', 5, 10),
      spent('bokujin', 10, 10),
      spent('gun-buddy', 10, 12.5),
      spent('hyane', 10, 7.5),
      spent('skerpskutter', 13, 10),
    ]);

  test('attacks each base within its radius separately, friend or foe', () => {
    const played = crowd().play(shoot('trooper', 'gpg-grenade', 'bokujin'), {
      toHit: [1, 1, 1, 1, 10, 1],
      combatDie: [1],
      armor: [1],
    });
    expect(played.events.filter(({ type }) => type === 'strikeResolved').map(({ target }) => target)).toEqual(
      ['bokujin', 'gun-buddy', 'hyane'],
    );
    expect(played.figure('hyane').defenses).toBe(0);
  });

  test("a snapshot's point must be in range, and cover the nearest enemy", () => {
    const grenade = (x, y) => shoot('trooper', 'gpg-grenade', { x, y });
    expect(strikesAfter(crowd(), grenade(9, 11.5)).map(({ target }) => target)).toEqual([
      'bokujin',
      'gun-buddy',
    ]);
    expect([grenade(9, 13.5), grenade(12, 11)].map((action) => ruleAgainst(crowd(), action))).toEqual([
      'zg.blast',
      'zg.range',
    ]);
    expect(ruleAgainst(crowd(), shoot('trooper', 'sar-79', { x: 9, y: 10 }))).toBe('zg.blast');
  });

  test('an aimed point must be in sight and on a surface, and can catch a hidden figure', () => {
    const played = acting('AIMED_FIRE', [at('amaroq', 25, 10), spent('trooper', 10, 11)], {
      terrain: [block(12, 10, 2, 6, 5)],
    });
    const shatter = (point) => shoot('amaroq', 'hivestream-shatter', point);
    expect(['trooper', { x: 10, y: 12 }].map((mark) => ruleAgainst(played, shatter(mark)))).toEqual([
      'zg.sight',
      'zg.sight',
    ]);
    expect(ruleAgainst(played, shatter({ x: 10, y: 9, z: 1 }))).toBe('zg.blast');
    expect(strikeAfter(played, shatter({ x: 10, y: 9 })).target).toBe('trooper');
  });

  test('it spares a figure that terrain hides altogether from the burst, and no other', () => {
    const figures = [at('trooper', 18, 22), spent('gun-buddy', 18, 17), spent('bokujin', 18, 15.2)];
    const struck = (height) =>
      strikesAfter(
        acting('RUN_AND_GUN', figures, { terrain: [block(10, 16, 16, 0.3, height)] }),
        shoot('trooper', 'gpg-grenade', 'gun-buddy'),
      ).map(({ target }) => target);
    expect([struck(5), struck(0.5)]).toEqual([['gun-buddy'], ['gun-buddy', 'bokujin']]);
  });

  test('so does the blast of a Counterfire', () => {
    const figures = [
      at('bokujin', 16, 17),
      spent('skerpskutter', 16, 15.2),
      at('trooper', 16, 22, { facing: 0 }),
    ];
    const struck = (height) =>
      strikesAfter(
        acting('AIMED_FIRE', figures, { terrain: [block(10, 16, 16, 0.3, height)] }).play(
          shoot('bokujin', 'rip-pistol', 'trooper'),
        ),
        react('trooper', 'COUNTERFIRE', { weapon: 'gpg-grenade' }),
      ).map(({ target }) => target);
    expect([5, 0.5].map(struck)).toEqual([
      ['trooper', 'bokujin'],
      ['trooper', 'bokujin', 'skerpskutter'],
    ]);
  });
});

describe('zg.protocol', () => {
  const lock = (x, y = 10) => ({ type: 'lockOn', figure: 'amaroq', weapon: 'nanoswarm', point: { x, y } });
  const figures = [at('amaroq', 33, 10), at('trooper', 15, 10)];
  const terrain = [block(20, 5, 2, 10, 6)];

  test('the marker goes beyond 10", and within 20" for a snapshot, with no need of sight', () => {
    const rules = (mode) => [21.8, 19, 11.8, 11.7].map((x) => ruleAgainst(acting(mode, figures), lock(x)));
    expect(rules('RUN_AND_GUN')).toEqual(['zg.protocol', null, null, 'zg.range']);
    expect(rules('AIMED_FIRE')).toEqual(['zg.protocol', null, null, null]);
    expect(ruleAgainst(acting('AIMED_FIRE', figures), shoot('amaroq', 'nanoswarm', 'trooper'))).toBe(
      'zg.weapon',
    );
  });

  test('it lands when the figure next activates, before any action, and can be reacted to', () => {
    const played = acting('AIMED_FIRE', [...figures, at('hyane', 2, 30)], { terrain }).play(lock(15));
    expect(played.view().board.markers).toEqual([expect.objectContaining({ kind: 'TARGET', radius: 4 })]);
    played.play(activate('hyane', 'FIGHT')).play(end('hyane')).play(activate('amaroq', 'AIMED_FIRE'));
    expect(played.awaited).toMatchObject({ decision: 'REACT', figure: 'trooper' });
    played.play(DECLINE, { toHit: [4, 1, 1], combatDie: [1], armor: [1, 1] });
    expect([played.figure('trooper').defenses, played.figure('amaroq').lockOn]).toEqual([0, null]);
    expect(played.refusal(lock(15))).toBeNull();
  });
});

describe('zg.permission', () => {
  test('a 6 denies protocol weapons, until a Pact Regroup rolls again', () => {
    const lock = { type: 'lockOn', figure: 'amaroq', weapon: 'nanoswarm', point: { x: 5, y: 5 } };
    const played = game(
      [at('amaroq', 30, 5, { tokens: 1 }), spent('trooper', 5, 5)],
      { options: { protocolPermission: true } },
      { permission: [6] },
    );
    expect(ruleAgainst(played.play(activate('amaroq', 'AIMED_FIRE')), lock)).toBe('zg.permission');
    played
      .play(end('amaroq'))
      .play(REGROUP)
      .play(REGROUP, { permission: [5] });
    played.play(activate('trooper', 'FIGHT')).play(end('trooper')).play(activate('amaroq', 'AIMED_FIRE'));
    expect(played.refusal(lock)).toBeNull();
  });
});
