import type { FieldLimits } from '../../kernel/actions';
import type { Position } from '../../kernel/schema';
import { isFault, type Fault } from './fault';
import type { Mover } from './leg';
import { flatDistance, hundredths, movedTo, rangeBetween, type Place } from './measure';
import { checkPath, type Route } from './path';
import { faultOfStanding, settle } from './scene';
import { COARSE, FINE, searchPath, type Effort, type Goal, type Ring } from './search';

/** What `MOVE_FIELDS` parse to. */
export interface MoveOrder {
  readonly path?: readonly Position[];
  readonly to?: Position;
}

/** Enough for a maze or a crowd, and still a matter of milliseconds. */
export const ROUTE_EFFORT = 400_000;

const NEAR_MISS = 1.03;

/** Why no path at all can end at a point. */
function faultOfDestination({ scene, body, berth }: Mover, to: Position): Fault | null {
  const at = settle(scene, body, to);
  if (isFault(at)) return at;
  if (!berth) return null;
  const there = movedTo(body, at);
  const crowded = scene.bodies.find(
    (other) =>
      other.id !== body.id && rangeBetween(there, other) < Math.min(berth(other), rangeBetween(body, other)),
  );
  return crowded ? { fault: 'TOO_CLOSE', at, body: crowded, berth: berth(crowded) } : null;
}

function exactly({ scene, body }: Mover, to: Position): Goal {
  const accepts = (place: Place): boolean =>
    (to.z ?? place.z) === place.z && !faultOfStanding(scene, movedTo(body, place));
  return { point: to, short: 0, accepts };
}

/** The shortest legal move to a point, or null. It wastes no work on the reason. */
export function routeWithin(
  mover: Mover,
  to: Position,
  effort: Effort = { left: ROUTE_EFFORT },
): Route | null {
  if (hundredths(flatDistance(mover.body, to)) > mover.budget || faultOfDestination(mover, to)) return null;
  const search = (limit: number, ring: Ring): Route | Fault | null => {
    const path = searchPath(mover, exactly(mover, to), limit, effort, ring);
    return path && checkPath(mover, path);
  };
  // Only a move that is a little too long is worth the work of hugging the corners.
  const coarse = search(mover.budget * NEAR_MISS, COARSE);
  const route = coarse && isFault(coarse) ? search(mover.budget, FINE) : coarse;
  return route && !isFault(route) ? route : null;
}

/** The shortest legal move to a point. Without `z`, it ends on whichever surface there is the cheapest to reach. */
export function routeTo(mover: Mover, to: Position): Route | Fault {
  const route = routeWithin(mover, to) ?? faultOfDestination(mover, to);
  if (route) return route;
  const longer = searchPath(mover, exactly(mover, to), Infinity, { left: ROUTE_EFFORT });
  if (longer) return checkPath(mover, longer);
  // With no way round, what stops the straight line is the most useful thing to say.
  const straight = checkPath(mover, [to]);
  return isFault(straight) && straight.fault === 'NO_SURFACE' ? { fault: 'NO_PATH', at: to } : straight;
}

/** Judges a move as a client gives it. */
export function planMove(mover: Mover, { path, to }: MoveOrder): Route | Fault {
  if (path && !to) return checkPath(mover, path);
  return to && !path ? routeTo(mover, to) : { fault: 'PATH_OR_TO' };
}

/** A route as the fields of a listed action: `to` where it is a straight line on one level, and otherwise `path`. */
export function orderOf({ body }: Mover, { path, to, cost }: Route): MoveOrder {
  const plain = path.length === 1 && to.z === body.z && cost === hundredths(flatDistance(body, to));
  return plain ? { to } : { path };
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
