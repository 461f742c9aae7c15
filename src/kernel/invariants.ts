import { stringify } from 'safe-stable-stringify';
import { isList, isRecord } from './problems';
import { at } from './schema';
import type { Figure, FigureOf, State } from './state';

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

/** That a game has just the figures that it opened with, alike in these fields. */
export function fixedFigures<S extends State>(
  state: S,
  opening: S,
  fields: readonly (keyof FigureOf<S>)[],
): Invariants {
  const kept = state.figures.length === opening.figures.length && keepTheir(state, opening, fields);
  return { 'each figure keeps its profile': kept };
}

/** What holds of figures that spend action points on squares. */
export function soundOnSquares(
  figures: readonly (Figure & Record<'actionPoints' | 'actionPointsLeft', number>)[],
): Invariants {
  return {
    'no figure has more points left than it gets': figures.every((each) =>
      within(each.actionPointsLeft, 0, each.actionPoints),
    ),
    'no two figures share a square': distinct(
      figures.flatMap(({ position }) => (position ? at(position) : [])),
    ),
  };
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

/** That every text in a field of one of these names, at any depth of a state but its set-up, is the id of one of its figures. */
export function ownFiguresIn({ setup, ...changing }: State, ...fields: string[]): Invariants {
  return { 'it names only its own figures': nameOnly(changing, fields, idsOf(changing.figures)) };
}

export function idsOf(items: readonly { readonly id: string }[]): string[] {
  return items.map(({ id }) => id);
}
