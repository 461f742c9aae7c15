import { act, draw, position } from './positions';
import { ScriptedGame } from '../../support/scripted-game';

const texts = (game) => game.events.map(({ text }) => text);
const hint = (game, action) => game.referee.hint(game.state, action).text;

describe('texts call an item by the name of its kind', () => {
  test('even when it is a numbered copy, or is used up', () => {
    const game = position(
      ['p.g'],
      { g: { storage: ['gold'] } },
      {
        floor: [
          ['chest', 1, 0],
          ['chest', 0, 0],
        ],
      },
    );
    game.play(act('pickItem', { item: 'chest-2', into: 'STORAGE' }), { loot: [6] });
    expect(game.figure('p').inStorage[0].id).toBe('gold-2');
    expect(texts(game)).toContain('p opens the chest, and finds the gold.');
  });

  test("which is the scenario's, where it gives one, though a figure has the same id", () => {
    const scenario = draw(['p.g'], {
      p: { hands: ['rifle:0'], storage: ['rounds'] },
      g: { id: 'rifle', name: 'Rifleman' },
    });
    scenario.weapons[0].name = 'Baker rifle';
    const game = new ScriptedGame(scenario).play(act('reload', { weapon: 'rifle' }));
    expect(texts(game)).toEqual(['p loads 1 round into the Baker rifle.']);
    expect(game.figure('rifle').summary).toMatch(/^Baker rifle \(1\/1\)/);
  });

  test('where one kind has the id that a copy of another would', () => {
    const items = [
      { id: 'gem', use: 'LOOT', value: 1 },
      { id: 'gem-2', name: 'ruby', use: 'LOOT', value: 5 },
    ];
    const labels = (floor) =>
      position(['p..g'], {}, { items, floor, lootTable: undefined })
        .view()
        .board.markers.map(({ label }) => label);
    expect(
      labels([
        ['gem', 1, 0],
        ['gem', 2, 0],
      ]),
    ).toEqual(['gem', 'gem']);
    expect(
      labels([
        ['gem-2', 1, 0],
        ['gem', 2, 0],
      ]),
    ).toEqual(['ruby', 'gem']);
  });

  test('and a hint tells two of a kind apart by their rounds', () => {
    const game = position(['p.g'], { p: { hands: ['revolver:1', 'revolver:2'], storage: ['rounds'] } });
    expect(['revolver', 'revolver-2'].map((weapon) => hint(game, act('reload', { weapon })))).toEqual([
      'Reload the revolver (1 round)',
      'Reload the revolver (2 rounds)',
    ]);
  });
});
