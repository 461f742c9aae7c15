declare module 'edmonds-blossom-fixed' {
  /** For each vertex, its mate or -1. */
  export default function blossom(
    edges: readonly (readonly [from: number, to: number, weight: number])[],
    maxCardinality: boolean,
  ): number[];
}
