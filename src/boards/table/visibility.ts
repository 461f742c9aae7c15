import { emptyBitset, setBit, type Grid } from '../../kernel/sight';
import { CONTACT, flatDistance, isInArc, lengthOf, rangeBetween, type Body, type Place } from './measure';
import { covers, distanceTo, rayMeetsCylinder, rayMeetsPrism, type Prism } from './prism';
import type { Scene } from './scene';

/** The lowest surface at each whole-inch point: the ground, raised by each piece that buries it. */
function levelsOf({ prisms }: Scene, { columns, rows }: Grid): Float64Array {
  const levels = new Float64Array(columns * rows);
  for (const prism of prisms.toSorted((a, b) => a.base - b.base)) {
    const { west, east, north, south, base, top } = prism;
    for (let y = Math.max(0, Math.ceil(north)); y <= south && y < rows; y++) {
      for (let x = Math.max(0, Math.ceil(west)); x <= east && x < columns; x++) {
        const level = levels[y * columns + x] ?? 0;
        if (base <= level && level < top && covers(prism, x, y)) levels[y * columns + x] = top;
      }
    }
  }
  return levels;
}

const SECTORS = 128;

/** Which of the sectors round a viewer a direction lies in. They are not of equal angle, and need no arctangent. */
function sectorOf(dx: number, dy: number): number {
  const slope = dy / (Math.abs(dx) + Math.abs(dy));
  return Math.floor((dx < 0 ? 3 - slope : 1 + slope) * (SECTORS / 4)) & (SECTORS - 1);
}

/** A piece or a figure, and a distance within which it hides nothing. */
interface Shade {
  readonly prism: Prism | null;
  readonly body: Body | null;
  readonly near: number;
}

/** For each sector, all that could stop a ray in it, nearest first. */
function shadesRound({ prisms, bodies }: Scene, viewer: Body): Shade[][] {
  const others = bodies.filter((body) =>
    viewer.radius > 0 ? body.id !== viewer.id : rangeBetween(body, viewer) > 0,
  );
  const shades: Shade[] = [
    ...prisms.map((prism) => ({ prism, body: null, near: distanceTo(prism, viewer) - CONTACT })),
    ...others.map((body) => ({
      prism: null,
      body,
      near: flatDistance(viewer, body) - 1.5 * body.radius - CONTACT,
    })),
  ];
  const sectors: Shade[][] = [];
  while (sectors.length < SECTORS) sectors.push([]);
  for (const shade of shades.sort((a, b) => a.near - b.near)) {
    const [first, last] = shade.near > 0 ? sectorsOf(shade, viewer) : [0, SECTORS - 1];
    for (let sector = first; sector <= last; sector++) sectors[sector & (SECTORS - 1)]?.push(shade);
  }
  return sectors;
}

function squareRound({ x, y, radius }: Body): { x: number; y: number }[] {
  return [
    { x: x - radius, y: y - radius },
    { x: x + radius, y: y - radius },
    { x: x + radius, y: y + radius },
    { x: x - radius, y: y + radius },
  ];
}

/** The run of sectors that a shade covers, with one to spare each way. Its ends may lie beyond a whole turn. */
function sectorsOf({ prism, body }: Shade, viewer: Body): [number, number] {
  const corners = body ? squareRound(body) : (prism?.edges ?? []);
  const own = corners.map(({ x, y }) => sectorOf(x - viewer.x, y - viewer.y));
  const [start = 0] = own;
  const turns = own.map((sector) => ((sector - start + 1.5 * SECTORS) % SECTORS) - SECTORS / 2);
  const [least, most] = [Math.min(...turns), Math.max(...turns)];
  // So near to half a turn, it is not sure which way round they go.
  return most - least < SECTORS / 2 - 2 ? [start + least - 1, start + most + 1] : [0, SECTORS - 1];
}

/** What stops a ray to a post, if anything does. */
function shadeOn(
  shades: readonly Shade[],
  distance: number,
  eye: Place,
  point: Place,
  ground: number,
): Shade | null {
  for (const shade of shades) {
    const { prism, body, near } = shade;
    if (near > distance) break;
    if (prism && rayMeetsPrism(prism, eye, point) !== null) return shade;
    if (!body || rayMeetsCylinder(body, body.radius, body.height, eye, point) === null) continue;
    // A figure does not hide a point that it stands on.
    if (rangeBetween(body, { x: point.x, y: point.y, z: ground }) > 0) return shade;
  }
  return null;
}

/** `canSee` for a post of some height at every whole-inch point of an arc, but the viewer's own. */
export function visiblePosts(
  scene: Scene,
  grid: Grid,
  viewer: Body,
  facing: number | null,
  arc: number,
  height: number,
): Uint8Array {
  const bits = emptyBitset(grid);
  const levels = levelsOf(scene, grid);
  const sectors = shadesRound(scene, viewer);
  const eye = { x: viewer.x, y: viewer.y, z: viewer.z + viewer.height };
  // What hid the last post mostly hides the next.
  let wall: Prism | null = null;
  for (let y = 0, index = 0; y < grid.rows; y++) {
    for (let x = 0; x < grid.columns; x++, index++) {
      const z = levels[index] ?? 0;
      const top = { x, y, z: z + height };
      if (wall && rayMeetsPrism(wall, eye, top) !== null) continue;
      const distance = lengthOf(x - eye.x, y - eye.y);
      if (distance === 0 || (facing !== null && !isInArc(eye, facing, arc, { x, y }))) continue;
      const shades = sectors[sectorOf(x - eye.x, y - eye.y)] ?? [];
      const upper = shadeOn(shades, distance, eye, top, z);
      // A piece that stands on the ground and stops the upper ray stops the lower one too.
      wall = upper?.prism?.base === 0 ? upper.prism : null;
      if (wall) continue;
      if (!upper || !shadeOn(shades, distance, eye, { x, y, z: z + height / 2 }, z)) setBit(bits, index);
    }
  }
  return bits;
}
