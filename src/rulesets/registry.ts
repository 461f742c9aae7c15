import type { Referee } from '../kernel/referee';
import { Registry } from '../kernel/registry';
import type { Ruleset } from '../kernel/ruleset';
import { castleChelmsford } from './castle-chelmsford';
import { darkHorizon } from './dark-horizon';
import { desertRescue } from './desert-rescue';
import { rangeCards } from './range-cards';
import { zeoGenesis } from './zeo-genesis';

/** Every game that is built in. Its mutations, schemas, bots, picture and random-play tests follow from its line here. */
const BY_ID = {
  'dark-horizon': darkHorizon,
  'castle-chelmsford': castleChelmsford,
  'desert-rescue': desertRescue,
  'range-cards': rangeCards,
  'zeo-genesis': zeoGenesis,
};

/** From this the client has each game's own states and actions. */
export type RulesetsById = typeof BY_ID;

export const RULESETS: readonly Ruleset[] = Object.values(BY_ID);

/** The registry of whoever loads no plug-in. All other code is handed its registry. */
export const BUILT_IN: Registry = new Registry(RULESETS);

/** The referee of a built-in game. */
export function refereeOf(id: string): Referee {
  return BUILT_IN.refereeOf(id);
}

export function isBuiltIn(id: string): boolean {
  return Object.hasOwn(BY_ID, id);
}
