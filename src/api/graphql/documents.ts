import type { ApolloServerOptions } from '@apollo/server';
import type { ASTNode, DocumentNode } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Context } from './context';

/** In characters, of the documents in one `documentCache`. */
export const MOST_HELD_TEXT = 2 ** 19;

/** Any node keeps its whole document's text and tokens alive, comments and all. */
export function weightOf({ loc }: ASTNode): number {
  return 100 + (loc?.source.body.length ?? 0);
}

export function documentCache(): LRUCache<string, DocumentNode> {
  return new LRUCache<string, DocumentNode>({ maxSize: MOST_HELD_TEXT, sizeCalculation: weightOf });
}

/** Apollo's own store weighs a document without its text, so a megabyte of comment would count for nothing. */
export function documentStore(): NonNullable<ApolloServerOptions<Context>['documentStore']> {
  const held = documentCache();
  return {
    get: (key) => Promise.resolve(held.get(key)),
    set: (key, document) => Promise.resolve(void held.set(key, document)),
    delete: (key) => Promise.resolve(held.delete(key)),
  };
}
