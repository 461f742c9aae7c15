import { Heap } from 'heap-js';
import { Arc, Rounding, SNUG, type Slack } from './arc';
import { LANDING_ROOM, slideOf, type Slide } from './leg';
import { keepsLevel, type Mover } from './mover';
import { HAIR, lengthOf, type Place, type Vector } from './measure';
import {
  circleOf,
  crossings,
  Heading,
  isOpenAt,
  NUDGE,
  outlineOf,
  pivotAt,
  pivotsAtCorners,
  pivotsRound,
  turningPoints,
  type Outline,
  type Pivot,
} from './pivot';
import { distanceTo, type Prism } from './prism';
import type { Bystander } from './obstacles';
import { Sweep } from './sweep';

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
  /** The first of the arrivals at it. */
  arrivals: Arrival | null;
}

/** A way that has just touched a pivot. */
interface Arrival extends Place {
  readonly node: Node;
  readonly headingX: number;
  readonly headingY: number;
  readonly cost: number;
  readonly drop: number;
  readonly by: Step | null;
  /** The least angle that is known to be too far to go on round the pivot. */
  stuck: number;
  /** The next at the same pivot. */
  next: Arrival | null;
}

/** An arc, and then a straight line to a pivot. `arrival` is set once they have been travelled. */
interface Step {
  estimate: number;
  readonly from: Arrival;
  readonly angle: number;
  readonly headingX: number;
  readonly headingY: number;
  readonly node: Node;
  arrival: Arrival | null;
}

function nodeAt(pivot: Pivot): Node {
  return { pivot, arrivals: null };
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

/** The step in hand: its arc, the heading that it then takes, and its straight line. */
const arc = new Arc();
const heading = new Heading();
const line = new Sweep();
/** The arc of a step that is weighed, as may happen while another is in hand. */
const turn = new Arc();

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
  private readonly figures: { readonly other: Bystander; readonly radius: number }[] = [];
  private points: Set<string> | undefined;
  private readonly end: Node;
  private readonly keepsLevel: boolean;
  private readonly slide: Slide;
  private readonly rounding: Rounding;
  /** How many figures and pieces there are, which is how the work of a leg is counted. */
  private readonly things: number;
  /** At the rest of the way from the end of the line in hand. */
  private guess = 0.5;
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
    this.things = mover.scene.bodies.length + mover.scene.prisms.length;
    this.slide = slideOf(mover);
    this.rounding = new Rounding(this.slide, goal.slack);
  }

  run(): Way | null {
    const { point, short, isHopeless } = this.goal;
    let taken = 0;
    this.steps.clear();
    const { x, y, z } = this.mover.body;
    const node = nodeAt(pivotAt({ x, y }));
    this.arrive({
      node,
      x,
      y,
      z,
      headingX: 0,
      headingY: -1,
      cost: 0,
      drop: 0,
      by: null,
      stuck: Infinity,
      next: null,
    });
    for (let step = this.steps.pop(); step; step = this.effort.left > 0 ? this.steps.pop() : undefined) {
      if (++taken === PATIENCE && isHopeless?.(this.mover, point, short)) break;
      const { arrival } = step;
      if (!arrival) this.attempt(step);
      else if (arrival.node === this.end)
        return {
          place: { x: arrival.x, y: arrival.y, z: arrival.z },
          cost: arrival.cost,
          drop: arrival.drop,
          corners: this.cornersUpTo(arrival),
        };
      else if (!arrival.node.arrivals || !this.isBettered(step, arrival.z, arrival.cost))
        this.arrive(arrival);
    }
    return null;
  }

  private remaining(x: number, y: number): number {
    const { pivot } = this.end;
    return Math.max(0, lengthOf(pivot.x - x, pivot.y - y) - this.goal.short);
  }

  /** Whether an earlier arrival at a step's pivot can go on round it to the same place, for no more. */
  private isBettered({ node, headingX, headingY }: Step, z: number, cost: number): boolean {
    const { pivot } = node;
    for (let other = node.arrivals; other; other = other.next) {
      const spare = cost + HAIR - other.cost;
      if (other.z !== z || spare < 0) continue;
      arc.firstX = other.headingX;
      arc.firstY = other.headingY;
      arc.lastX = headingX;
      arc.lastY = headingY;
      arc.measure(pivot);
      if (pivot.radius * arc.angle > spare) continue;
      if (this.goRound(other) && this.slide.z === z && arc.cost <= spare) return true;
    }
    return false;
  }

  private arrive(from: Arrival): void {
    let last = from.node.arrivals;
    while (last?.next) last = last.next;
    if (last) last.next = from;
    else from.node.arrivals = from;
    this.arrivals.push(from);
    this.linkToGoal(from);
    this.link(from, 0);
  }

  private linkToGoal(from: Arrival): void {
    const { short } = this.goal;
    const { pivot } = from.node;
    const point = this.end.pivot;
    const distance = lengthOf(point.x - pivot.x, point.y - pivot.y);
    const endsOnArc =
      short > 0 && pivot.radius > 0 && distance * distance < pivot.radius * pivot.radius + short * short;
    if (!(endsOnArc ? heading.within(pivot, point, short) : heading.between(pivot, point))) {
      if (pivot.radius > 0) return;
      heading.x = 0;
      heading.y = -1;
    }
    if (isOpenAt(pivot, heading)) this.weigh(from, this.end);
  }

  /** To the nodes from some index on. */
  private link(from: Arrival, first: number): void {
    const { nodes } = this;
    this.effort.left -= nodes.length - first;
    const here = from.node.pivot;
    for (let index = heading.nextOpen(here, nodes, first); index < nodes.length;) {
      const node = nodes[index];
      if (node) this.weigh(from, node);
      index = heading.nextOpen(here, nodes, index + 1);
    }
  }

  /** Lays the line from a pivot to a node along the heading, and leaves its `guess`. */
  private lay(pivot: Pivot, node: Node): void {
    const { x, y } = heading;
    const { short, haste } = this.goal;
    const point = this.end.pivot;
    const to = node.pivot;
    const ax = (line.ax = pivot.x + pivot.spin * pivot.radius * y);
    const ay = (line.ay = pivot.y - pivot.spin * pivot.radius * x);
    let bx = to.x + to.spin * to.radius * y;
    let by = to.y - to.spin * to.radius * x;
    if (node === this.end && short > 0) {
      const length = Math.max(0, Math.sqrt((to.x - ax) * (to.x - ax) + (to.y - ay) * (to.y - ay)) - short);
      bx = ax + x * length;
      by = ay + y * length;
    }
    line.bx = bx;
    line.by = by;
    line.length = Math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay));
    const beyond = Math.sqrt((point.x - bx) * (point.x - bx) + (point.y - by) * (point.y - by));
    this.guess = Math.max(0, beyond - short) * haste;
  }

  private weigh(from: Arrival, node: Node): void {
    const { pivot } = from.node;
    turn.firstX = from.headingX;
    turn.firstY = from.headingY;
    const headingX = (turn.lastX = heading.x);
    const headingY = (turn.lastY = heading.y);
    turn.measure(pivot);
    this.lay(pivot, node);
    const { angle } = turn;
    const estimate = from.cost + (pivot.radius * angle + line.length) + this.guess;
    if (estimate <= this.limit)
      this.steps.add({ estimate, from, angle, headingX, headingY, node, arrival: null });
  }

  private spendOnLegs(count: number): void {
    this.effort.left -= (count * this.things) >> 2;
  }

  private takeArcOf({ from, angle, headingX, headingY }: Step): void {
    arc.firstX = from.headingX;
    arc.firstY = from.headingY;
    arc.lastX = headingX;
    arc.lastY = headingY;
    arc.angle = angle;
  }

  /** Only the way that is chosen needs its corners. */
  private cornersUpTo({ by }: Arrival): Place[] {
    if (!by) return [];
    const { from } = by;
    const { pivot } = from.node;
    const corners = this.cornersUpTo(from);
    this.takeArcOf(by);
    this.slide.from(from);
    if (pivot.radius > 0) this.rounding.travel(pivot, arc, corners);
    else if (from.cost > 0) corners.push(this.slide.place());
    return corners;
  }

  /** Whether the slide gets round the arc in hand. */
  private goRound(from: Arrival): boolean {
    if (arc.angle >= from.stuck) return false;
    const { slide, rounding } = this;
    slide.from(from);
    if (rounding.travel(from.node.pivot, arc)) {
      this.spendOnLegs(rounding.count);
      if (slide.z !== from.z || rounding.drop > 0) this.considerRoofs();
      return true;
    }
    from.stuck = arc.angle;
    this.spendOnLegs(HALVINGS);
    this.learnFromStop();
    return false;
  }

  private attempt(step: Step): void {
    const { from, node, headingX, headingY } = step;
    const { slide } = this;
    this.effort.left -= LEG_EFFORT;
    heading.x = headingX;
    heading.y = headingY;
    this.lay(from.node.pivot, node);
    const { guess } = this;
    const { bx, by } = line;
    if (this.keepsLevel) {
      line.radius = slide.radius;
      if (line.overlapsAny(this.pieces)) return;
      if (node.arrivals && this.isBettered(step, from.z, step.estimate - guess)) return;
    }
    this.takeArcOf(step);
    if (!this.goRound(from)) return;
    this.spendOnLegs(1);
    if (!slide.to(bx, by)) {
      this.learnFromStop();
      return;
    }
    if (slide.climbed.length > 0) for (const prism of slide.climbed) this.learnOfPrism(prism);
    const fails = node === this.end ? !this.goal.accepts(slide.place()) : slide.fall;
    if (fails || slide.cost - slide.length > HAIR) this.considerRoofs();
    if (fails) return;
    const cost = from.cost + arc.cost + slide.cost;
    step.estimate = cost + guess;
    if (step.estimate > this.limit) return;
    const drop = Math.max(from.drop, this.rounding.drop, slide.drop);
    step.arrival = {
      node,
      x: bx,
      y: by,
      z: slide.z,
      headingX,
      headingY,
      cost,
      drop,
      by: step,
      stuck: Infinity,
      next: null,
    };
    this.steps.add(step);
  }

  /** A slide that got there, and yet could not go on, has fallen. */
  private learnFromStop(): void {
    const { stop, wall, figure, z } = this.slide;
    if (stop === 'EDGE' || stop === 'FALL' || stop === null) this.learnOfRoofs();
    else this.considerRoofs();
    if (stop === 'TERRAIN' && wall) this.learnOfPrism(wall);
    if (stop === 'FIGURE' && figure) this.learnOfFigure(figure, z);
  }

  private learnOfPrism(prism: Prism): void {
    if (this.pieces.includes(prism)) return;
    this.pieces.push(prism);
    this.add(pivotsAtCorners(prism, this.mover.body.radius));
  }

  private learnOfFigure(other: Bystander, z: number): void {
    const radius = other.clearanceAt(z);
    for (const met of this.figures) if (met.other === other && met.radius === radius) return;
    this.figures.push({ other, radius });
    this.add(pivotsRound(other.body, radius));
    if (this.keepsLevel || !this.roofs) return;
    // It may be in the way only on a roof, or only off it.
    const outline = circleOf(other.body, radius + NUDGE);
    for (const roof of this.roofs)
      for (const nudge of [NUDGE, -NUDGE]) this.addCrossings(roof, nudge, outline);
  }

  /** A roof can be a bridge, so a figure that changes level cannot wait to meet it. A listed move does without. */
  private considerRoofs(): void {
    if (!this.keepsLevel && this.goal.slack === SNUG) this.learnOfRoofs();
  }

  private learnOfRoofs(): void {
    if (this.roofs) return;
    const { scene, body, gait } = this.mover;
    const point = this.end.pivot;
    const isOnTheWay = (prism: Prism): boolean =>
      this.limit === Infinity ||
      distanceTo(prism, body) + distanceTo(prism, point) - 2 * body.radius - this.goal.short <= this.limit;
    const roofs = scene.prisms.filter(
      (prism) => (!this.keepsLevel || prism.top === body.z) && isOnTheWay(prism),
    );
    this.roofs = roofs;
    const overhung = roofs.some(({ base }) => base > 0);
    for (const roof of roofs) {
      if (this.effort.left <= 0) return;
      for (const shape of roofs) {
        if (shape === roof) break;
        this.addCrossings(roof, -NUDGE, outlineOf(shape, body.radius - NUDGE));
      }
      if (this.keepsLevel) continue;
      this.learnOfPrism(roof);
      if (overhung) this.add(turningPoints(roof, body.radius, body, point).map(pivotAt));
      if (gait.fall === undefined) continue;
      // A fall must come at the very end, or be broken by a step down to a lower piece.
      this.addCrossings(roof, -NUDGE, circleOf(point, LANDING_ROOM - NUDGE));
      for (const shape of roofs)
        if (shape.top < roof.top) this.addCrossings(roof, NUDGE, outlineOf(shape, body.radius - NUDGE));
    }
  }

  private addCrossings(roof: Prism, nudge: number, other: Outline): void {
    if (this.effort.left <= 0) return;
    const points = crossings(roof, this.slide.radius + nudge, other);
    this.effort.left -= points.length > 0 ? roof.edges.length * LEG_EFFORT : 1;
    if (points.length === 0) return;
    const met = (this.points ??= new Set());
    const fresh = points.filter(
      ({ x, y }) => met.size < met.add(`${Math.round(x / HAIR)} ${Math.round(y / HAIR)}`).size,
    );
    if (fresh.length > 0) this.add(fresh.map(pivotAt));
  }

  private add(pivots: readonly Pivot[]): void {
    const { body } = this.mover;
    const first = this.nodes.length;
    for (const pivot of pivots) {
      const { x, y, radius } = pivot;
      if (
        this.limit < Infinity &&
        lengthOf(x - body.x, y - body.y) + this.remaining(x, y) - 2 * radius > this.limit
      )
        continue;
      this.nodes.push(nodeAt(pivot));
    }
    for (const from of this.arrivals) if (this.effort.left > 0) this.link(from, first);
  }
}

/** The cheapest way to a goal that costs no more than `limit`, whatever the mover's budget. */
export function searchWay(mover: Mover, goal: Goal, limit: number, effort: Effort): Way | null {
  return new Search(mover, goal, limit, effort).run();
}
