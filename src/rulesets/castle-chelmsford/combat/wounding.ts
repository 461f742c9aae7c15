import { chanceOfAtLeast, findFigure, refuse } from '../../../sdk';
import type { Figure, State } from '../state';
import { D6 } from '../tables';
import type { Play, Refusal } from '../vocabulary';

/** What every attack needs of its target. */
export function checkEnemy(
  state: State,
  attacker: Figure,
  id: string,
  rule: Refusal['rule'],
): Refusal | null {
  const target = findFigure(state, id);
  if (!target) return refuse(rule, () => `There is no figure "${id}" to attack.`);
  if (target.side === attacker.side)
    return refuse(rule, () => `${target.name} is one of the ${target.side}.`);
  return target.status === 'ACTIVE' ? null : refuse(rule, () => `${target.name} has left the board.`);
}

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
