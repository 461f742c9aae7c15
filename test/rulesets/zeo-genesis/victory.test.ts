import { ScriptedGame } from '../../support/scripted-game';
import {
  acting,
  activate,
  at,
  DECLINE,
  end,
  forceOf,
  game,
  listed,
  melee,
  offTable,
  ones,
  react,
  REGROUP,
  scenario,
  shoot,
  site,
  spent,
} from './table';

const KILL = { toHit: [10, 1, 1], combatDie: [1] };

describe('zg.cohesion', () => {
  const options = { useCohesion: true };

  test('a removed figure costs its Cohesion', () => {
    const played = acting(
      'AIMED_FIRE',
      [at('stormer-alpha', 5, 5), spent('bokujin', 15, 5, { defenses: 0 }), at('amaroq', 30, 30)],
      { options },
    );
    expect(forceOf(played.play(shoot('alpha', 'claviger', 'bokujin'), KILL), 'pact').cohesion).toBe(4);
  });

  test.each([
    ['recovers 1 for each objective', 1, 2, 0, 3],
    ['never passes its starting value', 2, 3, 0, 3],
    ["then loses the enemy's lead", 3, 1, 3, 1],
  ])('at a Regroup a side %s', (_what, cohesion, own, theirs, after) => {
    const holders = [...Array(own).fill('guardcorps'), ...Array(theirs).fill('pact')];
    const objectives = holders.map((securedBy, index) => site(`o${index}`, 5 + 5 * index, 20, { securedBy }));
    const played = game([spent('stormer-alpha', 5, 5), at('amaroq', 30, 5)], {
      options,
      objectives,
      guardcorps: { cohesion },
    });
    expect(forceOf(played.play(REGROUP), 'guardcorps').cohesion).toBe(after);
  });
});

describe('zg.objectives', () => {
  const holderAfter = (x, enemyX, securedBy?) => {
    const played = acting('FIGHT', [at('trooper', x, 10), at('bokujin', enemyX, 10)], {
      objectives: [site('a', 10, 10, { securedBy })],
    });
    return played.play(end('trooper')).view().objectiveMarkers[0].securedBy;
  };

  test('within 1" of the edge of its site, with no enemy within 3" of that', () => {
    expect([holderAfter(7.4, 14.61), holderAfter(7.39, 30), holderAfter(7.4, 14.6)]).toEqual([
      'guardcorps',
      null,
      null,
    ]);
  });

  test('it stays secured until the enemy does the same', () => {
    expect([holderAfter(5, 30, 'pact'), holderAfter(9, 30, 'pact')]).toEqual(['pact', 'guardcorps']);
  });

  test('the variation for battlefield control leaves them out', () => {
    const played = game([at('trooper', 5, 5), at('bokujin', 30, 5)], {
      objectives: [site('a', 5, 5)],
      options: { useObjectives: false },
    });
    expect(played.view().objectiveMarkers).toEqual([]);
  });

  test.each([
    ['with inches to spare', 14, 16.5],
    ['only just', 12, 21.15],
  ])('a listed move secures one that is in reach %s, and says so', (_how, x, y) => {
    const played = acting('RUN_AND_GUN', [at('stormer-alpha', x, y), at('amaroq', 30, 3)], {
      objectives: [site('a', 12, 12, { name: 'the Depot' })],
    });
    const hinted = listed(played, 'move').find((action) =>
      played.referee.hint(played.state, action).text.endsWith('to secure the Depot'),
    );
    played.play(hinted).play(end('alpha'));
    expect(played.events.map(({ text }) => text)).toContain('alpha secures the Depot.');
  });

  test('that move leaves room for a structure', () => {
    const played = acting(
      'RUN_AND_GUN',
      [at('stormer-alpha', 14, 16.5, { tokens: 1 }), spent('amaroq', 30, 3), offTable('data-relay')],
      { objectives: [site('a', 12, 12)] },
    );
    played.play(listed(played, 'move')[0]).play(end('alpha')).play(REGROUP).play(REGROUP);
    expect(listed(played, 'deployStructure')).toHaveLength(1);
  });
});

describe('zg.victory', () => {
  test('removing the last enemy figure wins at once', () => {
    const played = acting('RUN_AND_GUN', [
      at('stormer-alpha', 5, 5),
      spent('gun-buddy', 15, 5),
      offTable('energy-outlet'),
    ]);
    expect(played.play(shoot('alpha', 'claviger', 'gun-buddy'), KILL).result).toMatchObject({
      winner: 'guardcorps',
      reason: 'ELIMINATION',
    });
  });

  test('a side with no Cohesion loses when the activation ends, and it is a draw if both have none by then', () => {
    const more = { options: { useCohesion: true }, guardcorps: { cohesion: 1 }, pact: { cohesion: 1 } };
    const played = acting('FIGHT', [at('stormer-alpha', 5, 5), at('amaroq', 7.4, 5)], more).play(
      melee('alpha', 'krait', 'amaroq'),
    );
    played.play(DECLINE, { toHit: [10, ...ones(4)], combatDie: [2], armor: ones(4) });
    expect(played.result).toBeNull();
    expect(played.copy().play(end('alpha')).result).toMatchObject({
      winner: 'guardcorps',
      reason: 'COHESION',
    });
    played.play(melee('alpha', 'claviger', 'amaroq'));
    played.play(react('amaroq', 'COUNTERATTACK', { weapon: 'amaroq-blade' }), {
      toHit: [...ones(8), 10],
      combatDie: [2],
      armor: ones(4),
    });
    expect(played.play(end('alpha')).result).toMatchObject({ outcome: 'DRAW', reason: 'MUTUAL_DEFEAT' });
  });

  test("three objectives win during either side's Regroup, and not before", () => {
    const objectives = [10, 15, 20].map((x) => site(`o${x}`, x, 20, { securedBy: 'pact' }));
    const played = game([spent('trooper', 5, 5), at('amaroq', 30, 5)], {
      objectives,
      options: { objectivesToWin: 3 },
    });
    expect(played.result).toBeNull();
    expect(played.play(REGROUP).result).toMatchObject({
      winner: 'pact',
      reason: 'OBJECTIVES',
      scores: [{ value: 0 }, { value: 3 }],
    });
  });

  test('variation: two objectives with structures, counting one placed in that Regroup', () => {
    const objectives = [
      site('a', 10, 20, { securedBy: 'guardcorps', structure: 'resource-collector' }),
      site('b', 20, 20, { securedBy: 'guardcorps' }),
    ];
    const figures = [
      spent('trooper', 5, 5),
      offTable('resource-collector'),
      offTable('data-relay'),
      at('amaroq', 30, 5),
    ];
    const played = game(figures, { objectives, options: { fortifiedToWin: 2 } }).play(REGROUP);
    expect(played.result).toBeNull();
    expect(played.play({ type: 'deployStructure', figure: 'data-relay', objective: 'b' }).result.winner).toBe(
      'guardcorps',
    );
  });

  test('variation: destroying every enemy structure', () => {
    const figures = [
      at('stormer-alpha', 5, 5),
      at('amaroq', 30, 30),
      offTable('energy-outlet'),
      offTable('resource-collector', { side: 'pact', status: 'REMOVED' }),
    ];
    const played = acting('AIMED_FIRE', figures, {
      objectives: [site('a', 15, 5, { structure: 'energy-outlet' })],
      options: { demolitionWins: true },
    });
    expect(played.play(shoot('alpha', 'claviger', 'energy-outlet'), { demolition: [8] }).result.reason).toBe(
      'DEMOLITION',
    );
  });
});

describe('zg.limit', () => {
  const atLimit = (more, defenses = 3) => {
    const figures = [spent('stormer-alpha', 5, 5, { defenses }), at('amaroq', 30, 5)];
    return game(figures, { guardcorps: { regroups: 11 }, ...more }).play(REGROUP).result;
  };

  test('the twelfth Regroup is decided by objectives, then Cohesion, then Defenses', () => {
    const options = { useCohesion: true };
    expect(atLimit({ options, objectives: [site('a', 9, 20, { securedBy: 'guardcorps' })] }).winner).toBe(
      'guardcorps',
    );
    expect(atLimit({ options }).winner).toBe('pact');
    expect(atLimit({}, 2).winner).toBe('pact');
    expect(atLimit({})).toMatchObject({ outcome: 'DRAW', reason: 'REGROUP_LIMIT' });
    expect(atLimit({ guardcorps: { regroups: 10 } })).toBeNull();
  });

  test('rationed Regroups end the game once both sides have nothing left', () => {
    const played = new ScriptedGame(
      scenario([at('trooper', 5, 5), spent('amaroq', 30, 5)], { options: { regroupQuota: 0 } }),
    );
    expect(played.play(activate('trooper', 'FIGHT')).play(end('trooper')).result).toMatchObject({
      winner: 'pact',
      reason: 'REGROUP_LIMIT',
    });
  });
});
