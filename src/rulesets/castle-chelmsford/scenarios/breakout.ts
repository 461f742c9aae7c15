import type { ScenarioDocument } from './schema';

type Figure = ScenarioDocument['figures'][number];

/** A Martini-Henry and five rounds: one loaded, four spare. */
function prisoner(name: string, x: number, y: number, more: Partial<Figure> = {}): Figure {
  return {
    id: name.toLowerCase(),
    side: 'prisoners',
    name,
    position: { x, y },
    facing: 90,
    actionPoints: 4,
    defense: 4,
    health: 3,
    hands: [{ item: 'martini-henry' }],
    storage: [{ item: 'cartridges' }],
    ...more,
  };
}

function redcoat(number: number, x: number, y: number, facing: number): Figure {
  return {
    id: `redcoat-${number}`,
    side: 'guards',
    name: `Redcoat ${number}`,
    position: { x, y },
    facing,
    actionPoints: 3,
    defense: 4,
    health: 2,
    hands: [{ item: 'bayonet-rifle' }],
    storage: [{ item: 'cartridges' }],
  };
}

/**
 * The setting, and the prisoners' rifles and rounds, are the author's. The map and every other number are HOUSE.
 * One way out leads through the mess hall to the gate. The other is the postern behind the store, which is locked.
 */
export const breakout: ScenarioDocument = {
  ruleset: 'castle-chelmsford',
  name: 'Breakout',
  map: [
    '######################',
    '#...#.....#......#...#',
    '#...D.....D..TT..D...#',
    '#...#..T..#......#.T.#',
    '#...#..T..#..TT..#.T.E',
    '#...#.....d......d...#',
    '##D####d######D###...#',
    '#.....#.#......#.##D##',
    '#.TT..#.#.TTTT.#.....#',
    '#.....d.D......D..T..#',
    '#.....#.#......#.....#',
    '###########L##########',
    '###########.....E#####',
    '######################',
  ],
  weapons: [
    { id: 'martini-henry', name: 'Martini-Henry', hands: 2, rounds: 1, power: 2 },
    { id: 'bayonet-rifle', hands: 2, rounds: 1, power: 2, bonusDice: 1 },
    { id: 'revolver', hands: 1, rounds: 6, power: 1 },
    { id: 'sabre', hands: 1, power: 2, bonusDice: 1 },
  ],
  items: [
    { id: 'cartridges', use: 'ROUNDS', rounds: 4 },
    { id: 'bandage', use: 'HEAL' },
    { id: 'postern-key', use: 'KEY' },
    { id: 'chest', use: 'CHEST' },
    { id: 'purse', use: 'LOOT', value: 1 },
    { id: 'silver-plate', use: 'LOOT', value: 2 },
  ],
  figures: [
    prisoner('Ash', 3, 2),
    prisoner('Birch', 2, 3, { twoGun: true }),
    prisoner('Cole', 3, 4),
    prisoner('Dunn', 2, 5, { facing: 180 }),
    redcoat(1, 9, 3, 270),
    redcoat(2, 15, 1, 270),
    redcoat(3, 20, 2, 270),
    redcoat(4, 20, 5, 270),
    redcoat(5, 19, 9, 270),
    {
      id: 'sergeant',
      side: 'guards',
      name: 'Sergeant',
      position: { x: 13, y: 9 },
      facing: 270,
      actionPoints: 3,
      defense: 4,
      health: 2,
      hands: [{ item: 'revolver' }, { item: 'sabre' }],
      storage: [{ item: 'postern-key' }, { item: 'purse' }],
    },
  ],
  floor: [
    { item: 'bandage', position: { x: 1, y: 5 } },
    { item: 'chest', position: { x: 1, y: 9 } },
    { item: 'chest', position: { x: 4, y: 7 } },
    { item: 'chest', position: { x: 6, y: 1 } },
    { item: 'chest', position: { x: 12, y: 1 } },
    { item: 'silver-plate', position: { x: 12, y: 7 } },
    { item: 'silver-plate', position: { x: 15, y: 3 } },
  ],
  lootTable: ['cartridges', 'bandage', 'revolver', 'purse', 'purse', 'silver-plate'],
  options: { turns: 14, lootTarget: 3 },
};
