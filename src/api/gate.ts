import { setImmediate as endOfTurn } from 'node:timers/promises';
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
  private gathering: Promise<void> | null = null;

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
    const { notifier, queue, settings } = this.service;
    if (notifier.closing) throw shuttingDown();
    const gathered = this.gather();
    const credential = await this.identify(request, authorization).catch(async (error: unknown) => {
      await this.spend(request, null);
      throw error;
    });
    // As with the look-up of its credential, no clock pays for these waits, and no timeout overtakes them.
    if (settings.rateLimit !== null) await queue.during(this.spend(request, credential));
    await gathered;
    return afterWait(credential);
  }

  /** Opening a socket only counts. Its credential may come in its first message, and is checked for each operation. */
  async admitSocket(request: FastifyRequest): Promise<void> {
    const { authorization } = request.headers;
    await this.spend(request, await authenticate(this.service, authorization).catch(() => null));
  }

  /**
   * The requests of one turn of the event loop go on together, so that each step is taken for all of them while its code
   * is in the processor's cache.
   */
  private gather(): Promise<void> {
    return (this.gathering ??= this.service.queue.during(
      endOfTurn().then(() => void (this.gathering = null)),
    ));
  }

  private async spend(request: FastifyRequest, credential: Credential | null): Promise<void> {
    const { rateLimiter, settings } = this.service;
    if (settings.rateLimit === null) return;
    const allowance = { most: settings.rateLimit, windowMs: 60_000, unit: 'requests a minute' };
    await rateLimiter.spend(spenderOf(credential, request), allowance);
  }
}
