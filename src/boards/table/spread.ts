import type { Position } from '../../kernel/schema';
import { LOOSE } from './arc';
import { isHopeless } from './hopeless';
import type { Mover } from './mover';
import {
  flatDistance,
  HAIR,
  lengthOf,
  movedTo,
  pointAhead,
  pointTowards,
  type Body,
  type Place,
  type Vector,
} from './measure';
import { routeWithin } from './move';
import { furthestAlong, type Route } from './path';
import { besideEdges, distanceTo, isFarFromPoint, type Prism } from './prism';
import { recalled } from './recent';
import { faultOfStanding, sharesHeight } from './scene';
import { TABLE_LIMITS } from './schema';
import { searchWay } from './search';
import { spanNear } from './sweep';
import { waypointsOf } from './waypoints';

/** What a figure might want to move for. Of each list only the nearest few count. */
export interface Interests {
  /** Figures to close with: into base contact where the budget and the berth allow. */
  readonly figures?: readonly Body[];
  /** Points to head for, such as objectives. */
  readonly points?: readonly Position[];
  /** Figures to put terrain in the way of. */
  readonly threats?: readonly Body[];
}

const MOST = { figures: 6, points: 6, threats: 2, shelters: 3 } as const;
const COMPASS = [0, 45, 90, 135, 180, 225, 270, 315];
/** A listed move need only be useful, so its search gives up early. */
const EFFORT = 6000;
const HASTE = 1.2;
/** Well within base contact, and safe from rounding. */
const GAP = 0.02;

export function nearest<T extends Vector>(from: Vector, things: readonly T[], most: number): T[] {
  return least(things, (thing) => flatDistance(from, thing), most);
}

/** The few things of least finite measure, in its order. Of equals, the earlier comes first. */
function least<T>(things: readonly T[], measureOf: (thing: T) => number, most: number): T[] {
  const kept: T[] = [];
  const measures: number[] = [];
  for (const thing of things) {
    const measure = measureOf(thing);
    let index = kept.length;
    while (index > 0 && measure < (measures[index - 1] ?? 0)) index--;
    if (index >= most || measure === Infinity) continue;
    for (let later = Math.min(kept.length, most - 1); later > index; later--) {
      kept[later] = kept[later - 1] ?? thing;
      measures[later] = measures[later - 1] ?? measure;
    }
    kept[index] = thing;
    measures[index] = measure;
  }
  return kept;
}

function wayTowards(mover: Mover, point: Position, short: number): Route | null {
  const { scene, body, gait } = mover;
  const distance = flatDistance(body, point) - short;
  if (distance < GAP) return null;
  const level = gait.climb === null ? undefined : point.z;
  const accepts = (place: Place): boolean =>
    (level ?? place.z) === place.z && !faultOfStanding(scene, movedTo(body, place));
  const goal = { point, short, haste: HASTE, slack: LOOSE, accepts, isHopeless };
  const way = searchWay(mover, goal, Infinity, { left: EFFORT });
  const path = way && waypointsOf(mover, way, accepts)?.slice(0, TABLE_LIMITS.waypoints);
  return furthestAlong(mover, path ?? [pointTowards(body, point, distance)]);
}

function wayTo(mover: Mover, point: Position): Route | null {
  return routeWithin(mover, point, { left: EFFORT });
}

function straightTowards(mover: Mover, point: Position): Route | null {
  return furthestAlong(mover, [point]);
}

/** As far as the budget goes along the shortest way to within `short` inches of a point, centre to centre. */
export function headFor(mover: Mover, point: Position, short = 0): Route | null {
  return recalled(wayTowards, mover, point, short);
}

/** Towards another figure, and into base contact with it if that is in reach and allowed. */
export function closeWith(mover: Mover, other: Body): Route | null {
  return headFor(mover, other, mover.body.radius + other.radius + (mover.berth?.(other) ?? 0) + GAP);
}

/** The spot that touches a piece on the side away from a threat. */
function behind(prism: Prism, threat: Vector, radius: number): Vector | null {
  const distance = flatDistance(threat, prism.centre);
  const span = distance > 0 && spanNear(prism, radius + GAP, threat, prism.centre);
  return span ? pointTowards(threat, prism.centre, distance * span.leave) : null;
}

/** The nearest few of some pieces, of those that a figure could come up against on its level. */
export function nearestPrisms({ body, budget }: Mover, prisms: readonly Prism[], most: number): Prism[] {
  const reach = budget + body.radius;
  const distanceOf = (prism: Prism): number => {
    if (isFarFromPoint(prism, body.x, body.y, reach + HAIR)) return Infinity;
    const distance = sharesHeight(body.z, body.height, prism.base, prism.top)
      ? distanceTo(prism, body)
      : Infinity;
    return distance <= reach ? distance : Infinity;
  };
  return least(prisms, distanceOf, most);
}

/** Into contact with the nearest side of a piece, if that is in reach. */
export function upTo(mover: Mover, prism: Prism): Route | null {
  const [spot] = besideEdges(prism, mover.body, mover.body.radius + GAP);
  return spot ? recalled(wayTo, mover, spot) : null;
}

function intoCover(mover: Mover, threats: readonly Body[]): (Route | null)[] {
  const { scene, body } = mover;
  const routes: (Route | null)[] = [];
  for (const shelter of nearestPrisms(mover, scene.prisms, MOST.shelters)) {
    for (const threat of threats) {
      const spot = behind(shelter, threat, body.radius);
      routes.push(spot && recalled(wayTo, mover, spot));
    }
  }
  return routes;
}

/** Routes without the gaps, and without those that end within a quarter of an inch of an earlier one. */
export function distinctRoutes(routes: readonly (Route | null)[]): Route[] {
  const kept: Route[] = [];
  for (const route of routes) {
    if (!route || route.cost === 0) continue;
    const { x, y, z } = route.to;
    let isNew = true;
    for (const { to } of kept)
      isNew &&= Math.abs(x - to.x) > 0.25 || to.z !== z || lengthOf(x - to.x, y - to.y) >= 0.25;
    if (isNew) kept.push(route);
  }
  return kept;
}

/** A sample of legal moves: towards figures and points, behind cover, and round the compass. At most 26. */
export function spreadOfMoves(mover: Mover, { figures = [], points = [], threats = [] }: Interests): Route[] {
  const { body, budget } = mover;
  if (budget <= 0) return [];
  const routes = nearest(body, figures, MOST.figures).map((other) => closeWith(mover, other));
  for (const point of nearest(body, points, MOST.points)) routes.push(headFor(mover, point));
  for (const route of intoCover(mover, nearest(body, threats, MOST.threats))) routes.push(route);
  for (const facing of COMPASS)
    routes.push(recalled(straightTowards, mover, pointAhead(body, facing, budget)));
  return distinctRoutes(routes);
}
