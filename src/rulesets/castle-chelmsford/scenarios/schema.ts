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
import type { Profile } from '../state';
import { D6, HANDS, ITEM_USES, MOST, SIDES } from '../tables';

const name = labelSchema
  .optional()
  .describe('What texts call it, after "the". Without one, its id in words.');

const weaponSchema = z.strictObject({
  id: idSchema.describe('What this kind of weapon is called.'),
  name,
  hands: intSchema(1, HANDS).describe('The hands that it takes.'),
  rounds: intSchema(0, MOST.rounds).default(0).describe('What it holds when full. 0 for a melee weapon.'),
  power: intSchema(0, 20).describe(
    'Added to the wounding roll of its shots or, for a melee weapon, its blows.',
  ),
  bonusDice: intSchema(0, 5).default(0).describe('More melee dice for whoever holds it.'),
});

const itemSchema = z.strictObject({
  id: idSchema.describe('What this kind of item is called.'),
  name,
  use: z.enum(ITEM_USES).describe('What it is for.'),
  rounds: intSchema(1, 100).optional().describe('For ROUNDS: how many a full packet holds.'),
  value: intSchema(1, 1000).optional().describe('For LOOT: what it scores.'),
});

const copySchema = z.strictObject({
  item: idSchema.describe('One of `weapons` or `items`.'),
  rounds: intSchema(0, 100).optional().describe('For a gun or a packet that is not full.'),
});

const figureSchema = z.strictObject({
  id: idSchema.describe('Its id in actions and events.'),
  side: z.enum(SIDES).describe('The side that it is on.'),
  name: labelSchema.optional().describe('Its name in texts. Without one, its id.'),
  position: cellSchema,
  facing: facingSchema(90),
  actionPoints: intSchema(1, MOST.actionPoints).describe('For each turn.'),
  defense: intSchema(0, 30).describe('What a wounding roll must beat.'),
  health: intSchema(1, 20).describe('The wounds that remove it.'),
  wounds: z.int().min(0).default(0).describe('Taken before the game.'),
  twoGun: z.boolean().default(false).describe('Whether it can fire two weapons in one action.'),
  hands: listSchema(copySchema, HANDS).describe('What it holds.'),
  storage: listSchema(copySchema, MOST.items).describe('What else it carries.'),
});

const optionsSchema = z.strictObject({
  turns: intSchema(1, LIMITS.turns).default(12).describe('The last turn. Both sides act in each.'),
  lootTarget: intSchema(0, 1_000_000).default(0).describe('The loot that the prisoners must bring out.'),
  escapeShare: z
    .number()
    .gt(0)
    .max(1)
    .optional()
    .describe('The share of the prisoners who must get out, if not half.'),
  startTurn: intSchema(1, LIMITS.turns).optional().describe('To begin in a later turn than the first.'),
  startSide: z.enum(SIDES).optional().describe("`guards`, to begin with the guards' part of that turn."),
  seatEach: z.boolean().optional().describe('Gives each prisoner a seat, as a team against the guards.'),
});

export const scenarioSchema = z.strictObject({
  ...scenarioHead('castle-chelmsford'),
  map: rowsSchema().describe(
    '`#` wall, `.` floor, `D` closed door, `d` open door, `L` locked door, `T` low obstacle, `E` exit.',
  ),
  weapons: listSchema(weaponSchema, 50).describe('The kinds of weapon.'),
  items: listSchema(itemSchema, 50).describe('The other kinds of item.'),
  figures: z.array(figureSchema).max(MOST.figures),
  floor: listSchema(z.strictObject({ ...copySchema.shape, position: cellSchema }), MOST.items).describe(
    'What lies about.',
  ),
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
