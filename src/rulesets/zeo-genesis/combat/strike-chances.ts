import { distributionOfSuccesses, figureOf, keptLately } from '../../../sdk';
import type { Strike } from '../frames';
import { hasSkill, isStructure, profileOf, type Figure, type State } from '../state';
import { COMBAT_EFFECTS, combatResultOf, D10 } from '../tables';

/** What one strike may come to. Each is a probability. */
export interface Chances {
  readonly hit: number;
  /** That it takes exactly one Defense, and exactly two. */
  readonly one: number;
  readonly two: number;
}

export type RerollChoice = 'MISSES' | 'COMBAT_DIE' | 'NOTHING';

const NOTHING: Chances = { hit: 0, one: 0, two: 0 };
const FACES = Array.from({ length: D10 }, (_, index) => index + 1);

export function rerollOf(
  state: State,
  attacker: Figure,
  target: Figure,
): 'SUPPORT_KILLER' | 'ZEO_HUNTER' | null {
  const skill = profileOf(state, target).modelType === 'ZEOFORM' ? 'ZEO_HUNTER' : 'SUPPORT_KILLER';
  return hasSkill(attacker, skill) ? skill : null;
}

function chanceToReach(needed: number): number {
  return Math.max(0, D10 + 1 - needed) / D10;
}

function mix(weights: readonly number[], given: (index: number) => Chances): Chances {
  let [hit, one, two] = [0, 0, 0];
  weights.forEach((weight, index) => {
    const chances = given(index);
    hit += weight * chances.hit;
    one += weight * chances.one;
    two += weight * chances.two;
  });
  return { hit, one, two };
}

function defenseDownOn(state: State, strike: Strike, faces: readonly number[]): number {
  const { faction } = profileOf(state, figureOf(state, strike.figure));
  return (
    faces.filter((face) => COMBAT_EFFECTS[combatResultOf(faction, face)].defenseDown).length / faces.length
  );
}

/** Once the hits are known. `down` is the chance that the Combat Die shows a Defense Down. */
function againstArmor(saves: readonly number[], hits: number, down: number): Chances {
  if (hits === 0) return NOTHING;
  const through = saves.reduce((sum, chance, count) => sum + (count < hits ? chance : 0), 0);
  return { hit: 1, one: through * (1 - down) + (saves[hits] ?? 0) * down, two: through * down };
}

function savesOf({ armor, damage }: Strike): number[] {
  return distributionOfSuccesses(armor, chanceToReach(damage));
}

/** For a Zeo Hunter that has rolled and chosen. */
export function chancesAfter(
  state: State,
  strike: Strike,
  hits: number,
  face: number,
  choice: RerollChoice,
): Chances {
  const saves = savesOf(strike);
  const down = defenseDownOn(state, strike, choice === 'COMBAT_DIE' ? FACES : [face]);
  const again = distributionOfSuccesses(
    choice === 'MISSES' ? strike.dice - hits : 0,
    chanceToReach(strike.needed),
  );
  return mix(again, (more) => againstArmor(saves, hits + more, down));
}

/** A Zeo Hunter is taken to choose the reroll that takes more Defenses on average, and its misses on a tie. */
function chancesOfHunter(state: State, strike: Strike): Chances {
  const worth = ({ one, two }: Chances): number => one + 2 * two;
  const evenly = FACES.map(() => 1 / D10);
  return mix(distributionOfSuccesses(strike.dice, chanceToReach(strike.needed)), (hits) => {
    const die = chancesAfter(state, strike, hits, D10, 'COMBAT_DIE');
    return mix(evenly, (index) => {
      const misses = chancesAfter(state, strike, hits, index + 1, 'MISSES');
      return worth(die) > worth(misses) + 1e-12 ? die : misses;
    });
  });
}

function chancesOfRoll(state: State, strike: Strike, mayRerollMisses: boolean): Chances {
  const each = chanceToReach(strike.needed);
  const [saves, down] = [savesOf(strike), defenseDownOn(state, strike, FACES)];
  return mix(
    distributionOfSuccesses(strike.dice, mayRerollMisses ? each + (1 - each) * each : each),
    (hits) => againstArmor(saves, hits, down),
  );
}

/** The odds of one list weigh thousands of strikes, with only a few sets of numbers among them. */
const keptChances = keptLately<Chances>(4096);

export function chancesOf(state: State, strike: Strike, attacker: Figure, target: Figure): Chances {
  const { dice, needed, armor, damage } = strike;
  const each = chanceToReach(needed);
  if (isStructure(state, target)) return { hit: each, one: each, two: 0 };
  const { faction } = profileOf(state, attacker);
  const reroll = rerollOf(state, attacker, target);
  return keptChances(`${faction} ${reroll} ${dice} ${needed} ${armor} ${damage}`, () =>
    reroll === 'ZEO_HUNTER' ? chancesOfHunter(state, strike) : chancesOfRoll(state, strike, reroll !== null),
  );
}
