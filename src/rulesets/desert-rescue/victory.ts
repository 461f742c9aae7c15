import type { Verdict } from '../../sdk';
import { isMarine, royalOf, whereIs, type State } from './state';
import { SEAT } from './tables';
import { terrainOf } from './terrain';

export function isRescued(state: State): boolean {
  const terrain = terrainOf(state);
  const hex = whereIs(state, royalOf(state));
  return hex !== null && terrain.isStart(terrain.grid.cellAt(hex));
}

export function marinesLeft({ figures }: State): number {
  return figures.filter((figure) => isMarine(figure) && figure.status !== 'REMOVED').length;
}

export function lost(reason: 'ROYAL_KILLED' | 'ELIMINATION' | 'TURN_LIMIT'): Verdict {
  return { outcome: 'LOSS', winner: null, reason };
}

/** Null while the game goes on. */
export function verdictOf(state: State): Verdict | null {
  if (royalOf(state).status === 'REMOVED') return lost('ROYAL_KILLED');
  if (isRescued(state)) return { outcome: 'WIN', winner: SEAT, reason: 'RESCUE' };
  return marinesLeft(state) === 0 ? lost('ELIMINATION') : null;
}
