import type { Upgrade } from '../../sdk';
import type { Objective, Setup, State } from './state';

/** What format 1 kept in the code, and not in the state. Stored games rely on these, so they are never corrected. */
export const FORMAT_1 = {
  // prettier-ignore
  modes: [
    { mode: 'RUN_AND_GUN', moves: 2, shots: 1, melees: 0 },
    { mode: 'AIMED_FIRE',  moves: 0, shots: 1, melees: 0 },
    { mode: 'CHARGE',      moves: 2, shots: 1, melees: 1 },
    { mode: 'FIGHT',       moves: 2, shots: 0, melees: 1 },
  ],
  lastingReactions: ['HUNKER_DOWN', 'BRACE', 'EVADE'],
} as const satisfies Partial<Setup>;

/** An objective of format 1 had no name, and was drawn as far as a figure could secure it from. */
export function upgradeObjective(
  objective: Omit<Objective, 'name' | 'radius'> & Partial<Objective>,
  secureWithin: number,
): Objective {
  const { id, name = `Objective ${id}`, radius = secureWithin } = objective;
  return { ...objective, name, radius };
}

function toFormat2(stored: State): State {
  const { setup, objectives, activation } = stored;
  return {
    ...stored,
    setup: { ...setup, ...FORMAT_1, options: { ...setup.options, siteWidth: 2 } },
    objectives: objectives.map((objective) => upgradeObjective(objective, setup.options.secureWithin)),
    activation: activation && { ...activation, stopped: false, closingOn: null },
  };
}

export const UPGRADES: readonly Upgrade[] = [toFormat2];
