import { setMaxListeners } from 'node:events';
import type { WebSocket } from '@fastify/websocket';
import type { FastifyRequest } from 'fastify';
import { GraphQLError, parse, specifiedRules, validate } from 'graphql';
import { makeHandler } from 'graphql-ws/use/@fastify/websocket';
import type { Logger } from 'pino';
import { authenticate } from '../../games/credentials';
import { requireBounded } from '../../games/documents';
import type { Service } from '../../games/service';
import { Failure } from '../../records/failure';
import type { Gate } from '../gate';
import { failureFrom, shuttingDown } from '../http';
import type { Connections } from './connections';
import type { Context } from './context';
import { documentCache } from './documents';
import { formatError } from './errors';
import { LIMIT_RULES, PARSE_OPTIONS, requireAffordable, VALIDATION_OPTIONS } from './limits';
import { graphqlSchema } from './schema';

const MOST_OPERATIONS = 1000;

function closingSignal(signals: WeakMap<WebSocket, AbortSignal>, socket: WebSocket): AbortSignal {
  const existing = signals.get(socket);
  if (existing) return existing;
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  socket.once('close', () => controller.abort());
  signals.set(socket, controller.signal);
  return controller.signal;
}

/** graphql-ws, under the same credentials and limits as HTTP. The credential is checked anew for every operation. */
export function websocketHandler(
  service: Service,
  gate: Gate,
  connections: Connections,
): ReturnType<typeof makeHandler> {
  const schema = graphqlSchema();
  const valid = documentCache();
  const signals = new WeakMap<WebSocket, AbortSignal>();
  const logOf = ({ id }: FastifyRequest): Logger => service.log.child({ requestId: id });
  const authorizationOf = (
    parameters: Readonly<Record<string, unknown>> | undefined,
    request: FastifyRequest,
  ): unknown => parameters?.authorization ?? parameters?.Authorization ?? request.headers.authorization;

  const handler = makeHandler({
    onConnect: ({ connectionParams, extra }) =>
      authenticate(service, authorizationOf(connectionParams, extra.request)).then(
        () => true,
        // While the database is away, each operation says so.
        (error: unknown) => !(error instanceof Failure && error.code === 'UNAUTHENTICATED'),
      ),
    async onSubscribe(
      { connectionParams, extra: { request, socket }, subscriptions },
      _id,
      { query, variables, operationName },
    ) {
      const signal = closingSignal(signals, socket);
      connections.track(socket, subscriptions);
      try {
        if (service.watch.closing) throw shuttingDown();
        const credential = await gate(request, authorizationOf(connectionParams, request));
        if (Object.keys(subscriptions).length > MOST_OPERATIONS) {
          throw new Failure('RATE_LIMITED', `A connection may have ${MOST_OPERATIONS} operations open.`, {
            retryAfter: 1,
          });
        }
        requireBounded(variables);
        requireAffordable(query, variables, operationName);
        let document = valid.get(query);
        if (!document) {
          document = parse(query, PARSE_OPTIONS);
          const errors = validate(schema, document, [...LIMIT_RULES, ...specifiedRules], VALIDATION_OPTIONS);
          if (errors.length > 0) return errors;
          valid.set(query, document);
        }
        const contextValue: Context = { call: { service, credential, signal }, requestId: request.id };
        return { schema, document, contextValue, variableValues: variables, operationName };
      } catch (error) {
        if (error instanceof GraphQLError) return [error];
        const failure = failureFrom(error, logOf(request));
        return [new GraphQLError(failure.message, { originalError: failure })];
      }
    },
    onNext: ({ extra }, _id, _payload, _args, { data, errors }) =>
      errors && { data, errors: errors.map((error) => formatError(error, logOf(extra.request))) },
    onError: ({ extra }, _id, _payload, errors) =>
      errors.map((error) => formatError(error, logOf(extra.request))),
  });
  return function (socket, request) {
    void handler.call(this, socket, request);
    // graphql-ws prints a client's malformed or oversized frame as a fault of ours. `ws` closes with the right code.
    socket.removeAllListeners('error');
    socket.on('error', ({ message }) => logOf(request).info({ cause: message }, 'A WebSocket failed.'));
  };
}
