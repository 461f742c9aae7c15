import { zeoGenesis } from '../../../src/rulesets/zeo-genesis';
import {
  acting,
  activate,
  at,
  block,
  DECLINE,
  end,
  game,
  listed,
  melee,
  miss,
  move,
  ones,
  react,
  ruleAgainst,
  shoot,
  spent,
  strikeAfter,
} from './table';

describe('zg.mode.runAndGun', () => {
  test('two moves and one snapshot, in any order, and no melee', () => {
    const played = acting('RUN_AND_GUN', [at('stormer-alpha', 5, 5), spent('amaroq', 20, 5)]);
    played.play(move('alpha', 6, 5)).play(shoot('alpha', 'claviger', 'amaroq'), miss(3));
    expect(ruleAgainst(played, shoot('alpha', 'claviger-smart', 'amaroq'))).toBe('zg.mode.runAndGun');
    expect(ruleAgainst(played, melee('alpha', 'krait', 'amaroq'))).toBe('zg.mode.runAndGun');
    expect(played.play(move('alpha', 7, 5)).awaited.seat).toBe('pact');
  });

  test('no part of a move comes within 2" of an enemy', () => {
    const played = acting('RUN_AND_GUN', [at('stormer-alpha', 5, 5), spent('amaroq', 12, 5)]);
    expect(played.refusal(move('alpha', 7.6, 5))).toBeNull();
    expect(ruleAgainst(played, move('alpha', 7.7, 5))).toBe('zg.mode.runAndGun');
    const there = {
      type: 'move',
      figure: 'alpha',
      path: [
        { x: 8, y: 5 },
        { x: 6, y: 5 },
      ],
    };
    expect(ruleAgainst(played, there)).toBe('zg.mode.runAndGun');
  });

  test('it cannot be declared within 2"', () => {
    const rule = (x) =>
      ruleAgainst(game([at('stormer-alpha', 5, 5), at('amaroq', x, 5)]), activate('alpha', 'RUN_AND_GUN'));
    expect([rule(9.39), rule(9.4)]).toEqual(['zg.mode.runAndGun', null]);
  });
});

describe('zg.mode.aimedFire', () => {
  test('no move, but any enemy in sight at any range', () => {
    const played = acting('AIMED_FIRE', [
      at('trooper', 2, 2),
      spent('bokujin', 2, 10),
      spent('gun-buddy', 34, 34),
    ]);
    expect(ruleAgainst(played, move('trooper', 3, 2))).toBe('zg.mode.aimedFire');
    expect(
      played
        .copy()
        .play({ ...end('trooper'), facing: 17 })
        .figure('trooper').facing,
    ).toBe(17);
    expect(played.play(shoot('trooper', 'sar-79', 'gun-buddy'), miss(4)).awaited.seat).toBe('pact');
  });

  test('it cannot be declared within 2"', () => {
    expect(
      ruleAgainst(game([at('stormer-alpha', 5, 5), at('amaroq', 9, 5)]), activate('alpha', 'AIMED_FIRE')),
    ).toBe('zg.mode.aimedFire');
  });
});

describe('zg.mode.charge', () => {
  test('a snapshot, then moves, then the melee attack', () => {
    const played = acting('CHARGE', [at('stormer-alpha', 5, 5), spent('amaroq', 12, 5)]);
    expect(ruleAgainst(played, melee('alpha', 'krait', 'amaroq'))).toBe('zg.mode.charge');
    expect(ruleAgainst(played.copy().play(move('alpha', 6, 5)), shoot('alpha', 'claviger', 'amaroq'))).toBe(
      'zg.mode.charge',
    );
    played.play(shoot('alpha', 'claviger', 'amaroq'), miss(3)).play(move('alpha', 9.6, 5));
    expect(played.play(melee('alpha', 'krait', 'amaroq'), miss(5)).awaited.seat).toBe('pact');
  });
});

describe('zg.mode.fight', () => {
  const engaged = () => [at('trooper', 5, 5), spent('bokujin', 6.2, 5), spent('gun-buddy', 6.2, 7)];

  test('a figure in base contact must Fight, and attack before it leaves or stops', () => {
    const played = game(engaged());
    expect(played.legalActions.map(({ mode }) => mode)).toEqual(['FIGHT']);
    played.play(activate('trooper', 'FIGHT'));
    expect([end('trooper'), move('trooper', 2, 5)].map((action) => ruleAgainst(played, action))).toEqual([
      'zg.mode.fight',
      'zg.mode.fight',
    ]);
    expect(played.refusal(move('trooper', 6.2, 3.8))).toBeNull();
    expect(
      played.play(melee('trooper', 'nanowire', 'bokujin'), miss(1)).refusal(move('trooper', 2, 5)),
    ).toBeNull();
  });

  test('its first attack is on an enemy that it began in contact with', () => {
    const between = acting('FIGHT', [
      at('trooper', 5, 5),
      spent('bokujin', 6.2, 5),
      spent('gun-buddy', 5.4, 7.08),
    ]).play(move('trooper', 5.4, 5.95));
    expect(ruleAgainst(between, melee('trooper', 'nanowire', 'gun-buddy'))).toBe('zg.mode.fight');
  });

  test('each move given up is another attack', () => {
    const played = acting('FIGHT', engaged());
    expect(ruleAgainst(played, shoot('trooper', 'sar-79', 'gun-buddy'))).toBe('zg.mode.fight');
    played
      .play(melee('trooper', 'nanowire', 'bokujin'), miss(1))
      .play(melee('trooper', 'vibro-blade', 'bokujin'), miss(2));
    expect(played.view().currentActivation).toMatchObject({ moves: 1, melees: 0 });
    expect(played.play(melee('trooper', 'sar-79', 'bokujin'), miss(4)).awaited.seat).toBe('pact');
  });
});

describe('zg.move', () => {
  const figures = [at('stormer-alpha', 5, 5), at('trooper', 5, 9), at('amaroq', 30, 30)];

  test('a refusal says by how much a move is too long, or what is in its way', () => {
    const played = acting('FIGHT', figures);
    expect(played.refusal(move('alpha', 11, 5))).toBeNull();
    expect(played.refusal(move('alpha', 11.5, 5))).toEqual({
      rule: 'zg.move',
      detail: expect.stringContaining('0.5" too long'),
    });
    expect(played.refusal({ type: 'move', figure: 'alpha', path: [{ x: 5, y: 11 }] }).detail).toContain(
      'trooper is in the way',
    );
    expect(played.refusal({ type: 'move', figure: 'alpha' }).detail).toContain('either "path" or "to"');
  });

  test('climbing costs its height, and dropping nothing', () => {
    const played = acting('FIGHT', figures, { terrain: [block(7, 2, 4, 5, 2)] });
    expect(played.refusal(move('alpha', 9.5, 5)).detail).toContain('0.5" too long');
    expect(played.play(move('alpha', 9, 5)).figure('alpha').position).toEqual({ x: 9, y: 5, z: 2 });
    expect(played.play(move('alpha', 15, 5)).figure('alpha').position).toEqual({ x: 15, y: 5, z: 0 });
  });
});

describe('zg.falling', () => {
  const onRoof = (height) =>
    acting('FIGHT', [at('trooper', 9, 5), at('amaroq', 30, 30)], { terrain: [block(6, 2, 4, 6, height)] });

  test('twice its height ends the move, and gives Shock on a 1–5', () => {
    expect(ruleAgainst(onRoof(2.8), { type: 'move', figure: 'trooper', path: [{ x: 13, y: 5 }] })).toBe(
      'zg.falling',
    );
    const overloads = (face) =>
      onRoof(2.8)
        .play(move('trooper', 10.7, 5), { fall: [face] })
        .figure('trooper').overloads;
    expect([overloads(5), overloads(6)]).toEqual([['SHOCK'], []]);
  });

  test('a shorter drop does neither', () => {
    expect(
      onRoof(2.79)
        .play(move('trooper', 13, 5))
        .figure('trooper').overloads,
    ).toEqual([]);
  });
});

describe('zg.arcs', () => {
  test('a figure ends a move facing as it likes, or else towards the nearest enemy', () => {
    const played = acting('FIGHT', [at('trooper', 5, 5), at('amaroq', 6, 30)]);
    expect(
      played
        .copy()
        .play(move('trooper', 6, 5, { facing: 33 }))
        .figure('trooper').facing,
    ).toBe(33);
    expect(played.play(move('trooper', 6, 5)).figure('trooper').facing).toBe(180);
  });

  test('a shooter turns to its target, but Counterfire needs the 180° in front', () => {
    const shotAt = (facing) =>
      acting('RUN_AND_GUN', [at('trooper', 5, 5, { facing: 270 }), at('bokujin', 15, 5, { facing })]).play(
        shoot('trooper', 'sar-79', 'bokujin'),
      );
    const counterfire = react('bokujin', 'COUNTERFIRE', { weapon: 'rip-pistol' });
    expect([0, 1].map((facing) => ruleAgainst(shotAt(facing), counterfire))).toEqual([
      null,
      'zg.react.counterfire',
    ]);
    expect(shotAt(1).figure('trooper').facing).toBe(90);
    expect(shotAt(1).lineOfSight('bokujin', 'trooper')).toMatchObject({ visible: false, rule: 'zg.arcs' });
  });

  test('a scenario may narrow the front arc, for Counterfire and for sight alike', () => {
    const shotWith = (frontArc) =>
      acting('RUN_AND_GUN', [at('trooper', 5, 5), at('bokujin', 15, 5, { facing: 320 })], {
        options: { frontArc },
      }).play(shoot('trooper', 'sar-79', 'bokujin'));
    const counterfire = react('bokujin', 'COUNTERFIRE', { weapon: 'rip-pistol' });
    const games = [100, 98].map(shotWith);
    expect(games.map((played) => ruleAgainst(played, counterfire))).toEqual([null, 'zg.react.counterfire']);
    expect(games.map((played) => played.lineOfSight('bokujin', 'trooper').visible)).toEqual([true, false]);
    const from = { figure: null, position: { x: 1, y: 1 }, facing: 0 };
    const [wide, narrow] = games.map(({ referee, state }) => referee.ruleset.sight.dependsOn(state, from));
    expect(wide.pieces).not.toBe(narrow.pieces);
  });

  test('a last turn needs an action to make it with', () => {
    const played = acting('RUN_AND_GUN', [at('trooper', 5, 5), at('bokujin', 15, 5)])
      .play(move('trooper', 6, 5))
      .play(move('trooper', 7, 5));
    expect(ruleAgainst(played, { ...end('trooper'), facing: 0 })).toBe('zg.arcs');
  });
});

describe('zg.charge', () => {
  const charged = (mode) => acting(mode, [at('stormer-alpha', 5, 5), spent('amaroq', 12, 5)]);

  test('a Charge takes an Armor die, and a Fight does not', () => {
    const armor = (mode) =>
      strikeAfter(charged(mode).play(move('alpha', 9.6, 5)), melee('alpha', 'krait', 'amaroq')).armor;
    expect([armor('CHARGE'), armor('FIGHT')]).toEqual([3, 4]);
  });

  test('a weapon is used once, whichever round it fires', () => {
    const played = charged('CHARGE')
      .play(shoot('alpha', 'claviger-smart', 'amaroq'), miss(3))
      .play(move('alpha', 9.6, 5));
    expect(ruleAgainst(played, melee('alpha', 'claviger', 'amaroq'))).toBe('zg.charge');
  });

  test('a ranged weapon in melee adds no Melee, and has no blast', () => {
    const played = acting('FIGHT', [at('trooper', 5, 5), spent('bokujin', 6.2, 5), spent('warper', 7.5, 5)]);
    played.play(melee('trooper', 'gpg-grenade', 'bokujin'), miss(2));
    expect(played.events.filter(({ type }) => type === 'strikeResolved')).toHaveLength(1);
  });

  test('it cannot shoot and run away', () => {
    const played = acting('CHARGE', [at('stormer-alpha', 18, 18), spent('amaroq', 18, 15)]);
    played.play(shoot('alpha', 'claviger', 'amaroq'), miss(3));
    expect(played.refusal(move('alpha', 18, 24))).toEqual({
      rule: 'zg.charge',
      detail: 'alpha is charging, and must end the move nearer to an enemy.',
    });
    const { cells } = zeoGenesis.reach(played.state, played.state.figures[0]);
    expect(cells).not.toHaveLength(0);
    expect(cells.filter((to) => played.refusal(move('alpha', to.x, to.y)))).toEqual([]);
  });

  test('both moves close on one and the same enemy', () => {
    const played = acting('CHARGE', [
      at('trooper', 18, 18),
      spent('amaroq', 30, 18),
      spent('bokujin', 6, 18),
    ]);
    played.play(move('trooper', 20, 18));
    expect(played.refusal(move('trooper', 17, 18)).detail).toContain('nearer to amaroq');
    expect(played.refusal(move('trooper', 23, 19))).toBeNull();
  });

  test('an enemy that dodges is closed on where it now stands', () => {
    const played = acting('CHARGE', [at('stormer-alpha', 5, 5), at('amaroq', 12, 5)]);
    played.play(move('alpha', 9.6, 5)).play(react('amaroq', 'DODGE', { to: { x: 12, y: 11 } }));
    expect([move('alpha', 11, 8), move('alpha', 11, 3)].map((action) => ruleAgainst(played, action))).toEqual(
      [null, 'zg.charge'],
    );
  });

  test('its melee action cannot be given up before it is in contact', () => {
    const repair = {
      type: 'repair',
      figure: 'tech-ops',
      target: 'tech-ops',
      token: 'DEFENSE',
      instead: 'MELEE',
    };
    const after = (x) =>
      acting('CHARGE', [at('tech-ops', 5, 5, { defenses: 0 }), spent('bokujin', 10, 5)]).play(
        move('tech-ops', x, 5),
      );
    expect([ruleAgainst(after(8), repair), ruleAgainst(after(8.8), repair)]).toEqual(['zg.charge', null]);
  });
});

describe('zg.contact', () => {
  const KRAIT = melee('alpha', 'krait', 'bokujin');
  /** The Bokujin stands at the western edge of a roof. */
  const below = (x, height) =>
    game([at('stormer-alpha', x, 17), at('bokujin', 10.6, 17)], { terrain: [block(10, 16, 6, 3, height)] });

  test('a 3" Zeoform at the foot of a 2" roof must Fight the figure at its edge, and can', () => {
    const played = below(8.8, 2);
    expect(played.legalActions).toEqual([activate('alpha', 'FIGHT')]);
    played.play(activate('alpha', 'FIGHT')).play(KRAIT);
    played.play(DECLINE, { toHit: [10, ...ones(4)], combatDie: [1] });
    expect(played.figure('bokujin').defenses).toBe(0);
  });

  test('a 3" roof is out of its reach', () => {
    expect(ruleAgainst(below(8.8, 3).play(activate('alpha', 'FIGHT')), KRAIT)).toBe('zg.melee');
  });

  test('a move up to the ledge is listed, and can be reacted to', () => {
    const played = below(4, 2).play(activate('alpha', 'CHARGE'));
    const toLedge = listed(played, 'move').find(({ to }) => to?.z === 0 && to.x > 8.7 && to.y === 17);
    expect(played.play(toLedge).awaited).toMatchObject({ decision: 'REACT', figure: 'bokujin' });
  });

  test('Run and Gun cannot go there, although the bases stay 2" apart', () => {
    const played = below(4, 2).play(activate('alpha', 'RUN_AND_GUN'));
    expect([8.7, 8.8].map((x) => ruleAgainst(played, move('alpha', x, 17)))).toEqual([
      null,
      'zg.mode.runAndGun',
    ]);
  });
});
