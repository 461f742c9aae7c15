import { known, total } from '../../../sdk';
import { capacityOf, isIneffective, type Figure } from '../state';
import { HIT_LOCATIONS, type Damage, type Location } from '../tables';
import type { Play } from '../vocabulary';

export function rollLocation(play: Play, attacker: Figure, target: Figure): Location {
  const faces = play.roll('location', 2, 6, { roller: attacker.id, against: target.id });
  return known(HIT_LOCATIONS[total(faces)], 'such hit location');
}

/** What a hit marks on its location, and on Overall. */
export function marksOf(
  damage: Readonly<Damage>,
  capacity: Readonly<Damage>,
  location: Location,
  dealt: number,
): { points: number; overall: number } {
  const points = Math.min(dealt, capacity[location] - damage[location]);
  return { points, overall: Math.min(points, capacity.overall - damage.overall) };
}

export function markDamage(play: Play, target: Figure, location: Location, dealt: number): void {
  const marks = marksOf(target.damage, capacityOf(play.state, target), location, dealt);
  play.emit({ type: 'damageMarked', figure: target.id, location, ...marks });
}

export function removeIfIneffective(play: Play, figure: Figure): void {
  if (isIneffective(figure.damage, capacityOf(play.state, figure)))
    play.emit({ type: 'figureRemoved', figure: figure.id });
}
