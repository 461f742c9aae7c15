import { Random } from '../../../src/kernel/dice';
import { figureOf } from '../../../src/kernel/state';
import { refereeOf } from '../../../src/rulesets/registry';
import { zeoGenesis } from '../../../src/rulesets/zeo-genesis';
import { codeBlocks } from '../../support/doc-examples';
import { problemsOf, scenarioOf } from '../../support/scripted-game';
import { at, block, game, offTable, scenario, site } from './table';

const referee = refereeOf('zeo-genesis');
const builtIn = (name, options?) => scenarioOf(`zeo-genesis/${name}`, options);
const opening = (checked) => zeoGenesis.view(zeoGenesis.setUp(checked), null);
const totals = (checked) => opening(checked).forces.map(({ cohesion, impetus }) => [cohesion, impetus]);
const line = (lines, id) => lines.find((each) => each.id === id);

describe('zg.amaroq', () => {
  test("the sheet's force totals come out", () => {
    expect(totals(builtIn('patrol-clash'))).toEqual([
      [6, 1],
      [6, 2],
    ]);
    expect(totals(builtIn('secure-victory'))).toEqual([
      [10, 1],
      [7, 3],
    ]);
    expect(totals(builtIn('the-duel'))).toEqual([
      [0, 0],
      [0, 0],
    ]);
  });
});

describe('zg.profiles', () => {
  test('bases have the house sizes', () => {
    const { figures } = opening(builtIn('secure-victory'));
    expect(['amaroq', 'trooper-1', 'hyane-1', 'data-relay'].map((id) => line(figures, id).size)).toEqual([
      2.4, 1.2, 1, 2,
    ]);
  });

  test('a scenario can change a stat line, or add one like another', () => {
    const played = game([at('trooper', 5, 5, { profile: 'sniper' }), at('amaroq', 30, 5)], {
      profiles: [
        { id: 'amaroq', defenses: 5 },
        { id: 'sniper', like: 'trooper', arsenal: ['long-rifle'] },
      ],
      weapons: [{ id: 'long-rifle', like: 'sar-79', range: 30 }],
    });
    expect([played.figure('amaroq').defenses, played.figure('trooper').arsenal]).toEqual([5, ['long-rifle']]);
    expect(line(played.view().weaponProfiles, 'long-rifle')).toEqual({
      ...line(played.view().weaponProfiles, 'sar-79'),
      id: 'long-rifle',
      range: 30,
    });
  });
});

describe('zg.campaign', () => {
  /** A game deployed, changed at will, and ended for a winner. */
  function finished(checked, winner, change?) {
    const random = new Random(1);
    const { state } = referee.start(checked, random);
    while (state['stage'] !== 'BATTLE') referee.apply(state, referee.ruleset.passive(state), random);
    change?.(state);
    referee.end(state, { outcome: winner ? 'WIN' : 'DRAW', winner, reason: 'ADJUDICATION' });
    return state;
  }
  const next = (name, previous, options?) =>
    scenarioOf(zeoGenesis.carryOver(builtIn(name, options), previous));
  const patrolAfter = (winner) => next('patrol-clash', finished(builtIn('the-duel'), winner));
  const set = (id, fields) => (state) => Object.assign(figureOf(state, id), fields);

  test('Alpha leads the patrol unless Bravo won the duel', () => {
    expect([patrolAfter('alpha'), patrolAfter(null)]).toEqual([
      builtIn('patrol-clash'),
      builtIn('patrol-clash'),
    ]);
    const { figures } = opening(patrolAfter('bravo'));
    expect(figures[0]).toMatchObject({ id: 'bravo', profile: 'stormer-bravo', modelSkills: [], defenses: 3 });
    expect([line(figures, 'trooper-1').assignedTo, line(figures, 'warper-1').assignedTo]).toEqual([
      null,
      'bokujin',
    ]);
    expect(totals(patrolAfter('bravo'))[0]).toEqual([5, 0]);
  });

  test('Bravo is promoted only if it also survives the patrol', () => {
    const bravo = (change) =>
      line(opening(next('secure-victory', finished(patrolAfter('bravo'), 'pact', change))).figures, 'bravo');
    expect(bravo(set('bravo', { defenses: 1 }))).toMatchObject({
      profile: 'stormer-bravo-experienced',
      defenses: 2,
    });
    expect(bravo(set('bravo', { status: 'REMOVED' }))).toMatchObject({
      profile: 'stormer-bravo',
      defenses: 1,
    });
  });

  test('Zeoforms repair one Defense, Supports are replaced, and edges and objectives stay', () => {
    const patrol = finished(patrolAfter('alpha'), 'pact', (state) => {
      set('alpha', { defenses: 0 })(state);
      set('bokujin', { status: 'REMOVED', defenses: 0 })(state);
      state.objectives[2].securedBy = 'pact';
    });
    const seen = opening(next('secure-victory', patrol));
    expect(['alpha', 'amaroq', 'bravo', 'bokujin'].map((id) => line(seen.figures, id).defenses)).toEqual([
      1, 3, 3, 1,
    ]);
    expect(seen.objectiveMarkers.map(({ securedBy }) => securedBy)).toEqual([null, null, 'pact', null]);
    expect([seen.stage, ...seen.forces.map(({ edge }) => edge)]).toEqual([
      'DEPLOYMENT',
      ...patrol['forces'].map(({ edge }) => edge),
    ]);
    expect(opening(next('secure-victory', patrol, { deployment: 'CORNERS' })).stage).toBe('EDGES');
  });

  test('a game follows only the finished chapter before it', () => {
    const duel = finished(builtIn('the-duel'), 'alpha');
    const why = (name, previous) => zeoGenesis.carryOver(builtIn(name), previous)[0].message;
    expect(why('secure-victory', duel)).toBe('is chapter 3, which follows a game of Patrol Clash');
    expect(why('the-duel', duel)).toContain('must be chapter 2 or 3');
    expect(why('patrol-clash', { ...duel, result: null })).toContain('has been decided');
  });

  test.each([
    ['stormer-bravo', 'red', 'stormer-bravo'],
    ['stormer-bravo', 'alpha', 'stormer-bravo'],
    ['stormer-bravo-experienced', 'red', 'stormer-bravo-experienced'],
    ['stormer-alpha', 'bravo', 'stormer-alpha'],
    ['amaroq', 'bravo', 'stormer-alpha'],
  ])('after %s wins the duel in the seat %s, %s leads the patrol', (profile, seat, leader) => {
    const duel = scenarioOf({
      ...builtIn('the-duel'),
      forces: [{ seat }, { seat: 'loser' }],
      figures: [
        { id: 'bravo', side: seat, profile },
        { id: 'other', side: 'loser', profile: 'stormer-bravo' },
      ],
      options: { useCohesion: false },
    });
    const { figures, campaign } = next('patrol-clash', finished(duel, seat));
    expect([figures[0].profile, campaign.bravoWonDuel]).toEqual([leader, leader !== 'stormer-alpha']);
  });

  test('edges, objectives and damage follow the figures, whatever they and their seats were called', () => {
    const swap = { guardcorps: 'pact', pact: 'guardcorps' };
    const original = builtIn('patrol-clash');
    const renamed = scenarioOf({
      ...original,
      forces: [{ seat: 'pact', edge: 'EAST' }, { seat: 'guardcorps' }],
      figures: original.figures.map(({ id, side, profile }) => ({
        id: `old-${id}`,
        side: swap[side],
        profile,
      })),
      objectives: [{ ...original.objectives[0], securedBy: 'pact' }],
    });
    const seen = opening(
      next('secure-victory', finished(renamed, 'pact', set('old-alpha', { defenses: 0 }))),
    );
    expect(seen.forces[0]).toMatchObject({ seat: 'guardcorps', edge: 'EAST' });
    expect([seen.objectiveMarkers[0].securedBy, line(seen.figures, 'alpha').defenses]).toEqual([
      'guardcorps',
      1,
    ]);
  });
});

describe('the built-in table', () => {
  test('is the same from opposite edges', () => {
    const { terrain } = opening(builtIn('the-duel')).board;
    const corners = (turn) =>
      terrain
        .flatMap(({ footprint, height }) => footprint.map(({ x, y }) => [turn(x), turn(y), height].join()))
        .sort();
    expect(corners((inches) => 36 - inches)).toEqual(corners((inches) => inches));
  });
});

describe('scenario problems', () => {
  const [trooper, amaroq] = [at('trooper', 5, 5), at('amaroq', 30, 5)];
  const team = [1, 2, 3, 4].map((n) => at('trooper', 5, 5 + 3 * n, { id: `t${n}`, leader: 'alpha' }));

  test.each([
    [
      [{ ...trooper, profile: 'troper' }, amaroq],
      {},
      'figures[0].profile: "troper" is not a profile; did you mean "trooper"?',
    ],
    [
      [trooper, amaroq, at('hyane', 9, 9, { side: 'pirates' })],
      {},
      'figures[2].side: "pirates" is not a seat; there are guardcorps, pact',
    ],
    [[{ ...trooper, arsenal: ['sar-97'] }, amaroq], {}, 'figures[0].arsenal[0]: "sar-97" is not a weapon'],
    [[{ ...trooper, defenses: 2 }, amaroq], {}, "figures[0].defenses: is more than its profile's 1"],
    [
      [{ ...trooper, status: 'REMOVED' }, at('hyane', 9, 9), amaroq],
      {},
      'figures[0].status: is for a figure off the table',
    ],
    [[trooper, at('hyane', 5.5, 5), amaroq], {}, 'figures[1].position: cannot be stood on'],
    [
      [trooper, { ...trooper, position: { x: 9, y: 9 } }, amaroq],
      {},
      'figures[1].id: "trooper" is used twice',
    ],
    [
      [{ ...trooper, leader: 'hyane' }, at('hyane', 9, 9), amaroq],
      {},
      'figures[0].leader: must be a Team Leader',
    ],
    [[at('stormer-alpha', 20, 20), ...team, amaroq], {}, 'figures[4].leader: "alpha" can have only 3'],
    [
      [trooper, { ...amaroq, lockOn: { weapon: 'meson-cannon', point: { x: 1, y: 1 } } }],
      {},
      'figures[1].lockOn.weapon: "meson-cannon" is not one of its protocol weapons',
    ],
    [
      [trooper, amaroq, at('data-relay', 9, 9, { facing: undefined })],
      {},
      'figures[2].position: is not for a structure',
    ],
    [[trooper], {}, 'forces[1]: has no Zeoform or Support'],
    [[trooper, at('warper', 9, 9)], { options: { useCohesion: true } }, 'forces[1]: has no Cohesion'],
    [
      [trooper, amaroq],
      { guardcorps: { edge: 'NORTH' }, pact: { edge: 'EAST' } },
      'forces[1].edge: must be SOUTH',
    ],
    [[trooper, amaroq], { objectives: [site('a', 40, 5)] }, 'objectives[0].position: must be on the table'],
    [
      [trooper, amaroq],
      { objectives: [site('a', 9, 9, { structure: 'amaroq' })] },
      'objectives[0].structure: "amaroq" is not a structure',
    ],
    [
      [trooper, amaroq],
      { profiles: [{ id: 'giant', speed: 9 }] },
      'profiles[0].id: "giant" is not on the sheet',
    ],
    [[trooper, amaroq], { terrain: [block(35, 35, 3, 3, 1)] }, 'table.terrain[0].footprint: has a corner'],
    [
      [trooper, offTable('amaroq')],
      { options: { deploymentGap: 17 } },
      'options.deploymentGap: of 17" leaves no room',
    ],
    [[trooper, amaroq], { options: { firstPlayer: 'me' } }, 'options.firstPlayer: "me" is not a seat'],
  ])('%#', (figures, more, problem) => {
    expect(problemsOf(scenario(figures, more))).toEqual([expect.stringContaining(problem)]);
  });

  test('the example in the docs has none', () => {
    expect(codeBlocks('games/zeo-genesis.md', 'yaml').map(problemsOf)).toEqual([[]]);
  });
});
