import {
  chance,
  chanceOfAtLeast,
  figureOf,
  placeOf,
  squareDistance,
  sumOfModifiers,
  total,
  type Modifier,
  type Odds,
  type Position,
} from '../../../sdk';
import { itemOf, profileOf } from '../equipment/gear';
import { coverOf } from '../map';
import type { RuleId } from '../rules';
import { woundsLeft, type Figure, type State } from '../state';
import { COVER, D6 } from '../tables';
import type { Play } from '../vocabulary';
import { chanceToWound, rollToWound } from './wounding';

export interface Shot {
  readonly weapon: string;
  readonly target: string;
}

/** All the shots of one action, whichever of the three it is. */
export interface Volley {
  readonly shooter: Figure;
  readonly from: Position;
  readonly shots: readonly Shot[];
  readonly diceEach: number;
}

interface Aim {
  /** What the dice must add up to. */
  readonly needed: number;
  readonly modifiers: readonly Modifier<RuleId>[];
}

/** The score must exceed the distance, and cover counts as one square more. */
export function aim(state: State, from: Position, to: Position): Aim {
  const modifiers: Modifier<RuleId>[] = [];
  if (coverOf(state, from, to).length > 0) modifiers.push({ rule: 'cc.shoot.cover', value: -COVER });
  return { needed: squareDistance(from, to) + 1 - sumOfModifiers(modifiers), modifiers };
}

function powerOf(state: State, shooter: Figure, { weapon }: Shot): number {
  return profileOf(state, itemOf(shooter, weapon)).power;
}

export function fire(play: Play, { shooter, from, shots, diceEach }: Volley, cost: number): void {
  const { state } = play;
  play.emit({ type: 'shotsFired', figure: shooter.id, declaredShots: shots, diceEach, cost });
  for (const shot of shots) {
    const target = figureOf(state, shot.target);
    if (target.position === null) continue;
    const { needed, modifiers } = aim(state, from, target.position);
    const faces = play.roll('attack', diceEach, D6, {
      roller: shooter.id,
      against: target.id,
      needed,
      modifiers,
    });
    if (total(faces) >= needed) rollToWound(play, shooter, target, powerOf(state, shooter, shot));
    else play.emit({ type: 'shotMissed', figure: shooter.id, target: target.id });
  }
}

/** The chance of each number of wounds from shots with these chances. The wounds stop when the target falls. */
function woundsFrom(chances: readonly number[], target: Figure): number[] {
  const spread = [1, ...new Array<number>(woundsLeft(target)).fill(0)];
  for (const wounding of chances) {
    for (let wounds = spread.length - 2; wounds >= 0; wounds--) {
      const moved = (spread[wounds] ?? 0) * wounding;
      spread[wounds] = (spread[wounds] ?? 0) - moved;
      spread[wounds + 1] = (spread[wounds + 1] ?? 0) + moved;
    }
  }
  return spread;
}

/** Each outcome is the chance that it befalls at least one target. */
export function oddsOfVolley(state: State, { shooter, from, shots, diceEach }: Volley): Odds {
  const none = { hit: 1, wounded: 1, removed: 1 };
  let expectedDamage = 0;
  const aims: Aim[] = [];
  for (const id of new Set(shots.map((shot) => shot.target))) {
    const target = figureOf(state, id);
    const line = aim(state, from, placeOf(target));
    const hit = chanceOfAtLeast(line.needed, diceEach, D6);
    const own = shots.filter((shot) => shot.target === id);
    const spread = woundsFrom(
      own.map((shot) => hit * chanceToWound(target, powerOf(state, shooter, shot))),
      target,
    );
    none.hit *= (1 - hit) ** own.length;
    none.wounded *= spread[0] ?? 0;
    none.removed *= 1 - (spread[woundsLeft(target)] ?? 0);
    expectedDamage += total(spread.map((probability, wounds) => probability * wounds));
    aims.push(line);
  }
  const [first] = aims;
  const sameNumber = aims.every(({ needed }) => needed === first?.needed);
  const sameCover = aims.every(({ modifiers }) => modifiers.length === first?.modifiers.length);
  return {
    needed: first && sameNumber ? first.needed : null,
    modifiers: first && sameCover ? first.modifiers : [],
    outcomes: [
      chance('HIT', 1 - none.hit),
      chance('TARGET_WOUNDED', 1 - none.wounded),
      chance('TARGET_REMOVED', 1 - none.removed),
    ],
    expectedDamage,
  };
}
