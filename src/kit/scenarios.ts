import { isOnMap, symbolAt, type CellMap, type LegendEntry } from '../boards/cells';
import { choiceAmong, problemIf, type Problem } from '../kernel/problems';
import { at, samePlace, type Position } from '../kernel/schema';
import { capitalized } from '../kernel/words';

/** The problems of each item in a scenario's list, with their paths put under that item's. */
export function problemsOfEach<T>(
  key: string | readonly string[],
  items: readonly T[],
  problemsOf: (item: T) => Problem[],
): Problem[] {
  return items.flatMap((item, index) =>
    problemsOf(item).map(({ path, message }) => ({ path: [...[key].flat(), index, ...path], message })),
  );
}

/** An id, if one is given, that is not among `ids`. `what` is such as "a weapon". */
export function unknownId(
  id: string | null | undefined,
  what: string,
  ids: Iterable<string>,
  ...path: PropertyKey[]
): Problem[] {
  const choices = [...ids];
  if (id === undefined || id === null || choices.includes(id)) return [];
  return [{ path, message: `"${id}" is not ${what}${choiceAmong(id, choices)}` }];
}

/** An `options.startTurn`, or the like for another `period`, that is after the last. */
export function lateStart(period: string, start: number, last: number): Problem[] {
  return problemIf(
    start > last,
    `is after the last ${period}, ${last}`,
    'options',
    `start${capitalized(period)}`,
  );
}

export function emptySides(
  sides: readonly string[],
  figures: readonly { readonly side: string }[],
): Problem[] {
  return sides.flatMap((side) =>
    problemIf(!figures.some((figure) => figure.side === side), `the ${side} have no figure`, 'figures'),
  );
}

export function oversizedMap({ width, height }: CellMap, longest: number, ...path: PropertyKey[]): Problem[] {
  return problemIf(Math.max(width, height) > longest, `has a side longer than ${longest}`, ...path);
}

export function offTheMap(map: CellMap, cell: Position, ...path: PropertyKey[]): Problem[] {
  return problemIf(
    !isOnMap(map, cell.x, cell.y),
    `${at(cell)} is off the ${map.width} by ${map.height} map`,
    ...path,
  );
}

/** A `position` that is off the map, or on one of the `barred` symbols. */
export function noFooting(
  map: CellMap,
  legend: readonly LegendEntry[],
  barred: string,
  position: Position,
): Problem[] {
  const symbol = symbolAt(map, position.x, position.y);
  if (symbol === undefined) return offTheMap(map, position, 'position');
  const label = legend.find((entry) => entry.symbol === symbol)?.label.toLowerCase() ?? symbol;
  return problemIf(barred.includes(symbol), `${at(position)} is a ${label}`, 'position');
}

/** Those of some fields that are given, where none may be. */
export function barredFields<T>(given: T, fields: readonly (keyof T)[], why: string): Problem[] {
  return fields.flatMap((field) => problemIf(given[field] !== undefined, why, field));
}

interface Placed {
  readonly id: string;
  readonly position?: Position;
}

/** A figure's `position`, where an earlier figure has the same. */
export function takenPlace(figures: readonly Placed[], figure: Placed): Problem[] {
  const { position } = figure;
  const first = position && figures.find((other) => other.position && samePlace(other.position, position));
  return first ? problemIf(first !== figure, `${at(position)} is taken by ${first.id}`, 'position') : [];
}

/** More rounds, or the like, than `holder` has room for. */
export function overfilled(count: number, most: number, holder: string, ...path: PropertyKey[]): Problem[] {
  return problemIf(count > most, `is more than the ${most} that ${holder} holds`, ...path);
}

/** A rulebook's table with a scenario's own lines, which replace those of the same id. */
export function overridden<T extends { readonly id: string }>(table: readonly T[], own: readonly T[]): T[] {
  return [...table.filter(({ id }) => !own.some((line) => line.id === id)), ...own];
}
