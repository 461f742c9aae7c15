import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Failure } from '../records/failure';

/** A record within a GraphQL request needs about half of this. */
const MOST_DEPTH = 40;

/** Whatever walks a value by recursion would run out of stack on one that is nested without bound. */
export function isTooDeep(value: unknown, room: number = MOST_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((item) => isTooDeep(item, room - 1));
}

function readBody(request: FastifyRequest, text: string): unknown {
  if (text.trim() === '') return undefined;
  let body: unknown;
  try {
    body = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    // It may be a scenario in YAML. An operation that takes none refuses it.
    if (!request.headers['content-type']?.includes('json')) return text;
    throw new Failure('BAD_REQUEST', `The body is not JSON: ${error instanceof Error ? error.message : ''}`);
  }
  if (isTooDeep(body)) throw new Failure('BAD_REQUEST', `The body is nested more than ${MOST_DEPTH} deep.`);
  return body;
}

/** Reads every body as JSON whatever it calls itself, so that a plain `curl -d` works. */
export function readBodiesAsJson(app: FastifyInstance): void {
  app.decorateRequest('bodyBytes', 0);
  app.removeAllContentTypeParsers();
  const parse = (
    request: FastifyRequest,
    bytes: string | Buffer,
    done: (error: Error | null, body?: unknown) => void,
  ): void => {
    let body: unknown;
    try {
      request.bodyBytes = bytes.length;
      body = readBody(request, bytes.toString());
    } catch (error) {
      done(error instanceof Error ? error : new Error('The body cannot be read.'));
      return;
    }
    done(null, body);
  };
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, parse);
  app.addContentTypeParser('*', { parseAs: 'buffer' }, parse);
}
