import {
  chanceOf,
  chanceOfAtLeast,
  enemiesOf,
  isInFront,
  isInFrontThree,
  keptIn,
  placeOf,
  squareDistance,
  type Odds,
  type Position,
} from '../../../sdk';
import { isGun, lootOf, profileOf, spareRounds } from '../equipment/gear';
import { isClearFor } from '../map';
import { oddsOfBlow } from '../combat/melee';
import { aim } from '../combat/shots';
import { woundsLeft, type Figure, type Item, type State } from '../state';
import { COST, D6 } from '../tables';
import { chanceToWound } from '../combat/wounding';

// The bots count everything in steps: 1 is an action point's progress towards a figure's goal.
const WOUND = { prisoners: 8, guards: 5 } as const;

/** What a wound on this figure is worth to its enemies: more for its last, and for one that carries loot. */
export function priceOfWound(state: State, figure: Figure): number {
  const loot =
    figure.side === 'prisoners' ? Math.min(1, lootOf(state, figure) / (state.setup.lootTarget + 1)) : 0;
  return WOUND[figure.side] * (1 + 1 / woundsLeft(figure)) * (1 + loot);
}

export function worthOfAttack(state: State, attacker: Figure, target: Figure, odds: Odds): number {
  const risk = chanceOf(odds, 'SELF_HIT');
  return (
    odds.expectedDamage * priceOfWound(state, target) - (risk > 0 ? risk * priceOfWound(state, attacker) : 0)
  );
}

/** The wounds to be expected of a gun's best use with these points, reloading first if it must. */
function woundsFromGun(state: State, gun: Item, points: number, needed: number, target: Figure): number {
  const dice = gun.rounds > 0 ? points : points - COST.reload;
  if (dice < 1) return 0;
  const hits = Math.max(chanceOfAtLeast(needed, dice, D6), gun.rounds * chanceOfAtLeast(needed, 1, D6));
  return Math.min(woundsLeft(target), hits * chanceToWound(target, profileOf(state, gun).power));
}

export function usableGuns(state: State, figure: Figure, items: readonly Item[]): Item[] {
  return items.filter(
    (item) => isGun(profileOf(state, item)) && (item.rounds > 0 || spareRounds(state, figure) > 0),
  );
}

/** How one figure stands towards its enemies, on its own square or on another. */
export class Threats {
  private readonly enemies: readonly Figure[];
  private readonly guns: readonly Item[];
  private readonly inLine = new Map<number, Figure[]>();

  constructor(
    private readonly state: State,
    private readonly figure: Figure,
  ) {
    this.enemies = enemiesOf(state, figure);
    this.guns = usableGuns(state, figure, figure.hands);
  }

  /** The worth of the best attack that it could make from there. */
  bestAttack(from: Position, facing: number, points: number, mayCharge: boolean): number {
    const { state, figure } = this;
    let best = 0;
    for (const enemy of this.enemiesInLine(from)) {
      const to = placeOf(enemy);
      if (!isInFront(from, facing, to)) continue;
      const { needed } = aim(state, from, to);
      for (const gun of this.guns) {
        best = Math.max(best, woundsFromGun(state, gun, points, needed, enemy) * priceOfWound(state, enemy));
      }
      const free = mayCharge && squareDistance(placeOf(figure), to) > 1;
      if ((points > 0 || free) && isInFrontThree(from, facing, to)) {
        const odds = oddsOfBlow(state, { ...figure, position: from, facing }, enemy);
        best = Math.max(best, worthOfAttack(state, figure, enemy, odds));
      }
    }
    return best;
  }

  /** What the enemies that have a line to a square could do to it there, in their next turn. */
  danger(square: Position, facing: number): number {
    const { state, figure } = this;
    let wounds = 0;
    for (const enemy of this.enemiesInLine(square)) {
      const from = placeOf(enemy);
      const [gun] = usableGuns(state, enemy, enemy.hands);
      if (gun)
        wounds += woundsFromGun(state, gun, enemy.actionPoints - 1, aim(state, from, square).needed, figure);
      // It would have to turn before it could answer, and cannot strike back in melee.
      if (!isInFront(square, facing, from)) wounds += 0.2 / squareDistance(from, square);
    }
    return wounds === 0 ? 0 : Math.min(wounds, woundsLeft(figure)) * priceOfWound(state, figure);
  }

  private enemiesInLine(from: Position): Figure[] {
    const key = from.y * this.state.setup.map.width + from.x;
    return keptIn(this.inLine, key, () =>
      this.enemies.filter((enemy) => isClearFor(this.state, this.figure, from, placeOf(enemy))),
    );
  }
}
