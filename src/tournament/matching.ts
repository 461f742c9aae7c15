import blossom from 'edmonds-blossom-fixed';

export interface Edge {
  readonly from: number;
  readonly to: number;
  /** Whole numbers from 0 up, the most important first. */
  readonly costs: readonly number[];
}

/** The library adds and halves weights as doubles, which are exact well past this. */
const HEAVIEST = 2 ** 49;

/**
 * Among the matchings with the most edges, one with the least total of the first cost, then of the second, and so on.
 *
 * The costs become the digits of one weight, each with room for all that the best matching can come to. Where that would
 * not be exact, the leading costs are solved first, and their answer shows how little room is needed. Should even
 * that not fit, the last costs are left as they fall: a lesser one never spoils a greater.
 */
export function bestMatching(edges: readonly Edge[]): Edge[] {
  let bounds = looseBounds(edges);
  let best: Edge[] = [];
  for (let solved = 0, fitting; (fitting = digitsThatFit(bounds)) > solved; solved = fitting) {
    const found = (best = solve(edges, bounds.slice(0, fitting)));
    // The best matching equals this one in the costs that are solved, so it is no worse in the next.
    bounds = bounds.map((bound, level) =>
      level > fitting ? bound : found.reduce((sum, { costs }) => sum + (costs[level] ?? 0), 0),
    );
  }
  return best;
}

/** No matching costs more than if every vertex paid half of its dearest edge. */
function looseBounds(edges: readonly Edge[]): number[] {
  return (edges[0]?.costs ?? []).map((_, level) => {
    const dearest: number[] = [];
    for (const { from, to, costs } of edges) {
      dearest[from] = Math.max(dearest[from] ?? 0, costs[level] ?? 0);
      dearest[to] = Math.max(dearest[to] ?? 0, costs[level] ?? 0);
    }
    return Math.floor(dearest.reduce((sum, cost) => sum + cost, 0) / 2);
  });
}

function digitsThatFit(bounds: readonly number[]): number {
  let room = 1;
  const first = bounds.findIndex((bound) => (room *= bound + 1) > HEAVIEST);
  return first < 0 ? bounds.length : first;
}

function solve(edges: readonly Edge[], bounds: readonly number[]): Edge[] {
  const usable = edges.filter(({ costs }) => bounds.every((bound, level) => (costs[level] ?? 0) <= bound));
  const room = bounds.reduce((product, bound) => product * (bound + 1), 1);
  const weightOf = ({ costs }: Edge): number =>
    room - bounds.reduce((digits, bound, level) => digits * (bound + 1) + (costs[level] ?? 0), 0);
  const mates = blossom(
    usable.map((edge) => [edge.from, edge.to, weightOf(edge)]),
    true,
  );
  return usable.filter(({ from, to }) => mates[from] === to);
}
