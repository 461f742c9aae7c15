import { listOf, numberOf, recordOf, textOf } from '../json';
import { inWords } from '../words';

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

export function readSchema(source: unknown): Schema {
  const json = recordOf(source);
  return {
    type: json.type,
    description: textOf(json.description),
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

/** What is wrong with a value, in a form's own words. The referee is asked only about one that passes. */
export function faultIn({ name, required, schema }: Field, value: unknown): string | undefined {
  const label = `“${inWords(name)}”`;
  const { minimum = -Infinity, maximum = Infinity, multipleOf, items, minItems, fields } = schema;
  if (value === undefined) return required ? `Fill in ${label}.` : undefined;
  if (typeof value === 'number') {
    if (value < minimum) return `${label} must be at least ${minimum}.`;
    if (value > maximum) return `${label} must be at most ${maximum}.`;
    if (schema.type === 'integer' && !Number.isInteger(value)) return `${label} must be a whole number.`;
    return multipleOf && multipleOf >= 1 && value % multipleOf !== 0
      ? `${label} must be a multiple of ${multipleOf}.`
      : undefined;
  }
  if (items && listOf(value).length < minItems) return `${label} needs at least ${minItems}.`;
  const faults = items
    ? listOf(value).map((item, index) =>
        faultIn({ name: `${name} ${index + 1}`, required: true, schema: items }, item),
      )
    : fields.map((field) =>
        faultIn({ ...field, name: `${name} ${field.name}` }, recordOf(value)[field.name]),
      );
  return faults.find(Boolean);
}
