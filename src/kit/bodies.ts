import { bodyAt, type Body } from '../boards/table/measure';
import type { Position } from '../kernel/schema';
import { placeOf, type Figure, type State } from '../kernel/state';

interface Kept {
  readonly figure: Figure;
  readonly position: Position | null;
  readonly body: Body;
}

const MOST_KEPT = 256;

/**
 * Gives a game on a table its `bodyOf`: a figure where it stands, or as it would be somewhere else. The first is kept until
 * the figure moves, so its size must never change. A position is replaced and never changed, so its reference is enough to tell.
 */
export function keptBodies<S extends State, F extends Figure>(
  sizeOf: (state: S, figure: F) => { readonly base: number; readonly height: number },
): (state: S, figure: F, at?: Position) => Body {
  const kept = new Map<string, Kept>();
  return (state, figure, at = placeOf(figure)) => {
    const { id, position } = figure;
    const old = kept.get(id);
    const isKnown = old?.figure === figure;
    if (isKnown && old.position === at) return old.body;
    if (isKnown && at !== position) return bodyAt(id, at, 2 * old.body.radius, old.body.height);
    const { base, height } = sizeOf(state, figure);
    const body = bodyAt(id, at, base, height);
    if (kept.size >= MOST_KEPT) kept.clear();
    if (at === position) kept.set(id, { figure, position, body });
    return body;
  };
}
