import { z } from 'zod';
import { KERNEL_EVENTS, type EventRule } from '../kernel/events';
import { onceEach } from '../kernel/once-each';
import type { Registry } from '../kernel/registry';
import { named } from '../kernel/schema';
import { MATCH_EVENTS } from '../match/entry';
import { EVENT_FIELDS } from '../match/published';
import { typeNameOf } from './naming';

export interface EventType {
  /** Null for an event that every game has. */
  readonly ruleset: string | null;
  readonly type: string;
  readonly name: string;
  readonly schema: z.ZodType;
}

function eventTypesOf(ruleset: string | null, rules: readonly EventRule[]): EventType[] {
  return rules.map(({ type, description, fields }) => {
    const name = `${typeNameOf(ruleset ?? '', type)}Event`;
    const tag = z.literal(type).describe("The event's type.");
    return {
      ruleset,
      type,
      name,
      schema: named(name, description, z.object({ ...EVENT_FIELDS, type: tag, ...fields }), 'Event'),
    };
  });
}

/** Every implementation of `Event`. */
export const allEventTypes: (registry: Registry) => readonly EventType[] = onceEach(({ rulesets }) => [
  ...eventTypesOf(null, [...KERNEL_EVENTS, ...MATCH_EVENTS]),
  ...rulesets.flatMap(({ id, events }) => eventTypesOf(id, events)),
]);
