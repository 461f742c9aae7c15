import {
  acting,
  at,
  DECLINE,
  game,
  melee,
  miss,
  ones,
  ruleAgainst,
  shoot,
  spent,
  strikeAfter,
} from './table';

describe('zg.skill.ammoHauler', () => {
  test('one more die for a friend in base contact that shoots', () => {
    const dice = (y) =>
      strikeAfter(
        acting('AIMED_FIRE', [at('stormer-alpha', 5, 10), at('tech-ops', 5, y), spent('amaroq', 20, 10)]),
        shoot('alpha', 'claviger', 'amaroq'),
      ).dice;
    expect([11.8, 12].map(dice)).toEqual([4, 3]);
  });

  test('but not in melee', () => {
    const played = acting('FIGHT', [
      at('stormer-alpha', 5, 10),
      at('tech-ops', 5, 11.8),
      spent('amaroq', 7.4, 10),
    ]);
    expect(strikeAfter(played, melee('alpha', 'claviger', 'amaroq')).dice).toBe(3);
  });
});

describe('zg.skill.bodyguard', () => {
  const TAKE = { type: 'takeLoss', figure: 'hyane' };
  const hit = (y, face) =>
    acting('RUN_AND_GUN', [at('amaroq', 15, 10), spent('stormer-alpha', 5, 10), spent('hyane', 5, y)]).play(
      shoot('amaroq', 'meson-cannon', 'alpha'),
      { toHit: [10, 1, 1, 1], combatDie: [face], armor: ones(4) },
    );
  const defenses = (played) => ['alpha', 'hyane'].map((id) => played.figure(id).defenses);

  test('its seat is asked about each loss', () => {
    const played = hit(11.7, 8);
    expect([played.awaited, played.legalActions]).toEqual([
      { seat: 'guardcorps', decision: 'TAKE_LOSS', figure: null },
      [TAKE, DECLINE],
    ]);
    expect(defenses(played.copy().play(TAKE).play(DECLINE))).toEqual([2, 0]);
    played.play(TAKE).play(TAKE);
    expect([played.figure('alpha').defenses, played.figure('hyane').status, played.awaited.decision]).toEqual(
      [3, 'REMOVED', 'CONTINUE'],
    );
  });

  test('out of contact, nobody is asked', () => {
    expect(defenses(hit(12, 1))).toEqual([2, 1]);
  });
});

describe('zg.skill.supportKiller', () => {
  test('misses are rerolled against a Support, and not against a Zeoform', () => {
    const hunting = () =>
      acting('AIMED_FIRE', [at('hyane', 5, 10), spent('bokujin', 15, 10), spent('amaroq', 15, 20)]);
    const played = hunting().play(shoot('hyane', 'sac-53', 'bokujin'), {
      toHit: [6, 1, 1, 1, 1],
      rerollToHit: [6, 1, 1, 1],
      combatDie: [1],
      armor: [10],
    });
    expect(played.figure('bokujin').defenses).toBe(0);
    expect(hunting().play(shoot('hyane', 'sac-53', 'amaroq'), miss(5)).awaited.seat).toBe('pact');
  });
});

describe('zg.skill.zeoHunter', () => {
  const lance = (rolls) =>
    acting('RUN_AND_GUN', [at('skerpskutter', 15, 10), spent('stormer-alpha', 5, 10)]).play(
      shoot('skerpskutter', 'az-lance', 'alpha'),
      rolls,
    );
  const reroll = (dice) => ({ type: 'reroll', figure: 'skerpskutter', dice });
  const armor = [8, 1, 1, 1];

  test('it chooses between its misses and its Combat Die', () => {
    const offered = () => lance({ toHit: [10, 1], combatDie: [2] });
    expect(offered().legalActions).toEqual([reroll('MISSES'), reroll('COMBAT_DIE'), DECLINE]);
    const outcomes = [
      offered().play(reroll('MISSES'), { rerollToHit: [10], armor }),
      offered().play(reroll('COMBAT_DIE'), { rerollCombatDie: [6], armor }),
      offered().play(DECLINE, { armor }),
    ];
    expect(outcomes.map((played) => played.figure('alpha'))).toMatchObject([
      { defenses: 2, overloads: [] },
      { defenses: 3, overloads: ['BURN'] },
      { defenses: 3, overloads: [] },
    ]);
  });

  test('a reroll that can only help is taken by itself', () => {
    expect(
      lance({ toHit: [1, 1], rerollToHit: [10, 10], combatDie: [1], armor }).figure('alpha').defenses,
    ).toBe(2);
    expect(
      lance({ toHit: [10, 10], combatDie: [1], rerollCombatDie: [8], armor }).figure('alpha').defenses,
    ).toBe(1);
    expect(lance({ toHit: [10, 10], combatDie: [2] }).legalActions).toEqual([reroll('COMBAT_DIE'), DECLINE]);
  });
});

describe('zg.skill.warper', () => {
  test('a line within 6" of it is Obscured, for friend and foe', () => {
    const figures = (y) => [
      spent('amaroq', 30, 10, { tokens: 1 }),
      spent('stormer-alpha', 5, 10),
      spent('warper', 18, y),
    ];
    const needed = (y) =>
      strikeAfter(acting('AIMED_FIRE', figures(y)), shoot('amaroq', 'hivestream-shatter', { x: 5, y: 12 }))
        .needed;
    expect([16, 18].map(needed)).toEqual([4, 3]);
    expect(game(figures(16)).lineOfSight('alpha', 'amaroq')).toMatchObject({
      obscured: true,
      blockers: [{ kind: 'WARPER' }],
    });
  });

  test('an enemy within 6" has a Snapshot Range of 6", which Aimed Fire ignores', () => {
    const rule = (mode, y) =>
      ruleAgainst(
        acting(mode, [at('stormer-alpha', 5, 10), at('amaroq', 15, 10), at('warper', 5, y)]),
        shoot('alpha', 'claviger', 'amaroq'),
      );
    expect([rule('RUN_AND_GUN', 17.7), rule('RUN_AND_GUN', 17.8), rule('AIMED_FIRE', 17.7)]).toEqual([
      'zg.skill.warper',
      null,
      null,
    ]);
  });
});
