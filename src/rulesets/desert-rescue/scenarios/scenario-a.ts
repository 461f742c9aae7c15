import type { ScenarioDocument } from './schema';
import { PROFILES, WEAPONS } from '../tables';

const riflemen = [1, 2, 3, 4, 5, 6, 7].map((number) => ({
  id: `rifle-${number}`,
  name: `Rifle ${number}`,
  role: 'MARINE' as const,
}));

/** The sheet's forces. Its picture of the board is lost, so this one is ours (HOUSE). */
export const scenarioA: ScenarioDocument = {
  ruleset: 'desert-rescue',
  name: 'Desert Scenario A',
  // The desert floor is level 2, with creek beds at 1, holes and the big trench at 0, and rises at 3.
  levels: [
    '222200222222222222221222222222222222',
    '222200222222222222211222222222222222',
    '222200222222222222212222200222222222',
    '222200222122200222122222222222222221',
    '222200222122220222122232222222222112',
    '222200222122222222112232222111111222',
    '222200222212222222212222211222222222',
    '222200212111222222212222212222222222',
    '222200121222112111121111122233222232',
    '222200222222221222222221222223222222',
    '222200222222221222222222122222222222',
    '222200222220221123220022112222200222',
    '222200222200222123220222221122200222',
    '222200222222222122222222222222222222',
    '222200222222221222222222222223222222',
    '222200222222211222222111222232222232',
    '222200112221121122211221222222222222',
    '222200221112222211122222112121222222',
    '222200222222222221222222221212112222',
    '222200222222222322122222222222221122',
    '222200223220222322112222002222222211',
    '222200223222022222212222022222222222',
    '222200222222222222122222222222222222',
    '222200222222222222122222222222222222',
  ],
  startArea: [{ x: 0, y: 0, width: 4, height: 24 }],
  rough: [
    { x: 7, y: 0, width: 2, height: 2 },
    { x: 7, y: 11, width: 2, height: 3 },
    { x: 15, y: 5, width: 3, height: 2 },
    { x: 21, y: 18, width: 2, height: 3 },
    { x: 29, y: 1, width: 3, height: 2 },
    { x: 28, y: 21, width: 3, height: 2 },
  ],
  entries: [
    { x: 14, y: 0 },
    { x: 26, y: 0 },
    { x: 35, y: 3 },
    { x: 35, y: 20 },
    { x: 26, y: 23 },
    { x: 14, y: 23 },
  ],
  figures: [
    { id: 'royal', name: 'The Royal', role: 'ROYAL', position: { x: 32, y: 12 }, facing: 300 },
    { id: 'special-ops', name: 'Special Ops', role: 'SPECIAL_OPS', position: { x: 31, y: 11 }, facing: 300 },
    { id: 'apc', name: 'The APC', role: 'APC' },
    { id: 'sarge', name: 'Sarge', role: 'MARINE', endurance: 8 },
    { id: 'smartgunner', name: 'SmartGunner', role: 'MARINE', weapon: 'smartgun' },
    { id: 'flamethrower', name: 'Flamethrower', role: 'MARINE', weapon: 'flamethrower' },
    { id: 'sniper', name: 'Sniper', role: 'MARINE', weapon: 'sniper-rifle' },
    ...riflemen,
  ],
  // These are the defaults, spelt out so that whoever fetches the document has every house number before them.
  profiles: PROFILES,
  weapons: [...WEAPONS],
  options: { turns: 20, handlingCost: 0.5 },
};
