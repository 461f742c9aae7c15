import { drawn } from './position';

const rows = [
  '2* 2* 2. 2. 2. 1. 2. 2. 2.',
  '2* 2* 2A 2M 2R 1. 2. 2x 2.',
  '2* 2* 2. 2N 2S 2y 0. 2. 2.',
  '2* 2* 2F 2% 2. 1. 0. 3. 2z',
  '2* 2* 2. 2. 2. 2. 2. 2. 2.',
];
const more = {
  aboard: ['G', 'H'],
  figures: {
    f: { weapon: 'flamethrower' },
    n: { weapon: 'smartgun' },
    y: { endurance: 30 },
    r: { endurance: 20 },
  },
  entries: [3, 4, 5, 6, 7, 8].map((x) => ({ x, y: 4 })),
  options: { turns: 5, reinforcements: true, mostWarriors: 8 },
};
const apart = drawn(rows, more);
const carried = drawn(rows.with(1, rows[1].replace('R', '.')), {
  ...more,
  aboard: ['G', 'R'],
  carriers: { leader: 's', partner: 'n' },
});

// Here the carriers can do little but set the Royal down.
const pinned = drawn(['2M 9.', '2N 9.', '2. 9.'], { aboard: ['R'], carriers: { leader: 'n', partner: 'm' } });

export const scenarios = [apart, carried, pinned];
