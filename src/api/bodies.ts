import { promisify } from 'node:util';
import { brotliDecompress, unzip, type InputType, type ZlibOptions } from 'node:zlib';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { excerpt, isRecord } from '../kernel/problems';
import { Failure } from '../match/failure';
import { bodyTooLarge, readJson } from '../service/json/documents';
import { decodeText } from '../service/json/encoding';
import { unread } from '../service/json/json-text';
import { BODY_BYTES, RECORD_BYTES } from './fields';
import { isGraphql } from './http';

const SHORT_BYTES = 4096;

/** Only a CSV file's is believed: HTTP libraries put a default, ISO-8859-1, on other text that is UTF-8. */
const CSV_CHARSET = /^text\/csv\b.*;\s*charset="?([^\s";]+)/i;
const charsets = new WeakMap<FastifyRequest, string>();

const INFLATERS = new Map<string, (bytes: InputType, options: ZlibOptions) => Promise<Buffer>>([
  ['gzip', promisify(unzip)],
  ['x-gzip', promisify(unzip)],
  ['deflate', promisify(unzip)],
  ['br', promisify(brotliDecompress)],
]);

async function inflated(bytes: Buffer, coding: string, maxOutputLength: number): Promise<Buffer> {
  const inflate = INFLATERS.get(coding);
  if (!inflate)
    throw new Failure('BAD_REQUEST', `Content-Encoding may be gzip, deflate or br, not ${excerpt(coding)}.`);
  return inflate(bytes, { maxOutputLength }).catch((error: unknown) => {
    if (!isRecord(error)) throw error;
    if (error.code === 'ERR_BUFFER_TOO_LARGE') throw bodyTooLarge();
    throw new Failure(
      'BAD_REQUEST',
      `The body is not ${coding}, as its Content-Encoding says: ${String(error.message)}`,
    );
  });
}

/** `request.routeOptions` is built anew on each use, so a move's short JSON does not ask for it. */
async function readBody(request: FastifyRequest, sent: Buffer): Promise<unknown> {
  const { 'content-encoding': coding = '', 'content-type': type } = request.headers;
  const bytes = /^(identity)?$/i.test(coding)
    ? sent
    : await inflated(sent, coding.toLowerCase(), request.routeOptions.bodyLimit);
  // Only a worker thread has the time for a record.
  if (bytes.length > SHORT_BYTES && request.routeOptions.bodyLimit === RECORD_BYTES) {
    if (!isGraphql(request) || bytes.length > BODY_BYTES) return unread(bytes);
  }
  const text = decodeText(bytes, 'The body', charsets.get(request));
  if (text.trim() === '') return undefined;
  return readJson(text, 'The body', type === undefined && request.routeOptions.config.takesText);
}

/** Reads every body as JSON whatever it calls itself, so that a plain `curl -d` works. */
export function readBodiesAsJson(app: FastifyInstance): void {
  app.addHook('onRequest', (request, _reply, done) => {
    const { headers } = request;
    // Fastify would refuse a malformed type, such as `json`, before any parser saw it.
    const type = headers['content-type'];
    if (type !== undefined && type !== 'application/json') {
      headers['content-type'] = /json/i.test(type) ? 'application/json' : undefined;
      const charset = CSV_CHARSET.exec(type)?.[1];
      if (charset) charsets.set(request, charset);
    }
    done();
  });
  app.removeAllContentTypeParsers();
  for (const type of ['application/json', '*'])
    app.addContentTypeParser(type, { parseAs: 'buffer' }, readBody);
}
