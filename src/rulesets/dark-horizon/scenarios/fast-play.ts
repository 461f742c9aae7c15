import type { ScenarioDocument } from './schema';

/** The sheet's forces. Its printed map is lost, so this one is ours (HOUSE). */
export const fastPlay: ScenarioDocument = {
  ruleset: 'dark-horizon',
  name: 'Fast Play',
  map: [
    '################',
    '#.....#........#',
    '#.....D...##...A',
    '#..#..#...##...#',
    '#..#..#........#',
    '#.....####.###.#',
    'B........#...#.#',
    '#..##....D..C..#',
    '#..##....#...#.#',
    '#........##.##.#',
    '#..............#',
    '################',
  ],
  figures: [
    {
      id: 'rif',
      side: 'agents',
      name: 'Rif Skapper',
      actionPoints: 13,
      weapon: 'shotgun',
      mods: ['TARGETING_EYE', 'TMA'],
    },
    { id: 'lin', side: 'agents', name: 'Lin So', actionPoints: 8, weapon: 'smg', mods: ['SERVOS'] },
    { id: 'guard-1', side: 'corpguard', name: 'Guard 1', actionPoints: 8, weapon: 'smg' },
    { id: 'guard-2', side: 'corpguard', name: 'Guard 2', actionPoints: 8, weapon: 'smg' },
    { id: 'guard-3', side: 'corpguard', name: 'Guard 3', actionPoints: 8, weapon: 'smg' },
  ],
  options: { turns: 3 },
};
