import { FACINGS, memoized, squareAhead, symbolAt, turned, type CellMap, type Position } from '../../../sdk';
import { doorAt, inwardFacings } from '../map';
import { impulsesOf, isImmobile, type Door, type Figure, type Setup, type State } from '../state';
import { IMPULSES_PER_TURN } from '../tables';

export interface Pose {
  readonly position: Position;
  readonly facing: number;
}

/** The shortest way to a C from every pose, were all the doors open and the board empty. */
interface Routes {
  /** In activations. */
  readonly steps: Int32Array;
  /** The pose in which the way next stands in a door, or −1. */
  readonly nextDoor: Int32Array;
}

const NO_WAY = 1_000_000;
/** Doors further along a route are too far off to matter yet. */
const DOORS_COUNTED = 8;

const routesOf = memoized(findRoutes);

function indexOf({ width }: CellMap, { position, facing }: Pose): number {
  return (position.y * width + position.x) * 4 + facing / 90;
}

/** Breadth first, backwards from the goals. */
function findRoutes({ map, goals }: Setup): Routes {
  const steps = new Int32Array(map.width * map.height * 4).fill(NO_WAY);
  const nextDoor = new Int32Array(steps.length).fill(-1);
  const isWall = (x: number, y: number): boolean => (symbolAt(map, x, y) ?? '#') === '#';
  const isDoor = (x: number, y: number): boolean => symbolAt(map, x, y)?.toUpperCase() === 'D';
  const isCorner = (x: number, y: number): boolean => isWall(x, y) || isDoor(x, y);
  const queue: Pose[] = [];
  const reach = (pose: Pose, count: number, door: number): void => {
    const index = indexOf(map, pose);
    if (isWall(pose.position.x, pose.position.y) || steps[index] !== NO_WAY) return;
    steps[index] = count;
    nextDoor[index] = door;
    queue.push(pose);
  };
  for (const position of goals) for (const facing of FACINGS) reach({ position, facing }, 0, -1);
  for (const pose of queue) {
    const { position: to, facing } = pose;
    const index = indexOf(map, pose);
    const count = (steps[index] ?? 0) + 1;
    const onward = nextDoor[index] ?? -1;
    const door = isDoor(to.x, to.y) ? index : onward;
    for (const freeTurn of [0, 90, -90]) {
      const before = turned(facing, freeTurn);
      reach({ position: squareAhead(to, turned(before, 180)), facing: before }, count, door);
    }
    for (const aside of [-1, 1]) {
      const from = squareAhead(to, turned(facing, 180), aside);
      if (!isCorner(from.x, to.y) && !isCorner(to.x, from.y)) reach({ position: from, facing }, count, door);
    }
    for (const other of FACINGS) reach({ position: to, facing: other }, count, onward);
  }
  return { steps, nextDoor };
}

/** The closed doors on the way from a pose to a C that nobody is opening yet, nearest first. */
export function doorsToOpen(state: State, pose: Pose): Door[] {
  const { map } = state.setup;
  const { nextDoor } = routesOf(state.setup);
  const doors: Door[] = [];
  let index = nextDoor[indexOf(map, pose)] ?? -1;
  for (; index >= 0 && doors.length < DOORS_COUNTED; index = nextDoor[index] ?? -1) {
    const square = index >> 2;
    const door = doorAt(state, square % map.width, Math.floor(square / map.width));
    if (door && door.open === door.moving) doors.push(door);
  }
  return doors;
}

/** The activations that it takes to get from a pose to a C, with one for each door to open. */
export function stepsFrom(state: State, pose: Pose): number {
  const steps = routesOf(state.setup).steps[indexOf(state.setup.map, pose)] ?? NO_WAY;
  return steps + doorsToOpen(state, pose).length;
}

/** How a figure would stand just after entering, before its free turn. */
export function entryPose({ setup }: State, { side }: Figure): Pose | null {
  const position = setup.entries[side];
  return position && { position, facing: inwardFacings(setup.map, position)[0] ?? 0 };
}

export function stepsToGoal(state: State, figure: Figure): number {
  const { position, facing } = figure;
  if (position && facing !== null) {
    const steps = stepsFrom(state, { position, facing });
    return steps > 0 && isImmobile(state, figure) ? NO_WAY : steps;
  }
  const entry = entryPose(state, figure);
  return entry && !isImmobile(state, figure) ? 1 + stepsFrom(state, entry) : NO_WAY;
}

/** The whole activations that a figure has left, up to the end of a turn. */
export function activationsUntil(state: State, figure: Figure, lastTurn: number): number {
  const impulses = impulsesOf(state, figure);
  let count = (lastTurn - state.turn) * impulses.length + (figure.actionPointsLeft >= 1 ? 1 : 0);
  for (const impulse of impulses) if (impulse > state.impulse) count++;
  return count;
}

/** The turn at whose end a figure can first have taken some steps. It may lie beyond the last. */
export function turnOfArrival(state: State, figure: Figure, steps: number): number {
  const perTurn = impulsesOf(state, figure).length || IMPULSES_PER_TURN;
  return state.turn + Math.max(0, Math.ceil((steps - activationsUntil(state, figure, state.turn)) / perTurn));
}
