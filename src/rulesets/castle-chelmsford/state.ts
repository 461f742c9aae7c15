import {
  named,
  namedObject,
  placeOf,
  samePlace,
  z,
  type CellMap,
  type FigureWith,
  type Frozen,
  type Position,
  type StateWith,
  type ValuesOf,
} from '../../sdk';
import { ITEM_USES, SIDES, type Side } from './tables';

export const itemSchema = namedObject('CastleChelmsfordItem', 'One weapon or other item.', {
  id: z.string().describe('What actions call it.'),
  profile: z.string().describe("Its kind: the id of one of the state's `gearProfiles`."),
  rounds: z.int().describe('Loaded in a gun, or left in a packet. Otherwise 0.'),
});

export const profileSchema = namedObject(
  'CastleChelmsfordProfile',
  'A kind of weapon or item. A number that does not apply to it is 0.',
  {
    id: z.string().describe('What items name as their `profile`.'),
    name: z.string().optional().describe('What texts call it, where the scenario says.'),
    use: named('CastleChelmsfordUse', 'What an item is for.', z.enum(['WEAPON', ...ITEM_USES])),
    hands: z.int().describe('The hands that it takes.'),
    rounds: z.int().describe('What it holds when full. A weapon with 0 is a melee weapon.'),
    power: z.int().describe('What it adds to a wounding roll.'),
    bonusDice: z.int().describe('What it adds to the melee dice.'),
    value: z.int().describe('What it scores as loot.'),
  },
);

export type Profile = Frozen<z.infer<typeof profileSchema>>;

const outflankedSchema = namedObject(
  'CastleChelmsfordOutflanked',
  'A blow from the side or rear, whose defender may now turn.',
  {
    attacker: z.string().describe('The figure that struck.'),
    defender: z.string().describe('The figure that may turn.'),
  },
);

/** The fields of a figure that its view shows as they are. */
export const OWN_FIELDS = {
  side: z.enum(SIDES).describe('Its side, which is also its seat unless each prisoner has one.'),
  actionPoints: z.int().describe('What it gets in each turn.'),
  actionPointsLeft: z.number().describe("What it has left. 0 in the other side's part of the turn."),
  defense: z.int().describe('What a wounding roll must beat.'),
  health: z.int().describe('The wounds that remove it.'),
  wounds: z.int().describe('The wounds that it has.'),
  twoGun: z.boolean().describe('Whether it can fire two weapons in one action.'),
  escaped: z.boolean().describe('Whether it left by an exit. Its status is then REMOVED.'),
};

/** The same, of the state. */
export const PLAY_FIELDS = {
  turn: z.int().describe('The number of this turn.'),
  sideToAct: z.enum(SIDES).describe('The side whose part of the turn it is.'),
  prisonerToAct: z.string().optional().describe("With `seatEach`, whose part of the prisoners' turn it is."),
  outflanked: outflankedSchema.nullable(),
};

/** The same, of its set-up. */
export const SETUP_FIELDS = {
  turns: z.int().describe('The number of the last one.'),
  lootTable: z.array(z.string()).describe('The profile that a chest yields on each of 1 to 6.'),
  lootTarget: z.int().describe('The loot that the prisoners must bring out.'),
  escapeShare: z.number().default(0.5).describe('The share of the prisoners who must get out.'),
};

export interface Setup extends Frozen<ValuesOf<typeof SETUP_FIELDS>> {
  /** As the game began: `rows` shows the doors as they are now. */
  readonly map: CellMap;
  readonly doors: readonly Position[];
  readonly exits: readonly Position[];
  readonly profiles: readonly Profile[];
  /** Each prisoner has a seat of its own. */
  readonly seatEach?: true;
}

export type WritableItem = z.infer<typeof itemSchema>;

export interface WritableFigure extends FigureWith<typeof OWN_FIELDS> {
  hands: WritableItem[];
  storage: WritableItem[];
}

export interface WritableState extends StateWith<typeof PLAY_FIELDS, Setup, WritableFigure> {
  rows: string[];
  floor: { position: Position; item: WritableItem }[];
  /** The last action brought this figure up to these enemies, so it may charge one. */
  contact: { figure: string; enemies: string[] } | null;
}

export type State = Frozen<WritableState>;
export type Figure = Frozen<WritableFigure>;
export type Item = Frozen<WritableItem>;

/** With `seatEach`, a prisoner's seat has the prisoner's id. */
export function seatOf({ setup }: State, { id, side }: Figure): string {
  return setup.seatEach && side === 'prisoners' ? id : side;
}

export function sideOf(seat: string): Side {
  return seat === 'guards' ? 'guards' : 'prisoners';
}

export function itemsIn({ figures, floor }: State): Item[] {
  return [
    ...figures.flatMap(({ hands, storage }) => [...hands, ...storage]),
    ...floor.map(({ item }) => item),
  ];
}

export function itemsAt({ floor }: State, square: Position): Item[] {
  return floor.filter(({ position }) => samePlace(position, square)).map(({ item }) => item);
}

export function itemsUnder(state: State, figure: Figure): Item[] {
  return itemsAt(state, placeOf(figure));
}

export function woundsLeft({ health, wounds }: Figure): number {
  return health - wounds;
}
