import { known, type CellMap, type FigureStatus, type Frozen, type Position, type Result } from '../../sdk';
import type { Damage, ImpulseRow, Mod, Move, Side, Weapon } from './tables';

export interface Setup {
  /** As the game began: `doors` says which are open now. */
  readonly map: CellMap;
  readonly goals: readonly Position[];
  readonly entries: Readonly<Record<Side, Position | null>>;
  readonly weapons: readonly Weapon[];
  /** In order of action points. */
  readonly impulses: readonly ImpulseRow[];
  /** What a figure gets in each of its impulses. */
  readonly impulsePoints: number;
  /** The damage that each figure can take, by its id. */
  readonly capacities: Readonly<Record<string, Readonly<Damage>>>;
  /** Whether two solid squares that meet at a corner part the figures on either side of it. */
  readonly cornersPart: boolean;
  readonly turns: number;
  /** The scenario's own turnkeeper, which spares the roll. */
  readonly firstTurnkeeper: Side | null;
  readonly eyeOnSnapFire: boolean;
  readonly armlessKicks: boolean;
  readonly fog?: boolean;
}

export interface WritableFigure {
  id: string;
  side: Side;
  name: string;
  status: FigureStatus;
  position: Position | null;
  facing: number | null;
  actionPoints: number;
  weapon: string;
  mods: Mod[];
  damage: Damage;
  /** It acts in this impulse, and its activation is neither over nor lost. */
  ready: boolean;
  actionPointsLeft: number;
  hasFired: boolean;
}

export interface WritableState {
  setup: Setup;
  result: Result | null;
  turn: number;
  impulse: number;
  turnkeeper: Side;
  /** The side that had the last go in this impulse. */
  lastToGo: Side | null;
  activeFigure: string | null;
  /** In reading order. */
  doors: { position: Position; open: boolean; moving: boolean }[];
  figures: WritableFigure[];
  newlyAdjacent: { mover: string; enemy: string }[];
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

export function isImmobile(state: State, figure: Figure): boolean {
  const { leftLeg, rightLeg } = figure.damage;
  const capacity = capacityOf(state, figure);
  return leftLeg >= capacity.leftLeg || rightLeg >= capacity.rightLeg;
}

export function isArmless(state: State, figure: Figure): boolean {
  const { leftArm, rightArm } = figure.damage;
  const capacity = capacityOf(state, figure);
  return leftArm >= capacity.leftArm && rightArm >= capacity.rightArm;
}

export function isIneffective(damage: Readonly<Damage>, capacity: Readonly<Damage>): boolean {
  return damage.head >= capacity.head || damage.torso >= capacity.torso || damage.overall >= capacity.overall;
}

export function enemiesOnBoard(state: State, figure: Figure): Figure[] {
  return state.figures.filter((other) => other.side !== figure.side && other.position !== null);
}
