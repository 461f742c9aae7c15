import type { z } from 'zod';
import { isRecord } from '../../kernel/problems';
import type { Registry } from '../../kernel/registry';
import { known, typeNames } from '../../kernel/schema';
import { boardViewSchema, figureViewSchema, stateViewSchema } from '../../kernel/view';
import { eventSchema } from '../../match/published';
import { allEventTypes } from '../implementations';
import { typedActionsOf } from './typed-actions';
import type { Interface } from './types';

/** Each type of state names its own types of board and figure, so those two never have to be told from a value. */
export function interfacesOf(registry: Registry): Readonly<Record<string, Interface>> {
  const stateNames = new Map<unknown, string>(
    registry.rulesets.map(({ id, viewSchema }) => [
      id,
      known(typeNames.get(viewSchema), `name for the view of ${id}`).name,
    ]),
  );
  const eventNames = new Map(
    allEventTypes(registry).map(({ ruleset, type, name }) => [`${ruleset ?? ''}/${type}`, name]),
  );
  const eventName = ({ ruleset, type }: Record<string, unknown>): string | undefined =>
    eventNames.get(`${typeof ruleset === 'string' ? ruleset : ''}/${String(type)}`);
  return {
    State: {
      schema: stateViewSchema,
      resolve: (state) => (isRecord(state) ? stateNames.get(state.ruleset) : undefined),
    },
    Event: { schema: eventSchema, resolve: (event) => (isRecord(event) ? eventName(event) : undefined) },
    Action: typedActionsOf(registry),
    Board: { schema: boardViewSchema, resolve: () => undefined },
    Figure: { schema: figureViewSchema, resolve: () => undefined },
  };
}

export function implementationsOf(registry: Registry): z.ZodType[] {
  return [
    ...registry.rulesets.map(({ viewSchema }) => viewSchema),
    ...allEventTypes(registry).map(({ schema }) => schema),
    ...typedActionsOf(registry).implementations,
  ];
}
