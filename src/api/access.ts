import cors from '@fastify/cors';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { excerpt } from '../kernel/problems';
import { Failure } from '../match/failure';
import { isLoopback, type Settings } from '../service/settings';

// An open server trusts its own machine, so it must tell local programs from web pages and proxies that run there too.

/** A load balancer asks these by address. */
const HEALTH_CHECKS = new Set<string | undefined>(['/healthz', '/readyz']);
const FORWARDING = /^(forwarded|via|x-forwarded(-.*)?|x-real-ip|(x|true)-client-ip|cf-connecting-ip)$/;

function isForwarded({ headers }: FastifyRequest): boolean {
  for (const name in headers) if (FORWARDING.test(name)) return true;
  return false;
}

/** Whether the request may do without a key. */
export function isOpenTo({ open }: Settings, request: FastifyRequest): boolean {
  return open && !isForwarded(request);
}

/** The name in a Host header or an origin. */
function nameIn(address: string): string {
  return /^(?:https?:\/\/)?(\[.*\]|[^:]*)(?::\d*)?$/.exec(address.toLowerCase())?.[1] ?? '';
}

/** From a program on this machine, and not through a proxy or another site's page. */
export function isLocal(request: FastifyRequest): boolean {
  const { host = 'localhost', origin = host } = request.headers;
  const names = [request.socket.remoteAddress ?? '', nameIn(host), nameIn(origin)];
  return names.every(isLoopback) && !isForwarded(request);
}

/** A page can point its own name at 127.0.0.1, and is then of the same origin as the server. Only `Host` shows that. */
function refusalOfHost(
  { allowedHosts }: Settings,
  { headers: { host } }: FastifyRequest,
): Failure | undefined {
  if (!allowedHosts || host === undefined) return undefined;
  const name = nameIn(host);
  if (isLoopback(name) || allowedHosts.includes(name)) return undefined;
  return new Failure(
    'FORBIDDEN',
    `This server does not answer for the Host "${excerpt(host)}". Add that name to TURNKEEPER_ALLOWED_HOSTS, or set TURNKEEPER_AUTH=keys.`,
  );
}

function allowsOrigin({ open, corsOrigins }: Settings, origin: string): boolean {
  return !corsOrigins || corsOrigins.includes(origin) || (open && isLoopback(nameIn(origin)));
}

/** CORS alone only hides the answer: a browser sends a text/plain POST, and opens a WebSocket, without asking first. */
function refusalOfOrigin(settings: Settings, request: FastifyRequest): Failure | undefined {
  const { origin } = request.headers;
  if (origin === undefined || allowsOrigin(settings, origin)) return undefined;
  if (origin.replace(/^https?:\/\//, '') === request.host.toLowerCase()) return undefined;
  return new Failure(
    'FORBIDDEN',
    `This server does not answer pages of the Origin "${excerpt(origin)}". Add it to TURNKEEPER_CORS_ORIGINS.`,
  );
}

/** Refuses a request, or the opening of a WebSocket, for its `Host` or `Origin`. */
export async function guardHostAndOrigin(app: FastifyInstance, settings: Settings): Promise<void> {
  app.addHook('onRequest', (request, _reply, done) => {
    const refusal = refusalOfHost(settings, request) ?? refusalOfOrigin(settings, request);
    done(refusal && HEALTH_CHECKS.has(request.routeOptions.url) ? undefined : refusal);
  });
  await app.register(cors, {
    origin: settings.corsOrigins
      ? (origin, done) => done(null, origin !== undefined && allowsOrigin(settings, origin))
      : '*',
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    exposedHeaders: ['ETag', 'Retry-After', 'X-Request-Id', 'Date'],
    maxAge: 7200,
  });
}
