import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';
import { counted } from './words';

/** A problem with a document, at a path of keys and indexes. */
export interface Problem {
  readonly path: readonly PropertyKey[];
  readonly message: string;
  /** From 1, where the document came as text. */
  readonly line?: number;
}

/** A problem as the API gives it. */
export interface Issue {
  readonly path: string;
  readonly message: string;
  readonly line?: number;
}

/** More than anyone mends in one go, and a bound on the answer's size. */
export const MOST_PROBLEMS = 200;

export function toIssue({ path, ...rest }: Problem): Issue {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${excerpt(String(key))}`));
  return { path: steps.join('').replace(/^\./, ''), ...rest };
}

export function describeIssues(issues: readonly Issue[]): string {
  const shown = issues.slice(0, 3).map(({ path, message }) => (path ? `${path}: ${message}` : message));
  return shown.join('; ') + (issues.length > 3 ? `; and ${issues.length - 3} more` : '');
}

/** A user's text, short enough to quote in a message. */
export function excerpt(text: string): string {
  return text.length > 80 ? `${text.slice(0, 79)}…` : text;
}

/** A word without its letter case and separators. */
export function bareWord(text: string): string {
  return text.toLowerCase().replace(/[\s_-]/g, '');
}

/** `; did you mean "x"?` where one of the choices is near enough. */
export function suggestion(word: string, choices: readonly string[]): string {
  if (choices.length === 0 || word.length > 80) return '';
  const spellings = choices.map(bareWord);
  const nearest = closest(bareWord(word), spellings);
  const near = distance(bareWord(word), nearest) <= Math.max(1, Math.ceil(nearest.length / 3));
  return near ? `; did you mean "${choices[spellings.indexOf(nearest)] ?? ''}"?` : '';
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** A schema without its optional, nullable and default wrappers. */
export function unwrap(schema: z.core.$ZodType): z.core.$ZodType {
  const wrapper =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodNullable ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault;
  return wrapper ? unwrap(schema.unwrap()) : schema;
}

export function fieldsOf(schema: z.core.$ZodType): Readonly<Record<string, z.core.$ZodType>> {
  const inner = unwrap(schema);
  const shape: z.ZodRawShape = inner instanceof z.ZodObject ? inner.shape : {};
  return shape;
}

const inOurWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return 'is required';
  if (issue.code === 'unrecognized_keys') {
    // One line for each key: `problemsOf` splits them again.
    const fields = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
    const keys = issue.keys.slice(0, MOST_PROBLEMS);
    return keys.map((key) => `is not a known field${suggestion(key, fields)}`).join('\n');
  }
  if (issue.code === 'invalid_key') return issue.issues[0]?.message;
  if (issue.code === 'invalid_value') {
    const choices = issue.values.map(String);
    const hint = typeof issue.input === 'string' ? suggestion(issue.input, choices) : '';
    return `must be ${choices.length > 1 ? 'one of ' : ''}${choices.join(', ')}${hint}`;
  }
  if (issue.code === 'too_small') return beyond(issue, issue.minimum, 'at least', 'more than');
  if (issue.code === 'too_big') return beyond(issue, issue.maximum, 'at most', 'less than');
  return undefined;
};

function beyond(
  { origin, inclusive = true, exact }: { origin: string; inclusive?: boolean; exact?: boolean },
  bound: number | bigint,
  orEqual: string,
  strictly: string,
): string {
  const relation = exact ? 'exactly' : inclusive ? orEqual : strictly;
  if (origin !== 'string' && origin !== 'array') return `must be ${relation} ${bound}`;
  if (relation === 'at least' && bound === 1) return 'must not be empty';
  return `must have ${relation} ${counted(Number(bound), origin === 'string' ? 'character' : 'item')}`;
}

function problemsOf(issue: z.core.$ZodIssue): Problem[] {
  // Where a value has the shape of just one of its alternatives, what is wrong is inside it.
  const [meant, ...others] =
    issue.code === 'invalid_union'
      ? issue.errors.filter((inner) =>
          inner.every(({ code, path }) => path.length > 0 || code === 'unrecognized_keys'),
        )
      : [];
  if (meant && others.length === 0)
    return meant.flatMap((inner) => problemsOf({ ...inner, path: [...issue.path, ...inner.path] }));
  if (issue.code !== 'unrecognized_keys') {
    return [{ path: issue.path, message: issue.message.replace(/^Invalid input: /, '') }];
  }
  return issue.message
    .split('\n')
    .map((message, index) => ({ path: [...issue.path, issue.keys[index] ?? ''], message }));
}

export type Checked<T> = { readonly value: T; readonly problems?: never } | { readonly problems: Problem[] };

/** Parses a value, or names each thing wrong with it. */
export function check<T>(schema: z.ZodType<T>, value: unknown): Checked<T> {
  const quick = schema.safeParse(value);
  if (quick.success) return { value: quick.data };
  // Our wording slows every parse down, so only a failed one is run again with it.
  const issues = schema.safeParse(value, { error: inOurWords }).error?.issues ?? [];
  return { problems: issues.slice(0, MOST_PROBLEMS).flatMap(problemsOf).slice(0, MOST_PROBLEMS) };
}

/** The items whose id an earlier one has already. */
export function repeatedIds(items: readonly { readonly id: string }[], ...path: PropertyKey[]): Problem[] {
  const seen = new Set<string>();
  return items.flatMap(({ id }, index) => {
    const repeated = seen.has(id);
    seen.add(id);
    return repeated ? [{ path: [...path, index, 'id'], message: `"${id}" is used twice` }] : [];
  });
}

/** `; did you mean "x"?`, or else `; there are x, y`. */
export function choiceAmong(word: string, choices: readonly string[]): string {
  return suggestion(word, choices) || `; there are ${choices.join(', ') || 'none'}`;
}

export function problemIf(wrong: boolean, message: string, ...path: PropertyKey[]): Problem[] {
  return wrong ? [{ path, message }] : [];
}
