import type { State } from '../../kernel/state';
import * as castleChelmsford from './castle-chelmsford';
import * as darkHorizon from './dark-horizon';
import * as desertRescue from './desert-rescue';
import * as rangeCards from './range-cards';
import * as zeoGenesis from './zeo-genesis';

// Release 0.1.0 stored no opening state, so its games open through this copy of how it set them up. Like a migration, it is
// never edited, and it uses nothing of today's rules. It gives states of format 1, which `upgrades` then bring up to date.

interface FrozenSetUp {
  setUp(scenario: object): State;
  /** For a fork, which starts from a view. */
  restore(view: object): State;
}

export const FORMAT_1: ReadonlyMap<string, FrozenSetUp> = new Map<string, FrozenSetUp>([
  ['castle-chelmsford', castleChelmsford],
  ['dark-horizon', darkHorizon],
  ['desert-rescue', desertRescue],
  ['range-cards', rangeCards],
  ['zeo-genesis', zeoGenesis],
]);
