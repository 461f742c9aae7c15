import { HeaderMap, type HTTPGraphQLResponse } from '@apollo/server';
import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { OperationTypeNode, type DocumentNode, type ExecutionArgs } from 'graphql';
import { LRUCache } from 'lru-cache';
import { isRecord } from '../../kernel/problems';
import { Failure } from '../../match/failure';
import { readJson } from '../../service/json/documents';
import { unreadBytes } from '../../service/json/json-text';
import type { Service } from '../../service/service';
import { task } from '../../service/workers/tasks';
import { BODY_BYTES, RECORD_BYTES } from '../fields';
import type { Gate } from '../gate';
import { HttpRequest } from '../http';
import { startApollo } from './apollo';
import type { Context } from './context';
import { formatResult } from './errors';
import { Executor, MOST_HELD_TEXT, weightOf } from './executor';
import { requireAffordable } from './limits';
import { graphqlSchema } from './schema';
import { Sockets } from './websocket';

type Body = Readonly<Record<string, unknown>>;

/** An operation that Apollo has accepted, with the headers that it chose for that `Accept`. */
interface Accepted {
  readonly document: DocumentNode;
  readonly operationName: ExecutionArgs['operationName'];
  readonly accept: string | undefined;
  readonly headers: HeaderMap;
}

export async function addGraphqlRoute(app: FastifyInstance, service: Service, gate: Gate): Promise<void> {
  const { log, metrics, workers } = service;
  const executor = new Executor();
  const schema = graphqlSchema(service.registry);
  const apollo = await startApollo(schema, log);
  const sockets = new Sockets(service, gate, apollo, executor);
  metrics.gauge(
    'compiled_operations',
    'GraphQL operations that are held compiled.',
    () => executor.compiledOperations,
  );
  metrics.gauge('websockets', 'WebSockets that are open.', () => sockets.size);
  // The plugin's own hook comes after it has stopped taking sockets, and a client that is refused gives up for good.
  app.addHook('preClose', () => sockets.close());

  const known = new LRUCache<string, Accepted>({
    maxSize: MOST_HELD_TEXT,
    sizeCalculation: ({ document }) => weightOf(document),
  });

  /** Apollo's verdict on a request that differs only in its variables. Asking again would add a tenth to a move. */
  const recall = ({ method, headers }: FastifyRequest, body: Body): Accepted | undefined => {
    const { query, operationName, variables = {}, extensions = {} } = body;
    if (method !== 'POST' || typeof query !== 'string' || !isRecord(variables)) return undefined;
    if (!isRecord(extensions) || 'persistedQuery' in extensions) return undefined;
    const last = known.get(query);
    if (!last || last.accept !== headers.accept || last.operationName !== (operationName ?? undefined))
      return undefined;
    return last;
  };

  const ask = async (
    { method, url, headers: { accept } }: FastifyRequest,
    body: unknown,
  ): Promise<Accepted | HTTPGraphQLResponse> => {
    const accepted: ExecutionArgs[] = [];
    const response = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: {
        method,
        headers: new HeaderMap(accept ? [['accept', accept]] : []),
        search: url.replace(/^[^?]*/, ''),
        body,
      },
      context: () => Promise.resolve({ accepted }),
    });
    const [args] = accepted;
    if (!args || response.status !== undefined) return response;
    const { document, operationName } = args;
    const verdict = { accept, headers: response.headers, document, operationName };
    known.set(document.loc?.source.body ?? '', verdict);
    return verdict;
  };

  const answer = async (request: FastifyRequest, reply: FastifyReply, sent: unknown): Promise<string> => {
    const body = isRecord(sent) ? sent : {};
    if (requireAffordable(schema, body) === OperationTypeNode.SUBSCRIPTION)
      throw new Failure('BAD_REQUEST', 'A subscription needs graphql-ws, on a WebSocket at this path.');
    const verdict = recall(request, body) ?? (await ask(request, sent));
    for (const [name, value] of verdict.headers) reply.header(name, value);
    if ('body' in verdict) {
      reply.status(verdict.status ?? 400);
      return verdict.body.kind === 'complete' ? verdict.body.string : '';
    }
    const contextValue: Context = { call: new HttpRequest(service, reply, {}) };
    const { document, operationName } = verdict;
    const variableValues = isRecord(body.variables) ? body.variables : undefined;
    const result = await executor.execute({ schema, document, operationName, variableValues, contextValue });
    if (result.data === undefined) reply.status(400);
    return JSON.stringify(formatResult(result, log, request.id));
  };

  app.post('/graphql', { bodyLimit: RECORD_BYTES }, (request, reply) => {
    const bytes = unreadBytes(request.body);
    if (!bytes) return answer(request, reply, request.body);
    // Only a record, as a variable of an import or a verification, may take a body past the usual limit.
    return workers
      .run(task('setRecordsAside', { bytes, mostBytes: BODY_BYTES }), {
        workClass: 'READ',
        client: request.ip,
      })
      .then((body) => answer(request, reply, body));
  });
  // In a scope of its own, since the plugin adds two hooks to every route beside it.
  await app.register(async (scope) => {
    await scope.register(websocket, {
      // One message a turn of the event loop, so that a burst of them holds nothing up.
      options: { maxPayload: BODY_BYTES, allowSynchronousEvents: false },
      preClose: (done) => done(),
    });
    scope.route<{ Querystring: Record<string, unknown> }>({
      method: 'GET',
      url: '/graphql',
      wsHandler: (socket, request) => sockets.accept(socket, request),
      handler(request, reply) {
        if (request.headers.accept?.includes('text/html') && !request.url.includes('?'))
          return reply.redirect('/graphiql');
        const { variables: text, ...rest } = request.query;
        const variables = typeof text === 'string' ? readJson(text, '`variables`') : undefined;
        return answer(request, reply, { ...rest, variables });
      },
    });
  });
}
