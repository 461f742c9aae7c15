import type { Position } from '../../kernel/schema';
import type { Figure, State } from '../../kernel/state';

/** Fields that are only passed on. */
export type Rest = Readonly<Record<string, unknown>>;
export type Line = { readonly id: string } & Rest;
export type Opened = Omit<State, 'figures'> & Rest & { readonly figures: readonly (Figure & Rest)[] };

export interface GivenFigure extends Rest {
  readonly id: string;
  readonly side: string;
  readonly name?: string;
  readonly position?: Position;
  readonly facing?: number;
}

export type SeenFigure = Figure & Rest;

/** A viewed figure without what was worked out for drawing it. */
export function stored({ size, vitality, summary, ...figure }: SeenFigure): SeenFigure {
  return figure;
}

export function mapOf(rows: readonly string[]): object {
  return { width: rows[0]?.length ?? 0, height: rows.length, rows };
}

export function cellsShowing(rows: readonly string[], symbols: string): Position[] {
  return rows.flatMap((row, y) =>
    row.split('').flatMap((symbol, x) => (symbols.includes(symbol) ? { x, y } : [])),
  );
}

/** The standard lines, but for those that a scenario replaces, and then the scenario's own. */
export function withOwn<T extends Line>(standard: readonly T[], own: readonly T[]): T[] {
  return [...standard.filter(({ id }) => !own.some((line) => line.id === id)), ...own];
}

export function lineOf<T extends Line>(lines: readonly T[], id: string): T {
  const line = lines.find((each) => each.id === id);
  if (!line) throw new Error(`The scenario has no "${id}".`);
  return line;
}
