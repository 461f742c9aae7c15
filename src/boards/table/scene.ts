import { onceEach } from '../../kernel/once-each';
import type { Problem } from '../../kernel/problems';
import type { Position } from '../../kernel/schema';
import { Bands, Box } from './bands';
import { describeFault, isFault, type Fault } from './fault';
import { CONTACT, lengthOf, HAIR, hundredths, movedTo, type Body, type Place, type Vector } from './measure';
import { covers, distanceTo, isFarFromPoint, prismOf, type Prism } from './prism';
import type { Table } from './schema';

/** All that is solid on a table at one moment. */
export interface Scene {
  readonly table: Table;
  /** The pieces that are not open. */
  readonly prisms: readonly Prism[];
  readonly bodies: readonly Body[];
}

/** Every piece of a table, open or not. */
export const prismsOf = onceEach((table: Table): readonly Prism[] => table.terrain.map(prismOf));

/** `open` holds the ids of the pieces that stop neither sight nor movement for now. */
export function sceneOf(table: Table, bodies: readonly Body[], open: readonly string[] = []): Scene {
  const all = prismsOf(table);
  return { table, prisms: open.length > 0 ? all.filter(({ id }) => !open.includes(id)) : all, bodies };
}

const box = new Box();
let latest: Bands<Prism> | undefined;

/** A scene's pieces, by where they are. */
export function bandsOf({ table, prisms }: Scene): Bands<Prism> {
  return latest?.things === prisms
    ? latest
    : (latest = new Bands(prisms, Math.max(table.width, table.height)));
}

/** Whether something that stands at `z` shares any height with what lies between `base` and `top`. */
export function sharesHeight(z: number, height: number, base: number, top: number): boolean {
  return z < top - HAIR && z + height > base + HAIR;
}

export function isOnTable(table: Table, { x, y }: Vector, radius = 0): boolean {
  return fitsOn(table, x, y, radius);
}

/** The same for the loops that cannot afford to read points of every shape. */
function fitsOn({ width, height }: Table, x: number, y: number, radius: number): boolean {
  const margin = radius - HAIR;
  return x >= margin && y >= margin && x <= width - margin && y <= height - margin;
}

/** The heights of the ground and of every roof at a point, lowest first, but for those buried in other terrain. */
export function surfacesAt(scene: Scene, point: Vector): number[] {
  const { x, y } = point;
  const here: Prism[] = [];
  const pieces = bandsOf(scene);
  for (let prism = pieces.first(box.about(x, y, HAIR)); prism; prism = pieces.next())
    if (covers(prism, x, y)) here.push(prism);
  if (here.length === 0) return [0];
  const levels = [...new Set([0, ...here.map(({ top }) => top)])];
  return levels.filter((z) => !here.some(({ base, top }) => base <= z && z < top)).sort((a, b) => a - b);
}

/** A bare point with its height settled: as given, or else the lowest surface there. */
export function onSurface(scene: Scene, point: Position): Place {
  return { x: point.x, y: point.y, z: point.z ?? surfacesAt(scene, point)[0] ?? 0 };
}

/** Whether a point is on the table and, if it has a `z`, on the ground or a roof. */
export function isOnSurface(scene: Scene, point: Position): boolean {
  return (
    isOnTable(scene.table, point) && (point.z === undefined || surfacesAt(scene, point).includes(point.z))
  );
}

/** Why a figure cannot stand where it is put. Its base may overhang a roof, so long as its centre is on it. */
export function faultOfStanding(scene: Scene, body: Body): Fault | null {
  const { x, y, z, radius, height } = body;
  if (!fitsOn(scene.table, x, y, radius)) return { fault: 'OFF_TABLE', at: { x, y, z } };
  let supported = z === 0;
  const pieces = bandsOf(scene);
  for (let prism = pieces.first(box.about(x, y, radius)); prism; prism = pieces.next()) {
    if (isFarFromPoint(prism, x, y, radius)) continue;
    if (sharesHeight(z, height, prism.base, prism.top) && distanceTo(prism, body) < radius - HAIR)
      return { fault: 'TERRAIN', at: { x, y, z }, prism };
    supported ||= prism.top === z && covers(prism, x, y);
  }
  if (!supported) return { fault: 'NO_SURFACE', at: { x, y, z } };
  for (const other of scene.bodies) {
    if (Math.abs(other.x - x) >= radius + other.radius) continue;
    if (lengthOf(other.x - x, other.y - y) >= radius + other.radius - HAIR || other.id === body.id) continue;
    if (sharesHeight(z, height, other.z, other.z + other.height))
      return { fault: 'FIGURE', at: { x, y, z }, body: other };
  }
  return null;
}

/** Puts a figure down at a point: at its `z`, or else on the lowest surface there that has room for it. */
export function settle(scene: Scene, body: Body, point: Position): Place | Fault {
  const { x, y } = point;
  let first: Fault | null = null;
  for (const z of point.z === undefined ? surfacesAt(scene, point) : [point.z]) {
    const fault = faultOfStanding(scene, movedTo(body, { x, y, z }));
    if (!fault) return { x, y, z };
    first ??= fault;
  }
  return first ?? { fault: 'NO_SURFACE', at: point };
}

/** Whether a figure is in contact with the side of a piece. */
export function touches(body: Body, prism: Prism): boolean {
  if (isFarFromPoint(prism, body.x, body.y, body.radius + 2 * CONTACT)) return false;
  const beside = sharesHeight(body.z, body.height, prism.base, prism.top);
  return beside && hundredths(distanceTo(prism, body) - body.radius) <= CONTACT;
}

/** A figure as a scenario places it. `path` leads to its position in the document. */
export interface Placing {
  readonly id: string;
  readonly position: Position;
  readonly size: number;
  readonly height: number;
  readonly path: readonly PropertyKey[];
}

/** Puts a scenario's figures down in turn, on a table that has no problems. Those that do not fit are left out. */
export function placeAll(
  empty: Scene,
  placings: readonly Placing[],
): { bodies: Body[]; problems: Problem[] } {
  const bodies: Body[] = [];
  const problems: Problem[] = [];
  const scene = { ...empty, bodies };
  for (const { id, position, size, height, path } of placings) {
    const body = { id, x: 0, y: 0, z: 0, radius: size / 2, height };
    const place = settle(scene, body, position);
    if (!isFault(place)) bodies.push(movedTo(body, place));
    else
      problems.push({
        path,
        message: `cannot be stood on. ${describeFault(place, (other) => `"${other}"`)}`,
      });
  }
  return { bodies, problems };
}
