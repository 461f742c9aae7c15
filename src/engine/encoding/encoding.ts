import { LRUCache } from 'lru-cache';
import type { Action } from '../../kernel/actions';
import { Random } from '../../kernel/dice';
import { isList, isRecord } from '../../kernel/problems';
import type { Referee } from '../../kernel/referee';
import type { Awaited, Scenario } from '../../kernel/ruleset';
import { teamOf } from '../../kernel/seats';
import type { FigureView, StateView } from '../../kernel/view';
import { badField } from '../../match/failure';
import { ActionTable, type Block } from './action-table';
import { cellAt, terrainPlanes, type Mark, type TerrainPlanes } from './planes';

const FIGURE_COLUMNS = [
  'own',
  'ally',
  'enemy',
  'reserve',
  'active',
  'removed',
  'hidden',
  'x',
  'y',
  'z',
  'facingX',
  'facingY',
  'vitality',
  'subject',
  'mayAct',
];
const STATUSES = ['RESERVE', 'ACTIVE', 'REMOVED', 'HIDDEN'];
const PIECE_PLANES = ['own', 'ally', 'enemy', 'objective', 'marker'];
const OBJECTIVES = ['OBJECTIVE', 'ZONE', 'TARGET'];
const MOST_TRIAL_STEPS = 2000;

/** What each number of an observation, and each action index, stands for. docs/learning.md explains it. */
export interface Layout {
  readonly ruleset: string;
  readonly seats: readonly string[];
  readonly game: readonly string[];
  /** The id in each figure's row. Null for a row that is kept for a figure which arrives later. */
  readonly figures: readonly (string | null)[];
  readonly columns: readonly string[];
  readonly planes: readonly string[];
  readonly height: number;
  readonly width: number;
  readonly actions: number;
  readonly firstOpenSlot: number;
  readonly blocks: readonly Block[];
}

/** All that an observation is made from, so it can show nothing that the seat's view does not. */
export interface Seen {
  readonly seat: string;
  readonly view: StateView;
  readonly awaited: Omit<Awaited, 'seat'> | null;
  readonly actions: readonly Action[];
}

function idsIn(value: unknown): string[] {
  if (isList(value)) return value.flatMap(idsIn);
  if (!isRecord(value)) return [];
  return [...(typeof value.id === 'string' ? [value.id] : []), ...Object.values(value).flatMap(idsIn)];
}

/** No ruleset declares whether figures arrive during play, so a passive game is played to see. */
function figuresAtTheEnd(referee: Referee, scenario: Scenario): readonly FigureView[] {
  const dice = new Random(0);
  const { state } = referee.start(scenario, dice);
  for (let step = 0; step < MOST_TRIAL_STEPS && !state.result; step++)
    referee.apply(state, referee.passive(state, referee.seatToAct(state)), dice);
  return referee.omniscient.view(state, null).figures;
}

/** One scenario's views as arrays of a fixed shape, and its actions as indices. It is the same in every process. */
export class Encoding {
  readonly layout: Layout;
  /** The sizes of one observation: its numbers, and the bytes that hold its planes, a bit for each cell. */
  readonly numbers: number;
  readonly bytes: number;
  private readonly table: ActionTable;
  private readonly terrain: TerrainPlanes;
  /** Terrain changes only as doors do, so it is seldom drawn. */
  private readonly drawn = new LRUCache<string, Uint8Array>({ max: 64 });
  private readonly opening: readonly string[];
  private readonly decisions: readonly string[];
  private readonly teams: ReadonlyMap<string, string>;

  constructor(
    readonly referee: Referee,
    readonly scenario: Scenario,
    openSlots: number,
  ) {
    const { ruleset } = referee;
    const { state } = referee.start(scenario, new Random(0));
    const { board, figures, ...rest } = referee.view(state, null);
    const seats = ruleset.seats(state);
    const all = figuresAtTheEnd(referee, scenario);
    const rows = all.length > state.figures.length ? 2 * all.length : all.length;
    const [width, height] = [Math.ceil(board.width), Math.ceil(board.height)];
    this.opening = state.figures.map(({ id }) => id);
    this.decisions = Object.keys(ruleset.decisions);
    this.teams = new Map(seats.map((seat) => [seat, teamOf(ruleset, state, seat)]));
    this.terrain = terrainPlanes(board);
    const played = new Set([...this.teams].flat());
    const universe = {
      actors: new Map(
        all.filter(({ seat, side }) => played.has(seat ?? side)).map((each) => [each.id, each]),
      ),
      rows,
      ids: [...new Set(idsIn([board, rest, figures.map(({ id, ...carried }) => carried)]))],
      cells: board.kind === 'TABLE' ? null : board,
    };
    this.table = new ActionTable(referee, universe, openSlots);
    this.layout = {
      ruleset: ruleset.id,
      seats,
      game: [...seats.map((seat) => `seat:${seat}`), ...this.decisions.map((each) => `decision:${each}`)],
      figures: Array.from({ length: rows }, (_, row) => this.opening[row] ?? null),
      columns: FIGURE_COLUMNS,
      planes: [...PIECE_PLANES, ...this.terrain.names],
      height,
      width,
      actions: this.table.size,
      firstOpenSlot: this.table.firstOpenSlot,
      blocks: this.table.blocks,
    };
    this.numbers = this.layout.game.length + rows * FIGURE_COLUMNS.length;
    this.bytes = Math.ceil((this.layout.planes.length * height * width) / 8);
  }

  /** Refuses a view whose board would not fit the arrays. */
  requireFit({ board }: StateView): void {
    const { width, height } = this.layout;
    if (Math.ceil(board.width) === width && Math.ceil(board.height) === height) return;
    throw badField(
      `is for a board of ${width} by ${height}, not ${board.width} by ${board.height}`,
      'encoding',
    );
  }

  /** The index of each of its `actions`. */
  indicesOf({ view, actions }: Seen): number[] {
    return this.table.indicesOf(actions, this.rosterOf(view));
  }

  /** Writes an observation into arrays of zeros. */
  write(seen: Seen, numbers: Float32Array, bits: Uint8Array): void {
    const { seat, view, awaited } = seen;
    const { seats, game, figures } = this.layout;
    const { board } = view;
    const mark = this.markerOf(bits);
    bits.set(this.terrainOf(board));
    numbers[seats.indexOf(seat)] = 1;
    if (awaited) numbers[seats.length + this.decisions.indexOf(awaited.decision)] = 1;
    const roster = this.rosterOf(view);
    for (const figure of view.figures) {
      const row = roster.indexOf(figure.id);
      const kinship = this.kinshipOf(seat, figure.seat ?? figure.side);
      if (row < figures.length)
        writeRow(numbers, game.length + row * FIGURE_COLUMNS.length, figure, kinship, seen);
      if (figure.position) mark(kinship, cellAt(board, figure.position));
    }
    for (const { kind, position } of board.markers)
      mark(PIECE_PLANES.indexOf(OBJECTIVES.includes(kind) ? 'objective' : 'marker'), cellAt(board, position));
  }

  private markerOf(bits: Uint8Array): Mark {
    const cells = this.layout.width * this.layout.height;
    return (plane, cell) => {
      const bit = plane * cells + cell;
      if (cell >= 0) bits[bit >> 3] = (bits[bit >> 3] ?? 0) | (1 << (bit & 7));
    };
  }

  private terrainOf(board: StateView['board']): Uint8Array {
    const key = this.terrain.keyOf(board);
    let bits = this.drawn.get(key);
    if (!bits) {
      this.drawn.set(key, (bits = new Uint8Array(this.bytes)));
      const mark = this.markerOf(bits);
      this.terrain.draw(board, (plane, cell) => mark(PIECE_PLANES.length + plane, cell));
    }
    return bits;
  }

  /** The figures of the opening keep their rows, and later ones follow in their order of arrival. */
  private rosterOf({ figures }: StateView): readonly string[] {
    const { opening } = this;
    if (figures.every(({ id }, row) => id === opening[row])) return opening;
    return [...new Set([...opening, ...figures.map(({ id }) => id)])];
  }

  /** 0 for the seat's own figure, 1 for its team's and 2 for any other. */
  private kinshipOf(seat: string, side: string): number {
    if (side === seat) return 0;
    return (this.teams.get(side) ?? side) === this.teams.get(seat) ? 1 : 2;
  }
}

const within = (value: number): number => Math.min(1, Math.max(0, value));

/** In the order of FIGURE_COLUMNS, from `at` on. */
function writeRow(numbers: Float32Array, at: number, figure: FigureView, kinship: number, seen: Seen): void {
  const { id, status, position, facing, vitality } = figure;
  const { width, height } = seen.view.board;
  numbers[at + kinship] = 1;
  numbers[at + 3 + STATUSES.indexOf(status)] = 1;
  if (position) {
    numbers[at + 7] = within(position.x / width);
    numbers[at + 8] = within(position.y / height);
    numbers[at + 9] = within((position.z ?? 0) / height);
  }
  if (facing !== null) {
    numbers[at + 10] = Math.sin((facing * Math.PI) / 180);
    numbers[at + 11] = -Math.cos((facing * Math.PI) / 180);
  }
  numbers[at + 12] = within(vitality);
  numbers[at + 13] = Number(seen.awaited?.figure === id);
  numbers[at + 14] = Number(seen.actions.some((action) => action.figure === id));
}
