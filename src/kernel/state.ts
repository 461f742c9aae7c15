import { klona } from 'klona/json';
import { z } from 'zod';
import { onceEach } from './once-each';
import { known, named, type Frozen, type Position } from './schema';

export const outcomeSchema = named(
  'Outcome',
  'How a game ended. LOSS means that every seat lost.',
  z.enum(['WIN', 'DRAW', 'LOSS', 'ABORT']),
);

const SCORE_FIELDS = { seat: z.string().describe('The seat.'), value: z.number().describe('Its score.') };

/** A result as a state holds it: without words, which may be put better later. */
export const resultSchema = z.object({
  outcome: outcomeSchema,
  winner: z.string().nullable().describe('The winning seat, if there is just one.'),
  winners: z.array(z.string()).describe('Every winning seat. Only a WIN has any.'),
  reason: z
    .string()
    .describe("TIMEOUT, RESIGNATION, NO_SHOW, AGREEMENT, ADJUDICATION or one of the ruleset's own."),
  scores: z.array(z.object(SCORE_FIELDS)).describe('A score for each seat.'),
});
export type Result = Frozen<z.infer<typeof resultSchema>>;

const scoreSchema = named(
  'Score',
  "A seat's score in the game's own measure.",
  z.object({ ...SCORE_FIELDS, label: z.string().describe('What it counts, such as "Figures left".') }),
);

export const publishedResultSchema = named(
  'Result',
  'The end of a game.',
  z.object({
    ...resultSchema.shape,
    scores: z.array(scoreSchema).describe('A score for each seat. The winner need not have the highest.'),
    text: z.string().describe('Why it ended, for people.'),
  }),
);
export type PublishedResult = Frozen<z.infer<typeof publishedResultSchema>>;

/** A log holds `winners` only where there are several, so results of every release hash alike. */
export const storedResultSchema = resultSchema.extend({
  winners: resultSchema.shape.winners
    .optional()
    .describe('Every winning seat. Left out, it is `winner` alone.'),
});
export type StoredResult = Frozen<z.infer<typeof storedResultSchema>>;

export function wholeResult({ outcome, winner, winners, reason, scores }: StoredResult): Result {
  return {
    outcome,
    winner,
    winners: [...(winners ?? (winner === null ? [] : [winner]))],
    reason,
    scores: scores.map(({ seat, value }) => ({ seat, value })),
  };
}

export function storedResult({ outcome, winners, reason, scores }: Omit<Result, 'winner'>): StoredResult {
  return winners.length > 1
    ? { outcome, winner: null, winners, reason, scores }
    : { outcome, winner: winners[0] ?? null, reason, scores };
}

/** How a game is to end. A WIN names its `winner`, or several `winners`: each a seat, or a team for all its seats. */
export interface Verdict extends Pick<Result, 'outcome' | 'reason'> {
  readonly winner?: string | null;
  readonly winners?: readonly string[];
  /** A judge's, in place of what the rules give these seats. */
  readonly scores?: Result['scores'];
}

export const figureStatusSchema = named(
  'FigureStatus',
  'Whether a figure is yet to come on, on the board, or out of play. HIDDEN is either of the first two, where the reader cannot see it.',
  z.enum(['RESERVE', 'ACTIVE', 'REMOVED', 'HIDDEN']),
);
export type FigureStatus = z.infer<typeof figureStatusSchema>;

/** What the kernel knows of a figure. */
export interface Figure {
  readonly id: string;
  /** The seat that plays it, or a side that the rules play. */
  readonly side: string;
  readonly name: string;
  readonly status: FigureStatus;
  /** Null off the board, as `facing` is. */
  readonly position: Position | null;
  readonly facing: number | null;
}

/** What the kernel knows of a state. All of it is plain data, and safe in JSON. */
export interface State {
  /** What never changes during a game. Clones share it. */
  readonly setup: object;
  /** A figure stays listed once it is removed, so that the log can still name it. */
  readonly figures: readonly Figure[];
  /** Written by the kernel alone. */
  result: Result | null;
  /** The seats that left a game which went on without them. Written by the kernel alone, and absent until one does. */
  out?: readonly string[];
}

export type FigureOf<S extends State> = S['figures'][number];

const NO_SETUP = {};

export function cloneState<S extends State>(state: S): S {
  return Object.assign(klona({ ...state, setup: NO_SETUP }), { setup: state.setup });
}

/** Among fewer figures, a scan is quicker than an index. */
const CROWD = 64;
const indexOf = onceEach((figures: readonly Figure[]) => new Map(figures.map(({ id }, at) => [id, at])));

export function findFigure<F extends Figure>(state: { figures: readonly F[] }, id: string): F | undefined {
  const { figures } = state;
  // Figures may have come or gone since the index was made, so it is only a guess.
  const guess = figures.length > CROWD ? figures[indexOf(figures).get(id) ?? 0] : undefined;
  if (guess?.id === id) return guess;
  for (const figure of figures) if (figure.id === id) return figure;
  return undefined;
}

/** A figure that is known to exist. */
export function figureOf<F extends Figure>(state: { figures: readonly F[] }, id: string): F {
  return findFigure(state, id) ?? known<F>(undefined, `figure "${id}"`);
}

/** Where a figure that is known to be on the board stands. */
export function placeOf<F extends Figure>(figure: F): NonNullable<F['position']> {
  return known(figure.position, 'position for a figure off the board');
}

export function facingOf(figure: Figure): number {
  return known(figure.facing, 'facing for a figure off the board');
}

/**
 * Turns an id into a name, for text that people read. A figure and a weapon may share an id, so for anything but a
 * figure say what `kind` it is, in the ruleset's own word: `name(id, 'weapon')`.
 */
export type Namer = (id: string, kind?: string) => string;

export interface Names<S extends State = State> {
  /** The name of a weapon, an item or anything else that is no figure. `kind` is what a text gave its namer. */
  nameOf?(state: S, id: string, kind?: string): string | undefined;
}

/** Without its ruleset, a namer knows only figures. */
export function namerOf<S extends State>(state: S, ruleset?: Names<S>): Namer {
  return (id, kind) =>
    (kind === undefined ? findFigure(state, id)?.name : undefined) ??
    ruleset?.nameOf?.(state, id, kind) ??
    id;
}
