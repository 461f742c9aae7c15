import { onceEach } from '../../kernel/once-each';
import { at, type Position } from '../../kernel/schema';
import { type Blocker, type Sight } from '../../kernel/sight';
import type { State } from '../../kernel/state';
import { symbolAt, type CellMap } from '../cells';
import { figureAt } from '../square/sight';
import { hexDistance } from './geometry';
import { HexGrid, NO_CELL } from './grid';
import { walkLine } from './line';
import { visibleHexes } from './visibility';

/** What a game on level hexes tells the board about sight. Figures always block it. */
export interface HexSightRules<S extends State> {
  /** The rule that hides a hex behind an obstacle. */
  readonly blockedRule: string;
  readonly wallSymbols: string;
  map(state: S): CellMap;
}

const gridOf = onceEach(({ width, height }: CellMap) => new HexGrid(width, height));

/** Sight all round, from centre to centre. A line along a hexside is blocked only if both of its hexes are. */
export function hexSight<S extends State>(rules: HexSightRules<S>): Sight<S> {
  const wallsOf = onceEach(({ rows }: CellMap) =>
    Uint8Array.from(rows.join(''), (symbol) => Number(rules.wallSymbols.includes(symbol))),
  );

  function blockersBetween(state: S, from: Position, to: Position): Blocker[] {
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
      return true;
    });
    return blockers;
  }

  return {
    facingStep: 60,
    grid: (state) => ({ columns: rules.map(state).width, rows: rules.map(state).height }),
    line(state, from, to) {
      const blockers = blockersBetween(state, from.position, to.position);
      const visible = blockers.length === 0;
      const range = hexDistance(from.position, to.position);
      return { visible, rule: visible ? null : rules.blockedRule, range, obscured: false, blockers };
    },
    cells(state, { position }) {
      const map = rules.map(state);
      const grid = gridOf(map);
      const solid = wallsOf(map).slice();
      for (const figure of state.figures) if (figure.position) solid[grid.cellAt(figure.position)] = 1;
      return visibleHexes(grid, position, solid, (kind) => kind === 1);
    },
    dependsOn(state) {
      const hexes = state.figures.flatMap(({ position }) => (position ? at(position) : []));
      return { board: rules.map(state), pieces: hexes.sort().join(' ') };
    },
  };
}
