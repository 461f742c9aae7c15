import { randomBytes } from 'node:crypto';
import fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import type { DestinationStream } from 'pino';
import { jobQueues } from '../service/jobs/queues';
import { Service } from '../service/service';
import type { Settings } from '../service/settings';
import { excerpt } from '../kernel/problems';
import { Failure } from '../match/failure';
import { guardHostAndOrigin } from './access';
import { readBodiesAsJson } from './bodies';
import { BODY_BYTES } from './fields';
import { Gate } from './gate';
import { addGraphqlRoute } from './graphql/route';
import type { HeldPort } from './held-port';
import {
  failureFrom,
  IncomingRequest,
  isGraphql,
  isUpgrade,
  requireReadableQuery,
  sendFailure,
} from './http';
import { createLog, recordRequest, standardOutput } from './log';
import { addPages } from './pages';
import { addProbes } from './probes';
import { addRestRoutes } from './rest/routes';
import { addStreamRoutes } from './rest/stream';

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

async function createApp(service: Service): Promise<FastifyInstance> {
  const { settings, log, notifier } = service;
  const fail = (error: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply =>
    sendFailure(reply, failureFrom(error, log.child({ requestId: request.id })));
  const { trustProxy } = settings;
  const app = fastify({
    http: { IncomingMessage: IncomingRequest },
    bodyLimit: BODY_BYTES,
    trustProxy:
      typeof trustProxy === 'number' ? trustProxy > 0 && ((_, hop) => hop < trustProxy) : trustProxy,
    routerOptions: { ignoreTrailingSlash: true },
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
    // Node lets go of an upgrade's socket, so one that is refused would stay open and hold a shutdown up.
    if (isUpgrade(request)) reply.raw.once('finish', () => request.socket.destroy());
    reply.raw.on('close', () => {
      // The route and the game stand for the URL, since a careless client may have put a token in that.
      const operation = `${request.method} ${request.routeOptions.url ?? '(no route)'}`;
      const gameId = /^\/v1\/games\/([0-9a-f-]{36})/i.exec(request.url)?.[1]?.toLowerCase();
      recordRequest(service, { requestId: request.id, operation, gameId, status: reply.statusCode }, began);
      if (notifier.closing) app.server.closeIdleConnections();
    });
    done();
  });
  readBodiesAsJson(app);
  await guardHostAndOrigin(app, settings);
  addProbes(app, service);
  await addPages(app, service.registry);

  const gate = new Gate(service);
  await app.register(async (api) => {
    api.decorateRequest('credential');
    api.addHook('onRequest', async (request) => {
      requireReadableQuery(request.url);
      if (isUpgrade(request) && isGraphql(request)) await gate.admitSocket(request);
      else request.credential = await gate.admit(request, request.headers.authorization);
    });
    addRestRoutes(api, service);
    addStreamRoutes(api, service);
    await addGraphqlRoute(api, service, gate);
  });
  return app;
}

/** Migrates the database and serves. The log goes to standard output unless `output` says otherwise. */
export async function startServer(
  settings: Settings,
  output: DestinationStream = standardOutput(),
  held?: HeldPort,
): Promise<Server> {
  const service = await Service.open(settings, createLog(settings, output));
  const { host, port } = settings;
  let app: FastifyInstance;
  try {
    app = await createApp(service);
    await app.ready();
    const listen = (): Promise<string> => app.listen({ host, port });
    await (held?.handOver(app.server, listen) ?? listen()).catch((cause: unknown) => {
      throw new Error(
        `HOST ${host} and PORT ${port} cannot be listened on: ${cause instanceof Error ? cause.message : ''}`,
        { cause },
      );
    });
  } catch (error) {
    await service.close();
    throw error;
  }
  service.startJobs(jobQueues(service));
  const close = async (): Promise<void> => {
    service.stopServing();
    const impatience = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
    await app.close();
    await held?.drained;
    clearTimeout(impatience);
    await service.close();
  };
  let closed: Promise<void> | undefined;
  const address = app.server.address();
  const bound = typeof address === 'object' && address ? address.port : port;
  const url = `http://${host.includes(':') ? `[${host}]` : host}:${bound}`;
  return { url, service, close: () => (closed ??= close()) };
}
