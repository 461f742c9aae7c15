import type { FieldLimits } from '../../kernel/actions';
import type { Position } from '../../kernel/schema';
import { LOOSE, SNUG, type Slack } from './arc';
import { isFault, type Fault } from './fault';
import { isHopeless } from './hopeless';
import { slideOf } from './leg';
import { keepsLevel, WALKING, type Mover } from './mover';
import { flatDistance, hundredths, lengthOf, movedTo, rangeBetween, type Place } from './measure';
import { checkPath, type Route } from './path';
import { faultOfStanding, settle, surfacesAt } from './scene';
import { TABLE_LIMITS } from './schema';
import { searchWay, type Effort, type Goal, type Way } from './search';
import { waypointsOf } from './waypoints';

/** What `MOVE_FIELDS` parse to. */
export interface MoveOrder {
  readonly path?: readonly Position[];
  readonly to?: Position;
}

/** Enough for a maze or a crowd, and still a matter of milliseconds. */
export const ROUTE_EFFORT = 400_000;

const NEAR_MISS = 1.5;

/** Waypoints add about 0.01" to a way for each radian that it turns. This is more than any move comes to. */
const MOST_EXCESS = 0.25;

/** Why no path at all can end at a point. */
function faultOfDestination(mover: Mover, to: Position): Fault | null {
  const at = settle(mover.scene, mover.body, to);
  return isFault(at) ? at : faultOfBerth(mover, at);
}

function faultOfBerth(mover: Mover, at: Place): Fault | null {
  if (!mover.berth) return null;
  const there = movedTo(mover.body, at);
  for (const { body, berth } of slideOf(mover).obstacles.figures.things) {
    if (berth === 0 || Math.abs(body.x - there.x) > body.radius + there.radius + berth + 0.01) continue;
    const range = rangeBetween(there, body);
    if (range < berth && range < rangeBetween(mover.body, body))
      return { fault: 'TOO_CLOSE', at, body, berth };
  }
  return null;
}

function exactly({ scene, body }: Mover, to: Position, slack: Slack): Goal {
  const accepts = (place: Place): boolean =>
    (to.z ?? place.z) === place.z && !faultOfStanding(scene, movedTo(body, place));
  // Other searches share their effort, so how soon one gives up would show in the next.
  return {
    point: to,
    short: 0,
    haste: 1,
    slack,
    accepts,
    isHopeless: slack === LOOSE ? isHopeless : undefined,
  };
}

/** The shortest way to a point, if the budget covers it. It wastes no work on the reason why not. */
export function wayWithin(mover: Mover, to: Position, effort: Effort, slack = SNUG): Way | null {
  const budget = hundredths(mover.budget);
  if (hundredths(flatDistance(mover.body, to)) > budget || faultOfDestination(mover, to)) return null;
  const way = searchWay(mover, exactly(mover, to, slack), budget + 0.005, effort);
  return way && hundredths(way.cost) <= budget ? way : null;
}

/** The same where it is a straight line on one level, as most are, without setting a search up. */
function straightWay(mover: Mover, to: Position): Way | null {
  const { body, budget } = mover;
  const slide = slideOf(mover).from({ x: body.x, y: body.y, z: body.z });
  if (!slide.to(to.x, to.y) || slide.drop > 0 || slide.z !== body.z || (to.z ?? body.z) !== body.z)
    return null;
  const way = { place: slide.place(), cost: slide.cost, drop: 0, corners: [] };
  const isLegal =
    hundredths(way.cost) <= hundredths(budget) &&
    !faultOfDestination(mover, way.place) &&
    (to.z !== undefined || !faultOfDestination(mover, to));
  return isLegal ? way : null;
}

/** A move to a point that can be listed as a `path`: it has few waypoints, and is paid for by their length. */
export function routeWithin(
  mover: Mover,
  to: Position,
  effort: Effort = { left: ROUTE_EFFORT },
): Route | null {
  const way = wayWithin(mover, to, effort, LOOSE);
  const path = way && waypointsOf(mover, way);
  const route = path && path.length <= TABLE_LIMITS.waypoints && checkPath(mover, path);
  return route && !isFault(route) ? route : null;
}

/**
 * A way is paid for by the length of its true curves, which no waypoints can beat. So its `path`, which has corners and is
 * rounded, may measure a hair more than its `cost`.
 */
function routeAlong(mover: Mover, way: Way): Route {
  const path = waypointsOf(mover, way) ?? [...way.corners, way.place];
  return { path, to: way.place, cost: hundredths(way.cost), drop: hundredths(way.drop) };
}

/** The shortest legal move to a point. Without `z`, it ends on whichever surface there is the cheapest to reach. */
export function routeTo(mover: Mover, to: Position): Route | Fault {
  const effort = { left: ROUTE_EFFORT };
  const way = straightWay(mover, to) ?? wayWithin(mover, to, effort);
  if (way) return routeAlong(mover, way);
  const fault = faultOfDestination(mover, to);
  if (fault) return fault;
  // A near miss is measured exactly. For the rest, or if the work ran out, the quicker search of listed moves will do,
  // and failing that a way that keeps to one level, which has no roofs to weigh.
  const level = { ...mover, gait: { ...mover.gait, ...WALKING } };
  const longer =
    searchWay(mover, exactly(mover, to, SNUG), NEAR_MISS * mover.budget, effort) ??
    searchWay(mover, exactly(mover, to, LOOSE), Infinity, { left: ROUTE_EFFORT }) ??
    (keepsLevel(mover.gait)
      ? null
      : searchWay(level, exactly(mover, to, SNUG), mover.budget + 0.005, { left: ROUTE_EFFORT }));
  if (longer) {
    const cost = hundredths(longer.cost);
    return cost > hundredths(mover.budget)
      ? { fault: 'TOO_LONG', cost, budget: mover.budget }
      : routeAlong(mover, longer);
  }
  // With no way round, what stops the straight line is the most useful thing to say.
  const straight = checkPath(mover, [to]);
  return isFault(straight) && straight.fault === 'NO_SURFACE' ? { fault: 'NO_PATH', at: to } : straight;
}

/** Whether a path is a route's very waypoints, as a client sends them back from the move's event. */
function traces(path: readonly Position[], route: Route): boolean {
  const isGiven = ({ x, y, z }: Place, index: number): boolean => {
    const given = path[index];
    return given?.x === hundredths(x) && given.y === hundredths(y) && (given.z ?? z) === z;
  };
  return route.path.length === path.length && route.path.every(isGiven);
}

/** The move `to` the end of a path that the path traces, if there is one. */
function ownRoute(mover: Mover, path: readonly Position[]): Route | null {
  const end = path.at(-1);
  if (!end || path.length === 1) return null;
  // Where there is a choice of surfaces, naming one can change which of two equal ways is found.
  for (const to of surfacesAt(mover.scene, end).length > 1 ? [end, { x: end.x, y: end.y }] : [end]) {
    const route = routeTo(mover, to);
    if (!isFault(route) && traces(path, route)) return route;
  }
  return null;
}

/**
 * Judges a move as a client gives it. The referee's own waypoints are never refused or dearer than the move that they
 * trace. A game that charges in steps gives the `price` of some inches, so that they are looked for only where it matters.
 */
export function planMove(
  mover: Mover,
  { path, to }: MoveOrder,
  price: (inches: number) => number = () => 0,
): Route | Fault {
  if (to && !path) return routeTo(mover, to);
  if (to || !path) return { fault: 'PATH_OR_TO' };
  const route = checkPath(mover, path);
  const matters = isFault(route) || price(route.cost - MOST_EXCESS) < price(route.cost);
  return (matters && ownRoute(mover, path)) || route;
}

/** A route as the fields of a listed action: `to` where it is a straight line on one level, and otherwise `path`. */
export function orderOf({ body }: Mover, { path, to, cost }: Route): MoveOrder {
  const plain =
    path.length === 1 && to.z === body.z && cost === hundredths(lengthOf(to.x - body.x, to.y - body.y));
  // The route may be listed again, so an action gets points of its own.
  return plain ? { to: copyOf(to) } : { path: path.map(copyOf) };
}

function copyOf({ x, y, z }: Place): Place {
  return { x, y, z };
}

/** The orders for those of a mover's routes whose ends the game `allows`. `planMove` would pass each, and need not be asked. */
export function ordersOf(
  mover: Mover,
  routes: readonly Route[],
  allows?: (end: Place) => boolean,
): MoveOrder[] {
  const orders: MoveOrder[] = [];
  for (const route of routes) {
    const order = orderOf(mover, route);
    // A `to` is held to the rounded range, which a leg can just miss.
    const isTooClose = order.to && faultOfBerth(mover, route.to);
    if (!isTooClose && allows?.(route.to) !== false) orders.push(order);
  }
  return orders;
}

/** JSON Schema that narrows a `Point` to the square of `inches` each way about a centre. */
export function pointLimits({ x, y }: Position, inches: number): object {
  const range = (middle: number): object => ({
    type: 'number',
    minimum: Math.max(0, hundredths(middle - inches - 0.01)),
    maximum: hundredths(middle + inches + 0.01),
  });
  return { type: 'object', properties: { x: range(x), y: range(y), z: { type: 'number', minimum: 0 } } };
}

/** The limits of `MOVE_FIELDS`, for an action's `form`. */
export function moveLimits({ body, budget }: Mover): FieldLimits {
  const point = { ...pointLimits(body, budget), required: ['x', 'y'] };
  const description = `A move of at most ${hundredths(budget)}" from ${body.x},${body.y}. Give "path" or "to".`;
  return { to: { ...point, description }, path: { items: point, description } };
}
