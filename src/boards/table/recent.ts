import { onceInARow } from '../../kernel/once-each';
import type { Position } from '../../kernel/schema';
import { slideOf } from './leg';
import { keepsLevel, type Mover } from './mover';
import type { Bystander } from './obstacles';
import type { Route } from './path';
import { comesWithin, trail, type Trail } from './trail';

/** Works a route out, to so many inches from a point. Further from that point, it may learn of figures only by the slide. */
export type Errand = (mover: Mover, point: Position, short: number) => Route | null;

/** Were it a literal, V8 would make it in its old generation, where a dead one keeps its route until a full collection. */
class Found {
  constructor(
    readonly errand: Errand,
    readonly x: number,
    readonly y: number,
    readonly z: number | undefined,
    readonly short: number,
    readonly route: Route | null,
    /** Null if any figure may have had a say. */
    readonly trail: Trail | null,
  ) {}
}

/** The routes of a mover from one place, and the other figures as they last stood. */
interface Standpoint {
  readonly mover: Mover;
  figures: readonly Bystander[];
  found: Found[];
}

const MOST = { standpoints: 16, routes: 48 } as const;
/** Far above the error of the arithmetic, and the rounding of a range. */
const SURE = 0.02;

/** The latest first. */
const standpoints: Standpoint[] = [];

/** Whether two movers are alike in all but the other figures. */
function isAlike(a: Mover, b: Mover): boolean {
  return (
    a.body.x === b.body.x &&
    a.body.y === b.body.y &&
    a.body.z === b.body.z &&
    a.body.radius === b.body.radius &&
    a.body.height === b.body.height &&
    a.budget === b.budget &&
    a.gait.climb === b.gait.climb &&
    a.gait.drop === b.gait.drop &&
    a.gait.fall === b.gait.fall &&
    a.gait.overFigures === b.gait.overFigures &&
    a.scene.table === b.scene.table &&
    a.scene.bodies.length === b.scene.bodies.length &&
    a.scene.prisms.length === b.scene.prisms.length &&
    a.scene.prisms.every((prism, index) => prism === b.scene.prisms[index])
  );
}

function isUnchanged({ body, gait }: Mover, was: Bystander, now: Bystander): boolean {
  const { z, radius, height } = now.body;
  if (was.x !== now.x || was.y !== now.y || was.berth !== now.berth) return false;
  // A figure of any height is in the way of one that keeps to its level.
  const isAsTall = was.body.height === height || (keepsLevel(gait) && z === body.z);
  return was.body.z === z && was.body.radius === radius && isAsTall;
}

function isNear(trail: Trail, { body }: Mover, other: Bystander): boolean {
  return comesWithin(trail, other, body.radius + other.body.radius + other.berth + SURE);
}

const standpointOf = onceInARow((mover: Mover): Standpoint => {
  const figures = slideOf(mover).obstacles.figures.things;
  const index = standpoints.findIndex(
    (old) => isAlike(old.mover, mover) && old.figures.length === figures.length,
  );
  const standpoint = (index >= 0 && standpoints.splice(index, 1)[0]) || { mover, figures, found: [] };
  if (standpoints.unshift(standpoint) > MOST.standpoints) standpoints.pop();
  standpoint.figures.forEach((was, place) => {
    const now = figures[place];
    if (!now || isUnchanged(mover, was, now)) return;
    standpoint.found = standpoint.found.filter(
      ({ trail }) => trail && !isNear(trail, mover, was) && !isNear(trail, mover, now),
    );
  });
  standpoint.figures = figures;
  return standpoint;
});

/** A figure is often listed again where it stood before. Its routes are kept until another comes or goes where they were sought. */
export function recalled(errand: Errand, mover: Mover, point: Position, short = 0): Route | null {
  const { found } = standpointOf(mover);
  const { x, y, z } = point;
  for (const old of found)
    if (old.x === x && old.y === y && old.z === z && old.short === short && old.errand === errand)
      return old.route;
  // A climber's ways range so widely that few outlast another figure's move, and noting them costs more than it saves.
  if (keepsLevel(mover.gait)) trail.begin();
  trail.add(x, y, x, y, short);
  const route = errand(mover, point, short);
  if (found.push(new Found(errand, x, y, z, short, route, trail.end())) > MOST.routes) found.shift();
  return route;
}
