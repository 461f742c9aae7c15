import { placeOf, sumOf } from '../../../sdk';
import { lootOf } from '../equipment/gear';
import { hasKey, timeLeft, worthOf } from './goals';
import { Routes } from './routes';
import { escapesNeeded, prisonersIn } from '../sequence';
import { woundsLeft, type Figure, type State } from '../state';

/** The wounds that one guard is reckoned to deal, over all the prisoners, in a turn. */
const WOUNDS_A_TURN = 0.2;
/** The share of the loot on the floor that is reckoned to be picked up in time. */
const FLOOR_SHARE = 0.4;

/** An S-curve from 0 to 1. */
function squash(lead: number): number {
  return 0.5 + lead / (2 * Math.sqrt(1 + lead * lead));
}

/** The prisoners need both the heads and the loot, so their prospect is the product of the two. */
export function evaluate(state: State, seat: string): number {
  const routes = new Routes(state);
  const prisoners = prisonersIn(state);
  const inside = prisoners.filter(({ status }) => status === 'ACTIVE').length;
  const guards = state.figures.filter(({ side, status }) => side === 'guards' && status === 'ACTIVE');
  const fire = WOUNDS_A_TURN * sumOf(guards, (guard) => 0.5 + woundsLeft(guard) / (2 * guard.health));

  const chanceToEscape = (prisoner: Figure): number => {
    if (prisoner.status !== 'ACTIVE') return prisoner.escaped ? 1 : 0;
    const steps = routes.out(hasKey(state, prisoner))(placeOf(prisoner));
    const turnsToSpare = (timeLeft(state, prisoner) - steps) / prisoner.actionPoints;
    const woundsOnTheWay = (fire / inside) * (steps / prisoner.actionPoints);
    return (squash(turnsToSpare + 0.5) * woundsLeft(prisoner)) / (woundsLeft(prisoner) + woundsOnTheWay);
  };

  let heads = 0;
  let loot = inside > 0 ? FLOOR_SHARE * sumOf(state.floor, ({ item }) => worthOf(state, item)) : 0;
  for (const prisoner of prisoners) {
    const chance = chanceToEscape(prisoner);
    heads += chance;
    loot += chance * lootOf(state, prisoner);
  }
  const { lootTarget } = state.setup;
  const enoughLoot = lootTarget === 0 ? 1 : squash((3 * (loot + 0.5 - lootTarget)) / lootTarget + 0.5);
  const forPrisoners = squash(heads + 0.5 - escapesNeeded(state)) * enoughLoot;
  return seat === 'guards' ? 1 - forPrisoners : forPrisoners;
}
