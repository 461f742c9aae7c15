import { known, type FigureStatus, type Frozen, type Position, type Result, type Table } from '../../sdk';
import type { FireMode, GearKind, OpeningState, Options, Stance, Weapon } from './tables';

export interface Setup {
  readonly table: Table;
  /** The first leads the odd rounds. */
  readonly seats: readonly string[];
  readonly weapons: readonly Weapon[];
  readonly options: Options;
  /** How much of a round's AP may go on moving. */
  readonly movementShare: number;
}

export interface WritableFigure {
  id: string;
  side: string;
  name: string;
  status: FigureStatus;
  position: Position | null;
  facing: number | null;
  stance: Stance;
  health: number;
  fullHealth: number;
  weapon: string;
  fireMode: FireMode;
  roundsLoaded: number;
  aimingAt: string | null;
  /** Its activation in this round is to come, or under way. */
  ready: boolean;
  /** This round's, of which half may go on moving. */
  actionPoints: number;
  actionPointsLeft: number;
  movementSpent: number;
  hasDroppedGear: boolean;
  /** The free actions taken since it last paid for one. */
  hasTurnedFree: boolean;
  hasSwitchedMode: boolean;
}

/** An item is carried or lies somewhere, and what is in a backpack shares the backpack's `carrier` and `position`. */
export interface WritableItem {
  id: string;
  /** Null unless its scenario gives one. */
  name: string | null;
  kind: GearKind;
  weight: number;
  /** The weapon that a magazine is for. */
  fits: string | null;
  carrier: string | null;
  position: Position | null;
  inside: string | null;
}

export interface WritableState {
  setup: Setup;
  result: Result | null;
  round: number;
  /** The side whose go it is, if it has a figure ready. */
  sideToAct: string;
  activeFigure: string | null;
  figures: WritableFigure[];
  gear: WritableItem[];
  /** Kept so that the log can still name them. */
  usedGear: WritableItem[];
  openings: { piece: string; state: OpeningState }[];
  gasClouds: { position: Position; lastRound: number }[];
}

export type State = Frozen<WritableState>;
export type Figure = Frozen<WritableFigure>;
export type Item = Frozen<WritableItem>;
export type Opening = State['openings'][number];

export function opponentOf({ setup }: State, side: string): string {
  return known(
    setup.seats.find((seat) => seat !== side),
    'other seat',
  );
}

export function weaponOf({ setup }: State, figure: Figure): Weapon {
  return known(
    setup.weapons.find(({ id }) => id === figure.weapon),
    'such weapon',
  );
}

export function figuresLeft(state: State, side: string): Figure[] {
  return state.figures.filter((figure) => figure.side === side && figure.status === 'ACTIVE');
}

export function enemiesOf(state: State, figure: Figure): Figure[] {
  return figuresLeft(state, opponentOf(state, figure.side));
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
