import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { problemsOf, ScriptedGame } from '../../support/scripted-game';
import { draw, ids, position } from './positions';

const ROWS = ['p.g', 'TL.'];
const withFigure = (changes) => draw(ROWS, { p: changes });
const plain = draw(ROWS);

describe('a scenario is refused for', () => {
  test.each(
    [
      [{ ...plain, map: ['...'] }, 'map: has no exit, E'],
      [draw([`p${'.'.repeat(127)}g`]), 'map: has a side longer than 128'],
      [draw(['p..']), 'figures: the guards have no figure'],
      [withFigure({ id: 'g' }), 'figures[1].id: "g" is used twice'],
      [withFigure({ position: { x: 0, y: 1 } }), 'figures[0].position: 0,1 is a low obstacle'],
      [withFigure({ position: { x: 9, y: 0 } }), 'figures[0].position: 9,0 is off the 3 by 4 map'],
      [withFigure({ position: { x: 2, y: 0 } }), 'figures[1].position: 2,0 is taken by p'],
      [
        withFigure({ position: { x: 0, y: 3 } }),
        'figures[0].position: 0,3 is an exit, where no prisoner can stay',
      ],
      [withFigure({ wounds: 2 }), 'figures[0].wounds: must be less than its health, 2'],
      [withFigure({ hands: ['rifle', 'knife'] }), 'figures[0].hands: would take 3 hands'],
      [
        withFigure({ hands: ['rifel'] }),
        'figures[0].hands[0].item: "rifel" is not among the weapons or the items; did you mean "rifle"?',
      ],
      [withFigure({ hands: ['rifle:2'] }), 'figures[0].hands[0].rounds: is more than the 1 that rifle holds'],
      [
        withFigure({ storage: ['rounds:0'] }),
        'figures[0].storage[0].rounds: must be at least 1 for spare rounds',
      ],
      [
        withFigure({ storage: ['chest'] }),
        'figures[0].storage[0].item: is a chest, which can only lie on the floor',
      ],
      [
        withFigure({ storage: Array(199).fill('gold') }),
        ': has 201 items, carried or on the floor; the most is 200',
      ],
      [
        draw(['pqrgh'], Object.fromEntries([...'pqrgh'].map((id) => [id, { twoGun: true }]))),
        'figures: more than 4 have twoGun',
      ],
      [draw(ROWS, {}, { floor: [['gold', 1, 1]] }), 'floor[0].position: 1,1 is a locked door'],
      [
        draw(ROWS, {}, { floor: [['chest', 0, 0]], lootTable: undefined }),
        'lootTable: is required where there is a chest',
      ],
      [
        { ...plain, lootTable: plain.lootTable.with(2, 'chest') },
        'lootTable[2]: is a chest, and a chest cannot hold another',
      ],
      [
        { ...plain, items: [...plain.items, { id: 'gem', use: 'LOOT' }] },
        'items[5].value: is required for LOOT',
      ],
      [
        { ...plain, items: [...plain.items, { id: 'gem', use: 'KEY', rounds: 1 }] },
        'items[5].rounds: is only for ROUNDS',
      ],
      [
        { ...plain, items: [...plain.items, { id: 'rifle', use: 'KEY' }] },
        'items[5].id: "rifle" is a weapon already',
      ],
      [
        { ...plain, items: [...plain.items, { id: 'k'.repeat(61), use: 'KEY' }] },
        'items[5].id: is longer than 60 characters',
      ],
      [{ ...plain, options: { turns: 2, startTurn: 3 } }, 'options.startTurn: is after the last turn, 2'],
    ].map(([scenario, problem]) => [problem, scenario]),
  )('%s', (problem, scenario) => {
    expect(problemsOf(scenario)).toEqual([problem]);
  });
});

test('copies of a kind are numbered in the order of the scenario', () => {
  const seen = position(ROWS, { p: { storage: ['rifle'] } }, { floor: [['rifle', 1, 0]] }).view();
  const items = [
    ...seen.figures.flatMap((each) => [...each.inHands, ...each.inStorage]),
    seen.floorItems[0].item,
  ];
  expect(ids(items)).toEqual(['rifle', 'rifle-2', 'rifle-3', 'rifle-4']);
});

test('in breakout, four prisoners with a Martini-Henry and five rounds each face more guards', () => {
  const { figures } = new ScriptedGame('castle-chelmsford/breakout').view();
  const prisoners = figures.filter(({ side }) => side === 'prisoners');
  const kit = prisoners.map(({ inHands: [gun], inStorage: [spare] }) => [
    gun.profile,
    gun.rounds + spare.rounds,
  ]);
  expect(kit).toEqual(Array(4).fill(['martini-henry', 5]));
  expect(figures.length).toBeGreaterThan(8);
});

test('the example in the docs is a scenario', () => {
  const page = readFileSync(join(__dirname, '../../../docs/games/castle-chelmsford.md'), 'utf8');
  expect(problemsOf(/```yaml\n(.*?)```/s.exec(page)[1])).toEqual([]);
});
