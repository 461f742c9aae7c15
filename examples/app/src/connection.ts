import { ApolloClient, ApolloLink, CombinedGraphQLErrors, HttpLink, InMemoryCache } from '@apollo/client';
import { RetryLink } from '@apollo/client/link/retry';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { createClient } from 'graphql-ws';
import { tap } from 'rxjs';
import { apolloCacheConfig } from 'turnkeeper/client/graphql';
import WebSocket from 'ws';

/** The `status` and `code` of the server's refusal. A lost connection has neither. */
function refusalOf(error: unknown): Record<string, unknown> {
  return (CombinedGraphQLErrors.is(error) && error.errors[0]?.extensions) || {};
}

/** For a request that was overtaken, by somebody else or by its own first try. A subscription will say how. */
export function ignoreConflict(error: unknown): undefined {
  const { status, code } = refusalOf(error);
  if (status !== 409 || code === 'QUOTA_EXCEEDED') throw error;
}

/** RetryLink sees only what is thrown, and a busy server may say so inside an answer. */
const throwRefusals = new ApolloLink((operation, forward) =>
  forward(operation).pipe(
    tap((result) => {
      if ('errors' in result && result.errors) throw new CombinedGraphQLErrors(result);
    }),
  ),
);

/** A client for one credential, which outlasts a restart of the server. Every mutation of this app is safe to repeat. */
export function connect(url: string, key?: string): ApolloClient {
  const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};
  const retry = new RetryLink({
    delay: { max: 3000 },
    attempts: {
      max: 40,
      retryIf: (error) => [undefined, 429, 503].some((status) => status === refusalOf(error).status),
    },
  });
  const http = ApolloLink.from([retry, throwRefusals, new HttpLink({ uri: `${url}/graphql`, headers })]);
  const socket = createClient({
    url: `${url.replace(/^http/, 'ws')}/graphql`,
    webSocketImpl: WebSocket, // A browser needs none.
    connectionParams: headers,
    shouldRetry: () => true,
    retryAttempts: Infinity,
    retryWait: () => new Promise((resolve) => setTimeout(resolve, 500 + 1000 * Math.random())),
  });
  return new ApolloClient({
    cache: new InMemoryCache(apolloCacheConfig),
    link: ApolloLink.split(
      ({ operationType }) => operationType === 'subscription',
      new GraphQLWsLink(socket),
      http,
    ),
  });
}

/** Throws the error that Apollo delivers in place of data. */
export function dataOf<Data>({ data, error }: { data?: Data; error?: unknown }): Data {
  if (error || !data) throw error ?? new Error('The server sent no data.');
  return data;
}
