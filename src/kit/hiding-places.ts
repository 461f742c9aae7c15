import type { Position } from '../kernel/schema';
import { emptyBitset, hasBit, setBit, type Sight, type Viewpoint } from '../kernel/sight';
import type { FigureOf, State } from '../kernel/state';

/** For a `guess`: the open cells that nobody stands on, of which `unwatched` are those that no watcher sees. */
export function hidingPlaces<S extends State>(
  sight: Sight<S>,
  state: S,
  isOpen: (cell: Position) => boolean,
  watches: (figure: FigureOf<S>) => boolean,
): { free: Position[]; unwatched: Position[] } {
  const grid = sight.grid(state);
  const indexOf = ({ x, y }: Position): number => y * grid.columns + x;
  const [taken, watched] = [emptyBitset(grid), emptyBitset(grid)];
  for (const figure of state.figures) {
    const { position, facing } = figure;
    if (!position) continue;
    setBit(taken, indexOf(position));
    if (!watches(figure)) continue;
    const viewpoint: Viewpoint<FigureOf<S>> = { position, facing, figure };
    sight.cells(state, viewpoint).forEach((bits, at) => (watched[at] = (watched[at] ?? 0) | bits));
  }
  const free: Position[] = [];
  for (let y = 0; y < grid.rows; y++)
    for (let x = 0; x < grid.columns; x++)
      if (!hasBit(taken, indexOf({ x, y })) && isOpen({ x, y })) free.push({ x, y });
  return { free, unwatched: free.filter((cell) => !hasBit(watched, indexOf(cell))) };
}
