import { chance, findFigure, refuse, type Modifier, type Odds } from '../../../sdk';
import type { RuleId } from '../rules';
import type { Figure, State } from '../state';
import type { Play, Refusal } from '../vocabulary';

/** Some D6, each of which does its damage if it shows the number needed. */
export interface Attack {
  readonly attacker: Figure;
  readonly target: Figure;
  readonly dice: number;
  readonly needed: number;
  readonly modifiers: readonly Modifier<RuleId>[];
  readonly damage: number;
}

export function checkEnemy(state: State, figure: Figure, id: string, rule: RuleId): Refusal | null {
  const target = findFigure(state, id);
  if (!target) return refuse(rule, () => `There is no figure "${id}" in this game.`);
  if (target.side === figure.side) return refuse(rule, () => `${target.name} is not an enemy.`);
  return target.status === 'REMOVED' ? refuse(rule, () => `${target.name} has been removed.`) : null;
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
  const hit = chanceToHit(needed);
  let byHits = [1];
  for (let die = 0; die < dice; die++) {
    const before = byHits;
    byHits = [...before, 0].map((same, hits) => same * (1 - hit) + (before[hits - 1] ?? 0) * hit);
  }
  const mean = (measure: (dealt: number) => number): number =>
    byHits.reduce((sum, probability, hits) => sum + probability * measure(hits * damage), 0);
  return {
    needed: dice > 0 ? needed : null,
    modifiers,
    outcomes: [
      chance(
        'HIT',
        mean((dealt) => Number(dealt > 0)),
      ),
      chance(
        'TARGET_REMOVED',
        mean((dealt) => Number(dealt >= target.health)),
      ),
    ],
    expectedDamage: mean((dealt) => Math.min(dealt, target.health)),
  };
}
