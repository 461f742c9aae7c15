import type { CellMap } from '../../boards/cells';
import type { Frozen, Position } from '../../kernel/schema';
import type { FigureStatus, Result } from '../../kernel/state';
import type { Side, Use } from './tables';

/** A kind of weapon or item. A number that does not apply to it is 0. */
export interface Profile {
  readonly id: string;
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
  readonly turns: number;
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

export function enemiesOf(state: State, figure: Figure): Figure[] {
  return state.figures.filter(({ side, status }) => status === 'ACTIVE' && side !== figure.side);
}

export function woundsLeft({ health, wounds }: Figure): number {
  return health - wounds;
}
