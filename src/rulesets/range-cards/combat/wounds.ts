import { chance, distributionOfSuccesses, expected, type Modifier, type Odds } from '../../../sdk';
import type { RuleId } from '../rules';
import type { Figure } from '../state';
import type { Play } from '../vocabulary';

/** Some D6, each of which does its damage if it shows the number needed. */
export interface Attack {
  readonly attacker: Figure;
  readonly target: Figure;
  readonly dice: number;
  readonly needed: number;
  readonly modifiers: readonly Modifier<RuleId>[];
  readonly damage: number;
}

export function wound(play: Play, figure: Figure, damage: number): void {
  play.emit({ type: 'figureWounded', figure: figure.id, wounds: Math.min(damage, figure.health) });
  if (figure.health === 0) play.emit({ type: 'figureRemoved', figure: figure.id });
}

export function rollAttack(play: Play, purpose: 'toHit' | 'crowbar', attack: Attack): void {
  const { attacker, target, dice, needed, modifiers, damage } = attack;
  const faces = play.roll(purpose, dice, 6, { roller: attacker.id, against: target.id, needed, modifiers });
  const hits = faces.filter((face) => face >= needed).length;
  if (hits > 0) wound(play, target, hits * damage);
  else play.emit({ type: 'attackFailed', figure: attacker.id, target: target.id, outOfRange: dice === 0 });
}

export function chanceToHit(needed: number): number {
  return Math.min(6, Math.max(0, 7 - needed)) / 6;
}

export function oddsOfAttack({ target, dice, needed, modifiers, damage }: Attack): Odds {
  const byHits = distributionOfSuccesses(dice, chanceToHit(needed));
  const hit = expected(byHits, (hits) => hits * damage > 0);
  const removed = expected(byHits, (hits) => hits * damage >= target.health);
  return {
    needed: dice > 0 ? needed : null,
    modifiers,
    outcomes: [chance('HIT', hit), chance('TARGET_REMOVED', removed)],
    expectedDamage: expected(byHits, (hits) => Math.min(hits * damage, target.health)),
  };
}
