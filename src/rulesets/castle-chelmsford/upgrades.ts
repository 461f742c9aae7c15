import type { Upgrade } from '../../sdk';
import type { State } from './state';

/** In format 1, half of the prisoners always had to get out. */
function toFormat2(stored: State): State {
  return { ...stored, setup: { ...stored.setup, escapeShare: 0.5 } };
}

export const UPGRADES: readonly Upgrade[] = [toFormat2];
