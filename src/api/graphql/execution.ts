import {
  HeaderMap,
  type ApolloServerPlugin,
  type GraphQLRequestListener,
  type GraphQLResponse,
} from '@apollo/server';
import type { FastifyReply, FastifyRequest } from 'fastify';
import {
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  type ExecutionResult,
  type FormattedExecutionResult,
} from 'graphql';
import type { Service } from '../../games/service';
import { isRecord } from '../../kernel/problems';
import { HttpRequest } from '../http';
import { Compiler } from './compiler';
import type { Context } from './context';
import { documentCache } from './documents';
import { formatError, noteRequestId } from './errors';
import { graphqlSchema } from './schema';

/** What Apollo would choose, for the Accept headers that leave no doubt. */
function answerTypeFor(accept = '*/*'): string | undefined {
  if (accept === '*/*') return 'application/json';
  if (/;(?! ?q=)/.test(accept)) return undefined;
  return /^application\/(?:graphql-response\+)?json(?=,|$)/.exec(accept)?.[0];
}

function responseOf(singleResult: FormattedExecutionResult, status?: number): GraphQLResponse {
  return { http: { status, headers: new HeaderMap() }, body: { kind: 'single', singleResult } };
}

/** Answers from a compiled operation where there is one, and leaves the rest to Apollo. */
export class Execution {
  private readonly compiler = new Compiler(graphqlSchema());
  /** By their text: the documents that Apollo has found valid, and that have a compiled operation. */
  private readonly familiar = documentCache();

  constructor(private readonly service: Service) {
    const held = (): number => this.compiler.size;
    service.metrics.gauge('compiled_operations', 'GraphQL operations that are held compiled.', held);
  }

  contextOf(reply: FastifyReply): Context {
    return { call: new HttpRequest(this.service, reply, {}), requestId: reply.request.id };
  }

  plugin(): ApolloServerPlugin<Context> {
    const listener: GraphQLRequestListener<Context> = {
      responseForOperation: async ({ source, document, request, contextValue }) => {
        // Apollo says what is wrong if the request names no operation of its document.
        const operation = getOperationAST(document, request.operationName);
        if (!operation) return null;
        if (operation.operation === OperationTypeNode.SUBSCRIPTION) {
          const error = new GraphQLError('A subscription needs graphql-ws, on a WebSocket at this path.');
          return responseOf({ errors: [formatError(error, this.service.log)] }, 400);
        }
        const result = this.compiler.run(document, operation, request.variables, contextValue);
        if (!result) return null;
        this.familiar.set(source, document);
        return responseOf(this.format(await result, contextValue));
      },
      didEncounterErrors({ errors, contextValue }) {
        noteRequestId(errors, contextValue.requestId);
        return Promise.resolve();
      },
    };
    return { requestDidStart: () => Promise.resolve(listener) };
  }

  /** A plain POST of a familiar document has no need of Apollo's steps. Null for any other request. */
  answerFamiliar({ headers, body }: FastifyRequest, reply: FastifyReply): Promise<string> | null {
    const type = answerTypeFor(headers.accept);
    // Any other content type is for Apollo's guard against forged requests to judge.
    if (!type || !headers['content-type']?.startsWith('application/json') || !isRecord(body)) return null;
    const { query, variables, operationName = null, extensions = null } = body;
    const document = typeof query === 'string' && this.familiar.get(query);
    if (!document || !isRecord(variables)) return null;
    if (extensions !== null && (!isRecord(extensions) || 'persistedQuery' in extensions)) return null;
    if (operationName !== null && typeof operationName !== 'string') return null;
    const operation = getOperationAST(document, operationName);
    if (!operation || !this.compiler.holds(operation)) return null;
    const context = this.contextOf(reply);
    const running = this.compiler.run(document, operation, variables, context);
    if (!running) return null;
    return running.then((result) => {
      reply.header('content-type', `${type}; charset=utf-8`);
      return `${JSON.stringify(this.format(result, context))}\n`;
    });
  }

  private format({ data, errors }: ExecutionResult, { requestId }: Context): FormattedExecutionResult {
    if (errors) noteRequestId(errors, requestId);
    return { errors: errors?.map((error) => formatError(error, this.service.log)), data };
  }
}
