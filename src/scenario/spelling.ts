import { z } from 'zod';
import { bareWord, fieldsOf, isList, isRecord, unwrap } from '../kernel/problems';
import { spellings } from '../kernel/schema';

// prettier-ignore
const COMPASS: Readonly<Record<string, number>> = {
  n: 0, north: 0, up: 0,
  ne: 45, northeast: 45,
  e: 90, east: 90, right: 90,
  se: 135, southeast: 135,
  s: 180, south: 180, down: 180,
  sw: 225, southwest: 225,
  w: 270, west: 270, left: 270,
  nw: 315, northwest: 315,
};

/** On hexes the four diagonal names mean the hexsides that lie that way. */
const HEXSIDES: Readonly<Record<number, number>> = { 45: 60, 135: 120, 225: 240, 315: 300 };

/** A number or a boolean in YAML, with its text: `1.10` and `007` are names where a name is due. */
export class Unquoted {
  readonly #value: number | boolean;
  readonly #text: string;

  constructor(value: number | boolean, text: string) {
    this.#value = value;
    this.#text = text;
  }

  as(schema: z.core.$ZodType): unknown {
    return schema instanceof z.ZodString ? this.#text : this.#value;
  }
}

const TEXT = z.string();
const ANYTHING = z.unknown();

/**
 * Rewrites a document as its schema spells it, wherever there is only one thing that the writer can have meant: other
 * letter case, stray spaces, a number in quotes, a compass point, a map as a block. The rest is left for the schema to refuse.
 */
export function respell(wrapped: z.core.$ZodType, value: unknown): unknown {
  const schema = unwrap(wrapped);
  if (spellings.get(schema)?.spelling === 'ROWS') return respellRows(value);
  if (value instanceof Unquoted) return respell(schema, value.as(schema));
  if (typeof value === 'string' && schema === ANYTHING) return value;
  if (typeof value === 'string') return respellWord(schema, value.trim());
  if (typeof value === 'number' && schema instanceof z.ZodString) return String(value);
  if (isList(value))
    return value.map((item) => respell(schema instanceof z.ZodArray ? schema.element : ANYTHING, item));
  if (!isRecord(value)) return value;
  const fields = fieldsOf(schema);
  const entries = Object.entries(value).flatMap(([key, item]): [string, unknown][] => {
    const field =
      schema instanceof z.ZodRecord ? schema.valueType : Object.hasOwn(fields, key) && fields[key];
    if (!field) return [[key, respell(ANYTHING, item)]];
    // YAML gives null for a key with nothing after it.
    return item === null && !z.safeParse(field, null).success ? [] : [[key, respell(field, item)]];
  });
  return Object.fromEntries(entries);
}

function respellWord(schema: z.core.$ZodType, word: string): unknown {
  const spelling = spellings.get(schema)?.spelling;
  if (spelling === 'ID') return word.toLowerCase();
  if (spelling === 'KEYWORD') return word.toUpperCase().replace(/[ -]+/g, '_');
  if (spelling === 'FACING' && Object.hasOwn(COMPASS, bareWord(word))) {
    const degrees = COMPASS[bareWord(word)] ?? 0;
    const hexside = HEXSIDES[degrees];
    return !z.safeParse(schema, degrees).success && z.safeParse(schema, hexside).success ? hexside : degrees;
  }
  if (schema instanceof z.ZodNumber && /^-?\d+(\.\d+)?$/.test(word)) return Number(word);
  if (schema instanceof z.ZodBoolean && /^(true|false|yes|no)$/i.test(word)) return /^[ty]/i.test(word);
  const keywords =
    schema instanceof z.ZodEnum ? schema.options : schema instanceof z.ZodLiteral ? [...schema.values] : [];
  return keywords.find((keyword) => bareWord(String(keyword)) === bareWord(word)) ?? word;
}

function respellRows(value: unknown): unknown {
  const rows = typeof value === 'string' ? value.trim().split(/\r\n|\r|\n/) : value;
  if (!isList(rows)) return respell(ANYTHING, rows);
  return rows.map((row) => (typeof row === 'number' ? row : respell(TEXT, row)));
}
