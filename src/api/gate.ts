import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { authenticate, type Credential } from '../games/credentials';
import type { Service } from '../games/service';
import { Failure } from '../records/failure';

/** Checks a credential and counts a request against its allowance. Over a WebSocket, `request` is the one that opened it. */
export type Gate = (request: FastifyRequest, authorization: unknown) => Promise<Credential>;

const MOST_ALLOWANCES = 100_000;

export async function createGate(app: FastifyInstance, service: Service): Promise<Gate> {
  const max = service.settings.rateLimit;
  if (max === null) return (_, authorization) => authenticate(service, authorization);

  await app.register(rateLimit, { global: false, cache: MOST_ALLOWANCES });
  const count = app.createRateLimit({ max, timeWindow: 60_000, keyGenerator: ({ rateKey }) => rateKey });
  const spend = async (request: FastifyRequest, credential: Credential | null): Promise<void> => {
    // A made-up credential gets no allowance of its own: it counts against the address, as none does.
    request.rateKey = credential && credential.kind !== 'NONE' ? credential.hash : request.ip;
    const used = await count(request);
    if (used.isAllowed || !used.isExceeded) return;
    const retryAfter = Math.max(1, used.ttlInSeconds);
    throw new Failure(
      'RATE_LIMITED',
      `The limit is ${max} requests a minute. Try again in ${retryAfter} s.`,
      { retryAfter },
    );
  };
  return async (request, authorization) => {
    let credential: Credential | null = null;
    try {
      credential = await authenticate(service, authorization);
      return credential;
    } finally {
      await spend(request, credential);
    }
  };
}
