import {
  placeOf,
  samePlace,
  type CellMap,
  type FigureStatus,
  type Frozen,
  type Position,
  type Result,
} from '../../sdk';
import type { Side, Use } from './tables';

/** A kind of weapon or item. A number that does not apply to it is 0. */
export interface Profile {
  readonly id: string;
  /** For people, where the scenario gives one. */
  readonly name?: string;
  readonly use: Use;
  readonly hands: number;
  /** What a gun or a packet holds when full. A weapon that holds none is a melee weapon. */
  readonly rounds: number;
  readonly power: number;
  readonly bonusDice: number;
  readonly value: number;
}

export interface Setup {
  /** As the game began: `rows` shows the doors as they are now. */
  readonly map: CellMap;
  readonly doors: readonly Position[];
  readonly exits: readonly Position[];
  readonly profiles: readonly Profile[];
  /** A profile for each face of the die. */
  readonly lootTable: readonly string[];
  readonly lootTarget: number;
  /** The share of the prisoners who must get out. */
  readonly escapeShare: number;
  readonly turns: number;
  /** Each prisoner has a seat of its own. */
  readonly seatEach?: true;
}

export interface WritableItem {
  id: string;
  profile: string;
  /** Loaded in a gun, or left in a packet. */
  rounds: number;
}

export interface WritableFigure {
  id: string;
  side: Side;
  name: string;
  status: FigureStatus;
  position: Position | null;
  facing: number | null;
  actionPoints: number;
  actionPointsLeft: number;
  defense: number;
  health: number;
  wounds: number;
  twoGun: boolean;
  escaped: boolean;
  hands: WritableItem[];
  storage: WritableItem[];
}

export interface WritableState {
  setup: Setup;
  result: Result | null;
  turn: number;
  sideToAct: Side;
  /** With `seatEach`, whose part of the prisoners' turn it is. */
  prisonerToAct?: string;
  rows: string[];
  figures: WritableFigure[];
  floor: { position: Position; item: WritableItem }[];
  /** The last action brought this figure up to these enemies, so it may charge one. */
  contact: { figure: string; enemies: string[] } | null;
  /** A blow from the side or rear, whose defender has yet to say whether it turns. */
  outflanked: { attacker: string; defender: string } | null;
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

export function enemiesOf(state: State, figure: Figure): Figure[] {
  return state.figures.filter(({ side, status }) => status === 'ACTIVE' && side !== figure.side);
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
