import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import type { Registry } from '../kernel/registry';
import { openApiJson, openApiText, schemaText } from './documents';
import { packageRoot } from './package-root';
import { VIEWER_PLUGINS } from './viewer-plugins';

const NO_DOCUMENT = { openapi: '3.1.0', info: { title: '', version: '' }, paths: {} };

/** The page holds seat tokens, so it may run only its own script, and talk only to this server. */
const PAGE_POLICY = [
  "default-src 'self'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** All that is served to browsers. None of it loads anything from another host. */
export async function addPages(app: FastifyInstance, registry: Registry): Promise<void> {
  await app.register(fastifyStatic, {
    root: join(packageRoot(), 'dist/public'),
    prefix: '/assets/',
    suppressWarning: true,
  });
  app.get('/', (_, reply) => reply.header('content-security-policy', PAGE_POLICY).sendFile('index.html'));
  app.get('/graphiql', (_, reply) => reply.sendFile('graphiql.html'));
  app.get('/schema.graphql', (_, reply) =>
    reply.type('text/plain; charset=utf-8').send(schemaText(registry)),
  );
  app.get('/openapi.yaml', (_, reply) => reply.type('text/yaml; charset=utf-8').send(openApiText(registry)));
  app.get('/openapi.json', (_, reply) => reply.redirect('/docs/json'));
  await app.register(swagger, { mode: 'static', specification: { document: NO_DOCUMENT } });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    theme: { title: 'Turnkeeper REST API' },
    uiConfig: { plugins: VIEWER_PLUGINS },
    transformSpecification: () => openApiJson(registry),
  });
}
