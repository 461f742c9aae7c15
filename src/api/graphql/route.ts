import { ApolloServer, type ApolloServerOptionsWithGateway } from '@apollo/server';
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
import { GraphQLError, OperationTypeNode } from 'graphql';
import { unreadBytes } from '../../games/json-text';
import type { Service } from '../../games/service';
import { isRecord } from '../../kernel/problems';
import { BODY_BYTES, RECORD_BYTES } from '../fields';
import type { Gate } from '../gate';
import { HttpRequest } from '../http';
import { Connections } from './connections';
import type { Context } from './context';
import { formatError, noteRequestId } from './errors';
import { Executor } from './executor';
import { LIMIT_RULES, PARSE_OPTIONS, requireAffordable } from './limits';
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

function requireAffordableIn(request: unknown): void {
  if (isRecord(request)) requireAffordable(request.query);
}

/** Apollo takes an executor other than graphql-js's only from a gateway. */
function gatewayTo({ metrics }: Service): ApolloServerOptionsWithGateway<Context>['gateway'] {
  const schema = graphqlSchema();
  const executor = new Executor(schema);
  metrics.gauge('compiled_operations', 'GraphQL operations that are held compiled.', () => executor.size);
  return {
    onSchemaLoadOrUpdate(take) {
      take({ apiSchema: schema, coreSupergraphSdl: '' });
      return () => undefined;
    },
    load: () =>
      Promise.resolve({
        async executor({ document, operation, operationName, request: { variables }, context }) {
          if (operation?.operation === OperationTypeNode.SUBSCRIPTION)
            return {
              errors: [new GraphQLError('A subscription needs graphql-ws, on a WebSocket at this path.')],
            };
          const result = await executor.run({ document, operation, operationName, variables, context });
          if (result.errors) noteRequestId(result.errors, String(context.requestId));
          return result;
        },
      }),
    stop: () => Promise.resolve(),
  };
}

export async function addGraphqlRoute(app: FastifyInstance, service: Service, gate: Gate): Promise<void> {
  const apollo = new ApolloServer<Context>({
    gateway: gatewayTo(service),
    introspection: true,
    parseOptions: PARSE_OPTIONS,
    validationRules: LIMIT_RULES,
    formatError: (_, error) => formatError(error, service.log),
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    logger: service.log,
    plugins: [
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
    context: ({ id }, reply) => Promise.resolve({ call: new HttpRequest(service, reply, {}), requestId: id }),
  });
  app.route({
    method: 'POST',
    url: '/graphql',
    bodyLimit: RECORD_BYTES,
    handler(request, reply) {
      const bytes = unreadBytes(request.body);
      if (bytes) return readLongBody(service, request, bytes).then(() => handler.call(this, request, reply));
      requireAffordableIn(request.body);
      return handler.call(this, request, reply);
    },
  });
  app.route({
    method: 'GET',
    url: '/graphql',
    wsHandler: websocketHandler(service, gate, connections),
    handler(request, reply) {
      requireAffordableIn(request.query);
      const browsing = request.headers.accept?.includes('text/html') && !request.url.includes('?');
      return browsing ? reply.redirect('/graphiql') : handler.call(this, request, reply);
    },
  });
}
