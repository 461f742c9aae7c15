import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import type { Credential } from '../games/credentials';
import { bodyTooLarge } from '../games/documents';
import type { Service } from '../games/service';
import { Failure } from '../records/failure';
import type { Extras } from '../records/publish';
import type { Request } from './operation';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set before the handler runs, on every route of the API. */
    credential: Credential;
    /** Whose allowance the request counts against. */
    rateKey: string;
  }
}

/** How long the rest of a refused body is read, and thrown away. */
const LINGER_MS = 5000;

/** An operation's request over HTTP. Few ever wait, so its signal is made only when it is asked for. */
export class HttpRequest implements Request {
  readonly credential: Credential;
  private controller: AbortController | null = null;

  constructor(
    readonly service: Service,
    private readonly reply: FastifyReply,
    readonly extras: Extras,
  ) {
    this.credential = reply.request.credential;
  }

  get idempotencyKey(): unknown {
    return this.reply.request.headers['idempotency-key'];
  }

  get signal(): AbortSignal {
    if (!this.controller) {
      const controller = (this.controller = new AbortController());
      if (this.reply.raw.destroyed) controller.abort();
      else this.reply.raw.once('close', () => controller.abort());
    }
    return this.controller.signal;
  }
}

/** Whatever was thrown, as something that a client may see. Our own faults go to the log instead. */
export function failureFrom(error: unknown, log: Pick<Logger, 'error' | 'warn'>): Failure {
  if (error instanceof Failure) {
    if (error.cause instanceof Error) log.warn({ cause: error.cause.message }, error.message);
    return error;
  }
  if (error instanceof Error && 'statusCode' in error && Number(error.statusCode) < 500)
    return error.statusCode === 413 ? bodyTooLarge() : new Failure('BAD_REQUEST', error.message);
  log.error({ err: error }, 'A request failed.');
  return new Failure(
    'INTERNAL',
    "Something went wrong in the server. Its log has the cause, under this request's id.",
  );
}

export function shuttingDown(): Failure {
  return new Failure('UNAVAILABLE', 'The server is shutting down.', { retryAfter: 1 });
}

export function isGraphql(request: FastifyRequest): boolean {
  return request.routeOptions.url === '/graphql';
}

export function sendFailure(reply: FastifyReply, { body }: Failure): FastifyReply {
  if (body.retryAfter !== undefined) reply.header('retry-after', body.retryAfter);
  if (body.status === 401) reply.header('www-authenticate', 'Bearer');
  const graphql = isGraphql(reply.request);
  const text = JSON.stringify(graphql ? { errors: [{ message: body.detail, extensions: body }] } : body);
  reply.status(body.status).type(`application/${graphql ? '' : 'problem+'}json; charset=utf-8`);
  const { raw, method } = reply.request;
  if (method !== 'POST' || raw.complete) return reply.send(text);
  return reply.header('content-length', Buffer.byteLength(text)).send(Readable.from(lingering(text, raw)));
}

/** Many clients read nothing until they have sent all, and would see a closed connection in place of the refusal. */
async function* lingering(answer: string, upload: Readable): AsyncGenerator<string, void> {
  yield answer;
  await finished(upload.resume(), { signal: AbortSignal.timeout(LINGER_MS) }).catch(() => undefined);
}
