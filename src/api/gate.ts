import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Failure } from '../match/failure';
import { authenticate, type Credential } from '../service/accounts/credentials';
import type { Service } from '../service/service';
import { isOpenTo } from './access';
import { shuttingDown } from './http';

const MOST_ALLOWANCES = 100_000;

/** Checks credentials, and counts requests against their allowances. On a WebSocket, `request` is the one that opened it. */
export class Gate {
  static async open(app: FastifyInstance, service: Service): Promise<Gate> {
    const max = service.settings.rateLimit;
    if (max === null) return new Gate(service, null);
    await app.register(rateLimit, { global: false, cache: MOST_ALLOWANCES });
    const keyGenerator = ({ rateKey }: FastifyRequest): string => rateKey;
    return new Gate(service, app.createRateLimit({ max, timeWindow: 60_000, keyGenerator }));
  }

  private constructor(
    private readonly service: Service,
    private readonly count: ReturnType<FastifyInstance['createRateLimit']> | null,
  ) {}

  identify(request: FastifyRequest, authorization: unknown): Promise<Credential> {
    const { settings } = this.service;
    if ((authorization ?? null) !== null || !settings.open || isOpenTo(settings, request))
      return authenticate(this.service, authorization);
    const detail =
      'This server is open only to its own machine, so a forwarded request needs an API key. Behind a proxy, set TURNKEEPER_AUTH=keys.';
    return Promise.reject(new Failure('UNAUTHENTICATED', detail));
  }

  async admit(request: FastifyRequest, authorization: unknown): Promise<Credential> {
    if (this.service.notifier.closing) throw shuttingDown();
    let credential: Credential | null = null;
    try {
      return (credential = await this.identify(request, authorization));
    } finally {
      if (this.count) await this.spend(request, credential);
    }
  }

  /** Opening a socket only counts. Its credential may come in its first message, and is checked for each operation. */
  async admitSocket(request: FastifyRequest): Promise<void> {
    const { authorization } = request.headers;
    await this.spend(request, await authenticate(this.service, authorization).catch(() => null));
  }

  private async spend(request: FastifyRequest, credential: Credential | null): Promise<void> {
    // A made-up credential gets no allowance of its own: it counts against the address, as none does.
    request.rateKey = credential && credential.kind !== 'NONE' ? credential.hash : request.ip;
    const used = await this.count?.(request);
    if (!used || used.isAllowed || !used.isExceeded) return;
    const retryAfter = Math.max(1, used.ttlInSeconds);
    const detail = `The limit is ${used.max} requests a minute. Try again in ${retryAfter} s.`;
    throw new Failure('RATE_LIMITED', detail, { retryAfter });
  }
}
