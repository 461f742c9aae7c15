import { z } from 'zod';
import { excerpt, isList, isRecord, suggestion } from '../../kernel/problems';
import { compiledOnUse } from '../../kernel/schema';
import { badField, Failure, parseOrFail } from '../../match/failure';

// JSON-RPC 2.0, a message at a time.

export const ERROR_CODES = {
  PARSE: -32700,
  INVALID_REQUEST: -32600,
  NO_SUCH_METHOD: -32601,
  INVALID_PARAMS: -32602,
  INTERNAL: -32603,
  /** The call was well made, and the rules or a limit turned it down. */
  REFUSED: -32000,
} as const;

export const MOST_IN_BATCH = 10_000;

export type Method = (params: unknown) => unknown;
type Id = string | number | null;

/** A method's result that is JSON already. */
export class JsonText {
  constructor(readonly text: string) {}
}

/** A method takes its parameters by name or, in the order of `fields`, by position. */
export function method<Fields extends z.ZodRawShape>(
  fields: Fields,
  run: (params: z.output<z.ZodObject<Fields, z.core.$strict>>) => unknown,
): Method {
  const schema = compiledOnUse(z.strictObject(fields));
  const names = Object.keys(fields);
  return (params = {}) => {
    if (isList(params) && params.length > names.length)
      throw badField(`has ${params.length} items, and the method takes ${names.length}`, 'params');
    const given = isList(params)
      ? params.map((value, place): [string, unknown] => [names[place] ?? '', value])
      : Object.entries(isRecord(params) ? params : {});
    // Clients in many languages write null for what they leave out.
    return run(parseOrFail(schema(), Object.fromEntries(given.filter(([, value]) => value !== null))));
  };
}

export function errorMessage(id: Id, code: number, message: string, data?: object): string {
  return JSON.stringify({ jsonrpc: '2.0', id, error: { code, message, data } });
}

function errorFrom(id: Id, error: unknown): string {
  if (!(error instanceof Failure))
    return errorMessage(id, ERROR_CODES.INTERNAL, error instanceof Error ? error.message : String(error));
  const code = error.code === 'BAD_REQUEST' ? ERROR_CODES.INVALID_PARAMS : ERROR_CODES.REFUSED;
  return errorMessage(id, code, error.message, error.body);
}

function call(methods: ReadonlyMap<string, Method>, id: Id, name: string, params: unknown): string {
  const run = methods.get(name);
  if (!run) {
    const message = `There is no method "${excerpt(name)}"${suggestion(name, [...methods.keys()]) || '.'}`;
    return errorMessage(id, ERROR_CODES.NO_SUCH_METHOD, message);
  }
  try {
    const result = run(params) ?? null;
    const text = result instanceof JsonText ? result.text : JSON.stringify(result);
    return `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":${text}}`;
  } catch (error) {
    return errorFrom(id, error);
  }
}

function answerRequest(methods: ReadonlyMap<string, Method>, request: unknown): string | null {
  const invalid = (id: Id, why: string): string => errorMessage(id, ERROR_CODES.INVALID_REQUEST, why);
  if (!isRecord(request)) return invalid(null, 'A request is a JSON object.');
  const { jsonrpc, id = null, method: name, params } = request;
  if (id !== null && typeof id !== 'string' && typeof id !== 'number')
    return invalid(null, 'An `id` is a string or a number.');
  if (jsonrpc !== '2.0') return invalid(id, 'A request has `"jsonrpc": "2.0"`.');
  if (typeof name !== 'string') return invalid(id, 'A request names its `method`.');
  if (params !== undefined && !isRecord(params) && !isList(params))
    return invalid(id, '`params` is an object or an array.');
  const answer = call(methods, id, name, params);
  return 'id' in request ? answer : null;
}

/** The answer to one message, or null where none is due. */
export function answerMessage(methods: ReadonlyMap<string, Method>, text: string): string | null {
  let message: unknown;
  try {
    message = JSON.parse(text);
  } catch (error) {
    return errorMessage(null, ERROR_CODES.PARSE, `The line is not JSON. ${String(error)}`);
  }
  if (!isList(message)) return answerRequest(methods, message);
  if (message.length === 0 || message.length > MOST_IN_BATCH)
    return errorMessage(null, ERROR_CODES.INVALID_REQUEST, `A batch holds 1 to ${MOST_IN_BATCH} requests.`);
  const answers = message.flatMap((request) => answerRequest(methods, request) ?? []);
  return answers.length > 0 ? `[${answers.join(',')}]` : null;
}
