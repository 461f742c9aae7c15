import {
  hexDistance,
  HexGrid,
  memoized,
  onceInARow,
  oncePerList,
  samePlace,
  untilMoved,
  type LegendEntry,
  type Position,
} from '../../sdk';
import type { Board, Figure, State } from './state';
import { COST, STEEP } from './tables';

export const SYMBOL = { clear: '.', rough: '%', start: 's', roughStart: 'S' } as const;

export const LEGEND: readonly LegendEntry[] = [
  { symbol: SYMBOL.clear, terrain: 'FLOOR', label: 'Clear' },
  { symbol: SYMBOL.rough, terrain: 'ROUGH', label: 'Rough' },
  { symbol: SYMBOL.start, terrain: 'GOAL', label: 'Start area' },
  { symbol: SYMBOL.roughStart, terrain: 'GOAL', label: 'Start area, rough' },
];

/** By the levels of a step. */
const LENGTHS = [1, 1, 1 + COST.climb / COST.hex];

/** A board's hexes by cell number. */
export class Terrain {
  readonly grid: HexGrid;
  readonly startArea: readonly number[];
  /** The occupancy of an empty board. */
  readonly nobody: Uint8Array;
  private readonly levels: Uint8Array;
  private readonly symbols: string;

  constructor({ levels, rows }: Board) {
    this.grid = new HexGrid(levels[0]?.length ?? 0, levels.length);
    this.levels = Uint8Array.from(levels.join(''), Number);
    this.symbols = rows.join('');
    this.startArea = [...this.levels.keys()].filter((cell) => this.isStart(cell));
    this.nobody = new Uint8Array(this.grid.size);
  }

  level(cell: number): number {
    return this.levels[cell] ?? 0;
  }

  levelAt(hex: Position): number {
    return this.level(this.grid.cellAt(hex));
  }

  isRough(cell: number): boolean {
    return this.symbols[cell] === SYMBOL.rough || this.symbols[cell] === SYMBOL.roughStart;
  }

  isStart(cell: number): boolean {
    return this.symbols[cell] === SYMBOL.start || this.symbols[cell] === SYMBOL.roughStart;
  }

  /** The levels between two cells, up or down. */
  step(from: number, to: number): number {
    return Math.abs(this.level(from) - this.level(to));
  }

  isDrop(from: number, to: number): boolean {
    return this.level(from) - this.level(to) === STEEP;
  }

  /** In Points, for a figure that pays `perHex`. Infinity where it cannot be crossed. */
  costOfStep(from: number, to: number, perHex: number, jump: boolean): number {
    return jump && this.isDrop(from, to) ? perHex : perHex + (this.lengthOfStep(from, to) - 1) * COST.hex;
  }

  /** What a step on foot costs without jumping, in hexes of level going. */
  readonly lengthOfStep = (from: number, to: number): number => LENGTHS[this.step(from, to)] ?? Infinity;

  /** Whether two hexes are adjacent, and at most so many levels apart. */
  adjoin(a: Position, b: Position, levels: number): boolean {
    return hexDistance(a, b) === 1 && Math.abs(this.levelAt(a) - this.levelAt(b)) <= levels;
  }
}

const terrainOn = onceInARow(memoized((board: Board) => new Terrain(board)));

export function terrainOf({ setup }: State): Terrain {
  return terrainOn(setup.board);
}

/** The terrain, and 1 for each cell that holds a figure. */
export interface Ground {
  readonly terrain: Terrain;
  readonly occupied: Uint8Array;
}

/** The ground as the figures stand now, with the Fuzzies that each has been found to see. Its cells are redrawn in place. */
export const groundOf = oncePerList(
  untilMoved<State, Ground & { readonly sightings: Map<Figure, readonly Figure[]> }>((state, old) => {
    const terrain = terrainOf(state);
    const occupied = old?.occupied.fill(0) ?? terrain.nobody.slice();
    for (const { position } of state.figures) if (position) occupied[terrain.grid.cellAt(position)] = 1;
    return { terrain, occupied, sightings: new Map() };
  }),
);

export function bareGround(state: State): Ground {
  const terrain = terrainOf(state);
  return { terrain, occupied: terrain.nobody };
}

/** The ground for a figure that is on its way out of a hex. */
export function groundWithout(state: State, hex: Position): Ground {
  const { terrain, occupied } = groundOf(state);
  return { terrain, occupied: occupied.with(terrain.grid.cellAt(hex), 0) };
}

/** Two only where the Royal is carried. */
export function figuresAt(state: State, hex: Position): Figure[] {
  return state.figures.filter(({ position }) => position !== null && samePlace(position, hex));
}
