import { facingOf, logistic, placeOf, sumOf } from '../../../sdk';
import { lootOf, spareRounds } from '../equipment/gear';
import { hasKey, timeLeft, worthOf } from './goals';
import { Routes } from './routes';
import { escapesNeeded, prisonersIn } from '../sequence';
import { woundsLeft, type Figure, type State } from '../state';
import { Threats } from './threats';

/** The share of the loot on the floor that is reckoned to be picked up in time. */
const FLOOR_SHARE = 0.6;

function strengthOf(state: State, figure: Figure): number {
  const rounds = spareRounds(state, figure) + sumOf(figure.hands, (item) => item.rounds);
  const lasting = 0.26 * woundsLeft(figure) + 0.05 * Math.min(8, rounds);
  if (figure.side !== state.sideToAct) return lasting;
  const [threats, here, facing] = [new Threats(state, figure), placeOf(figure), facingOf(figure)];
  const attack = threats.bestAttack(here, facing, figure.actionPointsLeft, false);
  return lasting + 0.044 * attack - 0.025 * threats.danger(here, facing);
}

/** The prisoners need both the heads and the loot. The heads' weights are fitted to games between noisy HEURISTIC bots. */
export function evaluate(state: State, seat: string): number {
  const routes = new Routes(state);
  const party = prisonersIn(state).filter(({ position, escaped }) => position ?? escaped);
  const guards = state.figures.filter(({ side, position }) => side === 'guards' && position);
  const stepsOut = (each: Figure): number => routes.out(hasKey(state, each))(placeOf(each));
  const turnsToSpare = (each: Figure): number =>
    each.escaped ? 99 : (timeLeft(state, each) - stepsOut(each)) / each.actionPoints;
  const ofLastNeeded = [99, ...party.map(turnsToSpare).sort((a, b) => b - a)][escapesNeeded(state)] ?? -99;
  const heads =
    3.9 * Math.tanh(ofLastNeeded / 3) +
    2.45 * Math.log(1 + sumOf(party, (each) => (each.escaped ? 2 * each.health : woundsLeft(each)))) +
    sumOf(party, (each) =>
      each.escaped ? 0 : strengthOf(state, each) - 0.01 * Math.min(40, stepsOut(each)),
    ) -
    2 * Math.log(1 + sumOf(guards, woundsLeft)) -
    sumOf(guards, (guard) => strengthOf(state, guard));
  const lying = FLOOR_SHARE * sumOf(state.floor, ({ item }) => worthOf(state, item));
  const loot = lying + sumOf(party, (each) => lootOf(state, each));
  const { lootTarget } = state.setup;
  const forPrisoners = logistic(heads - 4.5) * (lootTarget > 0 ? logistic((6 * loot) / lootTarget - 4) : 1);
  return seat === 'guards' ? 1 - forPrisoners : forPrisoners;
}
