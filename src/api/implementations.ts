import { z } from 'zod';
import type { ActionRule } from '../kernel/actions';
import { gameEnded, KERNEL_EVENTS, type EventRule } from '../kernel/events';
import { onceEach } from '../kernel/once-each';
import type { Registry } from '../kernel/registry';
import { named } from '../kernel/schema';
import { publishedResultSchema } from '../kernel/state';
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

function asPublished(rule: EventRule): EventRule {
  return rule === gameEnded ? { ...rule, fields: { result: publishedResultSchema } } : rule;
}

/** Every implementation of `Event`. */
export const allEventTypes: (registry: Registry) => readonly EventType[] = onceEach(({ rulesets }) => [
  ...eventTypesOf(null, [...KERNEL_EVENTS.map(asPublished), ...MATCH_EVENTS]),
  ...rulesets.flatMap(({ id, events }) => eventTypesOf(id, events)),
]);

export interface ActionType {
  readonly ruleset: string;
  readonly rule: ActionRule;
  readonly name: string;
}

/** Every type of action. */
export function allActionTypes({ rulesets }: Registry): ActionType[] {
  return rulesets.flatMap(({ id, actions }) =>
    actions.map((rule) => ({ ruleset: id, rule, name: `${typeNameOf(id, rule.type)}Action` })),
  );
}

/** An action's own fields as the log shows them, where a secret one is null to all but its own seat. */
export function loggedFieldsOf({ fields, secret = [] }: ActionRule): z.ZodRawShape {
  const logged = Object.entries(fields).map(([name, field]) => {
    const about = `${z.globalRegistry.get(field)?.description ?? ''} Null in the log, to other readers.`;
    return [name, secret.includes(name) ? z.nullable(field).describe(about) : field] as const;
  });
  return Object.fromEntries(logged);
}
