import { known, type Position } from '../../kernel/schema';

/*
 * Only + - * / and the square root are used on a table. IEEE 754 fixes their results to the last bit, and leaves those of
 * the sine and its kin to the machine.
 */

/** Far below the 0.01" that positions are given in, and far above the error of the arithmetic. */
export const HAIR = 1e-7;

/** Bases this close, in inches, are in contact. */
export const CONTACT = 0.05;

export interface Vector {
  readonly x: number;
  readonly y: number;
}

/** A position whose height is settled. */
export interface Place extends Vector {
  readonly z: number;
}

/** A figure as the table knows it: an upright cylinder, placed by the centre of its base. */
export interface Body extends Place {
  readonly id: string;
  readonly radius: number;
  readonly height: number;
}

/** The bodies that are made here. Points come in too many shapes for V8 to read quickly, and this tells these from the rest. */
class Cylinder implements Body {
  readonly id: string;
  readonly x: number = 0.5;
  readonly y: number = 0.5;
  readonly z: number = 0.5;
  readonly radius: number = 0.5;
  readonly height: number = 0.5;

  constructor(id: string, x: number, y: number, z: number, radius: number, height: number) {
    this.id = id;
    this.x = x;
    this.y = y;
    this.z = z;
    this.radius = radius;
    this.height = height;
  }
}

/** `size` is the diameter of the base. A position without `z` is on the ground. */
export function bodyAt(id: string, { x, y, z = 0 }: Position, size: number, height: number): Body {
  return new Cylinder(id, x, y, z, size / 2, height);
}

export function movedTo({ id, radius, height }: Body, { x, y, z = 0 }: Position): Body {
  return new Cylinder(id, x, y, z, radius, height);
}

/** To 0.01", and never -0. */
export function hundredths(inches: number): number {
  return Math.round(inches * 100) / 100 + 0;
}

export function lengthOf(x: number, y: number, z = 0): number {
  return Math.sqrt(x * x + y * y + z * z);
}

/** The distance between two points as seen from above. */
export function flatDistance(a: Vector, b: Vector): number {
  // The same sum twice, so that V8 compiles one of them for bodies alone.
  if (a instanceof Cylinder && b instanceof Cylinder) return lengthOf(b.x - a.x, b.y - a.y);
  return lengthOf(b.x - a.x, b.y - a.y);
}

/** A base, or a bare point. */
export type Base = Position & { readonly radius?: number };

/** The straight distance between the nearest edges of two bases, height included, to 0.01". */
export function rangeBetween(a: Base, b: Base): number {
  if (a instanceof Cylinder && b instanceof Cylinder)
    return rangeOver(lengthOf(b.x - a.x, b.y - a.y) - a.radius - b.radius, b.z - a.z);
  return rangeOver(flatDistance(a, b) - (a.radius ?? 0) - (b.radius ?? 0), (b.z ?? 0) - (a.z ?? 0));
}

function rangeOver(gap: number, rise: number): number {
  return hundredths(rise === 0 ? Math.max(0, gap) : lengthOf(Math.max(0, gap), rise));
}

export function inContact(a: Base, b: Base): boolean {
  return rangeBetween(a, b) <= CONTACT;
}

/** The point so many inches from `from` in the direction of `to`, or away from it if they are negative, to 0.01". */
export function pointTowards(from: Vector, to: Vector, inches: number): Vector {
  const share = inches / (flatDistance(from, to) || 1);
  return { x: hundredths(from.x + (to.x - from.x) * share), y: hundredths(from.y + (to.y - from.y) * share) };
}

/** The sine of 0° to 90° by its power series, whose twelfth term is already too small to count. */
function sine(degrees: number): number {
  if (degrees === 90) return 1;
  const angle = (degrees * Math.PI) / 180;
  let sum = 0;
  for (let power = 1, term = angle; power < 25; power += 2) {
    sum += term;
    term *= (-angle * angle) / ((power + 1) * (power + 2));
  }
  return sum;
}

const DIRECTIONS: readonly Vector[] = Array.from({ length: 360 }, (_, degrees) => {
  let [x, y] = [sine(degrees % 90), 0 - sine(90 - (degrees % 90))];
  for (let quarter = 90; quarter <= degrees; quarter += 90) [x, y] = [0 - y, x];
  return { x, y };
});

/** The unit vector of a facing in whole degrees. */
export function directionOf(facing: number): Vector {
  return known(DIRECTIONS[((facing % 360) + 360) % 360], 'facing but in whole degrees');
}

/** The point so many inches along a facing, to 0.01". */
export function pointAhead(from: Vector, facing: number, inches: number): Vector {
  const { x, y } = directionOf(facing);
  return { x: hundredths(from.x + x * inches), y: hundredths(from.y + y * inches) };
}

const TURNS = [120, 60, 30, 15, 8, 4, 2, 1];

/** The whole-degree facing that points most nearly at `to`. North if the two are one point. */
export function facingTowards(from: Vector, to: Vector): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  let best = 0;
  let most = -y;
  for (const step of TURNS) {
    const centre = best;
    for (let facing = centre + step; facing >= centre - step; facing -= 2 * step) {
      const direction = directionOf(facing);
      const along = direction.x * x + direction.y * y;
      if (along <= most) continue;
      best = facing;
      most = along;
    }
  }
  return (best + 360) % 360;
}

/** Whether a point lies in, or on the edge of, an arc of an even number of degrees about a facing. Null faces all round. */
export function isInArc(from: Vector, facing: number | null, degrees: number, point: Vector): boolean {
  if (facing === null) return true;
  const ahead = directionOf(facing);
  const cosine = -directionOf(degrees / 2).y;
  const along = (point.x - from.x) * ahead.x + (point.y - from.y) * ahead.y;
  return along >= flatDistance(from, point) * cosine - HAIR;
}

/** A position in words: `3,4.5`, or `3,4.5 (2" up)`. */
export function describePlace({ x, y, z }: Position): string {
  return z ? `${x},${y} (${z}" up)` : `${x},${y}`;
}
