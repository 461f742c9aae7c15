import {
  at,
  besideEdges,
  chance,
  checkPath,
  CONTACT,
  describePlace,
  hundredths,
  isFarFrom,
  isFault,
  known,
  movedTo,
  placeOf,
  pointLimits,
  pointSchema,
  refuse,
  refuseFault,
  spanOver,
  total,
  touches,
  type Fault,
  type Gait,
  type Odds,
  type Position,
  type Route,
  type Vector,
} from '../../../sdk';
import { bodyOf, sceneNow } from '../map';
import { checkAffordMoving, emitMove } from './movement';
import type { Figure, State } from '../state';
import { ACTION_COST, CLIMB_COST, inWords, spacesIn } from '../tables';
import { figureAction, type Refusal } from '../vocabulary';
import { wound } from '../combat/wounds';

type Way = 'climb' | 'jumpDown';

/** Height is paid for in action points, so it costs no inches. */
const GAIT: Readonly<Record<Way, Gait>> = {
  climb: { climb: 0, drop: 0 },
  jumpDown: { climb: null, drop: 0 },
};

/** How far the base may shift, as seen from above. A climb only takes it from one side of an edge to the other. */
function shiftOf({ setup: { options } }: State, way: Way): number {
  return way === 'climb' ? options.baseSize + 2 * CONTACT : options.space / 2;
}

function plan(state: State, figure: Figure, way: Way, to: Position): Route | Fault {
  const mover = {
    scene: sceneNow(state),
    body: bodyOf(state, figure),
    budget: shiftOf(state, way),
    gait: GAIT[way],
  };
  return checkPath(mover, [to]);
}

export function routeOverEdge(state: State, figure: Figure, way: Way, to: Position): Route {
  const route = plan(state, figure, way, to);
  return known(isFault(route) ? null : route, 'route for a legal change of level');
}

function riseOf(figure: Figure, { to }: Route): number {
  return hundredths(to.z - (placeOf(figure).z ?? 0));
}

function checkStanding(figure: Figure, way: Way): Refusal | null {
  return figure.stance === 'STANDING'
    ? null
    : refuse(`rc.${way}`, () => `${figure.name} is ${inWords(figure.stance)}, and must stand first.`);
}

/** The spots just on top of each piece at hand, and just clear of each one underfoot. */
function spotsOverEdges(state: State, figure: Figure, way: Way): Vector[] {
  const body = bodyOf(state, figure);
  const atHand = sceneNow(state).prisms.filter(
    (prism) => !isFarFrom(prism, body, body, body.radius + CONTACT),
  );
  const spots = atHand.flatMap((prism) => {
    if (prism.top === body.z) return besideEdges(prism, body, body.radius + 0.02);
    return way === 'climb' && touches(body, prism) ? besideEdges(prism, body, -0.05) : [];
  });
  const { width, height } = state.setup.table;
  const onTable = spots.filter(({ x, y }) => x >= 0 && y >= 0 && x <= width && y <= height);
  return [...new Map(onTable.map((spot) => [at(spot), spot])).values()];
}

function costOfClimb(state: State, figure: Figure, route: Route): number {
  return CLIMB_COST * spacesIn(state.setup.options, Math.abs(riseOf(figure, route)));
}

export const climb = figureAction({
  type: 'climb',
  description: 'Scales a piece of terrain in contact, or climbs down from one. 2 AP a space.',
  fields: { to: pointSchema.describe('A point just over the edge: on top, or at the foot and in contact.') },
  able: (state, figure) => checkStanding(figure, 'climb') ?? checkAffordMoving(state, figure, CLIMB_COST),
  check(state, figure, { to }) {
    const route = plan(state, figure, 'climb', to);
    if (isFault(route)) return refuseFault(state, 'rc.climb', route);
    const rise = riseOf(figure, route);
    if (rise === 0 || route.drop !== Math.max(0, -rise))
      return refuse('rc.climb', () => `The way to ${describePlace(route.to)} is not one climb, up or down.`);
    const body = bodyOf(state, figure);
    const atFoot = rise > 0 ? body : movedTo(body, route.to);
    const scaled = sceneNow(state).prisms.filter((prism) => spanOver(prism, body.radius, body, route.to));
    if (!scaled.some((prism) => touches(atFoot, prism)))
      return refuse(
        'rc.climb',
        () => `At ${describePlace(atFoot)} the base does not touch what it would climb.`,
      );
    return checkAffordMoving(state, figure, costOfClimb(state, figure, route));
  },
  options: (state, figure) => spotsOverEdges(state, figure, 'climb').map((to) => ({ to })),
  form: (state, figure) => ({ to: pointLimits(placeOf(figure), shiftOf(state, 'climb')) }),
  resolve(play, figure, { to }) {
    const route = routeOverEdge(play.state, figure, 'climb', to);
    emitMove(play, figure, 'CLIMB', route, costOfClimb(play.state, figure, route));
  },
  hint(state, figure, { to }) {
    const route = routeOverEdge(state, figure, 'climb', to);
    return {
      cost: costOfClimb(state, figure, route),
      text: `Climb to ${describePlace(route.to)}`,
      position: route.to,
    };
  },
});

const BAD_LANDING = 1;

function fallDamage(face: number): number {
  return Math.ceil(face / 2);
}

function oddsOfLanding({ health }: Figure): Odds {
  const fatal = [1, 2, 3, 4, 5, 6].filter((face) => fallDamage(face) >= health).length;
  const outcomes = [chance('SELF_HIT', 1 / 6), chance('SELF_REMOVED', fatal / 36)];
  return { needed: BAD_LANDING + 1, modifiers: [], outcomes, expectedDamage: 0 };
}

export const jumpDown = figureAction({
  type: 'jumpDown',
  description: 'Jumps down as much as one space, at a small risk. 1 AP.',
  fields: { to: pointSchema.describe('Where it lands: at most half a space away, as seen from above.') },
  able(state, figure) {
    if (!placeOf(figure).z) return refuse('rc.jumpDown', () => `${figure.name} is on the ground.`);
    return checkStanding(figure, 'jumpDown') ?? checkAffordMoving(state, figure, ACTION_COST);
  },
  check(state, figure, { to }) {
    const route = plan(state, figure, 'jumpDown', to);
    if (isFault(route)) return refuseFault(state, 'rc.jumpDown', route);
    const drop = -riseOf(figure, route);
    const { space } = state.setup.options;
    if (drop === 0)
      return refuse('rc.jumpDown', () => `${describePlace(route.to)} is no lower than ${figure.name}.`);
    return drop > space
      ? refuse('rc.jumpDown', () => `The drop is ${drop}", and one space, ${space}", is the most.`)
      : null;
  },
  options: (state, figure) => spotsOverEdges(state, figure, 'jumpDown').map((to) => ({ to })),
  form: (state, figure) => ({ to: pointLimits(placeOf(figure), shiftOf(state, 'jumpDown')) }),
  resolve(play, figure, { to }) {
    emitMove(play, figure, 'JUMP', routeOverEdge(play.state, figure, 'jumpDown', to), ACTION_COST);
    const roller = figure.id;
    if (total(play.roll('landing', 1, 6, { roller, needed: BAD_LANDING + 1 })) === BAD_LANDING)
      wound(play, figure, fallDamage(total(play.roll('fallDamage', 1, 6, { roller }))));
  },
  odds: (_, figure) => oddsOfLanding(figure),
  hint(state, figure, { to }) {
    const route = routeOverEdge(state, figure, 'jumpDown', to);
    return { cost: ACTION_COST, text: `Jump down to ${describePlace(route.to)}`, position: route.to };
  },
});
