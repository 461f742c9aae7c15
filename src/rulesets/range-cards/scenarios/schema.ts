import {
  facingSchema,
  idSchema,
  intSchema,
  labelSchema,
  LIMITS,
  listSchema,
  pointSchema,
  scenarioHead,
  TABLE_LIMITS,
  tableSchema,
  TERRAIN_FIELDS,
  z,
  type Frozen,
} from '../../../sdk';
import {
  fireModeSchema,
  FULL_POINTS,
  gearKindSchema,
  openingStateSchema,
  OPTION_FIELDS,
  stanceSchema,
  WEAPON_FIELDS,
} from '../tables';

/** Every ready figure's moves and shots are listed at once, so the work grows with the square of this. */
export const MOST_FIGURES = 60;
export const MOST_ITEMS = 300;
const MOST_IN_A_LIST = 20;

const ITEM_FIELDS = {
  id: idSchema.describe('What actions call it.'),
  name: labelSchema.optional().describe('For people, to follow "the". By default, its kind in words.'),
  kind: gearKindSchema,
  weight: z
    .number()
    .min(0)
    .max(FULL_POINTS)
    .multipleOf(0.25)
    .optional()
    .describe('In AP. By default, that of its kind.'),
  fits: idSchema.optional().describe('The weapon that a magazine is for. Without it, any.'),
};
const itemSchema = z.strictObject({
  ...ITEM_FIELDS,
  contents: z
    .array(z.strictObject(ITEM_FIELDS))
    .max(MOST_IN_A_LIST)
    .optional()
    .describe('What a backpack holds.'),
});

const figureSchema = z.strictObject({
  id: idSchema.describe('What actions call it.'),
  side: idSchema.describe('Its seat. There are two, and the first that is named leads round 1.'),
  name: labelSchema.optional().describe('For people. By default, its id.'),
  position: pointSchema,
  facing: facingSchema(1).default(0),
  stance: stanceSchema.default('STANDING'),
  health: intSchema(1, 100).default(6).describe('When it is unhurt.'),
  wounds: intSchema(0, 99).default(0).describe('Health lost before the game.'),
  weapon: idSchema
    .default('rifle')
    .describe('`pistol`, `smg`, `rifle`, `scoped-rifle`, or one of `weapons`.'),
  fireMode: fireModeSchema.optional().describe("By default, its weapon's first."),
  roundsLoaded: intSchema(0, 200).optional().describe('By default, its weapon is full.'),
  gear: listSchema(itemSchema, MOST_IN_A_LIST).describe('What it carries.'),
});

const pieceSchema = z.strictObject({
  ...TERRAIN_FIELDS,
  state: openingStateSchema.optional().describe('For a DOOR or a WINDOW. By default, CLOSED.'),
});

const weaponSchema = z.strictObject({
  ...WEAPON_FIELDS,
  cost: WEAPON_FIELDS.cost.default(1),
  fireModes: WEAPON_FIELDS.fireModes.default(['SINGLE']),
  burst: WEAPON_FIELDS.burst.default(6),
});

const cloudSchema = z.strictObject({
  position: pointSchema,
  lastRound: intSchema(1, LIMITS.turns).describe('It clears when this round ends.'),
});

export const scenarioSchema = z.strictObject({
  ...scenarioHead('range-cards'),
  table: tableSchema.extend({
    terrain: listSchema(pieceSchema, TABLE_LIMITS.pieces).describe('Upright prisms.'),
  }),
  figures: z.array(figureSchema).max(MOST_FIGURES),
  weapons: listSchema(weaponSchema, MOST_FIGURES).describe('New profiles, or new numbers for built-in ones.'),
  gear: listSchema(itemSchema.extend({ position: pointSchema }), MOST_ITEMS).describe(
    'Items that lie on the table.',
  ),
  clouds: listSchema(cloudSchema, MOST_IN_A_LIST).describe('Gas that is there from the start.'),
  options: z
    .strictObject({
      ...OPTION_FIELDS,
      startRound: intSchema(1, LIMITS.turns).default(1).describe('To begin later than round 1.'),
    })
    .prefault({}),
});
export type Scenario = Frozen<z.output<typeof scenarioSchema>>;
export type ScenarioDocument = z.input<typeof scenarioSchema> & { name: string };
export type ScenarioFigure = Scenario['figures'][number];
export type ScenarioItem = ScenarioFigure['gear'][number];
