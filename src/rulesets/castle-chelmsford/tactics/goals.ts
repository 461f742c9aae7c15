import { enemiesOf, NO_WAY, placeOf, samePlace, sumOf, withId, type Position } from '../../../sdk';
import { carriedFor, lootOf, profileOf, spareRounds } from '../equipment/gear';
import { SYMBOL, terrainAt, wouldEscape } from '../map';
import { Routes, type Route } from './routes';
import { prisonersIn } from '../sequence';
import type { Figure, Item, State } from '../state';
import { D6 } from '../tables';

/** The extra steps that a prisoner will take for something that the escape can do without. */
const SHORT_DETOUR = 2;

export function hasKey(state: State, figure: Figure): boolean {
  return carriedFor(state, figure, 'KEY').length > 0;
}

/** The action points that a figure has left in the whole game. */
export function timeLeft({ setup, turn }: State, figure: Figure): number {
  return figure.actionPointsLeft + (setup.turns - turn) * figure.actionPoints;
}

/** What an item on the floor scores: for a chest, on average. */
export function worthOf(state: State, item: Item): number {
  const { use, value } = profileOf(state, item);
  const { setup } = state;
  return use === 'CHEST' ? sumOf(setup.lootTable, (id) => withId(setup.profiles, id).value) / D6 : value;
}

interface Errand {
  readonly prisoner: Figure;
  readonly position: Position;
  readonly worth: number;
  /** The steps that it adds to the prisoner's way out, and the steps to it. */
  readonly detour: number;
  readonly distance: number;
}

function errandsOf(state: State, routes: Routes, prisoner: Figure): Errand[] {
  const key = hasKey(state, prisoner);
  const here = placeOf(prisoner);
  const direct = routes.out(key)(here);
  const fromHere = routes.to(here, key);
  const dry = spareRounds(state, prisoner) === 0;
  return state.floor.flatMap(({ position, item }) => {
    const { use } = profileOf(state, item);
    const worth = worthOf(state, item);
    const wanted = worth > 0 || (use === 'ROUNDS' && dry) || (use === 'HEAL' && prisoner.wounds > 0);
    if (!wanted && (use !== 'KEY' || key)) return [];
    if (use !== 'LOOT' && wouldEscape(state, prisoner, position)) return [];
    const distance = fromHere(position);
    const whole = distance + routes.out(key || use === 'KEY')(position);
    // A key is wanted for the short cut that it opens. The last two points allow for a door or a turn on the way.
    if ((!wanted && whole >= direct) || whole + 2 > timeLeft(state, prisoner)) return [];
    return [{ prisoner, position, worth, detour: whole - direct, distance }];
  });
}

/** Sends the best placed prisoners for loot until there is enough, and the rest out. */
function planEscape(state: State, routes: Routes): Map<Figure, Route> {
  const party = prisonersIn(state);
  const inside = party.filter(({ status }) => status === 'ACTIVE');
  let wanted = state.setup.lootTarget - sumOf(party, (prisoner) => lootOf(state, prisoner));
  const errands = inside.flatMap((prisoner) => errandsOf(state, routes, prisoner));
  const effort = ({ detour, distance, worth }: Errand): number => (detour + distance / 2) / (1 + worth);
  const plan = new Map<Figure, Route>();
  const claimed: Position[] = [];
  for (const { prisoner, position, worth, detour } of errands.sort((a, b) => effort(a) - effort(b))) {
    if (plan.has(prisoner) || claimed.some((square) => samePlace(square, position))) continue;
    if (detour > SHORT_DETOUR && (wanted <= 0 || worth === 0)) continue;
    plan.set(prisoner, routes.to(position, hasKey(state, prisoner)));
    claimed.push(position);
    wanted -= worth;
  }
  for (const prisoner of inside)
    if (!plan.has(prisoner)) plan.set(prisoner, routes.out(hasKey(state, prisoner)));
  return plan;
}

/** Each guard hunts the prisoner who is nearest to it and to getting out. It leaves the locks as they are. */
function planHunt(state: State, routes: Routes): Map<Figure, Route> {
  const plan = new Map<Figure, Route>();
  for (const guard of state.figures) {
    if (guard.side !== 'guards' || guard.actionPointsLeft === 0) continue;
    let least = NO_WAY;
    for (const prisoner of enemiesOf(state, guard)) {
      const route = routes.to(placeOf(prisoner), false);
      const remoteness = route(placeOf(guard)) + routes.out(true)(placeOf(prisoner)) / 2;
      if (remoteness >= least) continue;
      least = remoteness;
      plan.set(guard, route);
    }
  }
  return plan;
}

/** Where each figure of the acting side should be heading. */
export function goalsOf(state: State): ReadonlyMap<Figure, Route> {
  // A friend that has spent its points in a doorway blocks it for the rest of the turn.
  const jammed = state.figures.flatMap(({ side, position, actionPointsLeft }) =>
    side === state.sideToAct &&
    actionPointsLeft === 0 &&
    position &&
    terrainAt(state, position.x, position.y) === SYMBOL.open
      ? [position]
      : [],
  );
  const routes = new Routes(state, jammed);
  return state.sideToAct === 'prisoners' ? planEscape(state, routes) : planHunt(state, routes);
}
