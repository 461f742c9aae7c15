import { costLimitRule } from '@escape.tech/graphql-armor-cost-limit';
import { maxAliasesRule } from '@escape.tech/graphql-armor-max-aliases';
import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import { GraphQLError, type ParseOptions, type ValidationContext, type ValidationRule } from 'graphql';

// The same over HTTP and over the WebSocket.

export const GRAPHQL_LIMITS = { tokens: 5000, depth: 12, aliases: 128, cost: 100_000 } as const;

export const PARSE_OPTIONS: ParseOptions = { maxLexicalTokens: GRAPHQL_LIMITS.tokens };

/** Left to themselves these rules throw, which would come out as a fault of the server. */
const reporting = {
  propagateOnRejection: false,
  onReject: [
    (context: ValidationContext | null, { message }: GraphQLError): void =>
      context?.reportError(new GraphQLError(message.replace(/^Syntax Error: /, ''))),
  ],
};

export const LIMIT_RULES: ValidationRule[] = [
  maxDepthRule({ ...reporting, n: GRAPHQL_LIMITS.depth, flattenFragments: true }),
  maxAliasesRule({ ...reporting, n: GRAPHQL_LIMITS.aliases }),
  costLimitRule({ ...reporting, maxCost: GRAPHQL_LIMITS.cost, depthCostFactor: 1, flattenFragments: true }),
];
