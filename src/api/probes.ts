import type { FastifyInstance } from 'fastify';
import type { Service } from '../games/service';
import { shuttingDown } from './http';

/** For load balancers and Prometheus: no credential, and no rate limit. */
export function addProbes(app: FastifyInstance, service: Service): void {
  const { database, metrics, redis, watch } = service;
  app.get('/healthz', () => ({ status: 'OK' }));
  app.get('/readyz', async () => {
    if (watch.closing) throw shuttingDown();
    await database.rows('SELECT 1');
    // Every answer is the same without Redis, so its absence is reported but fails nothing.
    return {
      status: 'OK',
      database: database.shared ? 'POSTGRES' : 'EMBEDDED',
      redis: !redis ? 'NONE' : redis.isUp ? 'UP' : 'DOWN',
    };
  });
  app.get('/metrics', async (_, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );
}
