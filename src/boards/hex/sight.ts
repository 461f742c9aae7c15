import { at, type Position } from '../../kernel/schema';
import { emptyBitset, setBit, type Blocker, type Sight } from '../../kernel/sight';
import type { State } from '../../kernel/state';
import { symbolAt, type CellMap } from '../cells';
import { figureAt } from '../square/sight';
import { hexDistance } from './geometry';
import { HexGrid, NO_CELL } from './grid';
import { walkLine } from './line';

/** What a game on level hexes tells the board about sight. Figures always block it. */
export interface HexSightRules<S extends State> {
  /** The rule that hides a hex behind an obstacle. */
  readonly blockedRule: string;
  readonly wallSymbols: string;
  map(state: S): CellMap;
}

/** Sight all round, from centre to centre. A line along a hexside is blocked only if both of its hexes are. */
export function hexSight<S extends State>(rules: HexSightRules<S>): Sight<S> {
  const grids = new WeakMap<CellMap, HexGrid>();

  function gridOf(map: CellMap): HexGrid {
    const grid = grids.get(map) ?? new HexGrid(map.width, map.height);
    grids.set(map, grid);
    return grid;
  }

  /** Unless `all` are wanted, it stops at the nearest. */
  function blockersBetween(state: S, from: Position, to: Position, all: boolean): Blocker[] {
    const map = rules.map(state);
    const grid = gridOf(map);
    const blockerIn = (cell: number): Blocker | null => {
      if (cell === NO_CELL) return null;
      const position = grid.hexAt(cell);
      const figure = figureAt(state, position.x, position.y);
      if (figure) return { position, kind: 'FIGURE', figure: figure.id };
      const isWall = rules.wallSymbols.includes(symbolAt(map, position.x, position.y) ?? ' ');
      return isWall ? { position, kind: 'WALL', figure: null } : null;
    };
    const blockers: Blocker[] = [];
    walkLine(grid, from, to, (cell, twin, _step, alongSide) => {
      const parts = (alongSide ? [twin, cell] : [cell]).map(blockerIn);
      if (parts.every((part) => part !== null)) blockers.push(...parts);
      return all || blockers.length === 0;
    });
    return blockers;
  }

  const sight: Sight<S> = {
    facingStep: 60,
    grid: (state) => ({ columns: rules.map(state).width, rows: rules.map(state).height }),
    line(state, from, to) {
      const blockers = blockersBetween(state, from.position, to.position, true);
      const visible = blockers.length === 0;
      const range = hexDistance(from.position, to.position);
      return { visible, rule: visible ? null : rules.blockedRule, range, obscured: false, blockers };
    },
    cells(state, { position }) {
      const grid = gridOf(rules.map(state));
      const seen = emptyBitset(sight.grid(state));
      for (let cell = 0; cell < grid.size; cell++) {
        if (cell === grid.cellAt(position)) continue;
        if (blockersBetween(state, position, grid.hexAt(cell), false).length === 0) setBit(seen, cell);
      }
      return seen;
    },
    dependsOn(state) {
      const hexes = state.figures.flatMap(({ position }) => (position ? at(position) : []));
      return { board: rules.map(state), pieces: hexes.sort().join(' ') };
    },
  };
  return sight;
}
