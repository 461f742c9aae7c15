import { stringify } from 'safe-stable-stringify';
import { isList, isRecord } from './problems';
import type { FigureOf, State } from './state';

/** Statements about a position, each with whether it holds. */
export type Invariants = Readonly<Record<string, boolean>>;

export function same(a: unknown, b: unknown): boolean {
  return stringify(a) === stringify(b);
}

export function within(value: number, least: number, most: number): boolean {
  return value >= least && value <= most;
}

export function distinct(items: readonly unknown[]): boolean {
  return new Set(items).size === items.length;
}

/** Whether the figures that a game opened with are still there, in order, and alike in these fields. */
export function keepTheir<S extends State>(
  state: S,
  opening: S,
  fields: readonly (keyof FigureOf<S>)[],
): boolean {
  const pick = (figure: FigureOf<S> | undefined): unknown[] => fields.map((field) => figure?.[field]);
  return opening.figures.every((figure, index) => same(pick(figure), pick(state.figures[index])));
}

/** Every value at any depth, with the name of the field that holds it or its list. */
export function partsOf(value: unknown, field = ''): [string, unknown][] {
  const inner = isList(value)
    ? value.flatMap((item) => partsOf(item, field))
    : Object.entries(isRecord(value) ? value : {}).flatMap(([name, item]) => partsOf(item, name));
  return [[field, value], ...inner];
}

/** Whether every text in a field of one of these names, at any depth, is one of `ids`. */
export function nameOnly(value: unknown, fields: readonly string[], ids: readonly string[]): boolean {
  return partsOf(value).every(
    ([field, part]) => typeof part !== 'string' || !fields.includes(field) || ids.includes(part),
  );
}

export function idsOf(items: readonly { readonly id: string }[]): string[] {
  return items.map(({ id }) => id);
}
