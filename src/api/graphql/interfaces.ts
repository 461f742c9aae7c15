import type { z } from 'zod';
import { isRecord } from '../../kernel/problems';
import { known, typeNames } from '../../kernel/schema';
import { boardViewSchema, figureViewSchema, stateViewSchema } from '../../kernel/view';
import { eventSchema } from '../../match/published';
import { RULESETS } from '../../rulesets/registry';
import { EVENT_TYPES } from '../implementations';
import type { Interface } from './types';

const STATE_NAMES = new Map<unknown, string>(
  RULESETS.map(({ id, viewSchema }) => [
    id,
    known(typeNames.get(viewSchema), `name for the view of ${id}`).name,
  ]),
);
const EVENT_NAMES = new Map(EVENT_TYPES.map(({ ruleset, type, name }) => [`${ruleset ?? ''}/${type}`, name]));

function eventName({ ruleset, type }: Record<string, unknown>): string | undefined {
  return EVENT_NAMES.get(`${typeof ruleset === 'string' ? ruleset : ''}/${String(type)}`);
}

/** Each type of state names its own types of board and figure, so those two never have to be told from a value. */
export const INTERFACES: Readonly<Record<string, Interface>> = {
  State: {
    schema: stateViewSchema,
    resolve: (state) => (isRecord(state) ? STATE_NAMES.get(state.ruleset) : undefined),
  },
  Event: { schema: eventSchema, resolve: (event) => (isRecord(event) ? eventName(event) : undefined) },
  Board: { schema: boardViewSchema, resolve: () => undefined },
  Figure: { schema: figureViewSchema, resolve: () => undefined },
};

export const IMPLEMENTATIONS: readonly z.ZodType[] = [
  ...RULESETS.map(({ viewSchema }) => viewSchema),
  ...EVENT_TYPES.map(({ schema }) => schema),
];
