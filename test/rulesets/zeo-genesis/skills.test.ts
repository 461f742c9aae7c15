import {
  acting,
  activate,
  at,
  block,
  DECLINE,
  end,
  forceOf,
  game,
  listed,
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

const followUp = (figure) => ({ ...activate(figure, 'FIGHT'), type: 'followUp' });
const followers = (played) => [...new Set(listed(played, 'followUp').map(({ figure }) => figure))];

describe('zg.skill.team', () => {
  const team = () => [
    at('stormer-alpha', 5, 5),
    at('trooper', 5, 10, { id: 'one', leader: 'alpha' }),
    at('trooper', 5, 15, { id: 'two', leader: 'alpha' }),
    spent('trooper', 5, 20, { id: 'tired', leader: 'alpha' }),
    at('trooper', 5, 25, { id: 'stray' }),
    at('amaroq', 30, 5),
  ];

  test('its Team Players may each follow, in any order and at the usual cost', () => {
    const played = acting('FIGHT', team()).play(end('alpha'));
    expect(followers(played)).toEqual(['one', 'two']);
    expect(ruleAgainst(played, followUp('stray'))).toBe('zg.skill.team');
    played.play(followUp('two')).play(end('two'));
    expect([followers(played), played.figure('two').tokens]).toEqual([['one'], 0]);
    expect(played.play(followUp('one')).play(end('one')).awaited).toMatchObject({
      seat: 'pact',
      decision: 'ACTIVATE',
    });
  });

  test('the seat may decline, and nobody follows a Team Player', () => {
    expect(acting('FIGHT', team()).play(end('alpha')).play(DECLINE).awaited.seat).toBe('pact');
    expect(game(team()).play(activate('one', 'FIGHT')).play(end('one')).awaited.seat).toBe('pact');
  });
});

describe('zg.skill.droneController', () => {
  const flock = () =>
    acting('RUN_AND_GUN', [
      at('bokujin', 15, 5),
      at('gun-buddy', 30, 10, { leader: 'bokujin' }),
      at('warper', 30, 15),
      at('trooper', 5, 5),
    ]);

  test('for its shoot action, its own drones may follow', () => {
    const played = flock().play({ type: 'commandDrones', figure: 'bokujin' });
    expect(ruleAgainst(played, shoot('bokujin', 'rip-pistol', 'trooper'))).toBe('zg.mode.runAndGun');
    expect(followers(played.play(end('bokujin')))).toEqual(['gun-buddy']);
    expect(flock().play(end('bokujin')).awaited.seat).toBe('guardcorps');
  });
});

describe('zg.skill.ranker', () => {
  const REINFORCE = { type: 'reinforce', figure: 'trooper' };
  const enter = (x, y, mode = 'RUN_AND_GUN') => ({ ...activate('trooper', mode), entry: { x, y } });

  test('it may return at a Regroup, bringing no Cohesion', () => {
    const figures = [
      spent('stormer-alpha', 5, 20),
      offTable('trooper', { status: 'REMOVED' }),
      offTable('hyane', { status: 'REMOVED' }),
      at('amaroq', 30, 30),
    ];
    const played = game(figures, { options: { useCohesion: true } }).play(REGROUP);
    expect(played.legalActions).toEqual([REINFORCE, DECLINE]);
    expect(played.copy().play(DECLINE).figure('trooper').status).toBe('REMOVED');
    expect(played.play(REINFORCE).figure('trooper')).toMatchObject({
      status: 'RESERVE',
      tokens: 1,
      defenses: 1,
    });
    expect([forceOf(played, 'guardcorps').cohesion, played.awaited.seat]).toEqual([3, 'pact']);
  });

  test('it comes on at its own edge, more than 9" from every enemy', () => {
    const played = game(
      [spent('hyane', 5, 20), offTable('trooper', { status: 'RESERVE' }), at('bokujin', 30, 0.6)],
      { options: { useImpetus: true } },
    );
    const refused = [
      activate('trooper', 'FIGHT'),
      enter(5, 2),
      enter(5, 35.4),
      enter(19.8, 0.6),
      enter(5, 0.6, 'AIMED_FIRE'),
    ];
    expect(refused.map((action) => ruleAgainst(played, action))).toEqual(Array(5).fill('zg.skill.ranker'));
    expect(played.play(enter(19.7, 0.6)).figure('trooper')).toMatchObject({
      status: 'ACTIVE',
      position: { x: 19.7 },
    });
  });

  test('its token does not put off a Regroup while the edge is closed', () => {
    const guards = [6, 18, 30].map((x) => at('bokujin', x, 2, { id: `guard-${x}` }));
    expect(
      game([spent('hyane', 5, 20), offTable('trooper', { status: 'RESERVE' }), ...guards]).awaited.decision,
    ).toBe('REGROUP');
  });

  test('removed again, it costs no Cohesion', () => {
    const figures = [
      at('stormer-alpha', 5, 20),
      offTable('trooper', { status: 'RESERVE' }),
      at('amaroq', 30, 5),
    ];
    const played = game(figures, { options: { useCohesion: true } })
      .play(enter(10, 0.6))
      .play(end('trooper'))
      .play(activate('amaroq', 'AIMED_FIRE'));
    played.play(shoot('amaroq', 'meson-cannon', 'trooper'), {
      toHit: [10, 1, 1, 1],
      combatDie: [8],
      armor: [1, 1],
    });
    expect([played.figure('trooper').status, forceOf(played, 'guardcorps').cohesion]).toEqual(['REMOVED', 3]);
  });
});

describe('zg.skill.engineer', () => {
  const repair = (target, token, instead = 'MOVE') => ({
    type: 'repair',
    figure: 'tech-ops',
    target,
    token,
    instead,
  });
  const workshop = (mode = 'RUN_AND_GUN') =>
    acting(mode, [
      at('tech-ops', 5, 10, { overloads: ['SHOCK'] }),
      at('stormer-alpha', 6.8, 10, { defenses: 1, overloads: ['BURN', 'SHOCK'] }),
      at('trooper', 3.8, 10, { defenses: 0 }),
      at('amaroq', 30, 30),
    ]);

  test('each try costs an action, and an 8 removes the chosen token', () => {
    const played = workshop()
      .play(repair('alpha', 'DEFENSE'), { repair: [7] })
      .play(repair('alpha', 'DEFENSE'), { repair: [8] });
    expect(ruleAgainst(played, repair('alpha', 'SHOCK'))).toBe('zg.mode.runAndGun');
    played.play(repair('alpha', 'SHOCK', 'SHOOT'), { repair: [10] });
    expect(played.figure('alpha')).toMatchObject({ defenses: 2, overloads: ['BURN'] });
    expect(played.awaited.seat).toBe('pact');
  });

  test('only itself or a Zeoform in contact, and only a token that is there', () => {
    const rules = [
      repair('tech-ops', 'SHOCK'),
      repair('trooper', 'DEFENSE'),
      repair('alpha', 'INHIBIT'),
      repair('tech-ops', 'DEFENSE'),
    ];
    expect(rules.map((action) => ruleAgainst(workshop(), action))).toEqual([
      null,
      ...Array(3).fill('zg.skill.engineer'),
    ]);
  });
});

describe('zg.skill.hacker', () => {
  const options = { useImpetus: true, useCohesion: true };
  const figures = [at('stormer-alpha', 5, 10), at('bokujin', 15, 10)];

  test('a 10 cancels the point, and the seat chooses again', () => {
    const after = (face) =>
      game(figures, { options }).play(activate('alpha', 'FIGHT', 'IMPETUS'), { hack: [face] });
    expect(after(9).awaited.decision).toBe('CONTINUE');
    expect([after(10).awaited, forceOf(after(10), 'guardcorps').impetus]).toEqual([
      { seat: 'guardcorps', decision: 'ACTIVATE', figure: null },
      0,
    ]);
  });

  test('a cancelled reaction can be paid for again', () => {
    const played = acting('RUN_AND_GUN', figures.toReversed(), { options }).play(
      shoot('bokujin', 'rip-pistol', 'alpha'),
    );
    played.play(react('alpha', 'HUNKER_DOWN', { spend: 'IMPETUS' }), { hack: [10] });
    expect(strikeAfter(played, react('alpha', 'HUNKER_DOWN')).armor).toBe(7);
  });

  test('it stops a point of Cohesion from being recovered, but takes none away', () => {
    const cohesion = (count) => {
      const objectives = [10, 20]
        .slice(0, count)
        .map((x) => site(`o${x}`, x, 30, { securedBy: 'guardcorps' }));
      return forceOf(
        game([spent('stormer-alpha', 5, 10), figures[1]], {
          options,
          objectives,
          guardcorps: { cohesion: 1 },
        }).play(REGROUP),
        'guardcorps',
      ).cohesion;
    };
    expect([0, 1, 2].map(cohesion)).toEqual([1, 1, 2]);
  });
});

describe('zg.skill.floater', () => {
  test('it drops any distance, moves on, and rolls nothing', () => {
    const played = acting('FIGHT', [at('gun-buddy', 9, 5), at('trooper', 30, 30)], {
      terrain: [block(6, 2, 4, 6, 10)],
    });
    expect(played.play(move('gun-buddy', 16, 5)).figure('gun-buddy')).toMatchObject({
      position: { x: 16, z: 0 },
      overloads: [],
    });
  });
});
