import { chanceOfAtLeast, memoized } from '../../../sdk';
import { neededToHit, weaponOf } from '../combat/shooting';
import { capacityOf, isArmless, isImmobile, type Figure, type State } from '../state';
import { hitsOf, type Weapon } from '../tables';

const TYPICAL_RANGE = 4;
/** A part of the body fills up, and the rest of the damage is lost. */
const SHARE_MARKED = 0.9;

/** The damage to expect of a shot that is on target. */
const damagePerHit = memoized((weapon: Weapon) => {
  const { dice, sides, plus } = hitsOf(weapon);
  return ((dice * (sides + 1)) / 2 + plus) * weapon.damage * SHARE_MARKED;
});

/** Roughly the damage to expect of a shot, whoever it is at. The exact odds are too dear for every square. */
export function damageOfShot(
  state: State,
  shooter: Figure,
  range: number,
  type: 'fire' | 'snapFire',
): number {
  if (isArmless(state, shooter)) return 0;
  return (
    chanceOfAtLeast(neededToHit(state, shooter, range, type), 2, 6) * damagePerHit(weaponOf(state, shooter))
  );
}

/** The damage that a figure can expect to deal for each activation of a fight. */
export function firepowerOf(state: State, figure: Figure): number {
  return damageOfShot(state, figure, TYPICAL_RANGE, 'fire') * (isImmobile(state, figure) ? 0.5 : 1);
}

/** Roughly the damage that it takes to remove a figure. */
export function staminaOf(state: State, figure: Figure): number {
  const { damage } = figure;
  const capacity = capacityOf(state, figure);
  return 2 + Math.min(capacity.overall - damage.overall, 2 * (capacity.torso - damage.torso));
}
