import { HEX_FACINGS, hexAhead, hexsideName, isInCone } from '../../boards/hex/geometry';
import { total } from '../../kernel/dice';
import { sumOfModifiers } from '../../kernel/odds';
import { refuse } from '../../kernel/refusal';
import { facingSchema, type Position } from '../../kernel/schema';
import { facingOf, placeOf } from '../../kernel/state';
import { toHit } from './attack';
import { withAim } from './combat-events';
import { rollDamage } from './damage';
import { aimSchema, aimsOf, checkRange, checkShooter, modifiersOf, shotAt, tokensFor } from './shooting';
import { bareHex, endOf, trace } from './sight';
import { weaponOf, type Figure, type State } from './state';
import { COST } from './tables';
import type { Ground } from './terrain';
import { checkAfford, figureAction, OWN_TURN, type Play } from './vocabulary';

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
  const line = trace(ground, endOf(marine), bareHex(hex));
  return line.visible ? line.range : Infinity;
}

export function drawCoverFire(play: Play, marine: Figure, enemy: Figure): Marker {
  const weapon = weaponOf(play.state, marine);
  const { modifiers } = toHit(0, modifiersOf(weapon, marine.coverAim ?? 0));
  const note = { roller: marine.id, against: enemy.id, modifiers };
  const needed = shotAt(play.state, marine, enemy, marine.coverAim ?? 0).needed;
  const hitRanges = Array.from({ length: weapon.rolls }, () =>
    Math.max(0, total(play.roll('coverFire', 2, 6, { ...note, needed })) + sumOfModifiers(modifiers)),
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

/** It has no odds: whom it meets, and at what range, hangs on the rest of the turn and on the reinforcements. */
export const coverFire = figureAction({
  type: 'coverFire',
  description: 'Covers a 60° cone against the first Fuzzy to move in it. 1 Point, and any Aim Points.',
  fields: {
    facing: facingSchema(60).describe('The middle of the cone, in degrees clockwise from north.'),
    aim: aimSchema,
  },
  decisions: OWN_TURN,
  able(state, marine) {
    if (marine.coverAim === null) return checkShooter(state, marine);
    return refuse(
      'dr.coverFire.held',
      () => `${marine.name} covers the ${hexsideName(facingOf(marine))} already.`,
    );
  },
  check: (_, marine, { aim }) => checkAfford(marine, COST.attack + aim, 'dr.coverFire'),
  options: (_, marine) =>
    aimsOf(marine).flatMap((aim) =>
      HEX_FACINGS.map((facing) => ({ type: 'coverFire', figure: marine.id, facing, aim })),
    ),
  resolve: (play, marine, { facing, aim }) =>
    play.emit({ type: 'coverFireSet', figure: marine.id, facing, aimPoints: aim, cost: COST.attack + aim }),
  hint: (_, marine, { facing, aim }) => ({
    text: `Cover the ${hexsideName(facing)}${withAim(aim)}`,
    position: hexAhead(placeOf(marine), facing),
  }),
});
