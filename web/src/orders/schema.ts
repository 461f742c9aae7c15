import type { Position } from '../api';

/** The part of JSON Schema that forms use. */
export interface Schema {
  readonly type: unknown;
  readonly description: string | undefined;
  /** Null where any value of the type will do. */
  readonly values: readonly unknown[] | null;
  readonly minimum: number | undefined;
  readonly maximum: number | undefined;
  readonly multipleOf: number | undefined;
  readonly minItems: number;
  readonly maxItems: number;
  readonly items: Schema | null;
  readonly fields: readonly Field[];
}

export interface Field {
  readonly name: string;
  readonly required: boolean;
  readonly schema: Schema;
}

export function recordOf(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function numberOf(value: unknown): number | undefined {
  return typeof value === 'number' ? value : undefined;
}

export function positionOf(value: unknown): Position | null {
  const { x, y } = recordOf(value);
  return typeof x === 'number' && typeof y === 'number' ? { x, y } : null;
}

export function readSchema(source: unknown): Schema {
  const json = recordOf(source);
  return {
    type: json.type,
    description: typeof json.description === 'string' ? json.description : undefined,
    values:
      'const' in json
        ? [json.const]
        : 'enum' in json
          ? listOf(json.enum)
          : json.type === 'boolean'
            ? [true, false]
            : null,
    minimum: numberOf(json.minimum),
    maximum: numberOf(json.maximum),
    multipleOf: numberOf(json.multipleOf),
    minItems: numberOf(json.minItems) ?? 0,
    maxItems: numberOf(json.maxItems) ?? Infinity,
    items: 'items' in json ? readSchema(json.items) : null,
    fields: Object.entries(recordOf(json.properties)).map(([name, schema]) => ({
      name,
      required: listOf(json.required).includes(name),
      schema: readSchema(schema),
    })),
  };
}

export function isPoint(schema: Schema | null): boolean {
  return ['x', 'y'].every((axis) => schema?.fields.some(({ name }) => name === axis));
}

/** A first value for a field that must have one. Undefined where only the player can say. */
export function firstValueOf(schema: Schema): unknown {
  const { values, items, minItems, fields, type, minimum } = schema;
  if (values) return values[0];
  if (items) return isPoint(items) ? [] : Array.from({ length: minItems }, () => firstValueOf(items));
  if (isPoint(schema)) return undefined;
  if (type === 'integer' || type === 'number') return minimum ?? 0;
  if (type !== 'object') return undefined;
  return Object.fromEntries(
    fields.filter(({ required }) => required).map((field) => [field.name, firstValueOf(field.schema)]),
  );
}
