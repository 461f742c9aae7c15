import {
  known,
  namedObject,
  oncePerList,
  theFirst,
  z,
  type FigureWith,
  type Frozen,
  type Position,
  type StateWith,
  type ValuesOf,
} from '../../sdk';
import {
  PARTS,
  PROFILE_OF,
  SEAT,
  SIDES,
  type ApcEndurance,
  type Part,
  type Profile,
  type Profiles,
  type Role,
  type Weapon,
} from './tables';

export interface Board {
  readonly levels: readonly string[];
  /** Rough hexes and the start area, in the legend's symbols. */
  readonly rows: readonly string[];
  readonly entries: readonly Position[];
}

const apcSchema = namedObject('DesertRescueApc', "The APC's weapons, and what it has done in this turn.", {
  tokens: z.int().describe("The cannon's shots left."),
  cannonWounds: z.int().describe('The wounds on the cannon.'),
  rifleWounds: z.int().describe('The wounds on the rifle.'),
  rangingWounds: z.int().describe('Both weapons have a bonus of 10 less these.'),
  cannonHasFired: z.boolean().describe("Whether the Fuzzies know the cannon's field."),
  hexesDriven: z.int().describe('In this turn, of 10.'),
  gunner: z.string().nullable().describe('The Marine who has made its attack in this turn.'),
});

const carriersSchema = namedObject('DesertRescueCarriers', 'The Marines who carry the Royal.', {
  leader: z.string().describe('The Marine whose hex he shares.'),
  partner: z.string().describe('The Marine who follows.'),
});

/** The fields of a figure that its view shows as they are. */
export const OWN_FIELDS = {
  side: z.enum(SIDES).describe('The seat, or the Fuzzies, whom the referee plays.'),
  points: z.int().describe('Its Points in a turn.'),
  pointsLeft: z.number().describe('Those left in this turn.'),
  endurance: z.int().describe('The wounds that remove it. 0 for the APC, whose parts are under `apc`.'),
  wounds: z.int().describe('The wounds taken.'),
  coverAim: z
    .int()
    .nullable()
    .describe('The Aim Points of its cover fire, towards its facing. Null without any.'),
  hasAttacked: z.boolean().describe('Whether it has attacked in this turn.'),
  hasCarried: z.boolean().describe('Whether it has carried the Royal in this turn.'),
  hasDriven: z.boolean().describe('Whether it has driven in this turn.'),
  hasRidden: z.boolean().default(false).describe('Whether it has got into or out of the APC in this turn.'),
};

/** The same, of the state. */
export const PLAY_FIELDS = {
  turn: z.int().describe('The turn, from 1.'),
  apc: apcSchema,
  carriers: carriersSchema.nullable(),
  royalLifted: z.boolean().describe('Whether the Royal has been lifted in this turn.'),
  royalWalked: z.boolean().default(false).describe('Whether the Royal has walked in this turn.'),
  pairHidden: z.boolean().describe('Whether the Fuzzies still ignore the Special Ops Marine and the Royal.'),
};

/** The same, of its set-up. */
export const SETUP_FIELDS = {
  turns: z.int().describe('The last turn.'),
  mostWarriors: z.int().describe('None arrives while so many are on the board.'),
  warriorWeapon: z.string().describe('The weapon of those that arrive.'),
  handlingCost: z
    .number()
    .describe('The Points to embark, to disembark, to lift the Royal or to set him down.'),
};

export interface Setup extends Frozen<ValuesOf<typeof SETUP_FIELDS>> {
  readonly board: Board;
  readonly profiles: Profiles;
  readonly weapons: readonly Weapon[];
  readonly reinforcements: boolean;
  readonly apcEndurance: ApcEndurance;
  readonly turnsPerExtraWarrior: number;
}

/** It is in RESERVE inside the APC, as the APC is until it is deployed. Its facing matters only to cover fire. */
export interface WritableFigure extends FigureWith<typeof OWN_FIELDS> {
  role: Role;
  weapon: string | null;
  tokens: number;
}

/** Warriors are in the order of their arrival. */
export type WritableState = StateWith<typeof PLAY_FIELDS, Setup, WritableFigure>;

export type State = Frozen<WritableState>;
export type Figure = Frozen<WritableFigure>;

type Given = Pick<Figure, 'id' | 'name' | 'role' | 'position' | 'points' | 'endurance' | 'weapon'>;

/** Unhurt, and with its whole turn before it. */
export function freshFigure(
  { id, name, role, position, points, endurance, weapon }: Given,
  facing: number,
): WritableFigure {
  return {
    id,
    side: role === 'WARRIOR' ? 'fuzzies' : SEAT,
    name,
    status: position ? 'ACTIVE' : 'RESERVE',
    position: position && { x: position.x, y: position.y },
    facing: position && facing,
    role,
    points,
    pointsLeft: points,
    endurance,
    wounds: 0,
    weapon,
    tokens: 0,
    coverAim: null,
    hasAttacked: false,
    hasCarried: false,
    hasDriven: false,
    hasRidden: false,
  };
}

export function isMarine({ role }: Pick<Figure, 'role'>): boolean {
  return role === 'MARINE' || role === 'SPECIAL_OPS';
}

export function isOfPair({ role }: Figure): boolean {
  return role === 'ROYAL' || role === 'SPECIAL_OPS';
}

export function isAboard({ role, status }: Figure): boolean {
  return status === 'RESERVE' && role !== 'APC';
}

export function isCarrier({ carriers }: State, { id }: Figure): boolean {
  return carriers !== null && (carriers.leader === id || carriers.partner === id);
}

export function royalOf<F extends Figure>(state: { figures: readonly F[] }): F {
  return theFirst(state.figures, ({ role }) => role === 'ROYAL');
}

export function findApc<F extends Figure>(state: { figures: readonly F[] }): F | undefined {
  return state.figures.find(({ role }) => role === 'APC');
}

export function apcOf<F extends Figure>(state: { figures: readonly F[] }): F {
  return known(findApc(state), 'APC');
}

export const warriorsOnBoard = oncePerList((state: State): readonly Figure[] =>
  state.figures.filter(({ role, position }) => role === 'WARRIOR' && position !== null),
);

export function marinesOnFoot(state: State): Figure[] {
  return state.figures.filter((figure) => isMarine(figure) && figure.position !== null);
}

/** Where a figure is, counting the APC's hex for those inside. */
export function whereIs(state: State, figure: Figure): Position | null {
  return isAboard(figure) ? apcOf(state).position : figure.position;
}

export function profileOf({ setup }: State, { role }: Figure): Profile {
  return setup.profiles[known(role === 'APC' ? null : PROFILE_OF[role], 'profile for the APC')];
}

export function findWeapon({ setup }: State, id: string | null): Weapon | undefined {
  return setup.weapons.find((weapon) => weapon.id === id);
}

export function weaponOf(state: State, figure: Figure): Weapon {
  return known(findWeapon(state, figure.weapon), 'such weapon');
}

export function woundsLeftOn({ setup, apc }: State, part: Part): number {
  return setup.apcEndurance[PARTS[part].key] - apc[PARTS[part].wounds];
}

/** A cannon without tokens works no better than a wrecked one. */
export function isWorking(state: State, part: Part): boolean {
  return woundsLeftOn(state, part) > 0 && (part !== 'CANNON' || state.apc.tokens > 0);
}

export function isApcArmed(state: State): boolean {
  return isWorking(state, 'CANNON') || isWorking(state, 'RIFLE');
}

/** Added to this turn's roll for reinforcements. */
export function extraWarriors({ setup, turn }: State): number {
  return Math.floor((turn - 1) / setup.turnsPerExtraWarrior);
}
