import { randomBytes } from 'node:crypto';
import cors from '@fastify/cors';
import fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import type { DestinationStream } from 'pino';
import { Service } from '../games/service';
import type { Settings } from '../games/settings';
import { excerpt } from '../kernel/problems';
import { Failure } from '../records/failure';
import { readBodiesAsJson } from './bodies';
import { BODY_BYTES } from './fields';
import { createGate } from './gate';
import { addGraphqlRoute } from './graphql/route';
import { failureFrom, sendFailure, shuttingDown } from './http';
import { createLog, standardOutput } from './log';
import { addPages } from './pages';
import { addProbes } from './probes';
import { addRestRoutes } from './rest/routes';
import { addStreamRoute } from './rest/stream';

export interface Server {
  readonly url: string;
  readonly service: Service;
  /** Takes no more requests, ends the waits, and finishes what it has accepted. */
  close(): Promise<void>;
}

/** After this, a client that will not read its answer holds the shutdown up no longer. */
const GRACE_MS = 10_000;

function requestIds(): (raw: FastifyRequest['raw']) => string {
  const instance = randomBytes(4).toString('hex');
  let count = 0;
  return ({ headers: { 'x-request-id': given } }) =>
    typeof given === 'string' && /^[\w.-]{1,64}$/.test(given) && !given.includes('tk_')
      ? given
      : `${instance}-${++count}`;
}

/** The route and the game stand for the URL, since a careless client may have put a token in that. */
function recordRequest({ log, metrics }: Service, request: FastifyRequest, status: number, ms: number): void {
  const operation = `${request.method} ${request.routeOptions.url ?? '(no route)'}`;
  metrics.requests.observe({ operation, status }, ms / 1000);
  const gameId = /^\/v1\/games\/([0-9a-f-]{36})/.exec(request.url)?.[1];
  log.info({ requestId: request.id, operation, gameId, status, ms: Math.round(ms * 10) / 10 }, 'request');
}

async function createApp(service: Service): Promise<FastifyInstance> {
  const { settings, log, watch } = service;
  const fail = (error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply =>
    sendFailure(reply, failureFrom(error, log.child({ requestId: request.id })));
  const app = fastify({
    bodyLimit: BODY_BYTES,
    trustProxy: settings.trustProxy,
    genReqId: requestIds(),
    return503OnClosing: false,
    requestTimeout: 120_000,
    frameworkErrors: (error, request, reply) => void fail(error, request, reply),
  });
  app.setErrorHandler(fail);
  app.setNotFoundHandler((request, reply) => {
    const path = excerpt(request.url.replace(/\?.*/, ''));
    return sendFailure(
      reply,
      new Failure('NOT_FOUND', `There is no ${request.method} ${path}. /docs lists the routes.`),
    );
  });
  app.addHook('onRequest', (request, reply, done) => {
    const began = performance.now();
    reply.header('x-request-id', request.id);
    reply.raw.once('close', () => {
      recordRequest(service, request, reply.statusCode, performance.now() - began);
      if (watch.closing) app.server.closeIdleConnections();
    });
    done();
  });
  readBodiesAsJson(app);
  await app.register(cors, {
    origin: settings.corsOrigins ? [...settings.corsOrigins] : '*',
    methods: ['GET', 'POST', 'DELETE'],
    exposedHeaders: ['ETag', 'Retry-After', 'X-Request-Id', 'Date'],
    maxAge: 7200,
  });
  addProbes(app, service);
  await addPages(app);

  const gate = await createGate(app, service);
  await app.register(async (api) => {
    api.decorateRequest('credential').decorateRequest('rateKey', '');
    api.addHook('onRequest', async (request) => {
      if (watch.closing) throw shuttingDown();
      request.credential = await gate(request, request.headers.authorization);
    });
    addRestRoutes(api, service);
    addStreamRoute(api, service);
    await addGraphqlRoute(api, service, gate);
  });
  return app;
}

/** Migrates the database and serves. The log goes to standard output unless `output` says otherwise. */
export async function startServer(
  settings: Settings,
  output: DestinationStream = standardOutput(),
): Promise<Server> {
  const service = await Service.open(settings, createLog(settings, output));
  const { host, port } = settings;
  let app: FastifyInstance;
  try {
    app = await createApp(service);
    await app.listen({ host, port }).catch((cause: unknown) => {
      throw new Error(
        `HOST ${host} and PORT ${port} cannot be listened on: ${cause instanceof Error ? cause.message : ''}`,
        { cause },
      );
    });
  } catch (error) {
    await service.close();
    throw error;
  }
  service.startJobs();
  const close = async (): Promise<void> => {
    service.watch.close();
    const impatience = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
    await app.close();
    clearTimeout(impatience);
    await service.close();
  };
  let closed: Promise<void> | undefined;
  const address = app.server.address();
  const bound = typeof address === 'object' && address ? address.port : port;
  const url = `http://${host.includes(':') ? `[${host}]` : host}:${bound}`;
  return { url, service, close: () => (closed ??= close()) };
}
