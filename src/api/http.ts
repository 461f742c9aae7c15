import { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import type { Credential } from '../service/accounts/credentials';
import { bodyTooLarge } from '../service/json/documents';
import type { Service } from '../service/service';
import { RulesetNotLoaded } from '../kernel/registry';
import { badField, Failure } from '../match/failure';
import type { Extras } from '../match/publish';
import { isLocal, isOpenTo } from './access';
import { hasBody, type Request } from './operation';

declare module 'fastify' {
  interface FastifyRequest {
    /** Set before the handler runs, on every route of the API. */
    credential: Credential;
  }
  interface FastifyContextConfig {
    isEventStream?: boolean;
    /** Whether the body may be a scenario in YAML, or a list in CSV. */
    takesText?: boolean;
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

  get open(): boolean {
    return isOpenTo(this.service.settings, this.reply.request);
  }

  get local(): boolean {
    return isLocal(this.reply.request);
  }

  get idempotencyKey(): unknown {
    return this.reply.request.headers['idempotency-key'];
  }

  get address(): string {
    return this.reply.request.ip;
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
  if (error instanceof RulesetNotLoaded) return new Failure('RULESET_NOT_LOADED', error.message);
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

/**
 * Node takes any offer of an upgrade for a WebSocket's, and then reads no body. Java's client and `curl --http2` offer
 * HTTP/2 with ordinary requests.
 */
export class IncomingRequest extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

export function isUpgrade({ raw }: FastifyRequest): boolean {
  return raw instanceof IncomingRequest && raw.upgrade;
}

/** Query parsers pass over bytes that are not UTF-8, so a search for `Jos%E9` would find nothing in silence. */
export function requireReadableQuery(url: string): void {
  const start = url.indexOf('?');
  for (const pair of start < 0 ? [] : url.slice(start + 1).split('&')) {
    try {
      if (/[^ -~]/.test(pair)) throw new URIError();
      if (/%[\da-f]{2}/i.test(pair)) decodeURIComponent(pair);
    } catch {
      throw badField('must be percent-encoded UTF-8, in which é is %C3%A9', pair.replace(/=.*/, ''));
    }
  }
}

export function sendFailure(reply: FastifyReply, { body }: Failure): FastifyReply {
  if (body.retryAfter !== undefined) reply.header('retry-after', body.retryAfter);
  if (body.status === 401) reply.header('www-authenticate', 'Bearer');
  // An EventSource gives up for good at any status but 200, and connects again after a stream that ends.
  const { headers, routeOptions } = reply.request;
  const retries = body.status === 503 || (body.status === 429 && headers.accept === 'text/event-stream');
  if (retries && routeOptions.config.isEventStream) {
    const { retryAfter = 1 } = body;
    reply
      .status(200)
      .type('text/event-stream')
      .headers({ 'cache-control': 'no-store', 'retry-after': retryAfter });
    return reply.send(`retry: ${1000 * retryAfter}\n: ${JSON.stringify(body)}\n\n`);
  }
  const graphql = isGraphql(reply.request);
  const text = JSON.stringify(graphql ? { errors: [{ message: body.detail, extensions: body }] } : body);
  reply.status(body.status).type(`application/${graphql ? '' : 'problem+'}json; charset=utf-8`);
  const { raw, method } = reply.request;
  if (!hasBody(method) || raw.complete) return reply.send(text);
  return reply.header('content-length', Buffer.byteLength(text)).send(Readable.from(lingering(text, raw)));
}

/** Many clients read nothing until they have sent all, and would see a closed connection in place of the refusal. */
async function* lingering(answer: string, upload: Readable): AsyncGenerator<string, void> {
  yield answer;
  await finished(upload.resume(), { signal: AbortSignal.timeout(LINGER_MS) }).catch(() => undefined);
}
