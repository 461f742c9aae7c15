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
    nextCursor: last === undefined ? null : Buffer.from(placeOf(last)).toString('base64url'),
  };
}

/** The groups that `pattern` finds in the place that a cursor of `pageOf` stands for. */
export function placeIn(cursor: string, pattern: RegExp): string[] {
  const found = pattern.exec(Buffer.from(cursor, 'base64url').toString());
  if (!found) throw badField('is not a cursor of this list', 'cursor');
  return found.slice(1);
}
