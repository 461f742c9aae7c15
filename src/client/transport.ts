import { ApiError, ConnectionError, hadNoEffect, isPassing, refusalOf, unexpectedAnswer } from './errors';
import type { WriteOptions } from './requests';
import { backoffMs, sleep, Watchdog } from './timing';

export interface ClientOptions {
  /** The server, such as `http://127.0.0.1:4000`. */
  readonly url: string | URL;
  /** A seat token, an owner token or an API key. */
  readonly token?: string | null;
  /** How long a call goes on trying after its first failure: a minute by default. With 0 it tries once. */
  readonly retryForMs?: number;
  /** How long the server may be silent, beyond any `wait`, before the connection counts as lost: 30 s by default. */
  readonly timeoutMs?: number;
  /** In place of the global one, for instance to add headers or to count requests. */
  readonly fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

type QueryValue = string | number | boolean | readonly string[] | undefined;

/**
 * What comes of sending a request twice. HARMLESS: it changes nothing more. KEYED: an idempotency key makes it count once.
 * TWICE: it takes effect again.
 */
export type Repeat = 'HARMLESS' | 'KEYED' | 'TWICE';

export interface Call {
  readonly method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  readonly path: string;
  readonly repeat: Repeat;
  readonly body?: object;
  /** All but `signal` and `idempotencyKey` go in the query string. */
  readonly options?: WriteOptions & { readonly wait?: number };
}

/** Not `randomUUID`, which pages served over plain HTTP lack. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) =>
    word.toString(16).padStart(8, '0'),
  ).join('-');
}

/** A tag for paths, which escapes what is put in them. */
export function v1(parts: TemplateStringsArray, ...values: readonly string[]): string {
  return `/v1${String.raw(parts, ...values.map(encodeURIComponent))}`;
}

export function queryString(query: Readonly<Record<string, QueryValue>>): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined || (name === 'omit' && String(value) === '')
      ? []
      : [`${name}=${encodeURIComponent(String(value))}`],
  );
  return pairs.length > 0 ? `?${pairs.join('&')}` : '';
}

/** Sends requests, and sends them again where that is safe. */
export class Transport {
  readonly url: string;
  readonly timeoutMs: number;
  readonly retryForMs: number;
  private readonly headers: Readonly<Record<string, string>>;

  constructor(readonly settings: ClientOptions) {
    const url = URL.canParse(String(settings.url)) ? new URL(settings.url) : null;
    if (!url || !/^https?:$/.test(url.protocol))
      throw new TypeError(
        `The url must begin with http:// or https://, and "${String(settings.url)}" does not.`,
      );
    const token = settings.token?.trim();
    if (token && !/^[\x21-\x7e]+$/.test(token))
      throw new TypeError('The token holds characters that no token has.');
    this.url = url.origin + url.pathname.replace(/\/+$/, '');
    this.timeoutMs = settings.timeoutMs ?? 30_000;
    this.retryForMs = settings.retryForMs ?? 60_000;
    this.headers = token ? { authorization: `Bearer ${token}` } : {};
  }

  /** The answer is taken on trust to be of the type that the operation declares. */
  json<Answer>(call: Call): Promise<Answer>;
  json(call: Call): Promise<unknown> {
    return this.send(call, async (response): Promise<unknown> => {
      if (response.headers.get('content-type')?.includes('json')) return response.json();
      throw new ApiError(unexpectedAnswer(response));
    });
  }

  async send<Answer>(call: Call, read: (response: Response) => Promise<Answer>): Promise<Answer> {
    const { signal, idempotencyKey, ...query } = call.options ?? {};
    const { method, repeat } = call;
    const path = call.path + queryString(query);
    const body = call.body && JSON.stringify(call.body);
    const keyed = repeat === 'KEYED';
    // Made outside the loop, so that a key which no header can hold is not taken for a lost connection.
    const headers = new Headers({
      ...(body && { 'content-type': 'application/json' }),
      ...(keyed && { 'idempotency-key': idempotencyKey ?? newIdempotencyKey() }),
    });
    const limitMs = this.timeoutMs + (query.wait ?? 0) * 1000;
    let giveUpAt: number | undefined;
    for (let failures = 0; ; failures++) {
      signal?.throwIfAborted();
      const watchdog = new Watchdog(signal);
      try {
        const init = { method, body, headers: Object.fromEntries(headers), signal: watchdog.signal };
        return await watchdog.within(limitMs, this.open(path, init).then(read));
      } catch (thrown) {
        signal?.throwIfAborted();
        const error = this.explain(thrown);
        if (!isPassing(error) || !(keyed || repeat === 'HARMLESS' || hadNoEffect(error))) throw error;
        const delay = backoffMs(failures, error);
        giveUpAt ??= Date.now() + this.retryForMs;
        if (Date.now() + delay > giveUpAt) throw error;
        await sleep(delay, signal);
      } finally {
        watchdog.close();
      }
    }
  }

  /** One try. It throws unless the status is a success. */
  async open(
    path: string,
    init: Omit<RequestInit, 'headers'> & { headers?: Record<string, string> },
  ): Promise<Response> {
    const send = this.settings.fetch ?? fetch;
    const response = await send(this.url + path, { ...init, headers: { ...this.headers, ...init.headers } });
    if (!response.ok) throw await refusalOf(response);
    return response;
  }

  explain(thrown: unknown): ApiError | ConnectionError {
    return thrown instanceof ApiError ? thrown : new ConnectionError(this.url, thrown);
  }
}
