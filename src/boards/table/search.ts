import { Heap } from 'heap-js';
import { arcOf, costOfHeight, SNUG, travelArc, type Arc, Curve, type Rounding, type Slack } from './arc';
import type { Fault } from './fault';
import { LANDING_ROOM, Leg, travel } from './leg';
import { clearanceFrom, keepsLevel, type Mover } from './mover';
import { HAIR, lengthOf, type Body, type Place, type Vector } from './measure';
import {
  crossings,
  headingWithin,
  isOpenAt,
  lacksTangent,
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
import { distanceTo, type Prism } from './prism';
import { overlapsAny } from './sweep';

/** Where a search should end: `short` inches before a point, at a place that `accepts` allows. */
export interface Goal {
  readonly point: Vector;
  readonly short: number;
  /** Above 1, the search makes for the goal sooner, and may find a way that is not the shortest. It needs no limit. */
  readonly haste: number;
  readonly slack: Slack;
  accepts(place: Place): boolean;
  /** Asked once, when the way has proved not to be a simple one. */
  readonly isHopeless?: (mover: Mover, point: Vector, short: number) => boolean;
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

/** A pivot that the search knows of. */
interface Node {
  readonly pivot: Pivot;
  readonly arrivals: Arrival[];
}

/** A way that has just touched a pivot. It is a class for the reason that `Leg` is. */
class Arrival {
  /** The least angle that is known to be too far to go on round the pivot. */
  stuck = Infinity;

  constructor(
    readonly place: Place,
    readonly node: Node,
    readonly heading = NORTH,
    readonly cost = 0,
    readonly drop = 0,
    readonly by: Step | null = null,
  ) {}
}

/** An arc, and then a straight line to a pivot. `arrival` is set once they have been travelled. */
interface Step {
  estimate: number;
  readonly from: Arrival;
  readonly arc: Arc;
  readonly node: Node;
  readonly to: Vector;
  arrival: Arrival | null;
}

function nodeAt(pivot: Pivot): Node {
  return { pivot, arrivals: [] };
}

function byEstimate(a: Step, b: Step): number {
  return a.estimate < b.estimate ? -1 : 1;
}

/** One serves each search in turn. A heap holds a closure that V8 makes in its old generation, so it is slow to be collected. */
const STEPS = new Heap(byEstimate);

/** Travelling a leg is about this much more work than weighing one. */
const LEG_EFFORT = 20;
/** About how often an arc is halved before it is known to be shut. */
const HALVINGS = 10;
/** Most ways are found in fewer steps. */
const PATIENCE = 8;
const NORTH: Vector = { x: 0, y: -1 };

/**
 * A* over the tangents between obstacles. It starts on an empty table, travels a step only when that step is the most
 * promising, and learns of an obstacle only when a step meets it. So its work depends on what is in the way, and not on
 * how crowded the rest of the table is.
 */
class Search {
  private readonly steps = STEPS;
  private readonly nodes: Node[] = [];
  private readonly arrivals: Arrival[] = [];
  /** The pieces met. Most legs of a figure that keeps to one level end on one, and need not be travelled. */
  private readonly pieces: Prism[] = [];
  private readonly figures: { readonly other: Body; readonly radius: number }[] = [];
  private points: Set<string> | undefined;
  private readonly end: Node;
  private readonly keepsLevel: boolean;
  private readonly rounding: Rounding;
  /** The pieces whose tops may be of use, once going straight has failed. */
  private roofs: readonly Prism[] | null = null;

  constructor(
    private readonly mover: Mover,
    private readonly goal: Goal,
    private readonly limit: number,
    private readonly effort: Effort,
  ) {
    this.end = nodeAt(pivotAt(goal.point));
    this.keepsLevel = keepsLevel(mover.gait);
    this.rounding = { mover, slack: goal.slack };
  }

  run(): Way | null {
    const { point, short, isHopeless } = this.goal;
    let taken = 0;
    this.steps.clear();
    const { x, y, z } = this.mover.body;
    const place = { x, y, z };
    this.arrive(new Arrival(place, nodeAt(pivotAt(place))));
    for (let step = this.steps.pop(); step; step = this.effort.left > 0 ? this.steps.pop() : undefined) {
      if (++taken === PATIENCE && isHopeless?.(this.mover, point, short)) break;
      const { arrival } = step;
      if (!arrival) this.attempt(step);
      else if (arrival.node === this.end)
        return {
          place: arrival.place,
          cost: arrival.cost,
          drop: arrival.drop,
          corners: this.cornersUpTo(arrival),
        };
      else if (!this.isBettered(arrival.node, arrival.heading, arrival.place.z, arrival.cost))
        this.arrive(arrival);
    }
    return null;
  }

  private remaining(x: number, y: number): number {
    const { pivot } = this.end;
    return Math.max(0, lengthOf(pivot.x - x, pivot.y - y) - this.goal.short);
  }

  private guess({ x, y }: Vector): number {
    return this.remaining(x, y) * this.goal.haste;
  }

  /** Whether an earlier arrival at a pivot can go on round it to the same place, for no more. */
  private isBettered({ pivot, arrivals }: Node, heading: Vector, z: number, cost: number): boolean {
    for (const other of arrivals) {
      const spare = cost + HAIR - other.cost;
      if (other.place.z !== z || spare < 0) continue;
      const arc = arcOf(pivot, other.heading, heading);
      if (pivot.radius * arc.angle > spare) continue;
      const curve = this.goRound(other, arc);
      if (curve?.end.z === z && curve.cost <= spare) return true;
    }
    return false;
  }

  private arrive(from: Arrival): void {
    from.node.arrivals.push(from);
    this.arrivals.push(from);
    this.linkToGoal(from);
    this.link(from, this.nodes);
  }

  private linkToGoal(from: Arrival): void {
    const { short } = this.goal;
    const { pivot } = from.node;
    const point = this.end.pivot;
    const distance = lengthOf(point.x - pivot.x, point.y - pivot.y);
    const endsOnArc =
      short > 0 && pivot.radius > 0 && distance * distance < pivot.radius * pivot.radius + short * short;
    const found = endsOnArc ? headingWithin(pivot, point, short) : tangent(pivot, point);
    if (!found && pivot.radius > 0) return;
    const heading = found ?? NORTH;
    const start = pointOn(pivot, heading);
    const length = this.remaining(start.x, start.y);
    const x = short > 0 ? start.x + heading.x * length : point.x;
    const y = short > 0 ? start.y + heading.y * length : point.y;
    this.weigh(from, heading, this.end, { x, y });
  }

  private link(from: Arrival, nodes: readonly Node[]): void {
    this.effort.left -= nodes.length;
    const here = from.node.pivot;
    for (const node of nodes) {
      const { pivot } = node;
      if (lacksTangent(here, pivot)) continue;
      const heading = tangent(here, pivot);
      if (heading && isOpenAt(pivot, heading)) this.weigh(from, heading, node, pointOn(pivot, heading));
    }
  }

  private weigh(from: Arrival, heading: Vector, node: Node, to: Vector): void {
    const { pivot } = from.node;
    if (!isOpenAt(pivot, heading)) return;
    const arc = arcOf(pivot, from.heading, heading);
    const start = pointOn(pivot, heading);
    const length = pivot.radius * arc.angle + lengthOf(to.x - start.x, to.y - start.y);
    const estimate = from.cost + length + this.guess(to);
    if (estimate <= this.limit) this.steps.add({ estimate, from, arc, node, to, arrival: null });
  }

  private spendOnLegs(count: number): void {
    const { bodies, prisms } = this.mover.scene;
    this.effort.left -= (count * (bodies.length + prisms.length)) >> 2;
  }

  /** Only the way that is chosen needs its corners. */
  private cornersUpTo({ by }: Arrival): Place[] {
    if (!by) return [];
    const { from, arc } = by;
    const corners = this.cornersUpTo(from);
    if (arc.pivot.radius > 0) travelArc(this.rounding, from.place, arc, corners);
    else if (from.cost > 0) corners.push(from.place);
    return corners;
  }

  private goRound(from: Arrival, arc: Arc): Curve | null {
    if (arc.angle >= from.stuck) return null;
    const { node, place } = from;
    if (node.pivot.radius === 0) return new Curve(place, 0, 0, 0);
    const curve = travelArc(this.rounding, place, arc);
    if (curve instanceof Curve) {
      this.spendOnLegs(curve.corners);
      if (curve.end.z !== place.z || curve.drop > 0) this.considerRoofs();
      return curve;
    }
    from.stuck = arc.angle;
    this.spendOnLegs(HALVINGS);
    this.learnFrom(curve);
    return null;
  }

  private attempt(step: Step): void {
    const { from, arc, node, to } = step;
    const { mover } = this;
    const { pivot } = from.node;
    this.effort.left -= LEG_EFFORT;
    if (this.keepsLevel) {
      if (overlapsAny(this.pieces, mover.body.radius, pointOn(pivot, arc.last), to)) return;
      if (this.isBettered(node, arc.last, from.place.z, step.estimate - this.guess(to))) return;
    }
    const curve = this.goRound(from, arc);
    if (!curve) return;
    this.spendOnLegs(1);
    const leg = travel(mover, curve.end, to);
    if (!(leg instanceof Leg)) {
      this.learnFrom(leg);
      return;
    }
    if (leg.climbed.length > 0) for (const prism of leg.climbed) this.learnOfPrism(prism);
    const fails = node === this.end ? !this.goal.accepts(leg.end) : leg.fall;
    if (fails || costOfHeight(curve.end, leg) > HAIR) this.considerRoofs();
    if (fails) return;
    const cost = from.cost + curve.cost + leg.cost;
    step.arrival = new Arrival(
      leg.end,
      node,
      arc.last,
      cost,
      Math.max(from.drop, curve.drop, leg.drop),
      step,
    );
    step.estimate = cost + this.guess(to);
    if (step.estimate <= this.limit) this.steps.add(step);
  }

  private learnFrom(fault: Fault): void {
    if (fault.fault === 'EDGE' || fault.fault === 'FALL') this.learnOfRoofs();
    else this.considerRoofs();
    if (fault.fault === 'TERRAIN') this.learnOfPrism(fault.prism);
    if (fault.fault === 'FIGURE' || fault.fault === 'TOO_CLOSE')
      this.learnOfFigure(fault.body, fault.at.z ?? 0);
  }

  private learnOfPrism(prism: Prism): void {
    if (this.pieces.includes(prism)) return;
    this.pieces.push(prism);
    this.add(pivotsAtCorners(prism, this.mover.body.radius));
  }

  private learnOfFigure(other: Body, z: number): void {
    const radius = clearanceFrom(this.mover, other, z);
    if (this.figures.some((met) => met.other === other && met.radius === radius)) return;
    this.figures.push({ other, radius });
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
    const met = (this.points ??= new Set());
    const fresh = points.filter(
      ({ x, y }) => met.size < met.add(`${Math.round(x / HAIR)} ${Math.round(y / HAIR)}`).size,
    );
    if (fresh.length > 0) this.add(fresh.map(pivotAt));
  }

  private add(pivots: readonly Pivot[]): void {
    const { body } = this.mover;
    const nodes: Node[] = [];
    for (const pivot of pivots) {
      const { x, y, radius } = pivot;
      if (lengthOf(x - body.x, y - body.y) + this.remaining(x, y) - 2 * radius > this.limit) continue;
      const node = nodeAt(pivot);
      nodes.push(node);
      this.nodes.push(node);
    }
    for (const from of this.arrivals) if (this.effort.left > 0) this.link(from, nodes);
  }
}

/** The cheapest way to a goal that costs no more than `limit`, whatever the mover's budget. */
export function searchWay(mover: Mover, goal: Goal, limit: number, effort: Effort): Way | null {
  return new Search(mover, goal, limit, effort).run();
}
