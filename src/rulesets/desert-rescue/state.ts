import { known, type FigureStatus, type Frozen, type Position, type Result } from '../../sdk';
import {
  PARTS,
  PROFILE_OF,
  SEAT,
  type ApcEndurance,
  type Part,
  type Profile,
  type Profiles,
  type Role,
  type Side,
  type Weapon,
} from './tables';

export interface Board {
  readonly levels: readonly string[];
  /** Rough hexes and the start area, in the legend's symbols. */
  readonly rows: readonly string[];
  readonly entries: readonly Position[];
}

export interface Setup {
  readonly board: Board;
  readonly profiles: Profiles;
  readonly weapons: readonly Weapon[];
  readonly warriorWeapon: string;
  readonly turns: number;
  readonly reinforcements: boolean;
  readonly mostWarriors: number;
  /** The Points to embark, to disembark, to lift the Royal or to set him down. */
  readonly handlingCost: number;
  readonly apcEndurance: ApcEndurance;
  readonly turnsPerExtraWarrior: number;
}

export interface WritableFigure {
  id: string;
  side: Side;
  name: string;
  /** RESERVE inside the APC, and for the APC before it is deployed. */
  status: FigureStatus;
  position: Position | null;
  /** The way that it last moved or covered. It matters only to cover fire. */
  facing: number | null;
  role: Role;
  points: number;
  pointsLeft: number;
  endurance: number;
  wounds: number;
  weapon: string | null;
  tokens: number;
  /** The Aim Points of the cover fire that it holds, if it holds any. */
  coverAim: number | null;
  hasAttacked: boolean;
  hasCarried: boolean;
  hasDriven: boolean;
  /** Whether it has got into or out of the APC in this turn. */
  hasRidden: boolean;
}

export interface WritableState {
  setup: Setup;
  result: Result | null;
  turn: number;
  /** Warriors are in the order of their arrival. */
  figures: WritableFigure[];
  apc: {
    tokens: number;
    cannonWounds: number;
    rifleWounds: number;
    rangingWounds: number;
    cannonHasFired: boolean;
    hexesDriven: number;
    /** Who has made its one attack of this turn. */
    gunner: string | null;
  };
  carriers: { leader: string; partner: string } | null;
  royalLifted: boolean;
  royalWalked: boolean;
  pairHidden: boolean;
}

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
  return known(
    state.figures.find(({ role }) => role === 'ROYAL'),
    'Royal',
  );
}

export function findApc<F extends Figure>(state: { figures: readonly F[] }): F | undefined {
  return state.figures.find(({ role }) => role === 'APC');
}

export function apcOf<F extends Figure>(state: { figures: readonly F[] }): F {
  return known(findApc(state), 'APC');
}

export function warriorsOnBoard(state: State): Figure[] {
  return state.figures.filter(({ role, position }) => role === 'WARRIOR' && position !== null);
}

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
