import { z } from 'zod';
import { repeatedIds, type Problem } from '../../kernel/problems';
import { idSchema, keywordSchema, labelSchema, named, type Frozen } from '../../kernel/schema';
import { HAIR, hundredths, type Vector } from './measure';

export const TABLE_LIMITS = { side: 96, height: 48, pieces: 100, corners: 12, waypoints: 256 } as const;

/** A measure in inches. A finer one is rounded to 0.01, so that a client can send what it has worked out. */
export function inchesSchema(least: number, most: number): z.ZodNumber {
  return z.number().min(least).max(most).overwrite(hundredths);
}

const FLAT_FIELDS = {
  x: inchesSchema(0, TABLE_LIMITS.side).describe('Inches from the left edge.'),
  y: inchesSchema(0, TABLE_LIMITS.side).describe('Inches from the top edge.'),
};

export const pointSchema = named(
  'Point',
  'A point on a measured table, in inches from its top left. Measures are rounded to 0.01.',
  z.strictObject({
    ...FLAT_FIELDS,
    z: inchesSchema(0, 2 * TABLE_LIMITS.height)
      .optional()
      .describe('Height in inches. Without it, the point lies on the ground or a roof.'),
  }),
);

/** The fields of an action that moves a figure. It takes exactly one of them. */
export const MOVE_FIELDS = {
  path: z
    .array(pointSchema)
    .min(1)
    .max(TABLE_LIMITS.waypoints)
    .optional()
    .describe('Waypoints for the centre of the base, ending with the destination. Give this or `to`.'),
  to: pointSchema
    .optional()
    .describe('The destination, reached by the shortest legal path. Give this or `path`.'),
};

/** For a game that adds fields of its own to a piece. */
export const TERRAIN_FIELDS = {
  id: idSchema.describe("The piece's id."),
  kind: keywordSchema.default('BUILDING').describe('BUILDING, WALL, ROOF, DOOR, WINDOW or another keyword.'),
  name: labelSchema.optional().describe('Its name, for people. Left out: its id.'),
  footprint: z
    .array(z.strictObject(FLAT_FIELDS))
    .min(3)
    .max(TABLE_LIMITS.corners)
    .describe('The corners of a convex polygon, in order either way round.'),
  base: inchesSchema(0, TABLE_LIMITS.height).default(0).describe('Inches from the ground to its underside.'),
  height: inchesSchema(0.01, TABLE_LIMITS.height).describe('Inches from its underside to its top.'),
};
export const terrainSchema = z.strictObject(TERRAIN_FIELDS);
export type Terrain = Frozen<z.infer<typeof terrainSchema>>;

export const tableSchema = z.strictObject({
  width: inchesSchema(6, TABLE_LIMITS.side).describe('Inches from left to right.'),
  height: inchesSchema(6, TABLE_LIMITS.side).describe('Inches from top to bottom.'),
  terrain: z.array(terrainSchema).max(TABLE_LIMITS.pieces).default([]).describe('Upright prisms.'),
});
/** Keep it in a state's `setup`: what is derived from it is cached against the object. */
export type Table = Frozen<z.infer<typeof tableSchema>>;

/** The footprint of an upright box, from its top left corner. */
export function rectangle(x: number, y: number, width: number, depth: number): Vector[] {
  const [right, bottom] = [hundredths(x + width), hundredths(y + depth)];
  return [
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
  ];
}

/** Every other corner lies strictly to one side of each edge. That also rules out stars and repeated corners. */
function isConvex(corners: readonly Vector[]): boolean {
  const sides = corners.flatMap((a, index) => {
    const next = (index + 1) % corners.length;
    const b = corners[next] ?? a;
    const others = corners.filter((_, other) => other !== index && other !== next);
    return others.map((c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  });
  return sides.every((side) => side > HAIR) || sides.every((side) => side < -HAIR);
}

/** What the schema cannot see. Pieces may overlap: that is how other shapes are built. */
export function problemsOfTable(table: Table, ...path: PropertyKey[]): Problem[] {
  const ofPieces = table.terrain.flatMap(({ footprint }, index) => {
    const messages: string[] = [];
    const off = footprint.find(({ x, y }) => x > table.width || y > table.height);
    if (off)
      messages.push(`has a corner at ${off.x},${off.y}, off the ${table.width}" by ${table.height}" table`);
    if (!isConvex(footprint))
      messages.push('must be convex, with its corners in order and no three in a line');
    return messages.map((message) => ({ path: [...path, 'terrain', index, 'footprint'], message }));
  });
  return [...repeatedIds(table.terrain, ...path, 'terrain'), ...ofPieces];
}
