import { z } from 'zod';
import { onceEach } from '../../kernel/once-each';
import { named, positionSchema, type Frozen } from '../../kernel/schema';
import { boardFields, type Marker } from '../../kernel/view';
import type { Table } from './schema';

const terrainViewSchema = named(
  'Terrain',
  'An upright prism on a table. Its top can be stood on.',
  z.object({
    id: z.string().describe("The piece's id."),
    kind: z.string().describe('BUILDING, WALL, ROOF, DOOR, WINDOW or another keyword.'),
    name: z.string().describe('Its name, for people.'),
    footprint: z.array(positionSchema).describe('The corners of a convex polygon, in order.'),
    base: z.number().describe('Inches from the ground to its underside.'),
    height: z.number().describe('Inches from its underside to its top.'),
    open: z.boolean().describe('Whether it is open or broken, and so stops neither sight nor movement.'),
  }),
);

export const tableBoardSchema = named(
  'TableBoard',
  'A measured table, in inches.',
  z.object({
    ...boardFields('TABLE'),
    terrain: z.array(terrainViewSchema).describe('Every piece of terrain.'),
  }),
  'Board',
);
export type TableBoard = Frozen<z.infer<typeof tableBoardSchema>>;

/** Every view of a table has the same objects for its shut pieces, so that their JSON can be kept. */
const shutPiecesOf = onceEach(({ terrain }: Table): TableBoard['terrain'] =>
  terrain.map(({ id, kind, name = id, footprint, base, height }) => {
    return { id, kind, name, footprint, base, height, open: false };
  }),
);

/** `open` holds the ids of the pieces that are open. */
export function tableBoard(
  table: Table,
  markers: readonly Marker[] = [],
  open: readonly string[] = [],
): TableBoard {
  const terrain = shutPiecesOf(table).map((piece) =>
    open.includes(piece.id) ? { ...piece, open: true } : piece,
  );
  return { kind: 'TABLE', width: table.width, height: table.height, markers, terrain };
}

/** The table that a view shows, for `restore`. */
export function tableOf({ width, height, terrain }: TableBoard): Table {
  return { width, height, terrain: terrain.map(({ open, ...piece }) => piece) };
}
