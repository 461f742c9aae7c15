import {
  CLAMBERING,
  describePlace,
  facingOf,
  facingSchema,
  facingTowards,
  idsOf,
  isFault,
  known,
  MOVE_FIELDS,
  oncePerList,
  planMove,
  refuseFault,
  type Fault,
  type Hint,
  type MoveOrder,
  type Mover,
  type Place,
  type Position,
  type Vector,
} from '../../../sdk';
import { bodyOf, nearestBodies, sceneIn } from '../battlefield';
import type { MoveCause } from '../events/actions';
import type { Course } from '../frames';
import type { RuleId } from '../rules';
import { activationOf, enemiesOf, hasSkill, profileOf, type Figure, type State } from '../state';
import { DISTANCES, OUTLET_BONUS } from '../tables';
import { rollD10, type Play, type Refusal } from '../vocabulary';

export const MOVING_FIELDS = {
  ...MOVE_FIELDS,
  facing: facingSchema(1).optional().describe('Its facing afterwards. Left out: towards the nearest enemy.'),
};

export function speedOf(state: State, figure: Figure, energized: boolean): number {
  const speed = profileOf(state, figure).speed + (energized ? OUTLET_BONUS : 0);
  return figure.overloads.includes('INHIBIT') ? speed / 2 : speed;
}

/** The least drop that is a fall. */
function fallOf(state: State, figure: Figure): number {
  return hasSkill(figure, 'FLOATER') ? Infinity : 2 * profileOf(state, figure).height;
}

export function moverOf(state: State, figure: Figure, budget: number): Mover {
  const gait = { climb: CLAMBERING.climb, drop: CLAMBERING.drop, fall: fallOf(state, figure) };
  return { scene: sceneIn(state), body: bodyOf(state, figure), budget, gait };
}

export const activeMover = oncePerList((state: State, figure: Figure): Mover => {
  const { mode, energized } = activationOf(state);
  const mover = moverOf(state, figure, speedOf(state, figure, energized));
  if (mode !== 'RUN_AND_GUN') return mover;
  const enemies = new Set(idsOf(enemiesOf(state, figure)));
  const { scene, body, budget, gait } = mover;
  return { scene, body, budget, gait, berth: ({ id }) => (enemies.has(id) ? DISTANCES.standOff : 0) };
});

const FAULT_RULES: Partial<Record<Fault['fault'], RuleId>> = {
  TOO_CLOSE: 'zg.mode.runAndGun',
  FALL: 'zg.falling',
};

/** Judges a move by the board, and then by what the rules say of its end. */
export function checkMove(
  state: State,
  mover: Mover,
  order: MoveOrder,
  checkEnd: (to: Place) => Refusal | null,
): Refusal | null {
  const route = planMove(mover, order);
  if (!isFault(route)) return checkEnd(route.to);
  return refuseFault(state, FAULT_RULES[route.fault] ?? 'zg.move', route);
}

/** The course of a move that is known to be legal. */
export function courseOf(mover: Mover, order: MoveOrder): Course {
  const route = planMove(mover, order);
  const { path, cost, drop } = known(isFault(route) ? null : route, 'such route');
  return { path, cost, drop };
}

export function endOf({ path }: Course): Position {
  return known(path.at(-1), 'waypoint');
}

export function destinationOf({ to, path }: MoveOrder): Position {
  return known(to ?? path?.at(-1), 'destination');
}

export function hintOfMove(verb: string, order: MoveOrder, ...purposes: string[]): Hint {
  const position = destinationOf(order);
  return { text: [`${verb} to ${describePlace(position)}`, ...purposes].join(', '), position };
}

export function facingAfter(state: State, figure: Figure, at: Vector): number {
  const [enemy] = nearestBodies(state, at, enemiesOf(state, figure), 1);
  return enemy ? facingTowards(at, enemy) : facingOf(figure);
}

export function turnTo(play: Play, figure: Figure, facing: number): void {
  if (facing !== figure.facing) play.emit({ type: 'figureTurned', figure: figure.id, facing });
}

export function rollForFall(play: Play, figure: Figure, drop: number): void {
  if (drop < fallOf(play.state, figure)) return;
  const needed = play.state.setup.options.fallShockUpTo + 1;
  if (rollD10(play, 'fall', { roller: figure.id, needed }) < needed)
    play.emit({ type: 'overloadGained', figure: figure.id, overload: 'SHOCK' });
}

export function travel(
  play: Play,
  figure: Figure,
  course: Course,
  moveCause: MoveCause,
  facing?: number,
): void {
  const { state } = play;
  const { path, cost, drop } = course;
  const to = endOf(course);
  const droppedDown =
    (moveCause === 'MOVE' || moveCause === 'APPROACH') && drop >= state.setup.options.elevation;
  play.emit({
    type: 'figureMoved',
    figure: figure.id,
    path,
    to,
    facing: facing ?? facingAfter(state, figure, to),
    cost,
    moveCause,
    droppedDown,
  });
  rollForFall(play, figure, drop);
}
