import {
  ApolloServer,
  HeaderMap,
  type ApolloServerPlugin,
  type GraphQLRequestListener,
  type GraphQLResponse,
} from '@apollo/server';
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
import { getOperationAST, GraphQLError, OperationTypeNode, type FormattedExecutionResult } from 'graphql';
import { readJson } from '../../games/documents';
import { unreadBytes } from '../../games/json-text';
import type { Service } from '../../games/service';
import { isRecord } from '../../kernel/problems';
import { BODY_BYTES, RECORD_BYTES } from '../fields';
import type { Gate } from '../gate';
import { HttpRequest } from '../http';
import { Compiler } from './compiler';
import { Connections } from './connections';
import type { Context } from './context';
import { formatError, noteRequestId } from './errors';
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

/** Answers from a compiled operation where there is one, and leaves the rest to Apollo. */
function executionPlugin({ metrics, log }: Service): ApolloServerPlugin<Context> {
  const compiler = new Compiler(graphqlSchema());
  metrics.gauge('compiled_operations', 'GraphQL operations that are held compiled.', () => compiler.size);
  const listener: GraphQLRequestListener<Context> = {
    async responseForOperation({ document, request, contextValue }) {
      // Apollo says what is wrong if the request names no operation of its document.
      const operation = getOperationAST(document, request.operationName);
      if (!operation) return null;
      if (operation.operation === OperationTypeNode.SUBSCRIPTION) {
        const error = new GraphQLError('A subscription needs graphql-ws, on a WebSocket at this path.');
        return responseOf({ errors: [formatError(error, log)] }, 400);
      }
      const result = await compiler.run(document, operation, request.variables, contextValue);
      if (!result) return null;
      if (result.errors) noteRequestId(result.errors, contextValue.requestId);
      return responseOf({
        data: result.data,
        errors: result.errors?.map((error) => formatError(error, log)),
      });
    },
    didEncounterErrors({ errors, contextValue }) {
      noteRequestId(errors, contextValue.requestId);
      return Promise.resolve();
    },
  };
  return { requestDidStart: () => Promise.resolve(listener) };
}

function responseOf(singleResult: FormattedExecutionResult, status?: number): GraphQLResponse {
  return { http: { status, headers: new HeaderMap() }, body: { kind: 'single', singleResult } };
}

export async function addGraphqlRoute(app: FastifyInstance, service: Service, gate: Gate): Promise<void> {
  const apollo = new ApolloServer<Context>({
    schema: graphqlSchema(),
    introspection: true,
    parseOptions: PARSE_OPTIONS,
    validationRules: LIMIT_RULES,
    validationOptions: VALIDATION_OPTIONS,
    formatError: (_, error) => formatError(error, service.log),
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    logger: service.log,
    plugins: [
      executionPlugin(service),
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
