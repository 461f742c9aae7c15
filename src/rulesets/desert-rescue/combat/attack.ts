import {
  chance,
  chanceOfAtLeast,
  keptIn,
  onceInARow,
  sumOfModifiers,
  total,
  type Modifier,
  type Odds,
} from '../../../sdk';
import { rollDamage, type Harm } from './damage';
import { prospectOf, withTrench } from './damage-odds';
import type { RuleId } from '../rules';
import type { Figure } from '../state';
import { APC } from '../tables';
import type { Play } from '../vocabulary';

export interface ToHit {
  /** What 2d must show. */
  readonly needed: number;
  readonly modifiers: readonly Modifier<RuleId>[];
}

/** A shot or a blow, ready to roll. */
export interface Attack extends ToHit {
  readonly attacker: Figure;
  readonly target: Figure;
  readonly rolls: number;
  /** What each hit does. A flame's has several victims, the target last. */
  readonly harms: readonly Harm[];
}

export function toHit(base: number, candidates: readonly Modifier<RuleId>[]): ToHit {
  const modifiers = candidates.filter(({ value }) => value !== 0);
  return { needed: base - sumOfModifiers(modifiers), modifiers };
}

export function modifierForPart(target: Figure): Modifier<RuleId> {
  return { rule: 'dr.apc.parts', value: target.role === 'APC' ? -APC.partRange : 0 };
}

export function rollAttack(play: Play, purpose: 'toHit' | 'handToHand', attack: Attack): void {
  const { attacker, target, needed, modifiers, rolls, harms } = attack;
  for (let roll = 0; roll < rolls && target.status !== 'REMOVED'; roll++) {
    const faces = play.roll(purpose, 2, 6, { roller: attacker.id, against: target.id, needed, modifiers });
    if (total(faces) >= needed) rollDamage(play, attacker, harms);
    else play.emit({ type: 'attackFailed', figure: attacker.id, target: target.id });
  }
}

type Effect = Pick<Odds, 'outcomes' | 'expectedDamage'>;

/** The expected damage is the wounds on all the enemies hit. */
function effectOf({ attacker, target, rolls, harms }: Attack, hit: number): Effect {
  const anyHit = rolls === 1 ? hit : 1 - (1 - hit) ** rolls;
  const outcomes = [chance('HIT', anyHit)];
  const enemies = harms.filter(({ victim }) => victim.side !== attacker.side);
  let expectedDamage = 0;
  for (const harm of enemies) {
    const { removed, wounds } = prospectOf(harm, hit, rolls);
    expectedDamage += wounds;
    if (harm.victim === target) outcomes.push(chance('TARGET_REMOVED', removed));
  }
  if (enemies.length < harms.length) outcomes.push(chance('FRIEND_HIT', anyHit));
  return { outcomes, expectedDamage };
}

/** A long flame has many victims, and many of its aims have the same chance to hit. */
const keptEffects = onceInARow((_harms: readonly Harm[]) => new Map<number, Effect>());

export function oddsOfAttack(attack: Attack): Odds {
  const { needed, modifiers, harms } = attack;
  const hit = chanceOfAtLeast(needed, 2, 6);
  const { outcomes, expectedDamage } = keptIn(keptEffects(harms), hit, () => effectOf(attack, hit));
  return { needed, modifiers: withTrench(modifiers, harms), outcomes, expectedDamage };
}
