import {
  known,
  namedObject,
  positionSchema,
  z,
  type CellMap,
  type FigureWith,
  type Frozen,
  type Position,
  type StateWith,
  type ValuesOf,
} from '../../sdk';
import { modSchema, SIDES, type Damage, type ImpulseRow, type Move, type Side, type Weapon } from './tables';

export const damageSchema = namedObject('DarkHorizonDamage', 'Points for each hit location, and Overall.', {
  head: z.int().describe('The head.'),
  leftArm: z.int().describe('The left arm.'),
  rightArm: z.int().describe('The right arm.'),
  torso: z.int().describe('The torso.'),
  leftLeg: z.int().describe('The left leg.'),
  rightLeg: z.int().describe('The right leg.'),
  overall: z.int().describe('Overall.'),
});

const doorSchema = namedObject('DarkHorizonDoor', 'A door.', {
  position: positionSchema,
  open: z.boolean().describe('Whether it is open.'),
  moving: z.boolean().describe('Whether it will open or close when the impulse ends.'),
});

const pairSchema = namedObject('DarkHorizonPair', 'Two enemies that a move brought together.', {
  mover: z.string().describe('The figure that moved.'),
  enemy: z.string().describe('The enemy that it came up to.'),
});

/** The fields of a figure that its view shows as they are. */
export const OWN_FIELDS = {
  side: z.enum(SIDES).describe('Its seat.'),
  actionPoints: z.int().describe('Its action points in a turn.'),
  weapon: z.string().describe("The id of one of the state's `weapons`."),
  mods: z.array(modSchema).describe('Its cybermods.'),
  damage: damageSchema.describe('The damage marked.'),
  ready: z
    .boolean()
    .describe(
      'Whether it still has its activation in this impulse, or is in it. Of a hidden figure, whether it may.',
    ),
  actionPointsLeft: z.number().describe('In this impulse. 0 unless it is ready or active.'),
  hasFired: z.boolean().describe('Whether it has shot in this impulse.'),
};

/** The same, of the state. */
export const PLAY_FIELDS = {
  turn: z.int().describe('The turn, from 1.'),
  impulse: z.int().describe('The impulse, from 1 to 15.'),
  turnkeeper: z.enum(SIDES).describe('The side that goes first in each impulse of this turn.'),
  lastToGo: z.enum(SIDES).nullable().describe('The side that had the last go in this impulse.'),
  activeFigure: z.string().nullable().describe('The figure in the middle of its activation.'),
  /** In reading order. */
  doors: z.array(doorSchema).describe('Every door.'),
  newlyAdjacent: z.array(pairSchema).describe('The pairs that met in this impulse.'),
};

/** The same, of its set-up. */
export const SETUP_FIELDS = {
  turns: z.int().describe('The last turn.'),
  impulsePoints: z.int().default(1).describe('The action points that a figure gets in each of its impulses.'),
  cornersPart: z
    .boolean()
    .default(true)
    .describe('Whether two solid squares that meet at a corner part the figures on either side of it.'),
  eyeOnSnapFire: z.boolean().describe('Whether a targeting eye helps snap shots.'),
  armlessKicks: z.boolean().describe('Whether a figure without arms may kick.'),
};

export interface Setup extends Frozen<ValuesOf<typeof SETUP_FIELDS>> {
  /** As the game began: `doors` says which are open now. */
  readonly map: CellMap;
  readonly goals: readonly Position[];
  readonly entries: Readonly<Record<Side, Position | null>>;
  readonly weapons: readonly Weapon[];
  /** In order of action points. */
  readonly impulses: readonly ImpulseRow[];
  /** The damage that each figure can take, by its id. */
  readonly capacities: Readonly<Record<string, Readonly<Damage>>>;
  /** The scenario's own turnkeeper, which spares the roll. */
  readonly firstTurnkeeper: Side | null;
  readonly fog?: boolean;
}

export type WritableFigure = FigureWith<typeof OWN_FIELDS>;

export interface WritableState extends StateWith<typeof PLAY_FIELDS, Setup, WritableFigure> {
  /** A close combat that waits for the defender's answer. */
  combat: { attacker: string; defender: string; move: Move } | null;
  /** In fog, the figures that their enemy sees. */
  sighted?: string[];
}

export type State = Frozen<WritableState>;
export type Figure = Frozen<WritableFigure>;
export type Door = State['doors'][number];

export function opponentOf(side: Side): Side {
  return side === 'agents' ? 'corpguard' : 'agents';
}

export function capacityOf({ setup }: State, { id }: Figure): Readonly<Damage> {
  return known(setup.capacities[id], 'such figure');
}

export function impulsesOf({ setup }: State, { actionPoints }: Figure): readonly number[] {
  for (const row of setup.impulses) if (row.actionPoints === actionPoints) return row.impulses;
  return [];
}

// No limb's capacity is 0, so an unhurt one needs no look-up.

export function isImmobile(state: State, figure: Figure): boolean {
  const { leftLeg, rightLeg } = figure.damage;
  if (leftLeg === 0 && rightLeg === 0) return false;
  const capacity = capacityOf(state, figure);
  return leftLeg >= capacity.leftLeg || rightLeg >= capacity.rightLeg;
}

export function isArmless(state: State, figure: Figure): boolean {
  const { leftArm, rightArm } = figure.damage;
  if (leftArm === 0 || rightArm === 0) return false;
  const capacity = capacityOf(state, figure);
  return leftArm >= capacity.leftArm && rightArm >= capacity.rightArm;
}

export function isIneffective(damage: Readonly<Damage>, capacity: Readonly<Damage>): boolean {
  return damage.head >= capacity.head || damage.torso >= capacity.torso || damage.overall >= capacity.overall;
}
