import { klona } from 'klona/json';
import type { z } from 'zod';
import type { Figure, Result } from '../kernel/state';

// A game with a view of its own lists each plain field once, with its schema. Its state's type, its view's schema, `view`
// and `restore` all take the field from that list.

/** The values of some fields, such as `{ turn: number }` for `{ turn: z.int() }`. */
export type ValuesOf<Fields extends z.ZodRawShape> = z.output<z.ZodObject<Fields>>;

/** The fields that every figure has, as `evolve` gets them. */
export type BaseFigure = { -readonly [Field in keyof Figure]: Figure[Field] };

/** A figure with these fields too, as `evolve` gets it. */
export type FigureWith<Fields extends z.ZodRawShape> = Omit<BaseFigure, keyof Fields> & ValuesOf<Fields>;

/** A state with these fields, this set-up and such figures, as `evolve` gets it. */
export type StateWith<Fields extends z.ZodRawShape, Setup, F extends Figure> = ValuesOf<Fields> & {
  setup: Setup;
  result: Result | null;
  figures: F[];
};

/** Those of its fields that are listed. Their values are shared, and not copied. */
export function pick<T extends object, Field extends keyof T>(
  source: T,
  fields: Readonly<Record<Field, unknown>>,
): Pick<T, Field>;
export function pick(source: Record<string, unknown>, fields: object): object {
  const picked: Record<string, unknown> = {};
  for (const field in fields) if (source[field] !== undefined) picked[field] = source[field];
  return picked;
}

/** A deep copy of plain data. */
export function copyOf<T>(value: T): T {
  return klona(value);
}
