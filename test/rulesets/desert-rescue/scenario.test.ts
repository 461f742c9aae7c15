import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { problemsOf, ScriptedGame } from '../../support/scripted-game';
import { column, drawn, gameOn, hex, ruleAgainst } from './position';

describe('scenario-a', () => {
  const game = new ScriptedGame('desert-rescue/scenario-a');

  test("has the sheet's forces", () => {
    const { figures, apc } = game.view();
    const arms = figures.filter(({ aboard }) => aboard).map(({ armedWith }) => armedWith);
    expect(arms.sort()).toEqual(['flamethrower', ...Array(8).fill('rifle'), 'smartgun', 'sniper-rifle']);
    expect([game.figure('special-ops').points, game.figure('royal').points]).toEqual([4, 2]);
    expect([game.figure('flamethrower').flameTokens, apc.tokens]).toEqual([20, 10]);
  });

  test('has the pair in a hole, and a trench from edge to edge beside the start area', () => {
    const { levels, rows } = game.view().board;
    expect(
      ['royal', 'special-ops'].map((id) => game.figure(id).position).map(({ x, y }) => levels[y][x]),
    ).toEqual(['0', '0']);
    expect(new Set(levels.map((row, y) => `${rows[y].slice(0, 5)} ${row.slice(0, 5)}`))).toEqual(
      new Set(['ssss. 22220']),
    );
  });
});

describe('a scenario', () => {
  const rows = column('2* 2M 2N 2% 2x');

  test('can start with the Royal carried, in a later turn', () => {
    const game = new ScriptedGame(
      drawn(rows, { aboard: ['R'], carriers: { leader: 'n', partner: 'm' }, options: { startTurn: 7 } }),
    );
    expect([game.figure('r').position, game.figure('m').hasCarried, game.view().extraWarriors]).toEqual([
      hex(0, 2),
      true,
      1,
    ]);
  });

  test('sets the cost of getting in and out, and of lifting and setting down', () => {
    const game = gameOn(column('2. 2A 2M 2N 2R'), { aboard: ['G'], options: { handlingCost: 2 } });
    const getOut = { type: 'disembark', figure: 'g', to: hex(0, 0) };
    const setDown = (figure) => ({ type: 'setDownRoyal', figure, to: hex(0, 4) });
    expect(game.referee.ruleset.reach(game.state, game.state.figures[1]).cells).toEqual([
      { ...hex(0, 0), cost: 2 },
    ]);
    game.play(getOut).play({ type: 'liftRoyal', figure: 'n', partner: 'm' });
    expect(
      [{ type: 'embark', figure: 'g' }, setDown('n')].map((action) => ruleAgainst(game, action)),
    ).toEqual(['dr.apc.embark', 'dr.carry']);
    game.play(setDown('m'));
    expect(['g', 'm', 'n'].map((id) => game.figure(id).pointsLeft)).toEqual([1, 1, 1]);
  });

  test('in the docs is valid', () => {
    const page = readFileSync(join(__dirname, '../../../docs/games/desert-rescue.md'), 'utf8');
    expect(problemsOf(/```yaml\n(.*?)```/s.exec(page)[1])).toEqual([]);
  });

  test.each([
    [{ levels: ['29900', '29900', '299#0', '29900', '29900'] }, /^levels\[2\]: has "#"/],
    [{ levels: Array(101).fill('29900') }, /^levels: has a side longer than 100/],
    [{ rough: [{ x: 2, y: 0, width: 4 }] }, /^rough\[0\]: 5,0 is off the 5 by 5 map/],
    [{ options: { reinforcements: true } }, /^entries: must be six hexes/],
    [{ entries: [hex(1, 1)] }, /^entries\[0\]: 1,1 is not on the edge/],
    [{ options: { startTurn: 9, turns: 8 } }, /^options.startTurn: is after the last turn/],
    [{ options: { handlingCost: 0 } }, /^options.handlingCost: /],
    [{ options: { handlingCost: 0.7 } }, /^options.handlingCost: /],
    [{ options: { warriorWeapon: 'flamethrower' } }, /^options.warriorWeapon: is a flame weapon/],
    [{ weapons: [{ id: 'torch', flame: true, rolls: 2 }] }, /^weapons\[0\].rolls: must be 1/],
    [{ figures: { r: { role: 'MARINE' } } }, /^figures: must have one ROYAL, not 0/],
    [
      { figures: { m: { role: 'WARRIOR' }, n: { role: 'WARRIOR' } } },
      /^figures: must have from 1 to 30 Marines/,
    ],
    [{ figures: { n: { id: 'm' } } }, /^figures\[1\].id: "m" is used twice/],
    [{ figures: { m: { weapon: 'smart-gun' } } }, /^figures\[0\].weapon: .* did you mean "smartgun"/],
    [{ figures: { m: { wounds: 6 } } }, /^figures\[0\].wounds: must be fewer than its endurance, 6/],
    [{ figures: { m: { tokens: 3 } } }, /^figures\[0\].tokens: are only for a flame weapon/],
    [{ figures: { n: { position: hex(0, 1) } } }, /^figures\[1\].position: 0,1 is taken by m/],
    [{ figures: { n: { position: hex(0, 5) } } }, /^figures\[1\].position: 0,5 is off the/],
    [{ figures: { n: { role: 'APC', position: hex(0, 3) } } }, /^figures\[1\].position: 0,3 is rough/],
    [{ figures: { n: { role: 'APC', wounds: 1 } } }, /^figures\[1\].wounds: is not for the APC/],
    [{ figures: { r: { weapon: 'rifle' } } }, /^figures\[3\].weapon: is not for the Royal/],
    [{ figures: { r: { position: hex(0, 0) } } }, /^figures\[3\]: puts the Royal in the start area/],
    [{ aboard: ['G'] }, /^figures\[0\].position: is required, as there is no APC/],
    [{ aboard: ['z'] }, /^figures\[3\].position: is required for a warrior/],
    [{ aboard: ['A'], startArea: [hex(0, 1), hex(0, 3)] }, /^startArea: has no clear, empty hex/],
    [{ aboard: ['R'], carriers: { leader: 'm', partner: 'x' } }, /^carriers.partner: "x" is not a Marine/],
    [{ aboard: ['R'], carriers: { leader: 'm', partner: 'm' } }, /^carriers: must be adjacent/],
    [{ carriers: { leader: 'm', partner: 'n' } }, /^figures\[3\].position: must be left out/],
  ])('with %j has one problem', (more, message) => {
    expect(problemsOf(drawn(rows, more))).toEqual([expect.stringMatching(message)]);
  });
});
