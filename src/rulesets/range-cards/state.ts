import {
  namedObject,
  positionSchema,
  theFirst,
  withId,
  z,
  type FigureWith,
  type Frozen,
  type StateWith,
  type Table,
} from '../../sdk';
import {
  fireModeSchema,
  gearKindSchema,
  openingStateSchema,
  stanceSchema,
  type GearKind,
  type Options,
  type Weapon,
} from './tables';

/** An item is carried or lies somewhere, and what is in a backpack shares the backpack's `carrier` and `position`. */
const itemSchema = namedObject('RangeCardsItem', 'An item of gear.', {
  id: z.string().describe('Its id.'),
  name: z.string().nullable().default(null).describe('Its name, if its scenario gives one.'),
  kind: gearKindSchema,
  weight: z.number().describe('In AP, without any contents.'),
  fits: z.string().nullable().describe('The weapon that a magazine is for. Null if any.'),
  carrier: z.string().nullable().describe('The figure that carries it.'),
  position: positionSchema.nullable().describe('Where it lies, if nobody carries it.'),
  inside: z.string().nullable().describe('The backpack that it is in.'),
});

const openingSchema = namedObject('RangeCardsOpening', 'A door or a window.', {
  piece: z.string().describe('The id of its terrain.'),
  state: openingStateSchema,
});

const cloudSchema = namedObject('RangeCardsCloud', 'A cloud of CS gas.', {
  position: positionSchema,
  lastRound: z.int().describe('It clears when this round ends.'),
});

/** The fields of a figure that its view shows as they are. */
export const OWN_FIELDS = {
  stance: stanceSchema,
  health: z.int().describe('What it has left.'),
  fullHealth: z.int().describe('What it has when unhurt.'),
  weapon: z.string().describe("The id of one of the state's `weaponCards`."),
  fireMode: fireModeSchema,
  roundsLoaded: z.int().describe('The rounds in its weapon.'),
  aimingAt: z.string().nullable().describe('The enemy that it has aimed at.'),
  ready: z.boolean().describe('Whether it still has its activation in this round, or is in it.'),
  actionPoints: z.int().describe("This round's action points."),
  actionPointsLeft: z.number().describe('Gas takes its share only when the activation starts.'),
  movementSpent: z.int().describe('The action points that have gone on moving in this round.'),
  hasDroppedGear: z.boolean().describe('Whether it has dropped gear in this round.'),
  hasTurnedFree: z.boolean().describe('Whether it has turned for free since it last paid for an action.'),
  hasSwitchedMode: z
    .boolean()
    .describe('Whether it has switched fire modes since it last paid for an action.'),
};

/** The same, of the state. */
export const PLAY_FIELDS = {
  round: z.int().describe('The round, from 1.'),
  sideToAct: z.string().describe('The side that activates next, if it has a figure ready.'),
  activeFigure: z.string().nullable().describe('The figure in the middle of its activation.'),
  gear: z.array(itemSchema).describe('Every item that is not used up.'),
  usedGear: z.array(itemSchema).default([]).describe('The items that are used up.'),
  openings: z.array(openingSchema).describe('Every door and window.'),
  gasClouds: z.array(cloudSchema).describe('Every cloud.'),
};

export interface Setup {
  readonly table: Table;
  /** The first leads the odd rounds. */
  readonly seats: readonly string[];
  readonly weapons: readonly Weapon[];
  readonly options: Options;
  /** How much of a round's AP may go on moving. */
  readonly movementShare: number;
}

export type WritableFigure = FigureWith<typeof OWN_FIELDS>;

export type WritableState = StateWith<typeof PLAY_FIELDS, Setup, WritableFigure>;

export type State = Frozen<WritableState>;
export type Figure = Frozen<WritableFigure>;
export type Item = State['gear'][number];
export type Opening = State['openings'][number];

export function opponentOf({ setup }: State, side: string): string {
  return theFirst(setup.seats, (seat) => seat !== side);
}

export function weaponOf({ setup }: State, figure: Figure): Weapon {
  return withId(setup.weapons, figure.weapon);
}

export function gearOf(state: State, figure: Figure): Item[] {
  return state.gear.filter(({ carrier }) => carrier === figure.id);
}

/** The first item of a kind that a figure can use. */
export function itemFor(state: State, figure: Figure, wanted: GearKind): Item | undefined {
  return state.gear.find(
    ({ carrier, kind, fits }) =>
      carrier === figure.id && kind === wanted && (fits ?? figure.weapon) === figure.weapon,
  );
}

export function costOfGear(items: readonly Pick<Item, 'weight'>[]): number {
  return Math.ceil(items.reduce((sum, { weight }) => sum + weight, 0));
}

export function movementCapOf({ setup }: State, figure: Figure): number {
  return Math.floor(figure.actionPoints * setup.movementShare);
}

/** Stored games show this, so it does its own measuring: no correction to the table's geometry may change it. */
export function isInGas({ gasClouds, setup: { options } }: State, { position: at }: Figure): boolean {
  if (!at) return false;
  return gasClouds.some(({ position: cloud }) => {
    const [x, y, z] = [cloud.x - at.x, cloud.y - at.y, (cloud.z ?? 0) - (at.z ?? 0)];
    const across = Math.max(0, Math.sqrt(x * x + y * y) - options.baseSize / 2);
    return Math.round(100 * Math.sqrt(across * across + z * z)) / 100 <= options.gasRadius;
  });
}

export function isShut({ state }: Opening): boolean {
  return state === 'CLOSED' || state === 'LOCKED';
}
