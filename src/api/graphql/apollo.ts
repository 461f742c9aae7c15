import { ApolloServer, HeaderMap, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { getOperationAST, type DocumentNode, type ExecutionArgs, type GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { formatThrown } from './errors';
import { MOST_HELD_TEXT, weightOf } from './executor';
import { PARSE_OPTIONS, VALIDATION_OPTIONS } from './limits';

/** Gets the operation if Apollo accepts the request. Otherwise Apollo's own answer is the refusal. */
export interface Verdict {
  readonly accepted: ExecutionArgs[];
}

const listener: GraphQLRequestListener<Verdict> = {
  responseForOperation({ schema, document, request: { operationName, variables }, contextValue }) {
    // Apollo says what is wrong if the request names no operation of its document.
    if (!getOperationAST(document, operationName)) return Promise.resolve(null);
    contextValue.accepted.push({ schema, document, operationName, variableValues: variables });
    return Promise.resolve({
      http: { headers: new HeaderMap() },
      body: { kind: 'single', singleResult: {} },
    });
  },
};

/** Apollo reads, parses and validates the requests of both transports. What it accepts, the executor runs. */
export async function startApollo(schema: GraphQLSchema, log: Logger): Promise<ApolloServer<Verdict>> {
  // Apollo's own store weighs a document without its text, so a megabyte of comment would count for nothing.
  const documents = new LRUCache<string, DocumentNode>({
    maxSize: MOST_HELD_TEXT,
    sizeCalculation: weightOf,
  });
  const apollo = new ApolloServer<Verdict>({
    schema,
    introspection: true,
    documentStore: {
      get: (key) => Promise.resolve(documents.get(key)),
      set: (key, document) => Promise.resolve(void documents.set(key, document)),
      delete: (key) => Promise.resolve(documents.delete(key)),
    },
    parseOptions: PARSE_OPTIONS,
    validationOptions: VALIDATION_OPTIONS,
    formatError: (_, error) => formatThrown(error, log),
    includeStacktraceInErrorResponses: false,
    // No credential is a cookie, and the check of `Origin` keeps other sites' pages from every route alike.
    csrfPrevention: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    logger: log,
    plugins: [
      { requestDidStart: () => Promise.resolve(listener) },
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
