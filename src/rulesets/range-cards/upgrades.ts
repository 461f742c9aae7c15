import type { Upgrade } from '../../sdk';
import type { State } from './state';

/** Release 0.1.0 kept the movement cap in its code, had no names for items, and forgot those that were used up. */
function fromFormat1(stored: State): State {
  return {
    ...stored,
    setup: { ...stored.setup, movementShare: 0.5 },
    gear: stored.gear.map((item) => ({ ...item, name: null })),
    usedGear: [],
  };
}

export const UPGRADES: readonly Upgrade[] = [fromFormat1];
