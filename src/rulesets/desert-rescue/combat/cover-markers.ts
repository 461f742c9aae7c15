import { facingOf, hexDistance, isInCone, placeOf, sumOfModifiers, total, type Position } from '../../../sdk';
import { rollDamage } from './damage';
import { discoverByAttack } from '../movement/hiding';
import { checkRange, greatestRange, groundFor, shotAt, tokensFor } from './shooting';
import { bareHex, endOf, trace } from '../sight';
import { weaponOf, type Figure, type State } from '../state';
import type { Ground } from '../terrain';
import type { Play } from '../vocabulary';

/** Cover fire that has been rolled. It lasts only for the Fuzzies' phase, so it is no part of the state. */
export interface Marker {
  readonly marine: Figure;
  readonly enemy: Figure;
  /** Where the enemy drew it. */
  readonly drawnAt: Position;
  /** The greatest effective range at which any of its rolls hits. */
  readonly range: number;
  /** That range for each roll that has not hit yet. */
  pending: readonly number[];
}

/** The effective range of a hex in the cone, in sight and within the weapon's reach. Infinity for any other. */
export function rangeInCone(state: State, ground: Ground, marine: Figure, hex: Position): number {
  if (marine.position === null || !isInCone(marine.position, facingOf(marine), hex)) return Infinity;
  const weapon = weaponOf(state, marine);
  if (checkRange(weapon, marine, hex)) return Infinity;
  const line = trace(groundFor(weapon, ground), endOf(marine), bareHex(hex));
  return line.visible ? line.range : Infinity;
}

/** Whether an enemy that moves into a hex draws a Marine's cover fire: it does only where the best roll could hit. */
export function isCovered(state: State, ground: Ground, marine: Figure, hex: Position): boolean {
  if (marine.coverAim === null) return false;
  const greatest = greatestRange(weaponOf(state, marine), marine.coverAim);
  return hexDistance(placeOf(marine), hex) <= greatest && rangeInCone(state, ground, marine, hex) <= greatest;
}

export function drawCoverFire(play: Play, marine: Figure, enemy: Figure): Marker {
  const weapon = weaponOf(play.state, marine);
  const { needed, modifiers } = shotAt(play.state, marine, enemy, marine.coverAim ?? 0);
  const note = { roller: marine.id, against: enemy.id, modifiers, needed };
  discoverByAttack(play, marine);
  const hitRanges = Array.from({ length: weapon.rolls }, () =>
    Math.max(0, total(play.roll('coverFire', 2, 6, note)) + sumOfModifiers(modifiers)),
  );
  play.emit({ type: 'coverFireDrawn', figure: marine.id, target: enemy.id, hitRanges });
  return { marine, enemy, drawnAt: placeOf(enemy), range: Math.max(...hitRanges), pending: hitRanges };
}

/** Lands each roll that reaches the enemy where it stands now. */
export function landCoverFire(play: Play, ground: Ground, marker: Marker): void {
  const { state } = play;
  const { marine, enemy, pending } = marker;
  const range = rangeInCone(state, ground, marine, placeOf(enemy));
  marker.pending = pending.filter((hitRange) => hitRange < range);
  for (let hits = pending.length - marker.pending.length; hits > 0 && enemy.position; hits--) {
    const flameTokens = tokensFor(weaponOf(state, marine), marine, enemy.position);
    play.emit({ type: 'coverFireHit', figure: marine.id, target: enemy.id, flameTokens });
    rollDamage(play, marine, shotAt(state, marine, enemy, 0).harms);
  }
}
