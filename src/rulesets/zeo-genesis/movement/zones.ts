import {
  CONTACT,
  directionOf,
  flatDistance,
  flatMap,
  hundredths,
  isFault,
  keptLately,
  known,
  rangeBetween,
  settle,
  theFirst,
  type Place,
  type Vector,
} from '../../../sdk';
import { bodyOf, sceneIn } from '../battlefield';
import { enemiesOf, forceOf, profileOf, type Figure, type Setup, type State } from '../state';
import { checkSitesClear } from '../combat/structures';
import { DISTANCES, edgeSchema, type Edge } from '../tables';

/** Which way each edge lies from the centre of the table. */
// prettier-ignore
const OUTWARDS: Readonly<Record<Edge, Vector>> = {
  NORTH: { x: 0, y: -1 }, EAST: { x: 1, y: 0 }, SOUTH: { x: 0, y: 1 }, WEST: { x: -1, y: 0 },
  NORTH_EAST: { x: 1, y: -1 }, SOUTH_EAST: { x: 1, y: 1 }, SOUTH_WEST: { x: -1, y: 1 }, NORTH_WEST: { x: -1, y: -1 },
};

/** The legal list offers one place in each of this many strips across a zone. */
const LANES = 6;

function isCorner(edge: Edge): boolean {
  return OUTWARDS[edge].x !== 0 && OUTWARDS[edge].y !== 0;
}

export function edgesFor(deployment: Setup['options']['deployment']): Edge[] {
  return edgeSchema.options.filter((edge) => isCorner(edge) === (deployment === 'CORNERS'));
}

export function oppositeOf(edge: Edge): Edge {
  const { x, y } = OUTWARDS[edge];
  return theFirst(edgeSchema.options, (other) => OUTWARDS[other].x === -x && OUTWARDS[other].y === -y);
}

export function edgeOf(state: State, seat: string): Edge {
  return known(forceOf(state, seat).edge, 'edge yet');
}

export function centreOf({ table }: Setup): Vector {
  return { x: table.width / 2, y: table.height / 2 };
}

/** How far a point lies from each centre line that the edge is beyond, towards that edge. */
function depthsOf(setup: Setup, edge: Edge, point: Vector): { depth: number; half: number }[] {
  const { x, y } = OUTWARDS[edge];
  const centre = centreOf(setup);
  const across = { depth: (point.x - centre.x) * x, half: centre.x };
  const down = { depth: (point.y - centre.y) * y, half: centre.y };
  return x === 0 ? [down] : y === 0 ? [across] : [across, down];
}

export function isInHalf(setup: Setup, edge: Edge, point: Vector): boolean {
  return depthsOf(setup, edge, point).reduce((sum, { depth }) => sum + depth, 0) >= 0;
}

/** How far a base is inside its deployment zone. It must be more than 0. */
export function marginInZone(setup: Setup, edge: Edge, point: Vector, radius: number): number {
  const least = depthsOf(setup, edge, point).reduce((so, { depth }) => Math.min(so, depth), Infinity);
  const { deploymentGap } = setup.options;
  const margin = isCorner(edge)
    ? Math.min(least, flatDistance(centreOf(setup), point) - deploymentGap)
    : least - deploymentGap;
  return hundredths(margin - radius);
}

/** For drawing. A corner zone is its quarter of the table, less a circle about the centre. */
export function outlineOfZone(setup: Setup, edge: Edge): Vector[] {
  const centre = centreOf(setup);
  const { x, y } = OUTWARDS[edge];
  const gap = Math.min(setup.options.deploymentGap, centre.x, centre.y);
  const at = (east: number, south: number): Vector => ({
    x: hundredths(centre.x + east),
    y: hundredths(centre.y + south),
  });
  if (x === 0)
    return [
      at(-centre.x, y * gap),
      at(centre.x, y * gap),
      at(centre.x, y * centre.y),
      at(-centre.x, y * centre.y),
    ];
  if (y === 0)
    return [
      at(x * gap, -centre.y),
      at(x * gap, centre.y),
      at(x * centre.x, centre.y),
      at(x * centre.x, -centre.y),
    ];
  const arc = [0, 15, 30, 45, 60, 75, 90]
    .map(directionOf)
    .map((unit) => at(x * gap * unit.x, -y * gap * unit.y));
  return [...arc, at(x * centre.x, 0), at(x * centre.x, y * centre.y), at(0, y * centre.y)];
}

export function isAgainstEdge(setup: Setup, edge: Edge, point: Vector, radius: number): boolean {
  const depths = depthsOf(setup, edge, point);
  return (
    depths.every(({ depth }) => depth >= 0) &&
    depths.some(({ depth, half }) => hundredths(half - depth - radius) <= CONTACT)
  );
}

export function enemyNearEntry(state: State, figure: Figure, at: Place): Figure | undefined {
  const body = bodyOf(state, figure, at);
  return enemiesOf(state, figure).find(
    (enemy) => rangeBetween(body, bodyOf(state, enemy)) <= DISTANCES.reinforcement,
  );
}

type Lanes = readonly (readonly Vector[])[];

/** The whole inches of a side, and the two places where a base touches its ends. */
function stops(length: number, radius: number): number[] {
  const end = Math.ceil(radius * 100 - 1e-6) / 100;
  const inches = Array.from({ length: Math.floor(length) + 1 }, (_, inch) => inch);
  return [end, ...inches.filter((inch) => inch > end && inch < length - end), hundredths(length - end)];
}

/** The whole-inch points of a zone or an edge, in strips, each with its most forward first. */
function survey(setup: Setup, radius: number, edge: Edge, entering: boolean): Lanes {
  const margin = (point: Vector): number => marginInZone(setup, edge, point, radius);
  const across = ({ x, y }: Vector): number => x * OUTWARDS[edge].y - y * OUTWARDS[edge].x;
  const points = stops(setup.table.width, radius)
    .flatMap((x) => stops(setup.table.height, radius).map((y) => ({ x, y })))
    .filter((point) => (entering ? isAgainstEdge(setup, edge, point, radius) : margin(point) > 0))
    .sort((a, b) => across(a) - across(b));
  return Array.from({ length: LANES }, (_, lane) => {
    const strip = points.slice(
      Math.floor((lane * points.length) / LANES),
      Math.floor(((lane + 1) * points.length) / LANES),
    );
    const middle = across(strip[strip.length >> 1] ?? centreOf(setup));
    return strip
      .map((point) => ({
        point,
        rank: (entering ? 0 : margin(point)) + Math.abs(across(point) - middle) / 4,
      }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ point }) => point);
  });
}

const surveys = keptLately<Lanes>(64);

/** A spread of the places where a figure can be deployed or, in the battle, come on. Empty if it has no room. */
export function openPlaces(state: State, figure: Figure): Place[] {
  const edge = edgeOf(state, figure.side);
  const entering = state.stage === 'BATTLE';
  const { base } = profileOf(state, figure);
  const { table, options } = state.setup;
  const key = `${table.width} ${table.height} ${options.deploymentGap} ${edge} ${entering} ${base}`;
  const lanes = surveys(key, () => survey(state.setup, base / 2, edge, entering));
  const [scene, body] = [sceneIn(state), bodyOf(state, figure, { x: 0, y: 0 })];
  return flatMap(lanes, (lane) => {
    for (const point of lane) {
      const place = settle(scene, body, point);
      if (!isFault(place) && !(entering ? enemyNearEntry : checkSitesClear)(state, figure, place))
        return [place];
    }
    return [];
  });
}
