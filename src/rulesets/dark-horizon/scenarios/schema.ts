import {
  at,
  cellMap,
  cellSchema,
  cellsShowing,
  distinct,
  emptySides,
  facingSchema,
  idSchema,
  idsOf,
  intSchema,
  inWords,
  labelSchema,
  lateStart,
  LIMITS,
  listSchema,
  noFooting,
  problemIf,
  problemsOfEach,
  problemsOfRows,
  repeatedIds,
  rowsSchema,
  scenarioHead,
  takenPlace,
  total,
  unknownId,
  z,
  type CellMap,
  type Frozen,
  type Problem,
} from '../../../sdk';
import { ENTRY_SYMBOL, inwardFacings, LEGEND } from '../map';
import { isIneffective } from '../state';
import {
  capacityWith,
  hitsOf,
  HITS_PATTERN,
  IMPULSE_TABLE,
  IMPULSES_PER_TURN,
  LOCATIONS,
  modSchema,
  SIDES,
  WEAPONS,
  type Damage,
} from '../tables';

const MOST_DOORS = 1000;
const MOST_HITS = 12;

const points = z.int().min(0).optional();
const impulseSchema = intSchema(1, IMPULSES_PER_TURN);

const figureSchema = z.strictObject({
  id: idSchema.describe('What actions call it.'),
  side: z.enum(SIDES).describe('Its seat.'),
  name: labelSchema.optional().describe('For people. By default, its id.'),
  actionPoints: intSchema(1, IMPULSES_PER_TURN).describe('8, 13, or a key of `options.impulses`.'),
  weapon: idSchema.describe('`shotgun`, `smg`, or one of `weapons`.'),
  mods: listSchema(modSchema, 3).describe('TMA is counted in `actionPoints` already.'),
  position: cellSchema.optional().describe('Without one, it starts off the board.'),
  facing: facingSchema(90).optional(),
  damage: z
    .strictObject({
      head: points,
      leftArm: points,
      rightArm: points,
      torso: points,
      leftLeg: points,
      rightLeg: points,
    })
    .optional()
    .describe('Damage taken before the game. Overall starts as its sum.'),
});

const weaponSchema = z.strictObject({
  id: idSchema.describe("A new id, or that of one of the sheet's weapons to replace it."),
  toHit: intSchema(2, 20).describe('The to-hit factor.'),
  hits: z
    .string()
    .regex(HITS_PATTERN, 'must be a number, or dice such as 1D2+1')
    .describe('Hits for each shot.'),
  damage: intSchema(1, 20).describe('For each hit.'),
  range: intSchema(1, LIMITS.boardSide).describe('In squares.'),
});

const optionsSchema = z.strictObject({
  turns: intSchema(1, LIMITS.turns).default(3).describe('The last turn.'),
  turnkeeper: z.enum(SIDES).optional().describe('The first turnkeeper. Without it, initiative is rolled.'),
  startTurn: intSchema(1, LIMITS.turns).optional().describe('To begin later than turn 1.'),
  startImpulse: impulseSchema.optional().describe('To begin later than impulse 1.'),
  eyeOnSnapFire: z.boolean().default(true).describe('Whether a targeting eye helps snap shots.'),
  armlessKicks: z.boolean().default(false).describe('Whether a figure without arms may kick.'),
  fog: z
    .boolean()
    .optional()
    .describe('A house option: a side sees only the enemies that one of its figures sees.'),
  impulses: z
    .record(
      z.string().regex(/^([1-9]|1[0-5])$/, 'must be a number of action points, from 1 to 15'),
      z.array(impulseSchema).min(1).max(IMPULSES_PER_TURN),
    )
    .optional()
    .describe('For a number of action points, the impulses in which it acts.'),
});

export const scenarioSchema = z.strictObject({
  ...scenarioHead('dark-horizon'),
  map: rowsSchema().describe(
    '`#` wall, `.` floor, `D` closed door, `d` open door, `C` goal, `A` and `B` entries.',
  ),
  figures: z.array(figureSchema).max(LIMITS.figures),
  weapons: z.array(weaponSchema).max(100).optional().describe("Profiles beside the sheet's two."),
  options: optionsSchema.prefault({}),
});
export type Scenario = Frozen<z.output<typeof scenarioSchema>>;
export type ScenarioDocument = z.input<typeof scenarioSchema> & { name: string };
type ScenarioFigure = Scenario['figures'][number];

export function startingDamage({ damage = {} }: ScenarioFigure): Damage {
  const { head = 0, leftArm = 0, rightArm = 0, torso = 0, leftLeg = 0, rightLeg = 0 } = damage;
  const overall = total([head, leftArm, rightArm, torso, leftLeg, rightLeg]);
  return { head, leftArm, rightArm, torso, leftLeg, rightLeg, overall };
}

export function checkScenario(scenario: Scenario): Problem[] {
  const map = cellMap(scenario.map);
  const { figures, weapons = [] } = scenario;
  return [
    ...problemsOfRows(scenario.map, LEGEND.map(({ symbol }) => symbol).join(''), 'map'),
    ...problemsOfMap(map, figures).map((message) => ({ path: ['map'], message })),
    ...emptySides(SIDES, figures),
    ...repeatedIds(figures, 'figures'),
    ...problemsOfEach('figures', figures, (figure) => [
      ...problemsOfProfile(scenario, figure),
      ...problemsOfPlace(map, figures, figure),
      ...problemsOfDamage(figure),
    ]),
    ...repeatedIds(weapons, 'weapons'),
    ...problemsOfEach('weapons', weapons, (weapon) => {
      const { dice, sides, plus } = hitsOf(weapon);
      return problemIf(dice * sides + plus > MOST_HITS, `can come to more than ${MOST_HITS}`, 'hits');
    }),
    ...problemsOfOptions(scenario.options),
  ];
}

function problemsOfMap(map: CellMap, figures: Scenario['figures']): string[] {
  const messages: string[] = [];
  if (cellsShowing(map, 'C').length === 0) messages.push('has no goal square, C');
  if (cellsShowing(map, 'Dd').length > MOST_DOORS) messages.push(`has more than ${MOST_DOORS} doors`);
  for (const side of SIDES) {
    const symbol = ENTRY_SYMBOL[side];
    const [entry, second] = cellsShowing(map, symbol);
    if (entry && second) messages.push(`has ${symbol} more than once, at ${at(entry)} and ${at(second)}`);
    if (entry && inwardFacings(map, entry).length !== 1) {
      messages.push(`has ${symbol} at ${at(entry)}, but an entry must be on an edge and not in a corner`);
    }
    if (!entry && figures.some((figure) => figure.side === side && !figure.position)) {
      messages.push(`has no entry square ${symbol} for the ${side} that start off the board`);
    }
  }
  return messages;
}

function problemsOfProfile(
  { weapons = [], options }: Scenario,
  { weapon, actionPoints, mods }: ScenarioFigure,
): Problem[] {
  const acts = options.impulses?.[actionPoints] ?? IMPULSE_TABLE[actionPoints];
  return [
    ...unknownId(weapon, 'a weapon', idsOf([...WEAPONS, ...weapons]), 'weapon'),
    ...problemIf(!acts, `is ${actionPoints}, for which options.impulses gives no impulses`, 'actionPoints'),
    ...problemIf(!distinct(mods), 'names a mod twice', 'mods'),
  ];
}

function problemsOfPlace(map: CellMap, figures: Scenario['figures'], figure: ScenarioFigure): Problem[] {
  const { position, facing } = figure;
  if (!position) return problemIf(facing !== undefined, 'is required for a figure with a facing', 'position');
  return [
    ...problemIf(facing === undefined, 'is required for a figure on the board', 'facing'),
    ...noFooting(map, LEGEND, '#D', position),
    ...takenPlace(figures, figure),
  ];
}

function problemsOfDamage(figure: ScenarioFigure): Problem[] {
  const damage = startingDamage(figure);
  const capacity = capacityWith(figure.mods);
  const overfull = LOCATIONS.filter((location) => damage[location] > capacity[location]).map((location) => ({
    path: ['damage', location],
    message: `is ${damage[location]}, but the ${inWords(location)} holds only ${capacity[location]}`,
  }));
  if (overfull.length > 0 || !isIneffective(damage, capacity)) return overfull;
  return [
    { path: ['damage'], message: 'fills the head, the torso or Overall, which would remove the figure' },
  ];
}

function problemsOfOptions({ turns, startTurn = 1, impulses = {} }: Scenario['options']): Problem[] {
  return [
    ...Object.entries(impulses).flatMap(([key, list]) =>
      problemIf(!distinct(list), 'names an impulse twice', 'options', 'impulses', key),
    ),
    ...lateStart('turn', startTurn, turns),
  ];
}
