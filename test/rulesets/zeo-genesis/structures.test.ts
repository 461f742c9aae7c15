import {
  acting,
  activate,
  at,
  DECLINE,
  end,
  forceOf,
  game,
  melee,
  move,
  offTable,
  react,
  REGROUP,
  ruleAgainst,
  shoot,
  site,
  spent,
  strikeAfter,
} from './table';

const place = (figure, objective) => ({ type: 'deployStructure', figure, objective });
/** A structure at 10,10, with the figures about it. */
const around = (structure, securedBy, figures, more = {}) =>
  game([...figures, offTable(structure)], {
    objectives: [site('a', 10, 10, { structure, securedBy })],
    ...more,
  });

describe('zg.structures', () => {
  const objectives = [
    site('held', 10, 10, { securedBy: 'guardcorps' }),
    site('crowded', 5, 5, { securedBy: 'guardcorps' }),
    site('far', 30, 30),
    site('spare', 20, 10, { securedBy: 'guardcorps' }),
  ];
  const figures = [
    spent('trooper', 5, 5),
    offTable('data-relay'),
    offTable('resource-collector'),
    at('amaroq', 30, 20),
  ];

  test("a Static one goes in its owner's half, at deployment", () => {
    const played = game(figures, { objectives });
    expect(played.legalActions).toEqual([
      place('resource-collector', 'held'),
      place('resource-collector', 'spare'),
    ]);
    expect(played.refusal(place('resource-collector', 'far')).detail).toContain("enemy's half");
  });

  test('a Deployable one goes on a clear, secured objective, at a Regroup', () => {
    const played = game(figures, { objectives }).play(place('resource-collector', 'spare')).play(REGROUP);
    expect(played.legalActions).toEqual([place('data-relay', 'held'), DECLINE]);
    expect(played.refusal(place('data-relay', 'crowded')).detail).toContain('trooper is in the way');
    expect(played.play(place('data-relay', 'held')).figure('data-relay')).toMatchObject({
      position: { x: 10, y: 10 },
      size: 2,
    });
    expect(played.awaited.seat).toBe('pact');
  });

  test('variations: all Static, or all Deployable with one to call in', () => {
    const choices = (played) => [...new Set(played.legalActions.flatMap(({ figure }) => figure ?? []))];
    expect(choices(game(figures, { objectives, options: { structures: 'ALL_STATIC' } }))).toEqual([
      'data-relay',
      'resource-collector',
    ]);
    const played = game(figures, {
      objectives,
      options: { structures: 'ALL_DEPLOYABLE', structureLimit: 1 },
    }).play(REGROUP);
    expect(choices(played)).toEqual(['data-relay', 'resource-collector']);
    expect(played.play(place('resource-collector', 'held')).awaited.seat).toBe('pact');
  });

  test('its objective is measured from its edge', () => {
    const played = around('energy-outlet', 'pact', [at('trooper', 7.4, 10), at('amaroq', 30, 30)]);
    expect(
      played.play(activate('trooper', 'FIGHT')).play(end('trooper')).view().objectiveMarkers[0].securedBy,
    ).toBe('guardcorps');
  });

  test('it takes no attack dice, and is destroyed when Damage and a D10 reach its rating', () => {
    const after = (face) =>
      around('energy-outlet', 'pact', [at('stormer-alpha', 2, 10), at('amaroq', 30, 30)])
        .play(activate('alpha', 'AIMED_FIRE'))
        .play(shoot('alpha', 'claviger', 'energy-outlet'), { demolition: [face] });
    expect([7, 8].map((face) => after(face).figure('energy-outlet').status)).toEqual(['ACTIVE', 'REMOVED']);
    expect(after(8).view().objectiveMarkers[0]).toMatchObject({ structure: null, securedBy: 'pact' });
  });

  test('an attack that cannot destroy it has no chance of a hit, and is not logged as one', () => {
    const played = around('data-relay', 'pact', [at('bokujin', 15, 10), at('trooper', 5, 5)]);
    const shot = shoot('bokujin', 'rip-pistol', 'data-relay');
    const { needed, outcomes } = played.play(activate('bokujin', 'AIMED_FIRE')).odds(shot);
    expect([needed, ...outcomes.map(({ probability }) => probability)]).toEqual([11, 0, 0, 0]);
    expect(played.play(shot, { demolition: [10] }).events).toContainEqual(
      expect.objectContaining({ hitsScored: 0, text: 'bokujin does no harm to data-relay.' }),
    );
  });

  describe('where destroying them wins', () => {
    const more = {
      objectives: [site('a', 10, 10, { securedBy: 'guardcorps' })],
      options: { demolitionWins: true },
    };

    test('a side calls its own in as soon as it can, even by a timeout', () => {
      const played = game([spent('trooper', 5, 5), offTable('data-relay'), at('amaroq', 30, 20)], more).play(
        REGROUP,
      );
      expect(ruleAgainst(played, DECLINE)).toBe('zg.structures');
      expect(played.referee.ruleset.passive(played.state)).toEqual(place('data-relay', 'a'));
    });

    test('and cannot put that off by standing on the site', () => {
      const rules = (...others) => {
        const played = acting('FIGHT', [at('trooper', 7, 10), ...others], more);
        return [8.4, 8.9].map((x) => ruleAgainst(played, move('trooper', x, 10)));
      };
      expect(rules(offTable('data-relay'), at('amaroq', 30, 20))).toEqual([null, 'zg.structures']);
      expect(rules(offTable('data-relay'), at('bokujin', 10.1, 10))).toEqual([null, null]);
      expect(rules(at('amaroq', 30, 20))).toEqual([null, null]);
    });

    test('one that can never be placed need not be destroyed', () => {
      const result = (structureLimit) =>
        around(
          'energy-outlet',
          'pact',
          [at('stormer-alpha', 2, 10), at('amaroq', 30, 30), offTable('data-relay', { side: 'pact' })],
          {
            options: { demolitionWins: true, structureLimit },
          },
        )
          .play(activate('alpha', 'AIMED_FIRE'))
          .play(shoot('alpha', 'claviger', 'energy-outlet'), { demolition: [10] }).result?.reason;
      expect([result(1), result(2)]).toEqual(['DEMOLITION', undefined]);
    });

    test('nor need one whose side has no Regroup left to call it in at', () => {
      const razed = (securedBy) =>
        game(
          [
            at('stormer-alpha', 2, 10),
            spent('amaroq', 30, 30),
            offTable('energy-outlet'),
            offTable('data-relay', { side: 'pact' }),
          ],
          {
            objectives: [site('a', 10, 10, { structure: 'energy-outlet' }), site('b', 20, 20, { securedBy })],
            options: { demolitionWins: true, regroupQuota: 1 },
          },
        )
          .play(activate('alpha', 'AIMED_FIRE'))
          .play(shoot('alpha', 'claviger', 'energy-outlet'), { demolition: [10] })
          .play(REGROUP);
      expect(razed(undefined).result).toMatchObject({ winner: 'guardcorps', reason: 'DEMOLITION' });
      expect(razed('pact').play(place('data-relay', 'b')).result).toBeNull();
    });
  });
});

describe('zg.structure.target', () => {
  test('it engages nobody, never acts, and is no target for its owner', () => {
    const played = around('data-relay', 'pact', [at('bokujin', 11.6, 10), at('trooper', 5, 5)], {
      options: { useImpetus: true },
      guardcorps: { impetus: 1 },
    });
    played
      .play(activate('bokujin', 'AIMED_FIRE'))
      .play(shoot('bokujin', 'rip-pistol', 'data-relay'), { demolition: [10] });
    expect(ruleAgainst(played, activate('data-relay', 'FIGHT', 'IMPETUS'))).toBe('zg.structure.target');
    expect(
      ruleAgainst(played.play(activate('trooper', 'AIMED_FIRE')), shoot('trooper', 'sar-79', 'data-relay')),
    ).toBe('zg.weapon');
  });
});

describe('zg.structure.relay', () => {
  const options = { useImpetus: true };

  test('1 Impetus for whoever holds it, or 2 with a Hacker or Tactician in contact', () => {
    const impetus = (holder, x, skills) =>
      forceOf(
        around('data-relay', holder, [spent('bokujin', x, 10, { skills }), at('trooper', 30, 30)], {
          options,
        }).play(REGROUP),
        'pact',
      ).impetus;
    expect([
      impetus('guardcorps', 11.6, ['HACKER']),
      impetus('pact', 12, ['HACKER']),
      impetus('pact', 11.6, ['HACKER']),
      impetus('pact', 11.6, ['TACTICIAN']),
    ]).toEqual([0, 1, 2, 2]);
  });

  test('a Hacker in contact rerolls', () => {
    const played = around('data-relay', 'pact', [at('stormer-alpha', 30, 30), at('bokujin', 11.6, 10)], {
      options,
    });
    expect(played.play(activate('alpha', 'FIGHT', 'IMPETUS'), { hack: [9, 10] }).awaited.decision).toBe(
      'ACTIVATE',
    );
  });
});

describe('zg.structure.collector', () => {
  test('1 Cohesion beside that of its objective, or 2 with an Engineer in contact', () => {
    const cohesion = (x) => {
      const figures = [spent('tech-ops', x, 10), spent('stormer-alpha', 5, 30), at('amaroq', 30, 30)];
      return forceOf(
        around('resource-collector', 'guardcorps', figures, {
          options: { useCohesion: true },
          guardcorps: { cohesion: 1 },
        }).play(REGROUP),
        'guardcorps',
      ).cohesion;
    };
    expect([12, 11.6].map(cohesion)).toEqual([3, 4]);
  });

  test('an Engineer in contact rerolls for a Defense, but not for an Overload', () => {
    const played = around('resource-collector', 'guardcorps', [
      at('tech-ops', 11.6, 10, { defenses: 0, overloads: ['SHOCK'] }),
      at('amaroq', 30, 30),
    ]);
    const repair = (token) => ({
      type: 'repair',
      figure: 'tech-ops',
      target: 'tech-ops',
      token,
      instead: 'MOVE',
    });
    played.play(activate('tech-ops', 'FIGHT'));
    expect(['DEFENSE', 'SHOCK'].map((token) => played.odds(repair(token)).outcomes[0].probability)).toEqual([
      expect.closeTo(0.51),
      expect.closeTo(0.3),
    ]);
    played.play(repair('SHOCK'), { repair: [1] }).play(repair('DEFENSE'), { repair: [1, 8] });
    expect(played.figure('tech-ops').defenses).toBe(1);
  });
});

describe('zg.structure.outlet', () => {
  test('activating at a secured one gives 1 Speed, Target and Melee for the whole activation', () => {
    const start = (holder) =>
      around('energy-outlet', holder, [
        at('bokujin', 11.6, 10),
        at('trooper', 19.8, 10, { facing: 270 }),
      ]).play(activate('bokujin', 'FIGHT'));
    expect(ruleAgainst(start('guardcorps'), move('bokujin', 18.6, 10))).toBe('zg.move');
    const played = start('pact').play(move('bokujin', 18.6, 10));
    expect(strikeAfter(played, react('trooper', 'COUNTERFIRE', { weapon: 'sar-79' })).needed).toBe(7);
    expect(
      strikeAfter(played.play(DECLINE).play(melee('bokujin', 'utility-blade', 'trooper')), DECLINE).dice,
    ).toBe(4);
  });

  test('so does reacting at one, but not standing there', () => {
    const played = around('energy-outlet', 'pact', [
      at('trooper', 12.8, 10),
      at('bokujin', 11.6, 10, { facing: 90 }),
    ]);
    played.play(activate('trooper', 'FIGHT')).play(melee('trooper', 'vibro-blade', 'bokujin'));
    expect([strikeAfter(played, DECLINE), strikeAfter(played, react('bokujin', 'PARRY'))]).toMatchObject([
      { needed: 6, armor: 0 },
      { needed: 7, armor: 3 },
    ]);
  });

  test('destroyed, it gives Inhibit to every figure within 3"', () => {
    const played = around('energy-outlet', 'pact', [
      at('stormer-alpha', 5, 10),
      at('bokujin', 14.6, 10),
      at('gun-buddy', 10, 14.6),
    ]);
    played
      .play(activate('alpha', 'RUN_AND_GUN'))
      .play(shoot('alpha', 'claviger', 'energy-outlet'), { demolition: [10] });
    expect(['alpha', 'bokujin', 'gun-buddy'].map((id) => played.figure(id).overloads)).toEqual([
      ['INHIBIT'],
      ['INHIBIT'],
      [],
    ]);
  });
});
