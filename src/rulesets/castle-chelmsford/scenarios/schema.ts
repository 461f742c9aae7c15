import {
  cellSchema,
  facingSchema,
  idSchema,
  labelSchema,
  LIMITS,
  rowsSchema,
  z,
  type Frozen,
} from '../../../sdk';
import type { Profile } from '../state';
import { D6, HANDS, ITEM_USES, MOST, SIDES } from '../tables';

const name = labelSchema
  .optional()
  .describe('What texts call it, after "the". Without one, its id in words.');

const weaponSchema = z.strictObject({
  id: idSchema.describe('What this kind of weapon is called.'),
  name,
  hands: z.int().min(1).max(HANDS).describe('The hands that it takes.'),
  rounds: z
    .int()
    .min(0)
    .max(MOST.rounds)
    .default(0)
    .describe('What it holds when full. 0 for a melee weapon.'),
  power: z
    .int()
    .min(0)
    .max(20)
    .describe('Added to the wounding roll of its shots or, for a melee weapon, its blows.'),
  bonusDice: z.int().min(0).max(5).default(0).describe('More melee dice for whoever holds it.'),
});

const itemSchema = z.strictObject({
  id: idSchema.describe('What this kind of item is called.'),
  name,
  use: z.enum(ITEM_USES).describe('What it is for.'),
  rounds: z.int().min(1).max(100).optional().describe('For ROUNDS: how many a full packet holds.'),
  value: z.int().min(1).max(1000).optional().describe('For LOOT: what it scores.'),
});

const copySchema = z.strictObject({
  item: idSchema.describe('One of `weapons` or `items`.'),
  rounds: z.int().min(0).max(100).optional().describe('For a gun or a packet that is not full.'),
});

const figureSchema = z.strictObject({
  id: idSchema.describe('Its id in actions and events.'),
  side: z.enum(SIDES).describe('The side that it is on.'),
  name: labelSchema.optional().describe('Its name in texts. Without one, its id.'),
  position: cellSchema,
  facing: facingSchema(90),
  actionPoints: z.int().min(1).max(MOST.actionPoints).describe('For each turn.'),
  defense: z.int().min(0).max(30).describe('What a wounding roll must beat.'),
  health: z.int().min(1).max(20).describe('The wounds that remove it.'),
  wounds: z.int().min(0).default(0).describe('Taken before the game.'),
  twoGun: z.boolean().default(false).describe('Whether it can fire two weapons in one action.'),
  hands: z.array(copySchema).max(HANDS).default([]).describe('What it holds.'),
  storage: z.array(copySchema).max(MOST.items).default([]).describe('What else it carries.'),
});

const optionsSchema = z.strictObject({
  turns: z.int().min(1).max(LIMITS.turns).default(12).describe('The last turn. Both sides act in each.'),
  lootTarget: z
    .int()
    .min(0)
    .max(1_000_000)
    .default(0)
    .describe('The loot that the prisoners must bring out.'),
  escapeShare: z
    .number()
    .gt(0)
    .max(1)
    .optional()
    .describe('The share of the prisoners who must get out, if not half.'),
  startTurn: z.int().min(1).max(LIMITS.turns).optional().describe('To begin in a later turn than the first.'),
  startSide: z.enum(SIDES).optional().describe("`guards`, to begin with the guards' part of that turn."),
  seatEach: z.boolean().optional().describe('Gives each prisoner a seat, as a team against the guards.'),
});

export const scenarioSchema = z.strictObject({
  ruleset: z.literal('castle-chelmsford'),
  name: labelSchema.default('Unnamed scenario'),
  map: rowsSchema().describe(
    '`#` wall, `.` floor, `D` closed door, `d` open door, `L` locked door, `T` low obstacle, `E` exit.',
  ),
  weapons: z.array(weaponSchema).max(50).default([]).describe('The kinds of weapon.'),
  items: z.array(itemSchema).max(50).default([]).describe('The other kinds of item.'),
  figures: z.array(figureSchema).max(MOST.figures),
  floor: z
    .array(z.strictObject({ ...copySchema.shape, position: cellSchema }))
    .max(MOST.items)
    .default([])
    .describe('What lies about.'),
  lootTable: z.array(idSchema).length(D6).optional().describe('What a chest yields on a roll of 1 to 6.'),
  options: optionsSchema.prefault({}),
});
export type Scenario = Frozen<z.output<typeof scenarioSchema>>;
export type ScenarioDocument = z.input<typeof scenarioSchema> & { name: string };
export type Copy = Frozen<z.output<typeof copySchema>>;

export function profilesOf({ weapons, items }: Scenario): Profile[] {
  return [
    ...weapons.map((weapon): Profile => ({ ...weapon, use: 'WEAPON', value: 0 })),
    ...items.map(({ rounds = 0, value = 0, ...item }) => ({
      ...item,
      hands: 1,
      rounds,
      power: 0,
      bonusDice: 0,
      value,
    })),
  ];
}
