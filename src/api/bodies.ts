import type { FastifyInstance, FastifyRequest } from 'fastify';
import { readJson } from '../games/documents';
import { decodeText } from '../games/encoding';
import { unread } from '../games/json-text';
import { BODY_BYTES, RECORD_BYTES } from './fields';
import { isGraphql } from './http';

const SHORT_BYTES = 4096;

function readBody(request: FastifyRequest, bytes: Buffer): unknown {
  // Only a worker thread has the time for a record.
  if (bytes.length > SHORT_BYTES && request.routeOptions.bodyLimit === RECORD_BYTES) {
    if (!isGraphql(request) || bytes.length > BODY_BYTES) return unread(bytes);
  }
  const text = decodeText(bytes, 'The body');
  // It may be a scenario in YAML. An operation that takes none refuses it.
  return text.trim() === '' ? undefined : readJson(text, !request.headers['content-type']?.includes('json'));
}

/** Reads every body as JSON whatever it calls itself, so that a plain `curl -d` works. */
export function readBodiesAsJson(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  const parse = (
    request: FastifyRequest,
    bytes: string | Buffer,
    done: (error: Error | null, body?: unknown) => void,
  ): void => {
    let body: unknown;
    try {
      body = readBody(request, typeof bytes === 'string' ? Buffer.from(bytes) : bytes);
    } catch (error) {
      done(error instanceof Error ? error : new Error('The body cannot be read.'));
      return;
    }
    done(null, body);
  };
  app.addContentTypeParser('application/json', { parseAs: 'buffer' }, parse);
  app.addContentTypeParser('*', { parseAs: 'buffer' }, parse);
}
