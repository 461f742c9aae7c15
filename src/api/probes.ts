import type { FastifyInstance } from 'fastify';
import { Failure } from '../match/failure';
import { authenticate, type Credential } from '../service/accounts/credentials';
import type { Service } from '../service/service';
import { readinessCheck } from '../storage/readiness';
import { isLocal } from './access';
import { shuttingDown } from './http';

function requireAdmin(credential: Credential): void {
  if (credential.kind === 'KEY' && credential.scopes.includes('ADMIN')) return;
  throw new Failure(
    credential.kind === 'NONE' ? 'UNAUTHENTICATED' : 'FORBIDDEN',
    'Metrics need a direct request on loopback, or an ADMIN key from `turnkeeper keys create NAME --admin`.',
  );
}

/** For load balancers and Prometheus, with no rate limit. */
export function addProbes(app: FastifyInstance, service: Service): void {
  const { database, metrics, redis, notifier } = service;
  const checkDatabase = readinessCheck(database);
  app.get('/healthz', () => ({ status: 'OK' }));
  app.get('/readyz', async () => {
    if (notifier.closing) throw shuttingDown();
    await checkDatabase();
    // Every answer is the same without Redis, so its absence is reported but fails nothing.
    return {
      status: 'OK',
      database: database.shared ? 'POSTGRES' : 'EMBEDDED',
      redis: !redis ? 'NONE' : redis.isUp ? 'UP' : 'DOWN',
    };
  });
  app.get('/metrics', async (request, reply) => {
    if (!isLocal(request)) requireAdmin(await authenticate(service, request.headers.authorization));
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
}
