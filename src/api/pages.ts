import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { parse } from 'yaml';
import { packageRoot } from './package-root';

const NO_DOCUMENT = { openapi: '3.1.0', info: { title: '', version: '' }, paths: {} };
const parseDocument: (text: string) => Record<string, unknown> = parse;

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
  // Parsing the document takes half a second, so that waits until somebody asks for it.
  let document: Record<string, unknown> | undefined;
  await app.register(swagger, { mode: 'static', specification: { document: NO_DOCUMENT } });
  await app.register(swaggerUi, {
    routePrefix: '/docs',
    theme: { title: 'Turnkeeper REST API' },
    transformSpecification: () =>
      (document ??= parseDocument(readFileSync(join(root, 'openapi.yaml'), 'utf8'))),
  });
}
