import { z } from 'zod';
import { named, positionSchema, type Frozen, type Position } from './schema';
import { figureStatusSchema } from './state';

/** The seat that is reading, or null for anybody else. */
export type Viewer = string | null;

const detailSchema = named(
  'Detail',
  'One fact about a figure, for people.',
  z.object({
    label: z.string().describe('Such as "Carries", or "Left the board".'),
    value: z.string().describe('Such as "key, first aid kit", or "Escaped".'),
  }),
);
export type Detail = Frozen<z.infer<typeof detailSchema>>;

/** How a figure left the board, under the label that every game uses for it. */
export function leftTheBoard(how: string): Detail {
  return { label: 'Left the board', value: how };
}

/** A detail that lists things, or none if there are none. */
export function detailListing<Thing>(
  label: string,
  things: readonly Thing[],
  nameOf: (thing: Thing) => string = String,
): Detail[] {
  return things.length > 0 ? [{ label, value: things.map((thing) => nameOf(thing)).join(', ') }] : [];
}

export const FIGURE_FIELDS = {
  id: z.string().describe("The figure's id."),
  side: z.string().describe('The seat or the team that plays it, or a side that the referee plays.'),
  seat: z.string().optional().describe('The seat that plays it, where its side is a team.'),
  name: z.string().describe('Its name, for people.'),
  status: figureStatusSchema,
  position: positionSchema.nullable().describe('Where it stands. Null off the board, or while it is HIDDEN.'),
  facing: z.int().nullable().describe('Degrees clockwise from north. Null off the board.'),
  size: z.number().describe("The width of its base, in the board's units: 1 on squares and hexes."),
  vitality: z.number().describe('How much it can still take, from 1 (unhurt) to 0 (removed), for drawing.'),
  summary: z.string().describe('Its arms and condition in one line, for people.'),
  details: z
    .array(detailSchema)
    .optional()
    .describe(
      'What it carries, how it left the board, and the like. Every answer has it, and no request needs it.',
    ),
};
export const figureViewSchema = named('Figure', 'A piece on the board, or off it.', z.object(FIGURE_FIELDS));
export type FigureView = Frozen<z.infer<typeof figureViewSchema>>;

const markerSchema = named(
  'Marker',
  'Something to draw on the board that is neither terrain nor a figure.',
  z.object({
    kind: z.string().describe('OBJECTIVE, ITEM, CLOUD, CONE, ZONE, TARGET or another keyword.'),
    variety: z
      .string()
      .optional()
      .describe('Of an ITEM: WEAPON, ROUNDS, KEY, HEAL, LOOT or another keyword.'),
    label: z.string().describe('What it is, for people.'),
    position: positionSchema.describe('Its centre.'),
    radius: z.number().optional().describe("How far it spreads, in the board's units."),
    facing: z.int().optional().describe('Where it points.'),
    side: z.string().optional().describe('The side that it belongs to.'),
    outline: z.array(positionSchema).optional().describe('Its corners, where it is an area.'),
  }),
);
export type Marker = Frozen<z.infer<typeof markerSchema>>;

const BOARD_FIELDS = {
  kind: named('BoardKind', 'The geometry of a board.', z.enum(['SQUARE', 'HEX', 'TABLE'])),
  width: z.number().describe('Columns, or inches on a table.'),
  height: z.number().describe('Rows, or inches on a table.'),
  markers: z.array(markerSchema).describe('Objectives, dropped gear, clouds and the like.'),
};

/** For one kind of board. Its schema names the kind, so that a generated client can tell boards apart by it. */
export function boardFields(kind: z.infer<typeof BOARD_FIELDS.kind>): typeof BOARD_FIELDS {
  return { ...BOARD_FIELDS, kind: BOARD_FIELDS.kind.meta({ const: kind }) };
}

export const boardViewSchema = named(
  'Board',
  'All that is needed to draw the board.',
  z.object(BOARD_FIELDS),
);

export const STATE_FIELDS = {
  ruleset: z.string().describe('The ruleset that this is a state of.'),
  summary: z.string().describe('Where the game stands, in one line for people.'),
  board: boardViewSchema,
  figures: z.array(figureViewSchema).describe('Every figure, on the board or off it.'),
  out: z.array(z.string()).optional().describe('The seats that are out, if the game went on without them.'),
};
export const stateViewSchema = named(
  'State',
  'Every fact that affects play and is not secret from the reader.',
  z.object(STATE_FIELDS),
);
export type StateView = Frozen<z.infer<typeof stateViewSchema>>;

export const reachSchema = named(
  'Reach',
  'Where a figure can move to with what it has left now.',
  z.object({
    figure: z.string().describe('The figure.'),
    cells: z
      .array(
        named(
          'ReachCell',
          'A place that the figure can end a move on.',
          z.object({
            ...positionSchema.shape,
            cost: z.number().describe("In the ruleset's own points, or inches."),
          }),
        ),
      )
      .describe('Squares or hexes. On a table, the points of a 1" grid.'),
    areas: z
      .array(
        named(
          'Area',
          'A polygon on a table.',
          z.object({ outline: z.array(positionSchema).describe('Its corners, in order.') }),
        ),
      )
      .describe('On a table, outlines to fill by the even-odd rule. Empty on squares and hexes.'),
  }),
);
export type Reach = Omit<Frozen<z.infer<typeof reachSchema>>, 'figure'>;
export type ReachCell = Position & { readonly cost: number };

export const NO_REACH: Reach = { cells: [], areas: [] };
