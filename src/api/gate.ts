import type { FastifyRequest } from 'fastify';
import { Failure } from '../match/failure';
import { afterWait, authenticate, type Credential } from '../service/accounts/credentials';
import { networkOf } from '../service/accounts/rate-limiter';
import type { Service } from '../service/service';
import { isOpenTo } from './access';
import { shuttingDown } from './http';

/** A made-up credential gets no allowance of its own. Nor does each key of an account that signed up, which can make more. */
function spenderOf(credential: Credential | null, request: FastifyRequest): string {
  if (!credential || credential.kind === 'NONE') return networkOf(request.ip);
  return credential.kind === 'KEY' && credential.signedUp ? `@${credential.account}` : credential.hash;
}

/** Checks credentials, and counts requests against their allowances. On a WebSocket, `request` is the one that opened it. */
export class Gate {
  constructor(private readonly service: Service) {}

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
    const identified = this.identify(request, authorization);
    if (this.service.settings.rateLimit === null) return identified;
    const credential = await identified.catch(async (error: unknown) => {
      await this.spend(request, null);
      throw error;
    });
    // As with the look-up of its credential, no clock pays for this wait, and no timeout overtakes it.
    await this.service.queue.during(this.spend(request, credential));
    return afterWait(credential);
  }

  /** Opening a socket only counts. Its credential may come in its first message, and is checked for each operation. */
  async admitSocket(request: FastifyRequest): Promise<void> {
    const { authorization } = request.headers;
    await this.spend(request, await authenticate(this.service, authorization).catch(() => null));
  }

  private async spend(request: FastifyRequest, credential: Credential | null): Promise<void> {
    const { rateLimiter, settings } = this.service;
    if (settings.rateLimit === null) return;
    const allowance = { most: settings.rateLimit, windowMs: 60_000, unit: 'requests a minute' };
    await rateLimiter.spend(spenderOf(credential, request), allowance);
  }
}
