import {
  chance,
  chanceOfAtLeast,
  checkEnemy,
  distributionOfTotal,
  enemiesOf,
  figureOf,
  idSchema,
  isInFront,
  keptIn,
  oncePerList,
  placeOf,
  refuse,
  squareDistance,
  sumOfModifiers,
  total,
  whatHides,
  withId,
  type Modifier,
  type Odds,
} from '../../../sdk';
import { areEngaged, areNewlyAdjacent, engagedWith } from '../adjacency';
import { markDamage, removeIfIneffective, rollLocation } from './damage';
import { harmOfHits, mixHarm, type Harm } from './damage-odds';
import { checkSeen } from '../fog';
import { hasClearLine, sight } from '../map';
import type { RuleId } from '../rules';
import { isArmless, type Figure, type State } from '../state';
import { COST, FIRE_MODS, hitsOf, type Weapon } from '../tables';
import { checkAfford, figureAction, type Play, type Refusal } from '../vocabulary';

type ShotType = 'fire' | 'snapFire';

interface Shot {
  readonly shooter: Figure;
  readonly target: Figure;
  readonly weapon: Weapon;
  readonly modifiers: readonly Modifier<RuleId>[];
  /** What 2D6 must show. */
  readonly needed: number;
}

export function weaponOf(state: State, figure: Figure): Weapon {
  return withId(state.setup.weapons, figure.weapon);
}

function checkShooter(state: State, shooter: Figure): Refusal | null {
  if (shooter.hasFired)
    return refuse('dh.fire.once', () => `${shooter.name} has fired in this impulse already.`);
  if (isArmless(state, shooter))
    return refuse('dh.fire.arms', () => `${shooter.name} has lost both arms, and cannot shoot.`);
  const enemy = state.figures.find(
    (other) => areEngaged(state, shooter, other) && !areNewlyAdjacent(state, shooter, other),
  );
  if (!enemy) return null;
  return refuse('dh.fire.engaged', () => `${shooter.name} is engaged with ${enemy.name}, and cannot shoot.`);
}

function checkLineOfSight(state: State, shooter: Figure, target: Figure): Refusal | null {
  const from = placeOf(shooter);
  const to = placeOf(target);
  if (!isInFront(from, shooter.facing, to))
    return refuse('dh.los.arc', () => `${target.name} is not in front of ${shooter.name}.`);
  if (hasClearLine(state, shooter, to)) return null;
  return refuse(
    'dh.los.blocked',
    () => `${shooter.name} cannot see ${target.name} past ${whatHides(sight, state, from, target)}.`,
  );
}

function rangeModifier(range: number, weapon: Weapon): number {
  if (range <= 2) return FIRE_MODS.veryShortRange;
  if (range >= 2 * weapon.range) return FIRE_MODS.twiceRange;
  return range > weapon.range ? FIRE_MODS.beyondRange : 0;
}

function modifiersOf(state: State, shooter: Figure, range: number, type: ShotType): Modifier<RuleId>[] {
  const snap = type === 'snapFire';
  const modifiers: Modifier<RuleId>[] = [];
  if (shooter.mods.includes('TARGETING_EYE') && (!snap || state.setup.eyeOnSnapFire)) {
    modifiers.push({ rule: 'dh.fire.eye', value: FIRE_MODS.targetingEye });
  }
  if (snap) modifiers.push({ rule: 'dh.fire.snap', value: FIRE_MODS.snapFire });
  const forRange = rangeModifier(range, weaponOf(state, shooter));
  if (forRange !== 0) modifiers.push({ rule: 'dh.fire.range', value: forRange });
  return modifiers;
}

/** What 2D6 would have to show at some range. */
export function neededToHit(state: State, shooter: Figure, range: number, type: ShotType): number {
  return weaponOf(state, shooter).toHit - sumOfModifiers(modifiersOf(state, shooter, range, type));
}

function aim(state: State, shooter: Figure, target: Figure, type: ShotType, stray = false): Shot {
  const weapon = weaponOf(state, shooter);
  const modifiers = modifiersOf(state, shooter, squareDistance(placeOf(shooter), placeOf(target)), type);
  if (stray) modifiers.push({ rule: 'dh.fire.stray', value: FIRE_MODS.stray });
  return { shooter, target, weapon, modifiers, needed: weapon.toHit - sumOfModifiers(modifiers) };
}

/** In a long list, many shots have the same target. */
const keptEngaged = oncePerList(() => new Map<Figure, Figure[]>());
const keptHarm = oncePerList((_state: State, _weapon: Weapon) => new Map<Figure, Harm>());

/** The second roll after a miss into a close combat, if a friend is in it. */
function aimStray(state: State, { shooter, target }: Shot, type: ShotType): Shot | null {
  const rangeTo = (friend: Figure): number => squareDistance(placeOf(shooter), placeOf(friend));
  const engaged = keptIn(keptEngaged(state), target, () => engagedWith(state, target));
  const [nearest] = engaged.filter((friend) => friend !== shooter).sort((a, b) => rangeTo(a) - rangeTo(b));
  return nearest ? aim(state, shooter, nearest, type, true) : null;
}

/** Rolls to hit and, on a hit, deals the damage. Says whether it hit. */
function shoot(
  play: Play,
  { shooter, target, weapon, modifiers, needed }: Shot,
  purpose: 'toHit' | 'strayToHit',
): boolean {
  const pair = { roller: shooter.id, against: target.id };
  if (total(play.roll(purpose, 2, 6, { ...pair, needed, modifiers })) < needed) {
    play.emit({ type: 'attackFailed', figure: shooter.id, target: target.id });
    return false;
  }
  const { dice, sides, plus } = hitsOf(weapon);
  const hits = total(play.roll('hits', dice, sides, pair)) + plus;
  for (let hit = 0; hit < hits && target.status !== 'REMOVED'; hit++) {
    markDamage(play, target, rollLocation(play, shooter, target), weapon.damage);
    removeIfIneffective(play, target);
  }
  return true;
}

function harmOfBurst(state: State, { target, weapon }: Shot): Harm {
  const { dice, sides, plus } = hitsOf(weapon);
  const bursts = distributionOfTotal(dice, sides);
  return mixHarm(
    bursts.map((probability, rolled) => [
      probability,
      harmOfHits(state, target, rolled + plus, weapon.damage),
    ]),
  );
}

export function oddsOfShot(state: State, shooter: Figure, target: Figure, type: ShotType): Odds {
  const shot = aim(state, shooter, target, type);
  const hit = chanceOfAtLeast(shot.needed, 2, 6);
  const harm = keptIn(keptHarm(state, shot.weapon), target, () => harmOfBurst(state, shot));
  const outcomes = [chance('HIT', hit), chance('TARGET_REMOVED', hit * harm.removed)];
  const stray = aimStray(state, shot, type);
  if (stray) {
    const friendHit = (1 - hit) * chanceOfAtLeast(stray.needed, 2, 6);
    outcomes.push(
      chance('FRIEND_HIT', friendHit),
      chance('FRIEND_REMOVED', friendHit * harmOfBurst(state, stray).removed),
    );
  }
  return { needed: shot.needed, modifiers: shot.modifiers, outcomes, expectedDamage: hit * harm.expected };
}

const targetsOf = oncePerList((state: State, shooter: Figure) =>
  enemiesOf(state, shooter).filter((enemy) => !checkLineOfSight(state, shooter, enemy)),
);

function shotAction<const Type extends ShotType>(type: Type, description: string) {
  const cost = COST[type];
  const snap = type === 'snapFire';
  return figureAction({
    type,
    description,
    fields: { target: idSchema.describe('An enemy in sight.') },
    able: (state, shooter) => checkAfford(shooter, cost) ?? checkShooter(state, shooter),
    check: (state, shooter, { target }) =>
      checkSeen(state, target) ??
      checkEnemy(state, shooter, target, 'dh.fire.target') ??
      checkLineOfSight(state, shooter, figureOf(state, target)),
    options: (state, shooter) =>
      targetsOf(state, shooter).map(({ id }) => ({ type, figure: shooter.id, target: id })),
    optionsAreLegal: true,
    resolve(play, shooter, { target }) {
      play.emit({ type: 'shotFired', figure: shooter.id, target, snap, cost });
      const shot = aim(play.state, shooter, figureOf(play.state, target), type);
      if (shoot(play, shot, 'toHit')) return;
      const stray = aimStray(play.state, shot, type);
      if (stray) shoot(play, stray, 'strayToHit');
    },
    odds: (state, shooter, { target }) => oddsOfShot(state, shooter, figureOf(state, target), type),
    cost,
    hint: (_state, _shooter, { target }, name) => `${snap ? 'Snap fire' : 'Fire'} at ${name(target)}`,
  });
}

export const fire = shotAction('fire', 'Fires its weapon at an enemy in sight. ½ AP.');
export const snapFire = shotAction('snapFire', 'Fires without aiming, at −2. 0 AP.');

export function canSnapFire(state: State, shooter: Figure): boolean {
  if (checkShooter(state, shooter)) return false;
  return enemiesOf(state, shooter).some((enemy) => !checkLineOfSight(state, shooter, enemy));
}
