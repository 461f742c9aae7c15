import {
  checkEnemy,
  counted,
  figureOf,
  hexDistance,
  idSchema,
  intSchema,
  keptIn,
  known,
  NO_CELL,
  oncePerList,
  placeOf,
  refuse,
  sumOfModifiers,
  walkLine,
  type Modifier,
  type Position,
} from '../../../sdk';
import { modifierForPart, oddsOfAttack, rollAttack, toHit, type Attack } from './attack';
import { withAim } from '../events/combat';
import { partAttacked, type Harm } from './damage';
import { discoverByAttack, warriorsSeenBy } from '../movement/hiding';
import type { RuleId } from '../rules';
import { endOf, fieldFrom, isBehindWall, trace, whatBlocks, type FieldOfFire } from '../sight';
import { warriorsOnBoard, weaponOf, type Figure, type State } from '../state';
import { BEST_ROLL, COST, MOST_POINTS, SEAT, type Weapon } from '../tables';
import { groundOf, type Ground } from '../terrain';
import {
  checkAfford,
  checkNotCarrying,
  checkOnFoot,
  figureAction,
  refuseFigure,
  type Play,
  type Refusal,
} from '../vocabulary';

export const aimSchema = intSchema(0, MOST_POINTS - COST.attack)
  .default(0)
  .describe('Aim Points, paid on top of the attack.');

const AIMS = Array.from({ length: MOST_POINTS + 1 }, (_, length) => Array.from({ length }, (__, aim) => aim));

/** Every number of Aim Points that a figure can pay for. */
export function aimsOf({ pointsLeft }: Figure): readonly number[] {
  return AIMS[Math.floor(Math.min(pointsLeft, MOST_POINTS) - COST.attack) + 1] ?? [];
}

export function modifiersOf(weapon: Weapon, aim: number): Modifier<RuleId>[] {
  return [
    { rule: 'dr.weapons', value: weapon.bonus },
    { rule: 'dr.fire', value: aim * weapon.aim },
  ];
}

/** The greatest effective range that the best roll could hit at. */
export function greatestRange(weapon: Weapon, aim: number): number {
  return BEST_ROLL + sumOfModifiers(modifiersOf(weapon, aim));
}

/** Figures neither block a flame nor lengthen its line. */
export function groundFor(weapon: Weapon, ground: Ground): Ground {
  return weapon.flame ? { terrain: ground.terrain, occupied: ground.terrain.nobody } : ground;
}

export function tokensFor(weapon: Weapon, shooter: Figure, hex: Position): number {
  return weapon.flame ? hexDistance(placeOf(shooter), hex) : 0;
}

export function checkShooter(state: State, shooter: Figure): Refusal | null {
  if (shooter.weapon === null) return refuseFigure('dr.handToHand', shooter, 'can only fight hand to hand.');
  const refusal =
    checkOnFoot(shooter) ?? checkNotCarrying(shooter) ?? checkAfford(shooter, COST.attack, 'dr.fire');
  if (refusal || shooter.tokens > 0 || !weaponOf(state, shooter).flame) return refusal;
  return refuseFigure('dr.weapons', shooter, 'has no tokens left.');
}

export function checkRange(weapon: Weapon, shooter: Figure, hex: Position): Refusal | null {
  const distance = hexDistance(placeOf(shooter), hex);
  if (weapon.range !== null && distance > weapon.range)
    return refuse(
      'dr.weapons',
      () => `The target is ${distance} hexes away, beyond the ${weapon.name}'s ${weapon.range ?? 0}.`,
    );
  if (tokensFor(weapon, shooter, hex) <= shooter.tokens) return null;
  const left = counted(shooter.tokens, 'token');
  return refuseFigure('dr.weapons', shooter, `has ${left} left, and needs ${distance}.`);
}

export function checkLineOfFire(
  state: State,
  shooter: Figure,
  target: Figure,
  among: Ground = groundOf(state),
): Refusal | null {
  const weapon = weaponOf(state, shooter);
  const ground = groundFor(weapon, among);
  const [from, to] = [endOf(shooter), endOf(target)];
  const refusal = checkRange(weapon, shooter, to.position);
  if (refusal || trace(ground, from, to).visible) return refusal;
  return refuse(
    'dr.los',
    () => `${shooter.name} cannot see ${target.name} past ${whatBlocks(state, ground, from, to)}.`,
  );
}

/** For a Marine with a whole turn to aim. */
export function fieldOfFire(state: State, marine: Figure): FieldOfFire {
  const weapon = weaponOf(state, marine);
  const field = fieldFrom(state, marine, greatestRange(weapon, marine.points - COST.attack));
  if (!weapon.flame && weapon.range === null) return field;
  return (hex) => (checkRange(weapon, marine, hex) ? null : field(hex));
}

/** Nearest first. */
function figuresInFlame(state: State, shooter: Figure, target: Figure): Figure[] {
  const { grid } = groundOf(state).terrain;
  const order = new Map<number, number>();
  walkLine(grid, placeOf(shooter), placeOf(target), (cell, twin) => {
    for (const each of [twin, cell]) if (each !== NO_CELL) order.set(each, order.size);
    return true;
  });
  const orderOf = ({ position }: Figure): number => (position && order.get(grid.cellAt(position))) ?? -1;
  const burnt = state.figures.filter((figure) => figure.role !== 'APC' && orderOf(figure) >= 0);
  return burnt.sort((a, b) => orderOf(a) - orderOf(b));
}

/** What a shot has whatever its aim. */
export interface ShotLine extends Pick<Attack, 'attacker' | 'target' | 'harms'> {
  readonly weapon: Weapon;
  /** The effective range. */
  readonly range: number;
}

export function lineOfShot(state: State, shooter: Figure, target: Figure): ShotLine {
  const weapon = weaponOf(state, shooter);
  const ground = groundFor(weapon, groundOf(state));
  const from = endOf(shooter);
  const { range, trench } = trace(ground, from, endOf(target));
  const harmTo = (victim: Figure, trench: boolean): Harm => ({
    victim,
    dice: weapon.dice,
    divisor: 1,
    trench,
  });
  const onTheWay = (weapon.flame ? figuresInFlame(state, shooter, target) : []).map((victim) =>
    harmTo(victim, isBehindWall(ground, from, endOf(victim))),
  );
  return { attacker: shooter, target, weapon, range, harms: [...onTheWay, harmTo(target, trench)] };
}

export function shotAlong({ attacker, target, weapon, range, harms }: ShotLine, aim: number): Attack {
  const { needed, modifiers } = toHit(range, [...modifiersOf(weapon, aim), modifierForPart(target)]);
  return { needed, modifiers, attacker, target, rolls: weapon.rolls, harms };
}

const keptLines = oncePerList((_state: State, _shooter: Figure) => new Map<Figure, ShotLine>());

export function shotAt(state: State, shooter: Figure, target: Figure, aim: number): Attack {
  const line = keptIn(keptLines(state, shooter), target, () => lineOfShot(state, shooter, target));
  return shotAlong(line, aim);
}

export function shoot(play: Play, shooter: Figure, target: Figure, aim: number): void {
  const { state } = play;
  const weapon = weaponOf(state, shooter);
  play.emit({
    type: 'shotFired',
    figure: shooter.id,
    target: target.id,
    aimedPart: partAttacked(state, target),
    weapon: weapon.id,
    aimPoints: aim,
    flameTokens: tokensFor(weapon, shooter, placeOf(target)),
    cost: COST.attack + aim,
  });
  discoverByAttack(play, shooter);
  rollAttack(play, 'toHit', shotAt(state, shooter, target, aim));
}

/** The Fuzzies that a figure has a line of fire to. */
function targetsOf(state: State, shooter: Figure): readonly Figure[] {
  const weapon = weaponOf(state, shooter);
  if (!weapon.flame && weapon.range === null) return warriorsSeenBy(state, shooter);
  return warriorsOnBoard(state).filter((warrior) => !checkLineOfFire(state, shooter, warrior));
}

export const fire = figureAction({
  type: 'fire',
  description: 'Fires its weapon at a Fuzzy in sight. 1 Point, and any Aim Points.',
  fields: {
    weapon: idSchema.describe("The id of the figure's weapon."),
    target: idSchema.describe('A Fuzzy in sight.'),
    aim: aimSchema,
  },
  able: checkShooter,
  check(state, shooter, { weapon, target, aim }) {
    if (weapon !== shooter.weapon)
      return refuse(
        'dr.weapons',
        () => `${shooter.name} has no weapon "${weapon}", only the ${weaponOf(state, shooter).name}.`,
      );
    return (
      checkAfford(shooter, COST.attack + aim, 'dr.fire') ??
      checkEnemy(state, { side: SEAT }, target, 'dr.fire') ??
      checkLineOfFire(state, shooter, figureOf(state, target))
    );
  },
  options(state, shooter) {
    const weapon = known(shooter.weapon, 'weapon');
    const aims = aimsOf(shooter);
    const shots = [];
    for (const { id: target } of targetsOf(state, shooter))
      for (const aim of aims) shots.push({ type: 'fire', figure: shooter.id, weapon, target, aim });
    return shots;
  },
  optionsAreLegal: true,
  resolve: (play, shooter, { target, aim }) => shoot(play, shooter, figureOf(play.state, target), aim),
  odds: (state, shooter, { target, aim }) =>
    oddsOfAttack(shotAt(state, shooter, figureOf(state, target), aim)),
  cost: (_state, _shooter, { aim }) => COST.attack + aim,
  hint: (_state, _shooter, { target, aim }, name) => `Fire at ${name(target)}${withAim(aim)}`,
});
