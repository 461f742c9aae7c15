import type { Position } from '../../kernel/schema';
import { type Blocker, type Grid, type LineOfSight, type Sight, type Spot } from '../../kernel/sight';
import type { FigureOf, Namer, State } from '../../kernel/state';
import {
  bodyAt,
  CONTACT,
  describePlace,
  flatDistance,
  hundredths,
  isInArc,
  lengthOf,
  rangeBetween,
  type Body,
  type Place,
} from './measure';
import { rayMeetsBall, rayMeetsCylinder, rayMeetsPrism, type Prism } from './prism';
import { onSurface, type Scene } from './scene';
import { visiblePosts } from './visibility';

/** A ball, such as a cloud, that obscures every line through it and stops none. */
export interface Veil {
  /** The `kind` of the blocker that it is reported as. */
  readonly kind: string;
  readonly centre: Place;
  readonly radius: number;
  /** The figure that it surrounds, if any. */
  readonly figure: string | null;
}

export interface Sighting {
  readonly verdict: 'CLEAR' | 'OBSCURED' | 'BLOCKED';
  /** What stops a ray or veils one, nearest first. */
  readonly blockers: readonly Blocker[];
}

interface Stop {
  /** How far along the ray, from 0 to 1. */
  readonly t: number;
  readonly point: Place;
  readonly thing: object;
  readonly kind: string;
  readonly figure: string | null;
}

/** A bare point, as one end of a line: a post of no width. */
export function postAt(scene: Scene, point: Position, height: number): Body {
  return bodyAt('', onSurface(scene, point), 0, height);
}

/** The centre and the left and right edges of a target, at full and at half height. */
function aimPoints(viewer: Body, target: Body): Place[] {
  const share = target.radius / (flatDistance(viewer, target) || Infinity);
  const dx = (viewer.y - target.y) * share;
  const dy = (target.x - viewer.x) * share;
  const points: Place[] = [];
  for (const z of [target.z + target.height, target.z + target.height / 2]) {
    points.push({ x: target.x, y: target.y, z });
    if (share > 0)
      points.push({ x: target.x - dx, y: target.y - dy, z }, { x: target.x + dx, y: target.y + dy, z });
  }
  return points;
}

/** A figure does not hide itself, nor a bare point that it stands on. */
function isAtEnd(body: Body, end: Body): boolean {
  return end.radius > 0 ? body.id === end.id : rangeBetween(body, end) === 0;
}

type Solids = Pick<Scene, 'prisms' | 'bodies'>;

/** All that could stop any of the six rays. */
function alongLine(scene: Scene, viewer: Body, target: Body): Solids {
  const margin = target.radius + CONTACT;
  const prisms: Prism[] = [];
  const bodies: Body[] = [];
  const { x, y } = viewer;
  const dx = target.x - x;
  const dy = target.y - y;
  const length = lengthOf(dx, dy);
  const west = Math.min(x, target.x) - margin;
  const east = Math.max(x, target.x) + margin;
  const north = Math.min(y, target.y) - margin;
  const south = Math.max(y, target.y) + margin;
  for (const prism of scene.prisms) {
    const { centre, spread } = prism;
    if (Math.abs((centre.x - x) * dy - (centre.y - y) * dx) > (spread + margin) * length) continue;
    if (prism.west <= east && prism.east >= west && prism.north <= south && prism.south >= north)
      prisms.push(prism);
  }
  for (const body of scene.bodies) {
    if (Math.abs((body.x - x) * dy - (body.y - y) * dx) > (body.radius + margin) * length) continue;
    if (!isAtEnd(body, viewer) && !isAtEnd(body, target)) bodies.push(body);
  }
  return { prisms, bodies };
}

function firstStop({ prisms, bodies }: Solids, eye: Place, point: Place): Stop | null {
  let first: Stop | null = null;
  for (const prism of prisms) {
    const t = rayMeetsPrism(prism, eye, point);
    if (t !== null && (!first || t < first.t))
      first = { t, point, thing: prism, kind: prism.kind, figure: null };
  }
  for (const body of bodies) {
    const t = rayMeetsCylinder(body, body.radius, body.height, eye, point);
    if (t !== null && (!first || t < first.t))
      first = { t, point, thing: body, kind: 'FIGURE', figure: body.id };
  }
  return first;
}

function isStopped({ prisms, bodies }: Solids, eye: Place, point: Place): boolean {
  for (const prism of prisms) if (rayMeetsPrism(prism, eye, point) !== null) return true;
  for (const body of bodies)
    if (rayMeetsCylinder(body, body.radius, body.height, eye, point) !== null) return true;
  return false;
}

function eyeOf({ x, y, z, height }: Body): Place {
  return { x, y, z: z + height };
}

function hasClearRay(scene: Scene, viewer: Body, target: Body): boolean {
  const eye = eyeOf(viewer);
  const near = alongLine(scene, viewer, target);
  return aimPoints(viewer, target).some((point) => !isStopped(near, eye, point));
}

/** A figure that can see another is seen by it. A bare point has no eyes, and is no figure to be seen back. */
function looksBack(scene: Scene, viewer: Body, target: Body): boolean {
  return viewer.radius > 0 && target.radius > 0 && hasClearRay(scene, target, viewer);
}

/** A quick test that one piece stands right across all the rays of both bodies. It may miss some that do. */
function isWalledOff({ prisms }: Scene, viewer: Body, target: Body): boolean {
  const dx = target.x - viewer.x;
  const dy = target.y - viewer.y;
  const squared = dx * dx + dy * dy;
  // All is doubled here.
  const width = 2 * (Math.max(viewer.radius, target.radius) + CONTACT) * Math.sqrt(squared);
  const lowest = Math.min(viewer.z, target.z);
  const highest = Math.max(viewer.z + viewer.height, target.z + target.height);
  for (const { west, east, north, south, base, top, fillsBounds } of prisms) {
    const x = west + east - viewer.x - target.x;
    const y = north + south - viewer.y - target.y;
    const across = (east - west) * Math.abs(dy) + (south - north) * Math.abs(dx);
    if (Math.abs(x * dy - y * dx) + width >= across || !fillsBounds || base > lowest || top < highest)
      continue;
    const along = (east - west) * Math.abs(dx) + (south - north) * Math.abs(dy);
    if (Math.abs(x * dx + y * dy) + along < 0.999 * squared) return true;
  }
  return false;
}

/** Whether the line is not blocked. Quicker than `sightBetween`, and like it knows nothing of facing. */
export function canSee(scene: Scene, viewer: Body, target: Body): boolean {
  if (isWalledOff(scene, viewer, target)) return false;
  return hasClearRay(scene, viewer, target) || looksBack(scene, viewer, target);
}

/** The verdict of `sightBetween` without its reasons, for a bot that weighs many places. */
export function sightVerdict(
  scene: Scene,
  viewer: Body,
  target: Body,
  veils: readonly Veil[] = [],
): Sighting['verdict'] {
  const eye = eyeOf(viewer);
  const near = alongLine(scene, viewer, target);
  let seen = false;
  let hindered = false;
  for (const point of aimPoints(viewer, target)) {
    const stopped = isStopped(near, eye, point);
    seen ||= !stopped;
    hindered ||=
      stopped || veils.some(({ centre, radius }) => rayMeetsBall(centre, radius, eye, point) !== null);
    if (seen && hindered) return 'OBSCURED';
  }
  if (seen) return 'CLEAR';
  return looksBack(scene, viewer, target) ? 'OBSCURED' : 'BLOCKED';
}

/**
 * The six rays from the top centre of a viewer and, if all are stopped, the target's own six at the viewer. Either body
 * may be somewhere other than where the scene has it.
 */
export function sightBetween(
  scene: Scene,
  viewer: Body,
  target: Body,
  veils: readonly Veil[] = [],
): Sighting {
  const eye = eyeOf(viewer);
  const near = alongLine(scene, viewer, target);
  const stops: Stop[] = [];
  let seen = false;
  for (const point of aimPoints(viewer, target)) {
    const stop = firstStop(near, eye, point);
    if (stop) stops.push(stop);
    seen ||= !stop;
    for (const veil of stop ? [] : veils) {
      const t = rayMeetsBall(veil.centre, veil.radius, eye, point);
      if (t !== null) stops.push({ t, point, thing: veil, kind: veil.kind, figure: veil.figure });
    }
  }
  seen ||= looksBack(scene, viewer, target);
  const blockers = stops
    .sort((a, b) => a.t - b.t)
    .filter(({ thing }, index) => stops.findIndex((other) => other.thing === thing) === index)
    .map(({ t, point, kind, figure }) => {
      const on = (axis: keyof Place): number => hundredths(eye[axis] + (point[axis] - eye[axis]) * t);
      return { position: { x: on('x'), y: on('y'), z: on('z') }, kind, figure };
    });
  return { verdict: !seen ? 'BLOCKED' : blockers.length > 0 ? 'OBSCURED' : 'CLEAR', blockers };
}

/** What a game on a table tells the board about sight. */
export interface TableSightRules<S extends State> {
  /** The rules that hide what is outside the arc ahead, and what no ray reaches. */
  readonly arcRule: string;
  readonly blockedRule: string;
  /** The width of that arc, in degrees. It must hold the centre of the target. */
  arc(state: S): number;
  /** How tall a bare position is taken to be, as a viewer and as a target. */
  readonly postHeight: number;
  /** Its `table` is a part of `state.setup`, and its bodies have their figures' ids. */
  scene(state: S): Scene;
  veils?(state: S): readonly Veil[];
  /** The range as the attack rules count it, if not in inches. */
  range?(state: S, inches: number): number;
}

export function tableSight<S extends State>(rules: TableSightRules<S>): Sight<S> {
  function bodyOf(scene: Scene, { position, figure }: Spot<FigureOf<S>>): Body {
    const body = figure && scene.bodies.find(({ id }) => id === figure.id);
    return body ?? postAt(scene, position, rules.postHeight);
  }

  function gridOf({ table }: Scene): Grid {
    return { columns: Math.floor(table.width) + 1, rows: Math.floor(table.height) + 1 };
  }

  return {
    facingStep: 1,
    grid: (state) => gridOf(rules.scene(state)),
    line(state, from, to): LineOfSight {
      const scene = rules.scene(state);
      const [viewer, target] = [bodyOf(scene, from), bodyOf(scene, to)];
      const inches = rangeBetween(viewer, target);
      const range = rules.range?.(state, inches) ?? inches;
      if (!isInArc(viewer, from.facing, rules.arc(state), target))
        return { visible: false, rule: rules.arcRule, range, obscured: false, blockers: [] };
      const { verdict, blockers } = sightBetween(scene, viewer, target, rules.veils?.(state));
      const visible = verdict !== 'BLOCKED';
      return {
        visible,
        rule: visible ? null : rules.blockedRule,
        range,
        obscured: verdict === 'OBSCURED',
        blockers,
      };
    },
    cells(state, from) {
      const scene = rules.scene(state);
      return visiblePosts(
        scene,
        gridOf(scene),
        bodyOf(scene, from),
        from.facing,
        rules.arc(state),
        rules.postHeight,
      );
    },
    dependsOn(state, from) {
      const scene = rules.scene(state);
      const shape = ({ x, y, z, radius, height }: Body): string => [x, y, z, radius, height].join();
      const pieces = [
        rules.arc(state),
        shape(bodyOf(scene, from)),
        ...scene.prisms.map(({ id }) => id),
        ...scene.bodies.map(shape),
      ];
      return { board: scene.table, pieces: pieces.join(' ') };
    },
  };
}

/** The nearest blockers of a line in words, such as "the wall at 3,2.5". */
export function describeBlockers({ blockers }: Pick<LineOfSight, 'blockers'>, name: Namer): string {
  const words = blockers.slice(0, 2).map(({ position: { x, y }, kind, figure }) => {
    const what = figure === null ? `the ${kind.toLowerCase().replaceAll('_', ' ')}` : name(figure);
    return `${what} at ${describePlace({ x, y })}`;
  });
  return words.join(' and ');
}
