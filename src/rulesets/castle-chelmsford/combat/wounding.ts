import { chanceOfAtLeast } from '../../../sdk';
import type { Figure } from '../state';
import { D6 } from '../tables';
import type { Play } from '../vocabulary';

/** The die plus the power must beat Defense. */
function neededToWound(target: Figure, power: number): number {
  return target.defense + 1 - power;
}

export function chanceToWound(target: Figure, power: number): number {
  return chanceOfAtLeast(neededToWound(target, power), 1, D6);
}

export function rollToWound(play: Play, attacker: Figure, target: Figure, power: number): void {
  const needed = neededToWound(target, power);
  const modifiers = power === 0 ? [] : [{ rule: 'cc.wound', value: power }];
  const [face = 0] = play.roll('wound', 1, D6, {
    roller: attacker.id,
    against: target.id,
    needed,
    modifiers,
  });
  if (face < needed) {
    play.emit({ type: 'woundAvoided', figure: target.id });
    return;
  }
  play.emit({ type: 'figureWounded', figure: target.id, wounds: target.wounds + 1 });
  if (target.wounds >= target.health) play.emit({ type: 'figureRemoved', figure: target.id });
}
