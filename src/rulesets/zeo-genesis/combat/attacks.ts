import {
  combinations,
  describePlace,
  facingTowards,
  figureOf,
  flatMap,
  idSchema,
  idsOf,
  known,
  placeOf,
  pointLimits,
  pointSchema,
  postAt,
  rangeBetween,
  refuse,
  samePlace,
  type Position,
} from '../../../sdk';
import { checkAllowance, owedAnAttack, refuseForOwing, useAction } from '../turn/allowance';
import { areTouching, gapBetween, spotAt } from '../battlefield';
import { layoutOf } from './layout';
import { oddsOfDeclaring } from './responses';
import type { FrameOf } from '../frames';
import { turnTo } from '../movement/movement';
import { activationOf, enemiesOf, targetsOf, weaponOf, type Figure, type State } from '../state';
import { hasEscaped, strikesOf } from './strikes';
import type { Manner } from '../tables';
import {
  affectedBy,
  checkRange,
  checkShotAt,
  checkShotAtPoint,
  checkWeapon,
  findTarget,
  inBlast,
  shooterOf,
  weaponsOf,
  type Shooter,
} from './targeting';
import { figureAction, type Play, type Refusal } from '../vocabulary';
import type { Weapon } from '../forces/weapons';

/** An attack as an action names it. */
export interface Order {
  readonly weapon: string;
  readonly target?: string;
  readonly point?: Position;
}

function isAiming(state: State): boolean {
  return activationOf(state).mode === 'AIMED_FIRE';
}

function activeShooter(state: State, figure: Figure, weapon: string): Shooter {
  return shooterOf(state, figure, weaponOf(state, weapon), isAiming(state));
}

/** Whether the active figure can use this weapon now. */
function checkUse(state: State, figure: Figure, id: string, ...uses: Weapon['use'][]): Refusal | null {
  const unfit = checkWeapon(state, figure, id, ...uses);
  if (unfit) return unfit;
  const { name, roundOf, traits } = weaponOf(state, id);
  if (activationOf(state).weaponsUsed.includes(roundOf ?? id))
    return refuse('zg.charge', () => `${figure.name} has used the ${name} in this activation already.`);
  return isAiming(state) && traits.includes('SNAPSHOT_ONLY')
    ? refuse('zg.range', () => `The ${name} is Snapshot Only.`)
    : null;
}

function usableGuns(state: State, figure: Figure): Weapon[] {
  return weaponsOf(state, figure, 'RANGED').filter(({ id }) => !checkUse(state, figure, id, 'RANGED'));
}

/** Where a legal attack is aimed, and the models that it affects. */
export function aimOf(state: State, manner: Manner, order: Order): { point: Position; models: Figure[] } {
  const target = order.target === undefined ? null : figureOf(state, order.target);
  const point = target ? placeOf(target) : known(order.point && spotAt(state, order.point), 'point');
  if (target && manner === 'MELEE') return { point, models: [target] };
  return { point, models: affectedBy(state, weaponOf(state, order.weapon), point, target) };
}

function face(play: Play, figure: Figure, point: Position): void {
  if (!samePlace(placeOf(figure), point)) turnTo(play, figure, facingTowards(placeOf(figure), point));
}

function declare(play: Play, id: string, manner: Manner, order: Order): void {
  const attacker = figureOf(play.state, id);
  const { point, models } = aimOf(play.state, manner, order);
  useAction(play, attacker, manner === 'MELEE' ? 'MELEE' : 'SHOOT');
  face(play, attacker, point);
  const figures = idsOf(models);
  play.emit({ type: 'weaponDeclared', figure: id, weapon: order.weapon, manner, point, figures });
}

export function mannerOfShot(state: State): Manner {
  return isAiming(state) ? 'AIMED' : 'SNAPSHOT';
}

const weapon = idSchema.describe('One of its weapons, or one kind of round.');

export const shoot = figureAction({
  type: 'shoot',
  description: 'Turns and shoots: Aimed Fire in that mode, and otherwise a snapshot.',
  fields: {
    weapon,
    target: idSchema.optional().describe('An enemy model. Give this or `point`.'),
    point: pointSchema.optional().describe('For a Blast weapon, its centre. Give this or `target`.'),
  },
  able: (state, figure) => checkAllowance(state, figure, 'SHOOT'),
  check(state, figure, { weapon: id, target, point }) {
    const unfit = checkUse(state, figure, id, 'RANGED');
    if (unfit) return unfit;
    if (point && target === undefined) return checkShotAtPoint(activeShooter(state, figure, id), point);
    if (point || target === undefined)
      return refuse('zg.weapon', () => 'A shot takes either "target" or "point", and not both.');
    const found = findTarget(state, figure, target);
    return 'rule' in found ? found : checkShotAt(activeShooter(state, figure, id), found);
  },
  options: (state, figure) =>
    flatMap(usableGuns(state, figure), ({ id }) => {
      const shooter = activeShooter(state, figure, id);
      const targets = targetsOf(state, figure).filter((target) => !checkShotAt(shooter, target));
      return targets.map((target) => ({ type: 'shoot', figure: figure.id, weapon: id, target: target.id }));
    }),
  optionsAreLegal: true,
  form(state, figure) {
    const blasts = usableGuns(state, figure).filter(({ blast }) => blast > 0);
    return blasts.length > 0 ? { weapon: { enum: idsOf(blasts) } } : null;
  },
  resolve: (play, { id }, order) => declare(play, id, mannerOfShot(play.state), order),
  odds: (state, { id }, order, wanted) =>
    oddsOfDeclaring(state, (play) => declare(play, id, mannerOfShot(state), order), wanted),
  hint(state, _figure, { weapon: id, target, point }, name) {
    const mark = point ? describePlace(point) : name(target ?? '');
    return { cost: 1, text: `Fire the ${weaponOf(state, id).name} at ${mark}`, position: point };
  },
});

export const melee = figureAction({
  type: 'melee',
  description: 'Turns and attacks an enemy model in base contact, with a melee or a ranged weapon.',
  fields: { weapon, target: idSchema.describe('An enemy model in base contact.') },
  able: (state, figure) => checkAllowance(state, figure, 'MELEE'),
  check(state, figure, order) {
    const target =
      checkUse(state, figure, order.weapon, 'MELEE', 'RANGED') ?? findTarget(state, figure, order.target);
    if ('rule' in target) return target;
    if (!areTouching(state, figure, target))
      return refuse(
        'zg.melee',
        () =>
          `${target.name} is ${gapBetween(state, figure, target)}" from ${figure.name}, and not in base contact.`,
      );
    const owed = owedAnAttack(state, figure);
    return owed.length === 0 || owed.includes(target) ? null : refuseForOwing(figure, owed);
  },
  options: (state, figure) =>
    combinations(
      targetsOf(state, figure).filter((target) => areTouching(state, figure, target)),
      figure.arsenal,
      (target, id) => ({ weapon: id, target: target.id }),
    ),
  resolve: (play, { id }, order) => declare(play, id, 'MELEE', order),
  odds: (state, { id }, order, wanted) =>
    oddsOfDeclaring(state, (play) => declare(play, id, 'MELEE', order), wanted),
  cost: 1,
  hint: (state, _figure, order, name) =>
    `Strike ${name(order.target)} with the ${weaponOf(state, order.weapon).name}`,
});

export const lockOn = figureAction({
  type: 'lockOn',
  description:
    "Uses a shoot action to place a protocol weapon's marker. It lands when the figure next activates.",
  fields: { weapon, point: pointSchema.describe('Where the marker goes. It need not be in sight.') },
  able(state, figure) {
    if (weaponsOf(state, figure, 'PROTOCOL').length === 0)
      return refuse('zg.protocol', () => `${figure.name} has no protocol weapon.`);
    if (state.protocolDenied) return refuse('zg.permission', () => 'The use of protocol weapons is denied.');
    return checkAllowance(state, figure, 'SHOOT');
  },
  check(state, figure, { weapon: id, point }) {
    const unfit = checkUse(state, figure, id, 'PROTOCOL');
    if (unfit) return unfit;
    const spot = spotAt(state, point);
    if (!spot)
      return refuse('zg.protocol', () => `${describePlace(point)} is not on the ground or on a roof.`);
    const shooter = activeShooter(state, figure, id);
    const [distance, least] = [rangeBetween(shooter.body, spot), shooter.weapon.minimumRange];
    if (distance <= least)
      return refuse(
        'zg.protocol',
        () => `${describePlace(spot)} is ${distance}" away, and the marker must be beyond ${least}".`,
      );
    return checkRange(shooter, postAt(shooter.scene, spot, 0), describePlace(spot));
  },
  options(state, figure) {
    const places = enemiesOf(state, figure).map(placeOf);
    const sites = state.objectives
      .map(({ position }) => position)
      .filter((site) => !places.some((at) => samePlace(at, site)));
    const weapons = weaponsOf(state, figure, 'PROTOCOL');
    return combinations(weapons, [...places, ...sites], ({ id }, point) => ({ weapon: id, point }));
  },
  form(state, figure) {
    const weapons = weaponsOf(state, figure, 'PROTOCOL');
    const longest = known(weapons.toSorted((a, b) => b.range - a.range)[0], 'weapon');
    const { body, range } = activeShooter(state, figure, longest.id);
    return {
      weapon: { enum: idsOf(weapons) },
      point: range === Infinity ? {} : pointLimits(body, range + body.radius),
    };
  },
  resolve(play, figure, order) {
    const point = known(spotAt(play.state, order.point), 'point');
    useAction(play, figure, 'SHOOT');
    face(play, figure, point);
    play.emit({ type: 'lockedOn', figure: figure.id, weapon: order.weapon, point });
  },
  cost: 1,
  hint: (state, _figure, { weapon: id, point }) =>
    `Lock the ${weaponOf(state, id).name} on to ${describePlace(point)}`,
});

export function landProtocolWeapon(play: Play, figure: Figure): void {
  const { weapon: id, point } = known(figure.lockOn, 'marker');
  const figures = inBlast(play.state, weaponOf(play.state, id), point).map((model) => model.id);
  play.emit({ type: 'weaponDeclared', figure: figure.id, weapon: id, manner: 'PROTOCOL', point, figures });
}

/** Once every enemy has answered. */
export function aimStrikes(play: Play, frame: FrameOf<'ATTACK'>): void {
  const { state } = play;
  const layout = layoutOf(state);
  for (const id of frame.targets)
    if (hasEscaped(state, frame, figureOf(state, id), layout))
      play.emit({ type: 'attackEscaped', figure: id });
  play.emit({ type: 'strikesAimed', strikes: strikesOf(state, frame, layout) });
}
