import { draw } from './positions';

export const scenarios = [
  draw(
    ['.p.T.#.', 'q.gT.LE', '..h..#.'],
    {
      p: {
        hands: ['revolver', 'pistol'],
        storage: ['bandage', 'bandage', 'rounds'],
        twoGun: true,
        health: 6,
        wounds: 2,
      },
      q: { hands: ['rifle:0'], storage: ['key', 'rounds', 'sabre'], health: 6 },
      g: { hands: ['sabre', 'revolver'], health: 6, facing: 90 },
      h: { storage: ['gold'], health: 6, facing: 180 },
    },
    {
      floor: [
        ['chest', 1, 0],
        ['chest', 0, 1],
        ['knife', 2, 1],
      ],
      options: { turns: 6 },
    },
  ),
];
