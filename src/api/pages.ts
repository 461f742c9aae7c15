import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { packageRoot } from './package-root';

/** The page holds seat tokens, so it may run only its own script, and talk only to this server. */
const PAGE_POLICY = [
  "default-src 'self'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** All that is served to browsers. None of it loads anything from another host. */
export async function addPages(app: FastifyInstance): Promise<void> {
  const root = packageRoot();
  await app.register(fastifyStatic, {
    root: join(root, 'dist/public'),
    prefix: '/assets/',
    suppressWarning: true,
  });
  app.get('/', (_, reply) => reply.header('content-security-policy', PAGE_POLICY).sendFile('index.html'));
  app.get('/graphiql', (_, reply) => reply.sendFile('graphiql.html'));
  app.get('/schema.graphql', (_, reply) =>
    reply.sendFile('schema.graphql', root, { contentType: false }).type('text/plain; charset=utf-8'),
  );
  app.get('/openapi.yaml', (_, reply) => reply.sendFile('openapi.yaml', root));
  app.get('/openapi.json', (_, reply) => reply.redirect('/docs/json'));
  await app.register(swagger, {
    mode: 'static',
    specification: { path: join(root, 'openapi.yaml'), baseDir: root },
  });
  await app.register(swaggerUi, { routePrefix: '/docs', theme: { title: 'Turnkeeper REST API' } });
}
