import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { readJson } from '../../games/documents';
import { unreadBytes } from '../../games/json-text';
import type { Service } from '../../games/service';
import { isRecord } from '../../kernel/problems';
import { Failure } from '../../records/failure';
import { BODY_BYTES, RECORD_BYTES } from '../fields';
import type { Gate } from '../gate';
import { Connections } from './connections';
import type { Context } from './context';
import { documentStore } from './documents';
import { formatError } from './errors';
import { Execution } from './execution';
import { LIMIT_RULES, PARSE_OPTIONS, requireAffordable, VALIDATION_OPTIONS } from './limits';
import { graphqlSchema } from './schema';
import { websocketHandler } from './websocket';

/** Only a record, as a variable of an import or a verification, may take a body past the usual limit. */
async function readLongBody(
  { workshop }: Service,
  request: FastifyRequest,
  bytes: Uint8Array,
): Promise<void> {
  request.body = await workshop.run('setRecordsAside', { bytes, mostBytes: BODY_BYTES });
  requireAffordableIn(request.body);
}

let soundOrigin = '';

/** Apollo's adapter makes a URL of these, and would throw. Nearly every request has the same as the last. */
function requireAddress({ url, protocol, hostname }: FastifyRequest): void {
  const origin = `${protocol}://${hostname}/`;
  if (url === '/graphql' && origin === soundOrigin) return;
  if (!URL.canParse(url, origin)) throw new Failure('BAD_REQUEST', 'The Host header does not name a host.');
  soundOrigin = origin;
}

function requireAffordableIn(request: unknown): void {
  if (!isRecord(request)) return;
  const { query, variables, operationName } = request;
  // In a query string they are text.
  requireAffordable(
    query,
    typeof variables === 'string' ? readJson(variables, true) : variables,
    operationName,
  );
}

export async function addGraphqlRoute(app: FastifyInstance, service: Service, gate: Gate): Promise<void> {
  const execution = new Execution(service);
  const apollo = new ApolloServer<Context>({
    schema: graphqlSchema(),
    introspection: true,
    documentStore: documentStore(),
    parseOptions: PARSE_OPTIONS,
    validationRules: LIMIT_RULES,
    validationOptions: VALIDATION_OPTIONS,
    formatError: (_, error) => formatError(error, service.log),
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    logger: service.log,
    plugins: [
      execution.plugin(),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  app.addHook('onClose', () => apollo.stop());
  const connections = new Connections();
  await app.register(websocket, {
    options: { maxPayload: BODY_BYTES },
    preClose: () => connections.close(app.websocketServer),
  });

  const handler = fastifyApolloHandler(apollo, {
    context: (_, reply) => Promise.resolve(execution.contextOf(reply)),
  });
  app.route({
    method: 'POST',
    url: '/graphql',
    bodyLimit: RECORD_BYTES,
    handler(request, reply) {
      requireAddress(request);
      const bytes = unreadBytes(request.body);
      if (bytes) return readLongBody(service, request, bytes).then(() => handler.call(this, request, reply));
      requireAffordableIn(request.body);
      return execution.answerFamiliar(request, reply) ?? handler.call(this, request, reply);
    },
  });
  app.route({
    method: 'GET',
    url: '/graphql',
    wsHandler: websocketHandler(service, gate, connections),
    handler(request, reply) {
      requireAddress(request);
      requireAffordableIn(request.query);
      const browsing = request.headers.accept?.includes('text/html') && !request.url.includes('?');
      return browsing ? reply.redirect('/graphiql') : handler.call(this, request, reply);
    },
  });
}
