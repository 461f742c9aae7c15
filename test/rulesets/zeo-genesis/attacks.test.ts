import {
  acting,
  activate,
  at,
  block,
  DECLINE,
  end,
  forceOf,
  game,
  melee,
  miss,
  move,
  ones,
  ruleAgainst,
  shoot,
  spent,
  strikeAfter,
} from './table';

const CLAVIGER = shoot('alpha', 'claviger', 'amaroq');
const facingOff = (target = {}, more = {}) =>
  acting(
    'RUN_AND_GUN',
    [at('stormer-alpha', 5, 10), spent('amaroq', 15, 10, target), at('bokujin', 34, 34)],
    more,
  );
/** One hit with the Claviger, no save, and this face of the Combat Die. */
const hitWith = (face) => ({ toHit: [10, 1, 1], combatDie: [face], armor: ones(4) });

describe('zg.melee', () => {
  test("needs base contact, and rolls Melee plus the weapon's Attacks", () => {
    const near = (x) => acting('FIGHT', [at('stormer-alpha', 5, 5), spent('amaroq', x, 5)]);
    expect(ruleAgainst(near(7.46), melee('alpha', 'krait', 'amaroq'))).toBe('zg.melee');
    const played = near(7.45).play(melee('alpha', 'krait', 'amaroq'), {
      toHit: [5, 4, 4, 4, 4],
      combatDie: [1],
      armor: [6, 6, 6, 6],
    });
    expect(played.figure('amaroq').defenses).toBe(2);
  });
});

describe('zg.attack', () => {
  test.each([
    ['no die reaches the Target', { toHit: [4, 4, 4] }, 3],
    ['no Armor die reaches the Damage', { toHit: [5, 4, 4], combatDie: [1], armor: [7, 7, 7, 7] }, 2],
    ['a save cancels the hit', { toHit: [5, 4, 4], combatDie: [1], armor: [8, 7, 7, 7] }, 3],
    ['a save cancels one hit of two', { toHit: [5, 5, 4], combatDie: [1], armor: [8, 7, 7, 7] }, 2],
  ])('%s', (_what, rolls, defenses) => {
    expect(facingOff().play(CLAVIGER, rolls).figure('amaroq').defenses).toBe(defenses);
  });
});

describe('zg.target', () => {
  test('a Target number is never under 2, nor Armor under 0', () => {
    const played = acting('AIMED_FIRE', [
      at('amaroq', 20, 5),
      spent('tech-ops', 5, 5, { overloads: ['BURN'] }),
    ]);
    expect(strikeAfter(played, shoot('amaroq', 'hivestream-chaff', 'tech-ops'))).toMatchObject({
      needed: 2,
      armor: 0,
      modifiers: { 'zg.target': -2 },
    });
  });

  test('nor over 10', () => {
    const played = acting('FIGHT', [at('trooper', 5, 5), spent('bokujin', 6.2, 5)], {
      profiles: [{ id: 'bokujin', target: 10 }],
    });
    expect(strikeAfter(played, melee('trooper', 'sar-79', 'bokujin')).needed).toBe(10);
  });
});

describe('zg.defenses', () => {
  test('three hits take one Defense', () => {
    expect(
      facingOff()
        .play(CLAVIGER, { ...hitWith(1), toHit: [10, 10, 10] })
        .figure('amaroq').defenses,
    ).toBe(2);
  });

  test('a figure survives its last Defense, and is removed by the next loss', () => {
    expect(facingOff({ defenses: 1 }).play(CLAVIGER, hitWith(1)).figure('amaroq')).toMatchObject({
      status: 'ACTIVE',
      defenses: 0,
    });
    expect(facingOff({ defenses: 0 }).play(CLAVIGER, hitWith(1)).figure('amaroq')).toMatchObject({
      status: 'REMOVED',
      position: null,
    });
    expect(facingOff({ defenses: 1 }).play(CLAVIGER, hitWith(8)).figure('amaroq').status).toBe('REMOVED');
  });
});

describe('zg.combatDie', () => {
  const options = { useCohesion: true };
  const condition = (played, id, seat) => {
    const { defenses, overloads, tokens, position } = played.figure(id);
    return { defenses, overloads, tokens, x: position.x, cohesion: forceOf(played, seat).cohesion };
  };
  const eachFace = (rows) => rows.flatMap(([faces, ...rest]) => faces.map((face) => [face, ...rest]));

  test.each(
    eachFace([
      [[1], 'NO_EFFECT', {}],
      [[2, 3, 4, 5], 'UNDER_FIRE', { cohesion: 5 }],
      [[6, 7], 'KNOCKBACK', { x: 20 }],
      [[8, 9], 'SHRAPNEL', { defenses: 1 }],
      [[10], 'SHOCKWAVE', { defenses: 1, overloads: ['SHOCK'] }],
    ]),
  )('GuardCorps %i is %s', (face, combatResult, effect) => {
    const played = facingOff({}, { options }).play(CLAVIGER, hitWith(face));
    expect(played.events).toContainEqual(expect.objectContaining({ combatResult }));
    expect(condition(played, 'amaroq', 'pact')).toEqual({
      defenses: 2,
      overloads: [],
      tokens: 0,
      x: 15,
      cohesion: 6,
      ...effect,
    });
  });

  test.each(
    eachFace([
      [[1], 'NO_EFFECT', {}],
      [[2, 3, 4, 5], 'UNDER_FIRE', { cohesion: 2 }],
      [[6, 7], 'IGNITION', { overloads: ['BURN'] }],
      [[8, 9], 'NOVA', { defenses: 1 }],
      [[10], 'MALWARE', { overloads: ['INHIBIT'], tokens: 1 }],
    ]),
  )('Pact %i is %s', (face, combatResult, effect) => {
    const played = acting('RUN_AND_GUN', [at('amaroq', 15, 10), at('stormer-alpha', 5, 10)], { options });
    played
      .play(shoot('amaroq', 'meson-cannon', 'alpha'))
      .play(DECLINE, { ...hitWith(face), toHit: [10, 1, 1, 1] });
    expect(played.events).toContainEqual(expect.objectContaining({ combatResult }));
    expect(condition(played, 'alpha', 'guardcorps')).toEqual({
      defenses: 2,
      overloads: [],
      tokens: 2,
      x: 5,
      cohesion: 3,
      ...effect,
    });
  });

  test('saves equal to the hits keep the Defense but not the die off, and one more does', () => {
    const defenses = (armor) =>
      facingOff()
        .play(CLAVIGER, { ...hitWith(8), armor })
        .figure('amaroq').defenses;
    expect([defenses([8, 1, 1, 1]), defenses([8, 8, 1, 1])]).toEqual([2, 3]);
  });
});

describe('zg.knockback', () => {
  const knocked = (figures, more = {}, rolls = {}) =>
    acting('RUN_AND_GUN', figures, more)
      .play(CLAVIGER, { ...hitWith(6), ...rolls })
      .figure('amaroq');
  const alpha = at('stormer-alpha', 5, 10);

  test('goes straight away from the attacker, with its facing kept', () => {
    expect(knocked([alpha, spent('amaroq', 11, 18)])).toMatchObject({
      position: { x: 14, y: 22 },
      facing: 270,
      overloads: [],
    });
  });

  test.each([
    ['terrain', [], [block(18, 5, 2, 10, 1)], 16.8],
    ['a model', [at('bokujin', 19, 10)], [], 17.2],
    ['a model that it touches', [at('bokujin', 16.8, 10)], [], 15],
  ])('%s stops it, with an Inhibit token', (_what, others, terrain, x) => {
    const { position, overloads } = knocked([alpha, spent('amaroq', 15, 10), ...others], { terrain });
    expect([position.x, overloads]).toEqual([expect.closeTo(x, 1), ['INHIBIT']]);
  });

  test('the edge of the table stops it without one', () => {
    expect(knocked([at('stormer-alpha', 25, 10), spent('amaroq', 33, 10)])).toMatchObject({
      position: { x: 34.8 },
      overloads: [],
    });
  });

  test('waits until every strike of a blast has taken its Defenses', () => {
    const played = acting('RUN_AND_GUN', [
      at('trooper', 5, 10),
      spent('hyane', 10, 10, { side: 'pact' }),
      spent('bokujin', 10, 11.1),
    ]).play(shoot('trooper', 'gpg-grenade', 'hyane'), {
      toHit: [10, 1, 10, 1],
      combatDie: [6, 1],
      armor: ones(3),
    });
    expect([played.awaited.decision, played.figure('hyane').position.x]).toEqual(['TAKE_LOSS', 10]);
    expect(played.play(DECLINE).figure('hyane').position.x).toBe(15);
  });

  test('it falls from a high roof', () => {
    const amaroq = knocked(
      [alpha, spent('amaroq', 15, 10)],
      { terrain: [block(14, 8, 2, 4, 6)] },
      { fall: [1] },
    );
    expect(amaroq).toMatchObject({ position: { x: 20, z: 0 }, overloads: ['SHOCK'] });
  });
});

describe('zg.overload', () => {
  test('a weapon gives its token only if a hit is left', () => {
    const overloads = (armor) =>
      acting('RUN_AND_GUN', [at('bokujin', 15, 5), spent('trooper', 5, 5)])
        .play(shoot('bokujin', 'rip-pistol', 'trooper'), { toHit: [10, 1, 1], combatDie: [1], armor })
        .figure('trooper').overloads;
    expect([overloads([1, 1, 1]), overloads([10, 1, 1])]).toEqual([['INHIBIT'], []]);
  });

  test('Inhibit halves Speed, and the oldest token goes when the activation ends', () => {
    const played = acting('FIGHT', [
      at('amaroq', 20, 5, { overloads: ['INHIBIT', 'SHOCK', 'INHIBIT'] }),
      at('trooper', 5, 5),
    ]);
    expect([23.5, 23.51].map((x) => ruleAgainst(played, move('amaroq', x, 5)))).toEqual([null, 'zg.move']);
    expect(played.play(end('amaroq')).figure('amaroq').overloads).toEqual(['SHOCK', 'INHIBIT']);
  });

  test('Shock forbids reactions', () => {
    expect(facingOff({ tokens: 2, overloads: ['SHOCK'] }).play(CLAVIGER, miss(3)).awaited.decision).toBe(
      'CONTINUE',
    );
  });

  test('Burn costs a Defense on a 1–3, and can end the activation there', () => {
    const burning = (defenses, face) =>
      game([
        at('trooper', 5, 5, { overloads: ['BURN'], defenses }),
        at('hyane', 5, 9),
        at('amaroq', 30, 5),
      ]).play(activate('trooper', 'FIGHT'), { burn: [face] });
    expect([3, 4].map((face) => burning(1, face).figure('trooper').defenses)).toEqual([0, 1]);
    expect([burning(0, 3).figure('trooper').status, burning(0, 3).awaited.seat]).toEqual(['REMOVED', 'pact']);
  });
});
