import {
  describeFault,
  describePlace,
  distinctRoutes,
  enemiesOf,
  flatDistance,
  furthestAlong,
  hundredths,
  isFault,
  known,
  MOVE_FIELDS,
  moveLimits,
  namerOf,
  nearest,
  nearestPrisms,
  NO_REACH,
  oncePerList,
  ordersOf,
  placeOf,
  planMove,
  prismsOf,
  reachOf,
  refuse,
  refuseFault,
  spreadOfMoves,
  survivorsOf,
  upTo,
  WALKING,
  type Fault,
  type MoveOrder,
  type Mover,
  type Reach,
  type Route,
} from '../../../sdk';
import type { Motion } from '../events';
import { bodyOf, sceneNow } from '../map';
import { itemFor, movementCapOf, type Figure, type State } from '../state';
import { MOVE_COST, OPENING_KINDS, spacesIn } from '../tables';
import { checkAfford, figureAction, pointsLeft, type Play, type Refusal } from '../vocabulary';

function capLeft(state: State, figure: Figure): number {
  return Math.max(0, movementCapOf(state, figure) - figure.movementSpent);
}

/** The action points that a figure can still spend on moving. */
export function movementLeft(state: State, figure: Figure): number {
  return Math.min(pointsLeft(state, figure), capLeft(state, figure));
}

export function checkAffordMoving(state: State, figure: Figure, cost: number): Refusal | null {
  if (cost <= capLeft(state, figure) || pointsLeft(state, figure) < capLeft(state, figure))
    return checkAfford(state, figure, cost);
  return refuse(
    'rc.movementCap',
    () =>
      `${figure.name} may spend ${movementCapOf(state, figure)} of its ${figure.actionPoints} AP on moving, has spent ${figure.movementSpent}, and needs ${cost}.`,
  );
}

function costOfSpace(figure: Figure): number {
  return figure.stance === 'PRONE' ? MOVE_COST.PRONE : MOVE_COST.STANDING;
}

export function costOfMove(state: State, figure: Figure, inches: number): number {
  return spacesIn(state.setup.options, inches) * costOfSpace(figure);
}

const moverOf = oncePerList((state: State, figure: Figure): Mover => {
  const spaces = Math.floor(movementLeft(state, figure) / costOfSpace(figure));
  const budget = hundredths(spaces * state.setup.options.space);
  return { scene: sceneNow(state), body: bodyOf(state, figure), budget, gait: WALKING };
});

function plan(state: State, figure: Figure, order: MoveOrder): Route | Fault {
  return planMove(moverOf(state, figure), order, (inches) => costOfMove(state, figure, inches));
}

function checkMobile(state: State, figure: Figure): Refusal | null {
  if (figure.stance === 'KNEELING')
    return refuse('rc.move', () => `${figure.name} is kneeling, and must stand or go prone to move.`);
  return checkAffordMoving(state, figure, costOfSpace(figure));
}

function checkMove(state: State, figure: Figure, order: MoveOrder): Refusal | null {
  const route = plan(state, figure, order);
  if (!isFault(route))
    return route.cost > 0 ? null : refuse('rc.move', () => `${figure.name} is there already.`);
  if (route.fault !== 'TOO_LONG')
    return refuseFault(state, route.fault === 'PATH_OR_TO' ? 'rc.move' : 'rc.table', route);
  const unpaid = known(
    checkAffordMoving(state, figure, costOfMove(state, figure, route.cost)),
    'limit to the move',
  );
  return refuse(unpaid.rule, () => `${describeFault(route, namerOf(state))} ${unpaid.explain()}`);
}

function routeOf(state: State, figure: Figure, order: MoveOrder): Route {
  const route = plan(state, figure, order);
  return known(isFault(route) ? null : route, 'route for a legal move');
}

/** The board's spread, the ways to what this game has to touch, and the first space of each. */
function usefulRoutes(state: State, figure: Figure): Route[] {
  const mover = moverOf(state, figure);
  const { body, scene } = mover;
  const enemies = enemiesOf(state, figure).map((enemy) => bodyOf(state, enemy));
  const patients = itemFor(state, figure, 'FIRST_AID_KIT')
    ? survivorsOf(state, figure.side).filter(
        (friend) => friend !== figure && friend.health < friend.fullHealth,
      )
    : [];
  const lying = state.gear
    .map(({ position, inside }) => (inside === null ? position : null))
    .filter((position) => position !== null);
  const openings = prismsOf(scene.table).filter(({ kind }) => OPENING_KINDS.includes(kind));
  const routes = distinctRoutes([
    ...spreadOfMoves(mover, {
      figures: [...enemies, ...patients.map((friend) => bodyOf(state, friend))],
      points: nearest(body, lying, 2).filter((item) => flatDistance(body, item) <= mover.budget),
      threats: enemies,
    }),
    ...[...nearestPrisms(mover, openings, 2), ...nearestPrisms(mover, scene.prisms, 1)].map((prism) =>
      upTo(mover, prism),
    ),
  ]);
  const oneSpace = { scene, body, budget: state.setup.options.space, gait: WALKING };
  const longer = routes.filter(({ cost }) => cost > oneSpace.budget);
  return distinctRoutes([...routes, ...longer.map(({ path }) => furthestAlong(oneSpace, path))]);
}

export function emitMove(
  play: Play,
  figure: Figure,
  motion: Motion,
  { path, to }: Route,
  cost: number,
): void {
  play.emit({ type: 'figureMoved', figure: figure.id, motion, from: placeOf(figure), to, path, cost });
}

export const move = figureAction({
  type: 'move',
  description:
    'Moves on its level, along `path` or by the shortest way `to` a point. 1 AP a space, or 3 when prone.',
  fields: MOVE_FIELDS,
  able: checkMobile,
  check: checkMove,
  options: (state, figure) => ordersOf(moverOf(state, figure), usefulRoutes(state, figure)),
  optionsAreLegal: true,
  form: (state, figure) => moveLimits(moverOf(state, figure)),
  resolve(play, figure, order) {
    const route = routeOf(play.state, figure, order);
    emitMove(
      play,
      figure,
      figure.stance === 'PRONE' ? 'CRAWL' : 'WALK',
      route,
      costOfMove(play.state, figure, route.cost),
    );
  },
  hint(state, figure, order) {
    const { to, cost: inches } = routeOf(state, figure, order);
    const cost = costOfMove(state, figure, inches);
    const verb = figure.stance === 'PRONE' ? 'Crawl' : 'Move';
    return { cost, text: `${verb} to ${describePlace(to)}`, position: to };
  },
});

export function reach(state: State, figure: Figure): Reach {
  if (!figure.ready || checkMobile(state, figure)) return NO_REACH;
  const { cells, areas } = reachOf(moverOf(state, figure), (inches) => costOfMove(state, figure, inches));
  return { cells: cells.filter(({ cost }) => cost > 0), areas };
}
