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
import { spanOver, type Prism } from './prism';
import { isOnTable } from './scene';
import { TABLE_LIMITS } from './schema';

/** Where a search should end: `short` inches before a point, at a place that `accepts` allows. */
export interface Goal {
  readonly point: Vector;
  readonly short: number;
  /** Above 1, the search makes for the goal sooner, and may find a path that many times too long. It needs no limit. */
  readonly haste?: number;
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

/** A path rounds a circle on a regular polygon that just encloses it. */
export interface Ring {
  readonly corners: readonly Vector[];
  /** The direction of half the angle that a side spans. */
  readonly halfSide: Vector;
}

function ringOf(sides: number): Ring {
  const corners = Array.from({ length: sides }, (_, side) => directionOf((side * 360) / sides));
  return { corners, halfSide: directionOf(180 / sides) };
}

/** On a curve, the first adds up to 2% or so to the length. The second adds little but the clearance, for more work. */
export const COARSE: Ring = ringOf(20);
export const FINE: Ring = ringOf(60);

/** Keeps a bend clear of its obstacle once it is rounded to 0.01". */
const CLEARANCE = 0.008;
/** A shortest path only grazes what it bends round. Rounding can steepen the sine of that angle by this much. */
const GRAZE_SLACK = 0.2;
const ANY_WAY: Vector = { x: 0, y: 0 };
/** Travelling a leg is about this much more work than weighing one. */
const LEG_EFFORT = 20;

function bendsAround(centre: Vector, radius: number, { corners, halfSide }: Ring): Bend[] {
  const far = radius / -halfSide.y + CLEARANCE;
  return corners.map((out) => {
    return { x: hundredths(centre.x + out.x * far), y: hundredths(centre.y + out.y * far), out, reached: [] };
  });
}

function bendsAroundPrism({ edges }: Prism, radius: number, { corners, halfSide }: Ring): Bend[] {
  const slack = halfSide.x + 0.001;
  return edges.flatMap((edge, index) => {
    const before = edges.at(index - 1) ?? edge;
    const outwards = corners.filter(
      ({ x, y }) => x * edge.dx + y * edge.dy <= slack && x * before.dx + y * before.dy >= -slack,
    );
    return bendsAround(edge, radius, { corners: outwards, halfSide });
  });
}

function grazes({ out }: Bend, from: Vector, to: Vector, most: number): boolean {
  return Math.abs((to.x - from.x) * out.x + (to.y - from.y) * out.y) <= most;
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
  /** The pieces met by a figure that keeps to one level. Most legs end on one of these, and need not be travelled. */
  private readonly walls: Prism[] = [];
  private readonly met = new Set<Prism | Body | number>();

  constructor(
    private readonly mover: Mover,
    private readonly goal: Goal,
    private readonly limit: number,
    private readonly effort: Effort,
    private readonly ring: Ring,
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

  private guess(from: Vector): number {
    return this.remaining(from) * (this.goal.haste ?? 1);
  }

  private offer(step: Step): void {
    if (step.estimate <= this.limit) this.steps.push(step);
  }

  private arrive(from: Arrival): void {
    from.bend?.reached.push(from.place.z);
    this.offer({ estimate: from.cost + this.guess(from.place), from, bend: null, arrival: null });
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
      const most = distance * (this.ring.halfSide.x + GRAZE_SLACK);
      // The start is exempt: a base in contact with something is inside the polygon round it.
      if (from.bend && !(grazes(from.bend, place, bend, most) && grazes(bend, place, bend, most))) continue;
      this.offer({ estimate: from.cost + distance + this.guess(bend), from, bend, arrival: null });
    }
  }

  private attempt({ from, bend }: Step): void {
    if (bend?.reached.includes(from.place.z)) return;
    const { point, short } = this.goal;
    const to = bend ?? (short > 0 ? pointTowards(from.place, point, this.remaining(from.place)) : point);
    const { scene, body } = this.mover;
    this.effort.left -= LEG_EFFORT;
    for (const wall of this.walls) if (spanOver(wall, body.radius, from.place, to)) return;
    this.effort.left -= (scene.bodies.length + scene.prisms.length) >> 2;
    const leg = travel(this.mover, from.place, to);
    if (isFault(leg)) {
      this.learnFrom(leg, from.place.z);
      return;
    }
    for (const prism of leg.climbed) this.learnOfPrism(prism);
    if (bend ? leg.fall : !this.goal.accepts(leg.end)) return;
    const arrival = { place: leg.end, cost: from.cost + leg.cost, bend, previous: from, legs: from.legs + 1 };
    this.offer({ estimate: arrival.cost + (bend ? this.guess(bend) : 0), from, bend, arrival });
  }

  private learnFrom(fault: Fault, z: number): void {
    const { scene, body, gait } = this.mover;
    if (fault.fault === 'TERRAIN') {
      if (gait.climb === null && gait.drop === null) this.walls.unshift(fault.prism);
      this.learnOfPrism(fault.prism);
    }
    if (fault.fault === 'FIGURE' || fault.fault === 'TOO_CLOSE') {
      const radius = body.radius + fault.body.radius + (fault.fault === 'TOO_CLOSE' ? fault.berth : 0);
      this.learn(fault.body, () => bendsAround(fault.body, radius, this.ring));
    }
    if (fault.fault === 'EDGE' || fault.fault === 'FALL') {
      // The way on lies over the corners of the roofs at this height.
      const corners = (): Vector[] => scene.prisms.flatMap(({ top, edges }) => (top === z ? edges : []));
      this.learn(z, () => corners().map(({ x, y }) => ({ x, y, out: ANY_WAY, reached: [] })));
    }
  }

  private learnOfPrism(prism: Prism): void {
    this.learn(prism, () => bendsAroundPrism(prism, this.mover.body.radius, this.ring));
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
export function searchPath(
  mover: Mover,
  goal: Goal,
  limit: number,
  effort: Effort,
  ring: Ring = COARSE,
): Place[] | null {
  return new Search(mover, goal, limit + 0.005, effort, ring).run();
}
