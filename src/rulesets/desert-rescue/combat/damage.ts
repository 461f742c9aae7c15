import { placeOf, sumOf, type Modifier } from '../../../sdk';
import type { RuleId } from '../rules';
import { isCarrier, isWorking, woundsLeftOn, type Figure, type State } from '../state';
import { partSchema, TRENCH_PROTECTION, type Part } from '../tables';
import type { Play } from '../vocabulary';

/** What a hit does to one figure. */
export interface Harm {
  readonly victim: Figure;
  readonly dice: number;
  readonly divisor: number;
  readonly trench: boolean;
}

/** It comes off each damage die, and not off the roll to hit. */
export const TRENCH: Modifier<RuleId> = { rule: 'dr.fire.trench', value: -TRENCH_PROTECTION };

/** The part that an attack on this figure goes for: null for any but the APC, or once none works. */
export function partAttacked(state: State, target: Figure): Part | null {
  if (target.role !== 'APC') return null;
  return partSchema.options.find((part) => isWorking(state, part)) ?? null;
}

export function canBeHurt(state: State, target: Figure): boolean {
  return target.position !== null && (target.role !== 'APC' || partAttacked(state, target) !== null);
}

export function woundsLeft({ endurance, wounds }: Figure): number {
  return endurance - wounds;
}

export function damageOfDie(face: number, trench: boolean): number {
  return trench ? Math.max(0, face - TRENCH_PROTECTION) : face;
}

export function wound(play: Play, victim: Figure, damage: number, trench = false): void {
  const { state } = play;
  const wall = trench && { trenchProtection: TRENCH_PROTECTION };
  const apcPart = partAttacked(state, victim);
  if (apcPart) {
    const left = woundsLeftOn(state, apcPart);
    play.emit({
      type: 'apcDamaged',
      apcPart,
      wounds: Math.min(damage, left),
      partWrecked: damage >= left,
      ...wall,
    });
    return;
  }
  play.emit({
    type: 'figureWounded',
    figure: victim.id,
    wounds: Math.min(damage, woundsLeft(victim)),
    ...wall,
  });
  if (woundsLeft(victim) > 0) return;
  const dropAt = isCarrier(state, victim) ? placeOf(victim) : null;
  play.emit({ type: 'figureRemoved', figure: victim.id });
  if (dropAt) play.emit({ type: 'royalDropped', to: dropAt });
}

export function rollDamage(play: Play, attacker: Figure, harms: readonly Harm[]): void {
  for (const { victim, dice, divisor, trench } of harms) {
    const faces = play.roll('damage', dice, 6, {
      roller: attacker.id,
      against: victim.id,
      ...(trench && { modifiers: [TRENCH] }),
    });
    wound(play, victim, Math.ceil(sumOf(faces, (face) => damageOfDie(face, trench)) / divisor), trench);
  }
}
