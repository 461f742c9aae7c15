/**
 * `turnkeeper/client/graphql`: settings for the caches of Apollo Client and urql. It imports neither.
 *
 * @packageDocumentation
 */
export { apolloCacheConfig } from './apollo';
export { graphcacheConfig } from './graphcache';
