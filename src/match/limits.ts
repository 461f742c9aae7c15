import { isList, isRecord } from '../kernel/problems';
import type { Ruleset } from '../kernel/ruleset';
import { LIMITS } from '../kernel/schema';

/** No number, list or text of a game comes near these, unless its ruleset says so. */
const MOST = { number: 2000, length: 5000 } as const;
const SIDE = LIMITS.boardSide;
const MOST_BY_FIELD = { figures: LIMITS.figures, width: SIDE, height: SIDE, rows: SIDE, map: SIDE };

/** Throws if a stranger's scenario or state is larger, in any part, than this server takes. It judges nothing else. */
export function requireWithinLimits({ limits }: Ruleset, document: object): void {
  const byField = new Map(Object.entries({ ...MOST_BY_FIELD, ...limits }));
  const visit = (value: unknown, field: string): void => {
    const require = (size: number, most: number): void => {
      if (size > most)
        throw new Error(`Its "${field.slice(0, 64)}" comes to ${size}, and the limit is ${most}.`);
    };
    if (typeof value === 'number') require(Math.abs(value), byField.get(field) ?? MOST.number);
    else if (typeof value === 'string') require(value.length, byField.get(field) ?? MOST.length);
    else if (isList(value)) {
      require(value.length, byField.get(field) ?? MOST.length);
      for (const item of value) visit(item, field);
    } else if (isRecord(value)) {
      // A figure's details are words for people, which nothing reads back.
      for (const name in value) if (field !== 'figures' || name !== 'details') visit(value[name], name);
    }
  };
  visit(document, '');
}
