import type { z } from 'zod';
import { isList, isRecord } from '../../kernel/problems';

type Schema = z.core.JSONSchema._JSONSchema;

/** A finite set of values, numbered from 0. */
export interface Domain {
  readonly size: number;
  /** -1 for a value that is not in it. `figures` holds the id in each figure's row, and `whole` the value's siblings. */
  indexOf(value: unknown, figures: readonly unknown[], whole?: Readonly<Record<string, unknown>>): number;
}

/** What a scenario adds to an action's schema, to make its fields finite. */
export interface Universe {
  /** The figures that a seat plays, as a view shows them, by id. */
  readonly actors: ReadonlyMap<unknown, object>;
  /** How many figures there may come to be. */
  readonly rows: number;
  /** The ids of all else: weapons, items, terrain. */
  readonly ids: readonly string[];
  /** Null on a measured table. */
  readonly cells: { readonly width: number; readonly height: number } | null;
}

/** A universe, and how much of it is numbered. */
export interface Scope extends Universe {
  readonly longestList: number;
  /** Leaves out optional cells, and takes an id such as a `weapon` to be the one that the figure has. */
  readonly narrow: boolean;
}

const MOST_INTEGERS = 64;

function oneOf(values: readonly unknown[]): Domain {
  const places = new Map(values.map((value, index) => [value, index]));
  return { size: values.length, indexOf: (value) => places.get(value) ?? -1 };
}

const NOTHING = oneOf([]);

function integers(least = -Infinity, most = Infinity, step = 1): Domain {
  const length = Math.floor((most - least) / step) + 1;
  return length > MOST_INTEGERS ? NOTHING : oneOf(Array.from({ length }, (_, index) => least + index * step));
}

/** One after the other. */
function either(domains: readonly Domain[]): Domain {
  return {
    size: domains.reduce((sum, { size }) => sum + size, 0),
    indexOf(value, figures, whole) {
      let start = 0;
      for (const domain of domains) {
        const index = domain.indexOf(value, figures, whole);
        if (index >= 0) return start + index;
        start += domain.size;
      }
      return -1;
    },
  };
}

/** Like the digits of a number, the last field being the lowest. */
export function product(fields: readonly (readonly [string, Domain])[]): Domain {
  return {
    size: fields.reduce((all, [, { size }]) => all * size, 1),
    indexOf(value, figures) {
      if (!isRecord(value)) return -1;
      let index = 0;
      for (const [name, domain] of fields) {
        const digit = domain.indexOf(value[name], figures, value);
        if (digit < 0) return -1;
        index = index * domain.size + digit;
      }
      return index;
    },
  };
}

function listOf(item: Domain, length: number): Domain {
  const items = product(Array.from({ length }, (_, place) => [String(place), item]));
  return {
    size: items.size,
    indexOf: (value, figures) =>
      isList(value) && value.length === length
        ? items.indexOf(Object.fromEntries(value.entries()), figures)
        : -1,
  };
}

/** A target goes by its row, since one that arrives later has no id yet. */
function idsFor(field: string, { actors, rows, ids, narrow }: Scope): Domain {
  if (field === 'figure') return oneOf([...actors.keys()]);
  if (narrow && field !== 'target') {
    const own = new Map(
      [...actors].map(([id, actor]) => [id, ids.find((each) => Object.values(actor).includes(each))]),
    );
    return { size: 1, indexOf: (value, _, whole) => (value === own.get(whole?.figure) ? 0 : -1) };
  }
  const figure: Domain = {
    size: rows,
    indexOf(value, figures) {
      const row = figures.indexOf(value);
      return row < rows ? row : -1;
    },
  };
  return field === 'target' ? figure : either([oneOf(ids), figure]);
}

function coordinate(side: number): Domain {
  return oneOf(Array.from({ length: side }, (_, index) => index));
}

function domainOf(schema: Schema | undefined, field: string, scope: Scope): Domain {
  if (typeof schema !== 'object') return NOTHING;
  if (schema.const !== undefined) return oneOf([schema.const]);
  if (schema.enum) return oneOf(schema.enum);
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return either(choices.map((choice) => domainOf(choice, field, scope)));
  switch (schema.type) {
    case 'null':
      return oneOf([null]);
    case 'boolean':
      return oneOf([false, true]);
    case 'string':
      return idsFor(field, scope);
    case 'integer':
      if (scope.cells && field === 'x') return coordinate(scope.cells.width);
      if (scope.cells && field === 'y') return coordinate(scope.cells.height);
      return integers(schema.minimum, schema.maximum, schema.multipleOf);
    case 'object':
      return product(domainsOfFields(schema, scope));
    case 'array': {
      const { items, minItems = 0, maxItems = Infinity } = schema;
      const item = domainOf(Array.isArray(items) ? undefined : items, field, scope);
      const lengths = Array.from({ length: Math.min(maxItems, scope.longestList) + 1 }, (_, each) => each);
      return either(lengths.slice(minItems).map((length) => listOf(item, length)));
    }
    default:
      return NOTHING;
  }
}

/** Each field of an object's JSON Schema, with the values of it that can be numbered. Being left out comes first. */
export function domainsOfFields(
  { properties = {}, required = [] }: z.core.JSONSchema.BaseSchema,
  scope: Scope,
): [string, Domain][] {
  return Object.entries(properties).map(([name, schema]) => {
    const given = domainOf(schema, name, scope);
    if (required.includes(name)) return [name, given];
    const fallback = typeof schema === 'object' ? schema.default : undefined;
    if (scope.narrow && typeof schema === 'object' && schema.type === 'object')
      return [name, oneOf([undefined])];
    if (fallback === undefined) return [name, either([oneOf([undefined]), given])];
    return [
      name,
      { size: given.size, indexOf: (value, figures) => given.indexOf(value ?? fallback, figures) },
    ];
  });
}
