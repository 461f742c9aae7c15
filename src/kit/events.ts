import type { z } from 'zod';
import type { EventRule, Tagged } from '../kernel/events';

/** An event that only tells of an attack that did nothing. */
export function missEvent<const Type extends string>(
  type: Type,
  description: string,
  fields: Pair,
): EventRule<Tagged<Type, Pair>> {
  return {
    type,
    description,
    fields,
    text: ({ figure, target }, name) => `${name(figure)} misses ${name(target)}.`,
  };
}

type Pair = Record<'figure' | 'target', z.ZodString>;
