import { getNamedType, isInputObjectType, type GraphQLNamedType } from 'graphql';
import { isList, isRecord, suggestion } from '../../kernel/problems';
import { badField, Failure } from '../../match/failure';
import { MOST_VALUES, tooManyValues } from '../operation';

// GraphQL reads variables in one go, before any budget: once for each use, and a whole object for each unknown field in it.

/** In characters, of what the second and later uses of variables add to a request. */
const MOST_REPEATED = 2 * 2 ** 20;
/** In characters. Variables this short cannot cost much, however they are used. */
const SHORT = 1024;

export interface Variable {
  readonly name: string;
  /** Without its lists. */
  readonly type: GraphQLNamedType | undefined;
  readonly uses: number;
}

/** About its length as JSON. It stops counting once it is past `most`, and a record left unread counts for nothing. */
function sizeOf(value: unknown, most: number): number {
  if (typeof value === 'string') return value.length + 3;
  let size = 2;
  if (isList(value)) {
    for (const item of value) if ((size += sizeOf(item, most - size)) > most) break;
  } else if (isRecord(value) && !ArrayBuffer.isView(value)) {
    for (const name in value) if ((size += name.length + 3 + sizeOf(value[name], most - size)) > most) break;
  }
  return size;
}

export function requireAffordableVariables(declared: readonly Variable[], given: unknown): void {
  if (!isRecord(given) || sizeOf(given, SHORT) <= SHORT) return;
  let values = 0;
  // Those that GraphQL will check against a type, which leaves out what is within a JSON scalar.
  const countValues = (value: unknown, type: Variable['type'], path: readonly PropertyKey[]): void => {
    if (++values > MOST_VALUES) throw tooManyValues();
    // No input takes a list as JSON, so the items of every list count.
    if (isList(value)) value.forEach((item, index) => countValues(item, type, [...path, index]));
    if (!isRecord(value) || !isInputObjectType(type)) return;
    const fields = type.getFields();
    for (const name in value) {
      const field = fields[name];
      if (!field)
        throw badField(`is not a known field${suggestion(name, Object.keys(fields))}`, ...path, name);
      countValues(value[name], getNamedType(field.type), [...path, name]);
    }
  };
  let repeated = 0;
  for (const { name, type, uses } of declared) {
    if (!Object.hasOwn(given, name)) continue;
    countValues(given[name], type, [`$${name}`]);
    if (uses > 1) repeated += (uses - 1) * sizeOf(given[name], MOST_REPEATED);
    if (repeated > MOST_REPEATED)
      throw new Failure(
        'TOO_LARGE',
        `Variables that are used more than once may add ${MOST_REPEATED / 2 ** 20} MiB to a request. Send it in parts.`,
      );
  }
}
