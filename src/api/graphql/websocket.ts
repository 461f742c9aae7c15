import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ApolloServer } from '@apollo/server';
import type { WebSocket } from '@fastify/websocket';
import type { FastifyRequest } from 'fastify';
import { GraphQLError, OperationTypeNode, type ExecutionArgs, type GraphQLFormattedError } from 'graphql';
import { CloseCode, type SubscribePayload } from 'graphql-ws';
import { makeHandler } from 'graphql-ws/use/@fastify/websocket';
import { Failure } from '../../match/failure';
import { known } from '../../kernel/schema';
import { readJson } from '../../service/json/documents';
import { decodeText } from '../../service/json/encoding';
import type { Service } from '../../service/service';
import { isLocal, isOpenTo } from '../access';
import type { Gate } from '../gate';
import { failureFrom } from '../http';
import { recordRequest } from '../log';
import type { Verdict } from './apollo';
import type { Context } from './context';
import { formatResult, formatThrown } from './errors';
import type { Executor } from './executor';
import { requireAffordable } from './limits';
import { graphqlSchema } from './schema';

const MOST_OPERATIONS = 1000;
/** After this, a client that will not read its answers holds its socket open no longer. */
const GRACE_MS = 5000;
/** graphql-ws clients connect again after either code. */
const GOING_AWAY = 1001;
const TRY_AGAIN_LATER = 1013;

interface Operation {
  readonly began: number;
  type?: OperationTypeNode;
  status: number;
}

class Connection {
  readonly operations = new Map<SubscribePayload, Operation>();
  /** What is wrong with the message that graphql-ws is handling, which reads JSON less strictly than we do. */
  fault: Failure | null = null;
  authorization: unknown;
  private readonly ending = new AbortController();
  readonly signal: AbortSignal = this.ending.signal;
  ended: Promise<void> | null = null;

  constructor(
    private readonly service: Service,
    readonly socket: WebSocket,
    readonly request: FastifyRequest,
  ) {
    setMaxListeners(0, this.signal);
    socket.once('close', () => this.ending.abort());
  }

  /** A client sends every unanswered operation again when it reconnects, so mutations are answered first. */
  end(): Promise<void> {
    return (this.ended ??= this.answerAndClose());
  }

  private async answerAndClose(): Promise<void> {
    const { socket, operations, service } = this;
    const until = Date.now() + GRACE_MS;
    // A shutdown has ended the waits already.
    if (!service.notifier.closing) this.ending.abort();
    while (socket.readyState !== socket.CLOSED && Date.now() < until) {
      await sleep(10);
      if ([...operations.values()].every(({ type }) => type === OperationTypeNode.SUBSCRIPTION))
        socket.close(service.notifier.closing ? GOING_AWAY : TRY_AGAIN_LATER);
    }
    socket.terminate();
  }
}

/** graphql-ws, under the same credentials and limits as HTTP. The credential is checked anew for every operation. */
export class Sockets {
  private readonly connections = new WeakMap<WebSocket, Connection>();
  private readonly open = new Set<Connection>();
  private readonly handler: ReturnType<typeof makeHandler>;

  constructor(
    private readonly service: Service,
    private readonly gate: Gate,
    private readonly apollo: ApolloServer<Verdict>,
    executor: Executor,
  ) {
    const of = ({ socket }: { socket: WebSocket }): Connection =>
      known(this.connections.get(socket), 'connection');
    this.handler = makeHandler({
      onConnect: ({ extra, connectionParams }) => this.greet(of(extra), connectionParams),
      onSubscribe: ({ extra }, _id, payload) => this.begin(of(extra), payload),
      execute: (args) => executor.execute(args),
      async onNext({ extra }, _id, payload, _args, result) {
        const formatted = formatResult(result, service.log, extra.request.id);
        await noteErrors(of(extra), payload, formatted.errors);
        return formatted;
      },
      onComplete: ({ extra }, _id, payload) => this.finish(of(extra), payload),
    });
  }

  get size(): number {
    return this.open.size;
  }

  accept(socket: WebSocket, request: FastifyRequest): void {
    const { log, notifier } = this.service;
    const connection = new Connection(this.service, socket, request);
    this.connections.set(socket, connection);
    this.open.add(connection);
    socket.once('close', () => this.open.delete(connection));
    socket.on('message', (bytes: Buffer) => {
      connection.fault = null;
      try {
        readJson(decodeText(bytes, 'The message'), 'The message');
      } catch (error) {
        connection.fault = failureFrom(error, log);
      }
    });
    void this.handler.call(request.server, socket, request);
    // graphql-ws prints a client's malformed or oversized frame as a fault of ours. `ws` closes with the right code.
    socket.removeAllListeners('error');
    socket.on('error', ({ message }) =>
      log.info({ requestId: request.id, cause: message }, 'A WebSocket failed.'),
    );
    if (notifier.closing) void connection.end();
  }

  async close(): Promise<void> {
    await Promise.all([...this.open].map((connection) => connection.end()));
  }

  private async greet(
    connection: Connection,
    parameters?: Readonly<Record<string, unknown>>,
  ): Promise<boolean> {
    const { socket, request, fault } = connection;
    connection.authorization =
      parameters?.authorization ?? parameters?.Authorization ?? request.headers.authorization;
    // A reason may have 123 bytes.
    if (fault) socket.close(CloseCode.BadRequest, fault.message.replace(/[^ -~]/g, '?').slice(0, 123));
    return this.gate.identify(request, connection.authorization).then(
      () => !fault,
      // While the database is away, each operation says so.
      (error: unknown) => !(error instanceof Failure && error.code === 'UNAUTHENTICATED'),
    );
  }

  private async begin(
    connection: Connection,
    payload: SubscribePayload,
  ): Promise<ExecutionArgs | GraphQLError[]> {
    const operation: Operation = { began: performance.now(), status: 200 };
    connection.operations.set(payload, operation);
    const outcome = await this.prepare(connection, payload, operation).catch((error: unknown) => [
      formatThrown(error, this.service.log.child({ requestId: connection.request.id })),
    ]);
    if ('document' in outcome) return outcome;
    await noteErrors(connection, payload, outcome);
    this.finish(connection, payload);
    return outcome.map(({ message, extensions, locations }) =>
      Object.assign(new GraphQLError(message, { extensions }), { locations }),
    );
  }

  private async prepare(
    { request, authorization, signal, fault, operations, ended }: Connection,
    payload: SubscribePayload,
    operation: Operation,
  ): Promise<ExecutionArgs | readonly GraphQLFormattedError[]> {
    const { service } = this;
    const schema = graphqlSchema(service.registry);
    const credential = await this.gate.admit(request, authorization).catch((error: unknown) => {
      if (error instanceof Failure && error.code === 'UNAVAILABLE')
        operation.type = requireAffordable(schema, payload);
      throw error;
    });
    if (fault) throw fault;
    operation.type = requireAffordable(schema, payload);
    if (ended) throw new Failure('UNAVAILABLE', 'The connection is closing.', { retryAfter: 1 });
    if (operations.size > MOST_OPERATIONS)
      throw new Failure('RATE_LIMITED', `A connection may have ${MOST_OPERATIONS} operations open.`, {
        retryAfter: 1,
      });
    const call = {
      service,
      credential,
      signal,
      address: request.ip,
      open: isOpenTo(service.settings, request),
      local: isLocal(request),
    };
    const accepted: ExecutionArgs[] = [];
    const { body } = await this.apollo.executeOperation(
      {
        query: payload.query,
        operationName: payload.operationName ?? undefined,
        variables: payload.variables ?? undefined,
      },
      { contextValue: { accepted } },
    );
    if (accepted[0]) return { ...accepted[0], contextValue: { call } satisfies Context };
    return known(body.kind === 'single' ? body.singleResult.errors : undefined, 'errors');
  }

  private finish({ operations, request }: Connection, payload: SubscribePayload): void {
    const { began, type = '(invalid)', status } = known(operations.get(payload), 'such operation');
    operations.delete(payload);
    recordRequest(this.service, { requestId: request.id, operation: `WEBSOCKET ${type}`, status }, began);
  }
}

/** An error or a `complete` would end a subscription for good, so one that cannot be served now ends its socket instead. */
async function noteErrors(
  connection: Connection,
  payload: SubscribePayload,
  errors: readonly GraphQLFormattedError[] | undefined,
): Promise<void> {
  const operation = connection.operations.get(payload);
  if (!operation || !errors) return;
  operation.status = Number(errors[0]?.extensions?.status);
  if (operation.status === 503 && operation.type === OperationTypeNode.SUBSCRIPTION) await connection.end();
}
