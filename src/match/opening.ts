import { z } from 'zod';
import type { Ruleset } from '../kernel/ruleset';
import { known } from '../kernel/schema';
import { cloneState, resultSchema, type State } from '../kernel/state';
import { FIGURE_FIELDS } from '../kernel/view';
import { FORMAT_1 } from '../rulesets/format-1';
import { documentSchema, type Setup } from './setup';

/** A game's state before its first event. It is stored, so that no later correction of the rules can change it. */
export interface Opening {
  /** The ruleset's own number for the shape of `state`. */
  readonly format: number;
  readonly state: State;
}

const { id, side, name, status, position, facing } = FIGURE_FIELDS;

/** Only what every ruleset's state has: whoever is given an opening by a stranger must check the rest. */
export const openingSchema: z.ZodType<Opening> = z.strictObject({
  format: z.int().min(1).describe("The ruleset's number for the shape of `state`."),
  state: z
    .looseObject({
      setup: documentSchema('What never changes during the game.'),
      figures: z.array(z.looseObject({ id, side, name, status, position, facing })).describe('The figures.'),
      result: resultSchema.nullable().describe('Null while the game runs.'),
    })
    .describe("The ruleset's own form of the state, which is not the published one."),
});

export function stateFormatOf({ upgrades = [] }: Ruleset): number {
  return upgrades.length + 1;
}

/** A stored opening as a state of today's format, to be changed at will. A game of release 0.1.0 has none stored. */
export function openingState(ruleset: Ruleset, setup: Setup, opening: Opening | undefined): State {
  const { format, state } = opening ?? openingOfFormat1(setup);
  if (format > stateFormatOf(ruleset)) {
    throw new Error(`Its state is of format ${format}, which needs a later release of Turnkeeper.`);
  }
  return (ruleset.upgrades ?? [])
    .slice(format - 1)
    .reduce((older, upgrade) => upgrade(older), cloneState(state));
}

function openingOfFormat1({ ruleset, scenario, start }: Setup): Opening {
  const frozen = known(FORMAT_1.get(ruleset), 'opening state');
  return { format: 1, state: start ? frozen.restore(start.state) : frozen.setUp(scenario) };
}
