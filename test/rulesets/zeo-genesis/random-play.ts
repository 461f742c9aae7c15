import { at, block, offTable, scenario, site } from './table';

const options = { useCohesion: true, useImpetus: true, regroupLimit: 3 };
const sturdy = (id) => ({ id, defenses: 6, activations: 3, cohesion: 10 });

export const scenarios = [
  scenario(
    [
      at('stormer-alpha', 10, 10),
      at('tech-ops', 8.2, 10, { overloads: ['BURN', 'INHIBIT'], defenses: 0 }),
      at('hyane', 10, 11.7),
      at('trooper', 10, 14, { leader: 'alpha' }),
      at('amaroq', 12.4, 10),
      at('skerpskutter', 10, 8.2),
      at('bokujin', 14, 14),
      at('gun-buddy', 16, 14, { leader: 'bokujin' }),
      offTable('energy-outlet'),
    ],
    {
      name: 'Brawl',
      table: { width: 20, height: 20, terrain: [block(3, 3, 3, 3, 3)] },
      objectives: [site('depot', 16, 5, { securedBy: 'pact' })],
      profiles: ['stormer-alpha', 'amaroq', 'skerpskutter', 'hyane'].map(sturdy),
      options,
    },
  ),
  scenario([at('stormer-bravo', 2, 2), at('trooper', 2, 6), at('amaroq', 6, 2), at('bokujin', 6, 6)], {
    name: 'Cage',
    table: { width: 8, height: 8 },
    profiles: ['stormer-bravo', 'trooper', 'amaroq', 'bokujin'].map(sturdy),
    options,
  }),
  scenario(
    [
      at('tech-ops', 2, 2, { defenses: 2 }),
      at('hyane', 3.1, 2),
      at('stormer-bravo', 2, 3.8),
      at('skerpskutter', 7, 3),
    ],
    {
      name: 'Workshop',
      table: { width: 8, height: 8 },
      profiles: ['tech-ops', 'skerpskutter'].map(sturdy),
      options,
    },
  ),
];
