import { Heap } from 'heap-js';
import { isFault, type Fault } from './fault';
import { travel, type Mover } from './leg';
import {
  directionOf,
  flatDistance,
  hundredths,
  pointTowards,
  type Body,
  type Place,
  type Vector,
} from './measure';
import type { Prism } from './prism';
import { isOnTable } from './scene';
import { TABLE_LIMITS } from './schema';

/** Where a search should end: `short` inches before a point, at a place that `accepts` allows. */
export interface Goal {
  readonly point: Vector;
  readonly short: number;
  accepts(place: Place): boolean;
}

/** The work that searches may still do, counted in steps and not in time, so that every machine gives one answer. */
export interface Effort {
  left: number;
}

/** A place where a path may bend. */
interface Bend extends Vector {
  /** The unit vector away from what it goes round. Zero if a path may bend here in any way. */
  readonly out: Vector;
  /** The heights at which it has been reached. */
  readonly reached: number[];
}

interface Arrival {
  readonly place: Place;
  readonly cost: number;
  readonly bend: Bend | null;
  readonly previous: Arrival | null;
  readonly legs: number;
}

/** A leg to a bend, or with none to the goal. `arrival` is set once it has been travelled. */
interface Step {
  readonly estimate: number;
  readonly from: Arrival;
  readonly bend: Bend | null;
  readonly arrival: Arrival | null;
}

/** A path rounds a circle on a polygon of 20 sides that just encloses it. */
const SIDE_DEGREES = 18;
const RING = Array.from({ length: 360 / SIDE_DEGREES }, (_, side) => directionOf(side * SIDE_DEGREES));
const HALF_SIDE = directionOf(SIDE_DEGREES / 2);
/** Keeps a bend clear of its obstacle once it is rounded to 0.01". */
const CLEARANCE = 0.008;
/** A shortest path only grazes what it bends round. This is the sine of the steepest angle that counts as a graze. */
const GRAZE = 0.35;
const ANY_WAY: Vector = { x: 0, y: 0 };
/** Travelling a leg is about this much more work than weighing one. */
const LEG_EFFORT = 20;

function bendsAround(centre: Vector, radius: number, directions: readonly Vector[]): Bend[] {
  const far = radius / -HALF_SIDE.y + CLEARANCE;
  return directions.map((out) => {
    return { x: hundredths(centre.x + out.x * far), y: hundredths(centre.y + out.y * far), out, reached: [] };
  });
}

function bendsAroundPrism({ edges }: Prism, radius: number): Bend[] {
  const slack = HALF_SIDE.x + 0.001;
  return edges.flatMap((edge, index) => {
    const before = edges.at(index - 1) ?? edge;
    const outwards = RING.filter(
      ({ x, y }) => x * edge.dx + y * edge.dy <= slack && x * before.dx + y * before.dy >= -slack,
    );
    return bendsAround(edge, radius, outwards);
  });
}

function grazes({ out }: Bend, from: Vector, to: Vector, distance: number): boolean {
  return Math.abs((to.x - from.x) * out.x + (to.y - from.y) * out.y) <= GRAZE * distance;
}

/**
 * A* over the bends round obstacles. It starts on an empty table, travels a leg only when that leg is the most
 * promising, and learns of an obstacle only when a leg meets it. So its work depends on what is in the way, and not on
 * how crowded the rest of the table is.
 */
class Search {
  private readonly steps = new Heap<Step>((a, b) => a.estimate - b.estimate);
  private readonly bends: Bend[] = [];
  private readonly arrivals: Arrival[] = [];
  private readonly met = new Set<Prism | Body | number>();

  constructor(
    private readonly mover: Mover,
    private readonly goal: Goal,
    private readonly limit: number,
    private readonly effort: Effort,
  ) {}

  run(): Place[] | null {
    this.arrive({ place: this.mover.body, cost: 0, bend: null, previous: null, legs: 0 });
    for (let step = this.steps.pop(); step; step = this.effort.left > 0 ? this.steps.pop() : undefined) {
      const { arrival, bend } = step;
      if (!arrival) this.attempt(step);
      else if (!bend) return pathTo(arrival);
      else if (!bend.reached.includes(arrival.place.z)) this.arrive(arrival);
    }
    return null;
  }

  private remaining(from: Vector): number {
    return Math.max(0, flatDistance(from, this.goal.point) - this.goal.short);
  }

  private offer(step: Step): void {
    if (step.estimate <= this.limit) this.steps.push(step);
  }

  private arrive(from: Arrival): void {
    from.bend?.reached.push(from.place.z);
    this.offer({ estimate: from.cost + this.remaining(from.place), from, bend: null, arrival: null });
    if (from.legs + 1 >= TABLE_LIMITS.waypoints) return;
    this.arrivals.push(from);
    this.link(from, this.bends);
  }

  private link(from: Arrival, bends: readonly Bend[]): void {
    const { place } = from;
    this.effort.left -= bends.length;
    for (const bend of bends) {
      if (bend.reached.includes(place.z)) continue;
      const distance = flatDistance(place, bend);
      // The start is exempt: a base in contact with something is inside the polygon round it.
      if (from.bend && !(grazes(from.bend, place, bend, distance) && grazes(bend, place, bend, distance)))
        continue;
      this.offer({ estimate: from.cost + distance + this.remaining(bend), from, bend, arrival: null });
    }
  }

  private attempt({ from, bend }: Step): void {
    if (bend?.reached.includes(from.place.z)) return;
    const { point, short } = this.goal;
    const to = bend ?? (short > 0 ? pointTowards(from.place, point, this.remaining(from.place)) : point);
    this.effort.left -= LEG_EFFORT + (this.mover.scene.bodies.length >> 2);
    const leg = travel(this.mover, from.place, to);
    if (isFault(leg)) {
      this.learnFrom(leg, from.place.z);
      return;
    }
    for (const prism of leg.climbed) this.learnOfPrism(prism);
    if (bend ? leg.fall : !this.goal.accepts(leg.end)) return;
    const arrival = { place: leg.end, cost: from.cost + leg.cost, bend, previous: from, legs: from.legs + 1 };
    this.offer({ estimate: arrival.cost + (bend ? this.remaining(bend) : 0), from, bend, arrival });
  }

  private learnFrom(fault: Fault, z: number): void {
    const { scene, body } = this.mover;
    if (fault.fault === 'TERRAIN') this.learnOfPrism(fault.prism);
    if (fault.fault === 'FIGURE' || fault.fault === 'TOO_CLOSE') {
      const radius = body.radius + fault.body.radius + (fault.fault === 'TOO_CLOSE' ? fault.berth : 0);
      this.learn(fault.body, () => bendsAround(fault.body, radius, RING));
    }
    if (fault.fault === 'EDGE' || fault.fault === 'FALL') {
      // The way on lies over the corners of the roofs at this height.
      const corners = (): Vector[] => scene.prisms.flatMap(({ top, edges }) => (top === z ? edges : []));
      this.learn(z, () => corners().map(({ x, y }) => ({ x, y, out: ANY_WAY, reached: [] })));
    }
  }

  private learnOfPrism(prism: Prism): void {
    this.learn(prism, () => bendsAroundPrism(prism, this.mover.body.radius));
  }

  private learn(obstacle: Prism | Body | number, bendsOf: () => Bend[]): void {
    if (this.met.has(obstacle)) return;
    this.met.add(obstacle);
    const { scene, body } = this.mover;
    const bends = bendsOf().filter(
      (bend) =>
        isOnTable(scene.table, bend, body.radius) &&
        flatDistance(body, bend) + this.remaining(bend) <= this.limit,
    );
    this.bends.push(...bends);
    for (const from of this.arrivals) this.link(from, bends);
  }
}

function pathTo({ place, previous }: Arrival): Place[] {
  return previous ? [...pathTo(previous), place] : [];
}

/** The cheapest path to a goal that costs no more than `limit`, whatever the mover's budget. */
export function searchPath(mover: Mover, goal: Goal, limit: number, effort: Effort): Place[] | null {
  return new Search(mover, goal, limit + 0.005, effort).run();
}
