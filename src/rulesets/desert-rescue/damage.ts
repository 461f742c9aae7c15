import { total } from '../../kernel/dice';
import { placeOf } from '../../kernel/state';
import { isCarrier, woundsLeftOn, type Figure, type State } from './state';
import { partSchema, TRENCH_PROTECTION, type Part } from './tables';
import type { Play } from './vocabulary';

/** What a hit does to one figure. */
export interface Harm {
  readonly victim: Figure;
  readonly dice: number;
  readonly divisor: number;
  readonly trench: boolean;
}

/** The part that an attack on this figure goes for: null for any but the APC, or once all three are wrecked. */
export function partAttacked(state: State, target: Figure): Part | null {
  if (target.role !== 'APC') return null;
  return partSchema.options.find((part) => woundsLeftOn(state, part) > 0) ?? null;
}

export function canBeHurt(state: State, target: Figure): boolean {
  return target.position !== null && (target.role !== 'APC' || partAttacked(state, target) !== null);
}

export function woundsLeft({ endurance, wounds }: Figure): number {
  return endurance - wounds;
}

function damageOfDie(face: number, trench: boolean): number {
  return trench ? Math.max(0, face - TRENCH_PROTECTION) : face;
}

export function wound(play: Play, victim: Figure, damage: number): void {
  const { state } = play;
  const apcPart = partAttacked(state, victim);
  if (apcPart) {
    const left = woundsLeftOn(state, apcPart);
    play.emit({ type: 'apcDamaged', apcPart, wounds: Math.min(damage, left), partWrecked: damage >= left });
    return;
  }
  play.emit({ type: 'figureWounded', figure: victim.id, wounds: Math.min(damage, woundsLeft(victim)) });
  if (woundsLeft(victim) > 0) return;
  const dropAt = isCarrier(state, victim) ? placeOf(victim) : null;
  play.emit({ type: 'figureRemoved', figure: victim.id });
  if (dropAt) play.emit({ type: 'royalDropped', to: dropAt });
}

export function rollDamage(play: Play, attacker: Figure, harms: readonly Harm[]): void {
  for (const { victim, dice, divisor, trench } of harms) {
    const modifiers = [{ rule: 'dr.fire.trench', value: -TRENCH_PROTECTION }];
    const faces = play.roll('damage', dice, 6, {
      roller: attacker.id,
      against: victim.id,
      ...(trench && { modifiers }),
    });
    wound(play, victim, Math.ceil(total(faces.map((face) => damageOfDie(face, trench))) / divisor));
  }
}

/** The chance of each amount, indexed by that amount. */
type Spread = readonly number[];

function sumOf(one: Spread, other: Spread): Spread {
  const sums = new Array<number>(one.length + other.length - 1).fill(0);
  one.forEach((p, a) => other.forEach((q, b) => (sums[a + b] = (sums[a + b] ?? 0) + p * q)));
  return sums;
}

function repeated(spread: Spread, times: number): Spread {
  return new Array<Spread>(times).fill(spread).reduce(sumOf);
}

function regroup(spread: Spread, amountOf: (amount: number) => number): Spread {
  const groups = new Array<number>(amountOf(spread.length - 1) + 1).fill(0);
  spread.forEach((p, amount) => (groups[amountOf(amount)] = (groups[amountOf(amount)] ?? 0) + p));
  return groups;
}

const D6: Spread = [0, 1 / 6, 1 / 6, 1 / 6, 1 / 6, 1 / 6, 1 / 6];

/** The scenario's limits on dice, divisors and rolls, and the twelve chances that 2d give, keep this small. */
const spreads = new Map<number, Map<number, Spread>>();

function spreadOf({ dice, divisor, trench }: Harm, hit: number, rolls: number): Spread {
  const kind = 1000 * rolls + 100 * dice + 2 * divisor + Number(trench);
  let spread = spreads.get(kind)?.get(hit);
  if (!spread) {
    const die = regroup(D6, (face) => damageOfDie(face, trench));
    const ofHit = regroup(repeated(die, dice), (sum) => Math.ceil(sum / divisor));
    spread = repeated(
      ofHit.map((p, damage) => hit * p + (damage === 0 ? 1 - hit : 0)),
      rolls,
    );
    spreads.set(kind, (spreads.get(kind) ?? new Map<number, Spread>()).set(hit, spread));
  }
  return spread;
}

/** The exact chance of removing the victim, and the wounds that it can expect, from some rolls that each may hit. */
export function prospectOf(harm: Harm, hit: number, rolls: number): { removed: number; wounds: number } {
  const spread = spreadOf(harm, hit, rolls);
  const left = woundsLeft(harm.victim);
  let removed = 0;
  let wounds = 0;
  for (let damage = 1; damage < spread.length; damage++) {
    const probability = spread[damage] ?? 0;
    if (damage >= left) removed += probability;
    wounds += probability * Math.min(damage, left);
  }
  return { removed, wounds };
}
