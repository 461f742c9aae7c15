import {
  cellSchema,
  facingSchema,
  idSchema,
  intSchema,
  labelSchema,
  LIMITS,
  listSchema,
  rowsSchema,
  scenarioHead,
  z,
  type Frozen,
} from '../../../sdk';
import {
  APC,
  APC_ENDURANCE,
  FLAME_TOKENS,
  MOST_POINTS,
  PARTS,
  PROFILES,
  roleSchema,
  type Profile,
} from '../tables';

/** These bound the work of a Fuzzy phase and the length of a legal list. */
export const MOST = { boardSide: 100, marines: 30, warriors: 200, turns: 100 } as const;

const points = intSchema(1, MOST_POINTS);
const endurance = intSchema(1, 100);
const dice = intSchema(1, 4);
const side = intSchema(1, LIMITS.boardSide).default(1);

const patchesSchema = z.array(z.strictObject({ ...cellSchema.shape, width: side, height: side })).max(2000);

const figureSchema = z.strictObject({
  id: idSchema.describe('What actions call it.'),
  name: labelSchema.optional().describe('For people. By default, its id.'),
  role: roleSchema,
  position: cellSchema
    .optional()
    .describe('Without one it is inside the APC, and the APC is still to be deployed.'),
  facing: facingSchema(60).optional(),
  weapon: idSchema.optional().describe('By default `rifle`, or `options.warriorWeapon` for a warrior.'),
  points: points.optional().describe("In place of its profile's."),
  endurance: endurance.optional().describe("In place of its profile's."),
  wounds: intSchema(0, 100).optional().describe('Taken before the game.'),
  tokens: intSchema(0, 1000).optional().describe(`For a flame weapon. By default ${FLAME_TOKENS}.`),
});

const profileSchema = (usual: Profile) =>
  z
    .strictObject({
      points: points.default(usual.points).describe('For each turn.'),
      endurance: endurance.default(usual.endurance).describe('The wounds that remove it.'),
      needed: intSchema(2, 13).default(usual.needed).describe('Its target number, hand to hand.'),
      dice: dice.default(usual.dice).describe('Its damage dice, hand to hand.'),
      divisor: intSchema(1, 6).default(usual.divisor).describe('Divides that damage, rounding up.'),
    })
    .prefault({});

const weaponSchema = z.strictObject({
  id: idSchema.describe('A new id, or that of a standard weapon to replace it.'),
  name: labelSchema.optional().describe("For people. By default the standard weapon's name, or else its id."),
  bonus: intSchema(-10, 20).default(0).describe('Taken off the target number.'),
  dice: dice.default(1).describe('Damage dice for each hit.'),
  rolls: intSchema(1, 4).default(1).describe('Rolls to hit in one attack.'),
  aim: intSchema(0, 4).default(1).describe('What each Aim Point is worth.'),
  range: intSchema(1, LIMITS.boardSide).nullable().default(null).describe('Its limit in hexes, if any.'),
  flame: z.boolean().default(false).describe('Whether it burns along its line, for a token a hex.'),
});

const woundsOn = (part: keyof typeof PARTS) =>
  intSchema(0, APC_ENDURANCE[PARTS[part].key]).default(0).describe(`Wounds on the ${PARTS[part].name}.`);

const apcSchema = z.strictObject({
  tokens: intSchema(0, 1000).default(APC.tokens).describe("The cannon's ammunition."),
  cannonWounds: woundsOn('CANNON'),
  rifleWounds: woundsOn('RIFLE'),
  rangingWounds: woundsOn('RANGING'),
  cannonHasFired: z.boolean().default(false).describe('Whether the Fuzzies know to fear it.'),
});

const optionsSchema = z.strictObject({
  turns: intSchema(1, MOST.turns).default(20).describe('The last turn.'),
  startTurn: intSchema(1, MOST.turns).default(1).describe('To begin later than turn 1.'),
  reinforcements: z.boolean().default(true).describe('Whether warriors keep arriving.'),
  mostWarriors: intSchema(1, MOST.warriors)
    .default(MOST.warriors)
    .describe('None arrives while so many are on the board.'),
  warriorWeapon: idSchema.default('fuzzy-gun').describe("The warriors' weapon."),
  handlingCost: z
    .number()
    .min(0.5)
    .max(MOST_POINTS)
    .multipleOf(0.5)
    .default(0.5)
    .describe('The Points to embark, to disembark, to lift the Royal or to set him down.'),
  pairHidden: z
    .boolean()
    .default(true)
    .describe('Whether the Special Ops Marine and the Royal start undiscovered.'),
});

export const scenarioSchema = z.strictObject({
  ...scenarioHead('desert-rescue'),
  levels: rowsSchema().describe("A digit for each hex's level. 0 is lowest."),
  rough: patchesSchema.default([]).describe('Hexes, or rectangles of them, that the APC cannot enter.'),
  startArea: patchesSchema
    .min(1)
    .describe('Hexes, or rectangles of them, where the APC deploys and the Royal is safe.'),
  entries: listSchema(cellSchema, 6).describe('The six edge hexes where reinforcements arrive.'),
  figures: z.array(figureSchema).max(LIMITS.figures),
  carriers: z
    .strictObject({ leader: idSchema, partner: idSchema })
    .optional()
    .describe('To start with the Royal carried. He then has no position of his own.'),
  apc: apcSchema.prefault({}),
  profiles: z
    .strictObject({
      marine: profileSchema(PROFILES.marine),
      specialOps: profileSchema(PROFILES.specialOps),
      royal: profileSchema(PROFILES.royal),
      warrior: profileSchema(PROFILES.warrior),
    })
    .prefault({}),
  weapons: listSchema(weaponSchema, 100).describe('Profiles beside the standard ones, or in their place.'),
  options: optionsSchema.prefault({}),
});
export type Scenario = Frozen<z.output<typeof scenarioSchema>>;
export type ScenarioDocument = z.input<typeof scenarioSchema> & { name: string };
export type ScenarioFigure = Scenario['figures'][number];
