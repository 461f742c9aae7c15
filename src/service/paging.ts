import { badField } from '../match/failure';
import type { Page } from './games/read';

/** `rows` were read with a limit of one more than the page's. */
export function pageOf<Row, Item>(
  rows: readonly Row[],
  limit: number,
  show: (row: Row) => Item,
  placeOf: (row: Row) => string,
): Page<Item> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit).map((row) => show(row)),
    nextCursor: last === undefined ? null : cursorAt(placeOf(last)),
  };
}

export function cursorAt(place: string): string {
  return Buffer.from(place).toString('base64url');
}

/** The groups that `pattern` finds in the place that was given to `cursorAt`. None without a cursor. */
export function placeIn(cursor: string | undefined, pattern: RegExp): string[] {
  return requireCursor(cursor && Buffer.from(cursor, 'base64url').toString(), pattern);
}

/** The same for a list whose cursor is its place, written plainly. */
export function requireCursor(cursor: string | undefined, pattern: RegExp): string[] {
  const found = cursor === undefined ? [] : pattern.exec(cursor);
  if (!found) throw badField('is not a cursor of this list', 'cursor');
  return found.slice(1);
}
