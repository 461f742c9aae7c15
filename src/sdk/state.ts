import { z } from 'zod';
import {
  cellSchema,
  facingSchema,
  idSchema,
  labelSchema,
  positionSchema,
  type Frozen,
} from '../kernel/schema';
import { figureStatusSchema, type Figure, type Result } from '../kernel/state';

/** A figure in a state. Add a game's own fields with `figureSchema.extend({ … })`. */
export const figureSchema = z.object({
  id: idSchema.describe("The figure's id."),
  side: idSchema.describe('The seat that plays it.'),
  name: labelSchema.describe('Its name, for people.'),
  status: figureStatusSchema.default('ACTIVE'),
  position: positionSchema.nullable().describe('Where it stands. Null off the board.'),
  facing: z.int().nullable().default(0).describe('Degrees clockwise from north. Null off the board.'),
});

/** A figure as a scenario places it on squares or hexes. On a table, extend it with `position: pointSchema`. */
export const startingFigureSchema = figureSchema.pick({ id: true, side: true, name: true }).extend({
  position: cellSchema.describe('Where it starts.'),
  facing: facingSchema(1).default(0),
});

/** An object schema with `setup`, for what never changes, and `figures`. */
export type StateSchema = z.ZodType<{ setup: object; figures: readonly Figure[] }>;

/** The state as an event's `evolve` gets it. */
export type WritableStateOf<Schema extends StateSchema> = z.output<Schema> & { result: Result | null };

/** The state as every other rule gets it: read-only. */
export type StateOf<Schema extends StateSchema> = Frozen<z.output<Schema>> & {
  readonly setup: object;
  readonly figures: Frozen<z.output<Schema>['figures']>;
  readonly result: Result | null;
  readonly out?: readonly string[];
};
