import { Referee } from '../kernel/referee';
import type { Ruleset } from '../kernel/ruleset';
import { castleChelmsford } from './castle-chelmsford';
import { darkHorizon } from './dark-horizon';
import { desertRescue } from './desert-rescue';
import { rangeCards } from './range-cards';
import { zeoGenesis } from './zeo-genesis';

/** Every game that is played. Its mutations, schemas, bots, picture and random-play tests follow from its line here. */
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

export const REFEREES: ReadonlyMap<string, Referee> = new Map(
  RULESETS.map((ruleset) => [ruleset.id, new Referee(ruleset)]),
);

/** The referee of a ruleset that is known to exist, such as a stored game's. */
export function refereeOf(id: string): Referee {
  const referee = REFEREES.get(id);
  if (!referee)
    throw new Error(`There is no ruleset "${id}". There are: ${[...REFEREES.keys()].join(', ')}.`);
  return referee;
}
