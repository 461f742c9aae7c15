import { problemsOf, ScriptedGame } from '../../support/scripted-game';
import { position, scenario } from './position';

const ROOM = ['R> # D G<'];
const gun = { id: 'gun', toHit: 8, hits: '1', damage: 1, range: 5 };
const withMap = (map) => ({ ...scenario(['R> G<']), map });

describe('a scenario is refused', () => {
  test.each([
    [withMap(['..C', '..']), 'map[1]: is 2 long, but the first row is 3'],
    [withMap(['..C', '.x.']), 'map[1]: has "x" at 1,1; the symbols are . # D d A B C'],
    [withMap(['...']), 'map: has no goal square, C'],
    [withMap(['..C', 'A.A', '...']), 'map: has A more than once, at 0,1 and 2,1'],
    [
      withMap(['..C', '.B.', '...']),
      'map: has B at 1,1, but an entry must be on an edge and not in a corner',
    ],
    [withMap(['..C', 'B..']), 'map: has B at 0,1, but an entry must be on an edge and not in a corner'],
    [withMap(['..C'.padEnd(250, '.'), ...Array(5).fill('D'.repeat(250))]), 'map: has more than 1000 doors'],
    [scenario(['R> .']), 'figures: the corpguard have no figure'],
    [scenario(['G> .']), 'figures: the agents have no figure'],
  ])('for its map or its forces (%#)', (document, problem) => {
    expect(problemsOf(document)).toEqual([problem]);
  });

  test.each([
    [{ lin: {} }, 'map: has no entry square B for the agents that start off the board'],
    [{ guard: { id: 'rif' } }, 'figures[1].id: "rif" is used twice'],
    [{ rif: { weapon: 'shotgnu' } }, 'figures[0].weapon: "shotgnu" is not a weapon; did you mean "shotgun"?'],
    [{ rif: { weapon: 'laser' } }, 'figures[0].weapon: "laser" is not a weapon; there are shotgun, smg'],
    [
      { rif: { actionPoints: 9 } },
      'figures[0].actionPoints: is 9, for which options.impulses gives no impulses',
    ],
    [{ rif: { mods: ['TMA', 'TMA'] } }, 'figures[0].mods: names a mod twice'],
    [{ rif: { facing: undefined } }, 'figures[0].facing: is required for a figure on the board'],
    [{ rif: { facing: 45 } }, 'figures[0].facing: must be a multiple of 90 degrees'],
    [{ rif: { position: { x: 4, y: 0 } } }, 'figures[0].position: 4,0 is off the 4 by 3 map'],
    [{ rif: { position: { x: 1, y: 0 } } }, 'figures[0].position: 1,0 is a wall'],
    [{ rif: { position: { x: 2, y: 0 } } }, 'figures[0].position: 2,0 is a closed door'],
    [{ guard: { position: { x: 0, y: 0 } } }, 'figures[1].position: 0,0 is taken by rif'],
    [{ rif: { damage: { leftArm: 4 } } }, 'figures[0].damage.leftArm: is 4, but the left arm holds only 3'],
    [{ weapons: [gun, gun] }, 'weapons[1].id: "gun" is used twice'],
    [{ weapons: [{ ...gun, hits: '2D6+1' }] }, 'weapons[0].hits: can come to more than 12'],
    [{ weapons: [{ ...gun, hits: 'many' }] }, 'weapons[0].hits: must be a number, or dice such as 1D2+1'],
    [{ options: { impulses: { 8: [1, 1] } } }, 'options.impulses.8: names an impulse twice'],
    [{ options: { startTurn: 4 } }, 'options.startTurn: is after the last turn, 3'],
    [{ options: { turns: 1001 } }, expect.stringMatching(/^options.turns: .*1000/)],
    [{ options: { impulses: { 16: [1] } } }, expect.stringMatching(/^options.impulses.16: .*1 to 15/)],
  ])('for %j', (changes, problem) => {
    expect(problemsOf(scenario(ROOM, changes))).toEqual([problem]);
  });

  test.each([{ head: 2 }, { torso: 6 }, { leftLeg: 4, rightLeg: 4, leftArm: 2 }])(
    'for the damage %j',
    (damage) => {
      expect(problemsOf(scenario(ROOM, { rif: { damage } }))).toEqual([
        'figures[0].damage: fills the head, the torso or Overall, which would remove the figure',
      ]);
    },
  );

  test('for a facing without a position', () => {
    expect(problemsOf(scenario(['R> B G<'], { lin: { facing: 0 } }))).toEqual([
      'figures[1].position: is required for a figure with a facing',
    ]);
  });
});

test('a scenario can start in the middle of a fight', () => {
  const game = position(ROOM, {
    rif: { damage: { head: 1, torso: 2 } },
    options: { startTurn: 2, startImpulse: 14 },
  });
  expect(game.view()).toMatchObject({ turn: 2, impulse: 14 });
  expect(game.figure('rif')).toMatchObject({ damage: { overall: 3 }, vitality: 0.7 });
});

test("fast-play has the sheet's forces off the board, two doors and three turns", () => {
  const { figures, doors, turns } = new ScriptedGame('dark-horizon/fast-play', {
    initiative: [6, 6, 1, 1],
  }).view();
  expect(
    figures.map(({ id, status, actionPoints, weapon, mods }) => [id, status, actionPoints, weapon, ...mods]),
  ).toEqual([
    ['rif', 'RESERVE', 13, 'shotgun', 'TARGETING_EYE', 'TMA'],
    ['lin', 'RESERVE', 8, 'smg', 'SERVOS'],
    ...[1, 2, 3].map((number) => [`guard-${number}`, 'RESERVE', 8, 'smg']),
  ]);
  expect([doors.length, turns]).toEqual([2, 3]);
});
