import { Heap } from 'heap-js';
import { arcOf, costOfHeight, SNUG, travelArc, type Arc, type Curve, type Slack } from './arc';
import { isFault, type Fault } from './fault';
import { clearanceFrom, keepsLevel, LANDING_ROOM, travel, type Mover } from './leg';
import { flatDistance, HAIR, type Body, type Place, type Vector } from './measure';
import {
  crossings,
  headingWithin,
  isOpenAt,
  NUDGE,
  pivotAt,
  pivotsAtCorners,
  pivotsRound,
  pointOn,
  tangent,
  turningPoints,
  type Outline,
  type Pivot,
} from './pivot';
import { distanceTo, spanOver, type Prism } from './prism';

/** Where a search should end: `short` inches before a point, at a place that `accepts` allows. */
export interface Goal {
  readonly point: Vector;
  readonly short: number;
  /** Above 1, the search makes for the goal sooner, and may find a way that is not the shortest. It needs no limit. */
  readonly haste?: number;
  readonly slack: Slack;
  accepts(place: Place): boolean;
}

/** The work that searches may still do, counted in steps and not in time, so that every machine gives one answer. */
export interface Effort {
  left: number;
}

/** A path of arcs and straight lines. */
export interface Way {
  readonly place: Place;
  /** With each arc at its true length, and not rounded. */
  readonly cost: number;
  readonly drop: number;
  /** Those of a legal polygon that follows it, without its two ends. They are not rounded either. */
  readonly corners: readonly Place[];
}

/** A way that has just touched a pivot. */
interface Arrival extends Way {
  readonly pivot: Pivot;
  readonly heading: Vector;
  /** The least angle that is known to be too far to go on round the pivot. */
  stuck: number;
}

/** An arc, and then a straight line to a pivot. `arrival` is set once they have been travelled. */
interface Step {
  readonly estimate: number;
  readonly from: Arrival;
  readonly arc: Arc;
  readonly pivot: Pivot;
  readonly to: Vector;
  readonly arrival: Arrival | null;
}

/** Travelling a leg is about this much more work than weighing one. */
const LEG_EFFORT = 20;
/** About how often an arc is halved before it is known to be shut. */
const HALVINGS = 10;
const NORTH: Vector = { x: 0, y: -1 };

/**
 * A* over the tangents between obstacles. It starts on an empty table, travels a step only when that step is the most
 * promising, and learns of an obstacle only when a step meets it. So its work depends on what is in the way, and not on
 * how crowded the rest of the table is.
 */
class Search {
  private readonly steps = new Heap<Step>((a, b) => a.estimate - b.estimate);
  private readonly pivots = new Map<Pivot, Arrival[]>();
  private readonly arrivals: Arrival[] = [];
  /** The pieces met by a figure that keeps to one level. Most legs end on one of these, and need not be travelled. */
  private readonly walls: Prism[] = [];
  private readonly met = new Set<Prism | string>();
  private readonly end: Pivot;
  private readonly keepsLevel: boolean;
  /** The pieces whose tops may be of use, once going straight has failed. */
  private roofs: readonly Prism[] | null = null;

  constructor(
    private readonly mover: Mover,
    private readonly goal: Goal,
    private readonly limit: number,
    private readonly effort: Effort,
  ) {
    this.end = pivotAt(goal.point);
    this.keepsLevel = keepsLevel(mover.gait);
  }

  run(): Way | null {
    const place = this.mover.body;
    this.arrive({
      place,
      cost: 0,
      drop: 0,
      corners: [],
      pivot: pivotAt(place),
      heading: NORTH,
      stuck: Infinity,
    });
    for (let step = this.steps.pop(); step; step = this.effort.left > 0 ? this.steps.pop() : undefined) {
      const { arrival } = step;
      if (!arrival) this.attempt(step);
      else if (arrival.pivot === this.end) return arrival;
      else if (!this.isBettered(arrival.pivot, arrival.heading, arrival.place.z, arrival.cost))
        this.arrive(arrival);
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

  /** Whether an earlier arrival at a pivot can go on round it to the same place, for no more. */
  private isBettered(pivot: Pivot, heading: Vector, z: number, cost: number): boolean {
    return (this.pivots.get(pivot) ?? []).some((other) => {
      const arc = arcOf(pivot, other.heading, heading);
      const spare = cost + HAIR - other.cost;
      if (other.place.z !== z || pivot.radius * arc.angle > spare) return false;
      const curve = this.goRound(other, arc);
      return curve?.end.z === z && curve.cost <= spare;
    });
  }

  private arrive(from: Arrival): void {
    this.pivots.get(from.pivot)?.push(from);
    this.arrivals.push(from);
    this.linkToGoal(from);
    this.link(from, this.pivots.keys());
  }

  private linkToGoal(from: Arrival): void {
    const { point, short } = this.goal;
    const { pivot } = from;
    const distance = flatDistance(pivot, point);
    const endsOnArc =
      short > 0 && pivot.radius > 0 && distance * distance < pivot.radius * pivot.radius + short * short;
    const heading = endsOnArc ? headingWithin(pivot, point, short) : tangent(pivot, this.end);
    if (!heading && pivot.radius > 0) return;
    const start = pointOn(pivot, heading ?? NORTH);
    const { x, y } = heading ?? NORTH;
    const length = this.remaining(start);
    this.weigh(
      from,
      { x, y },
      this.end,
      short > 0 ? { x: start.x + x * length, y: start.y + y * length } : point,
    );
  }

  private link(from: Arrival, pivots: Iterable<Pivot>): void {
    for (const pivot of pivots) {
      this.effort.left--;
      const heading = tangent(from.pivot, pivot);
      if (heading && isOpenAt(pivot, heading)) this.weigh(from, heading, pivot, pointOn(pivot, heading));
    }
  }

  private weigh(from: Arrival, heading: Vector, pivot: Pivot, to: Vector): void {
    if (!isOpenAt(from.pivot, heading)) return;
    const arc = arcOf(from.pivot, from.heading, heading);
    const length = from.pivot.radius * arc.angle + flatDistance(pointOn(from.pivot, heading), to);
    this.offer({ estimate: from.cost + length + this.guess(to), from, arc, pivot, to, arrival: null });
  }

  private spendOnLegs(count: number): void {
    const { bodies, prisms } = this.mover.scene;
    this.effort.left -= (count * (bodies.length + prisms.length)) >> 2;
  }

  private goRound(from: Arrival, arc: Arc): Curve | null {
    if (arc.angle >= from.stuck) return null;
    const curve = travelArc(this.mover, from.place, arc, this.goal.slack);
    if (!isFault(curve)) {
      this.spendOnLegs(curve.corners.length);
      if (curve.end.z !== from.place.z || curve.drop > 0) this.considerRoofs();
      return curve;
    }
    from.stuck = arc.angle;
    this.spendOnLegs(HALVINGS);
    this.learnFrom(curve);
    return null;
  }

  private attempt(step: Step): void {
    const { from, arc, pivot, to } = step;
    const { mover } = this;
    this.effort.left -= LEG_EFFORT;
    const start = pointOn(from.pivot, arc.last);
    if (this.walls.some((wall) => spanOver(wall, mover.body.radius, start, to))) return;
    const least = step.estimate - this.guess(to);
    if (this.keepsLevel && this.isBettered(pivot, arc.last, from.place.z, least)) return;
    const curve = this.goRound(from, arc);
    if (!curve) return;
    this.spendOnLegs(1);
    const leg = travel(mover, curve.end, to);
    if (isFault(leg)) {
      this.learnFrom(leg);
      return;
    }
    for (const prism of leg.climbed) this.learnOfPrism(prism);
    const fails = pivot === this.end ? !this.goal.accepts(leg.end) : leg.fall;
    if (fails || costOfHeight(curve.end, leg) > HAIR) this.considerRoofs();
    if (fails) return;
    const arrival = {
      place: leg.end,
      cost: from.cost + curve.cost + leg.cost,
      drop: Math.max(from.drop, curve.drop, leg.drop),
      corners: [
        ...from.corners,
        ...(from.pivot.radius === 0 && from.cost > 0 ? [from.place] : curve.corners),
      ],
      pivot,
      heading: arc.last,
      stuck: Infinity,
    };
    this.offer({ ...step, estimate: arrival.cost + this.guess(to), arrival });
  }

  private learnFrom(fault: Fault): void {
    if (fault.fault === 'EDGE' || fault.fault === 'FALL') this.learnOfRoofs();
    else this.considerRoofs();
    if (fault.fault === 'TERRAIN') this.learnOfPrism(fault.prism);
    if (fault.fault === 'FIGURE' || fault.fault === 'TOO_CLOSE')
      this.learnOfFigure(fault.body, fault.at.z ?? 0);
  }

  private isNew(obstacle: Prism | string): boolean {
    return this.met.size < this.met.add(obstacle).size;
  }

  private learnOfPrism(prism: Prism): void {
    if (!this.isNew(prism)) return;
    if (this.keepsLevel) this.walls.unshift(prism);
    this.add(pivotsAtCorners(prism, this.mover.body.radius));
  }

  private learnOfFigure(other: Body, z: number): void {
    const radius = clearanceFrom(this.mover, other, z);
    if (!this.isNew(`figure ${other.id} ${radius}`)) return;
    this.add(pivotsRound(other, radius));
    if (this.keepsLevel) return;
    // It may be in the way only on a roof, or only off it.
    const outline = { shape: other, radius: radius + NUDGE };
    for (const roof of this.roofs ?? [])
      for (const nudge of [NUDGE, -NUDGE]) this.addCrossings(roof, nudge, outline);
  }

  /** A roof can be a bridge, so a figure that changes level cannot wait to meet it. A listed move does without. */
  private considerRoofs(): void {
    if (!this.keepsLevel && this.goal.slack === SNUG) this.learnOfRoofs();
  }

  private learnOfRoofs(): void {
    if (this.roofs) return;
    const { scene, body, gait } = this.mover;
    const { point } = this.goal;
    const isOnTheWay = (prism: Prism): boolean =>
      distanceTo(prism, body) + distanceTo(prism, point) - 2 * body.radius - this.goal.short <= this.limit;
    const roofs = scene.prisms.filter(
      (prism) => (!this.keepsLevel || prism.top === body.z) && isOnTheWay(prism),
    );
    this.roofs = roofs;
    const overhung = roofs.some(({ base }) => base > 0);
    roofs.forEach((roof, index) => {
      if (this.effort.left <= 0) return;
      for (const shape of roofs.slice(0, index))
        this.addCrossings(roof, -NUDGE, { shape, radius: body.radius - NUDGE });
      if (this.keepsLevel) return;
      this.learnOfPrism(roof);
      if (overhung) this.add(turningPoints(roof, body.radius, body, point).map(pivotAt));
      if (gait.fall === undefined) return;
      // A fall must come at the very end, or be broken by a step down to a lower piece.
      this.addCrossings(roof, -NUDGE, { shape: point, radius: LANDING_ROOM - NUDGE });
      for (const shape of roofs)
        if (shape.top < roof.top) this.addCrossings(roof, NUDGE, { shape, radius: body.radius - NUDGE });
    });
  }

  private addCrossings(roof: Prism, nudge: number, other: Outline): void {
    if (this.effort.left <= 0) return;
    const points = crossings({ shape: roof, radius: this.mover.body.radius + nudge }, other);
    this.effort.left -= points.length > 0 ? roof.edges.length * LEG_EFFORT : 1;
    const fresh = points.filter(({ x, y }) =>
      this.isNew(`point ${Math.round(x / HAIR)} ${Math.round(y / HAIR)}`),
    );
    if (fresh.length > 0) this.add(fresh.map(pivotAt));
  }

  private add(found: readonly Pivot[]): void {
    const pivots = found.filter(
      (pivot) =>
        flatDistance(this.mover.body, pivot) + this.remaining(pivot) - 2 * pivot.radius <= this.limit,
    );
    for (const pivot of pivots) this.pivots.set(pivot, []);
    for (const from of this.arrivals) if (this.effort.left > 0) this.link(from, pivots);
  }
}

/** The cheapest way to a goal that costs no more than `limit`, whatever the mover's budget. */
export function searchWay(mover: Mover, goal: Goal, limit: number, effort: Effort): Way | null {
  return new Search(mover, goal, limit, effort).run();
}
