import { EntitySchema, type EntitySchemaColumnOptions } from 'typeorm';

// A table is declared once, by its columns, and the type of its rows follows from them.

export interface Column<Value> extends EntitySchemaColumnOptions {
  /** Never set. It tells the type checker what the column holds. */
  readonly value?: Value;
}

export type RowOf<Table> = Table extends EntitySchema<infer Row> ? Row : never;

/** In the database, a column's name is its field's in snake case. */
export function table<Row>(
  name: string,
  columns: { [Field in keyof Row]: Column<Row[Field]> },
): EntitySchema<Row> {
  const named = { ...columns };
  for (const field in columns)
    named[field] = { name: field.replace(/[A-Z]/g, '_$&').toLowerCase(), ...columns[field] };
  return new EntitySchema({ name, columns: named });
}

/** For values that are narrower than their SQL type, such as JSON of one shape. */
export function column<Value>(type: 'text' | 'json' | 'jsonb'): Column<Value> {
  return { type };
}

export const text: Column<string> = { type: 'text' };
export const uuid: Column<string> = { type: 'uuid' };
export const boolean: Column<boolean> = { type: 'boolean' };
export const integer: Column<number> = { type: 'integer' };
export const bigint: Column<string> = { type: 'bigint' };
export const double: Column<number> = { type: 'double precision' };
export const timestamp: Column<Date> = { type: 'timestamptz' };

export const array = <Value>({ type }: Column<Value>): Column<Value[]> => ({ type, array: true });
export const nullable = <Value>(of: Column<Value>): Column<Value | null> => ({ ...of, nullable: true });
export const primary = <Value>(of: Column<Value>): Column<Value> => ({ ...of, primary: true });
/** The database sets it. */
export const generated = <Value>(of: Column<Value>): Column<Value> => ({
  ...of,
  insert: false,
  update: false,
});
