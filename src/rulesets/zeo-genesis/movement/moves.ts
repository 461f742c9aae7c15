import {
  CONTACT,
  distinctRoutes,
  headFor,
  idsOf,
  moveLimits,
  nearest,
  NO_REACH,
  ordersOf,
  rangeBetween,
  reachOf,
  refuse,
  spreadOfMoves,
  type Body,
  type MoveOrder,
  type Mover,
  type Place,
  type Position,
  type Reach,
  type Route,
} from '../../../sdk';
import { canActivate } from '../turn/activation';
import { checkAllowance, owedAnAttack, refuseForOwing } from '../turn/allowance';
import { areTouching, bodyOf, enemiesTouching } from '../battlefield';
import { chargeTargets, checkClosing, closedOn } from './charge';
import { oddsOfDeclaring } from '../combat/responses';
import type { Course } from '../frames';
import {
  activeMover,
  checkMove,
  courseOf,
  destinationOf,
  endOf,
  facingAfter,
  hintOfMove,
  moverOf,
  MOVING_FIELDS,
  speedOf,
  travel,
} from './movement';
import { securedFrom, shortOf, siteOf } from '../turn/objectives';
import { canReact, checkDodgeEnd, dodgerOf, nextToReact, reactionsTo } from '../combat/reactions';
import {
  activationOf,
  enemiesOf,
  fightersOf,
  hasSkill,
  isStructure,
  topFrame,
  type Figure,
  type Objective,
  type State,
} from '../state';
import { checkSitesClear } from '../combat/structures';
import { figureAction, type Play, type Refusal } from '../vocabulary';

type EndCheck = typeof checkMoveEnd;

/** The legal list heads for this many of the nearest of each. */
const LISTED = { enemies: 3, objectives: 3 } as const;
/** Well within base contact, and safe from rounding. */
const GAP = CONTACT / 2;

function isHelper(figure: Figure): boolean {
  return hasSkill(figure, 'ENGINEER') || hasSkill(figure, 'AMMO_HAULER') || hasSkill(figure, 'BODYGUARD');
}

/** To the edge of the site, clear of any structure there. If that falls short, to the nearest place that secures it. */
function headForObjective(state: State, figure: Figure, mover: Mover, objective: Objective): Route | null {
  const site = siteOf(state, objective);
  const edge = mover.body.radius + site.radius;
  const secures = (route: Route | null): boolean =>
    route !== null && shortOf(state, figure, route.to, objective) === 0;
  const beside = headFor(mover, site, edge + GAP);
  const short = shortOf(state, figure, mover.body, objective);
  if (secures(beside) || short === 0 || short > mover.budget) return beside;
  const within = headFor(mover, site, edge + state.setup.options.secureWithin - GAP);
  return secures(within) ? within : beside;
}

/** Into contact with a figure on another level, from whichever level there is room on. */
function headForLedge(mover: Mover, { x, y, z, radius }: Body): Route | null {
  return z === mover.body.z ? null : headFor(mover, { x, y }, mover.body.radius + radius + GAP);
}

/** Towards enemies and objectives, into cover, round the compass and, where a skill wants it, up to a friend. */
function spreadFor(state: State, figure: Figure, mover: Mover, foes: Figure[], end: EndCheck): MoveOrder[] {
  const { body } = mover;
  const bodies = (figures: Figure[]): Body[] => figures.map((each) => bodyOf(state, each));
  const enemies = nearest(body, bodies(foes), LISTED.enemies);
  const friends = isHelper(figure)
    ? bodies(fightersOf(state, figure.side).filter((friend) => friend !== figure))
    : [];
  const held = (objective: Objective): number => Number(objective.securedBy === figure.side);
  const range = (objective: Objective): number => rangeBetween(body, siteOf(state, objective));
  const objectives = state.objectives
    .toSorted((a, b) => held(a) - held(b) || range(a) - range(b))
    .slice(0, LISTED.objectives);
  const routes = distinctRoutes([
    ...objectives.map((objective) => headForObjective(state, figure, mover, objective)),
    ...spreadOfMoves(mover, { figures: [...enemies, ...nearest(body, friends, 1)], threats: enemies }),
    ...enemies.map((enemy) => headForLedge(mover, enemy)),
  ]);
  return ordersOf(mover, routes, (to) => !end(state, figure, to));
}

/** The enemies that a move would bring the figure into base contact with. */
function metAt(state: State, figure: Figure, to: Position): Figure[] {
  return enemiesTouching(state, figure, to).filter((enemy) => !areTouching(state, figure, enemy));
}

function provokes(state: State, figure: Figure, course: Course): boolean {
  return metAt(state, figure, endOf(course)).some((enemy) => canReact(state, enemy));
}

function declareApproach(play: Play, figure: Figure, course: Course, facing: number | undefined): void {
  const to = endOf(course);
  const figures = idsOf(metAt(play.state, figure, to));
  play.emit({
    type: 'approachDeclared',
    figure: figure.id,
    course,
    facing: facing ?? facingAfter(play.state, figure, to),
    figures,
  });
}

function isCharging(state: State): boolean {
  return activationOf(state).mode === 'CHARGE';
}

/** What the active figure's mode says of where a move ends. */
function checkMoveEnd(state: State, figure: Figure, to: Place): Refusal | null {
  const owed = owedAnAttack(state, figure);
  if (owed.length > 0 && !enemiesTouching(state, figure, to).some((enemy) => owed.includes(enemy)))
    return refuseForOwing(figure, owed);
  // Across a ledge, two figures can touch although their bases are 2" apart.
  const [met] = activationOf(state).mode === 'RUN_AND_GUN' ? metAt(state, figure, to) : [];
  if (met)
    return refuse('zg.mode.runAndGun', () => `Run and Gun cannot move into base contact with ${met.name}.`);
  return checkClosing(state, figure, to) ?? checkSitesClear(state, figure, to);
}

export const move = figureAction({
  type: 'move',
  description: 'Moves up to its Speed. A move into base contact may be reacted to.',
  fields: MOVING_FIELDS,
  able: (state, figure) => checkAllowance(state, figure, 'MOVE'),
  check: (state, figure, order) =>
    checkMove(state, activeMover(state, figure), order, (to) => checkMoveEnd(state, figure, to)),
  options(state, figure) {
    const foes = (isCharging(state) ? chargeTargets : enemiesOf)(state, figure);
    return spreadFor(state, figure, activeMover(state, figure), foes, checkMoveEnd);
  },
  optionsAreLegal: true,
  form: (state, figure) => moveLimits(activeMover(state, figure)),
  resolve(play, figure, order) {
    const course = courseOf(activeMover(play.state, figure), order);
    const closingOn = isCharging(play.state) && idsOf(closedOn(play.state, figure, endOf(course)));
    play.emit({ type: 'actionUsed', figure: figure.id, actionKind: 'MOVE', ...(closingOn && { closingOn }) });
    if (provokes(play.state, figure, course)) declareApproach(play, figure, course, order.facing);
    else travel(play, figure, course, 'MOVE', order.facing);
  },
  odds(state, figure, order, wanted) {
    const course = courseOf(activeMover(state, figure), order);
    return provokes(state, figure, course)
      ? oddsOfDeclaring(state, (play) => declareApproach(play, figure, course, order.facing), wanted)
      : null;
  },
  hint(state, figure, order) {
    const named = destinationOf(order);
    const to = named.z === undefined ? endOf(courseOf(activeMover(state, figure), order)) : named;
    const hint = hintOfMove(
      'Move',
      order,
      ...metAt(state, figure, to).map(({ name }) => `into base contact with ${name}`),
      ...securedFrom(state, figure, to).map(({ name }) => `to secure ${name}`),
    );
    return { ...hint, cost: 1 };
  },
});

function evaderOf(state: State, figure: Figure): Mover {
  return moverOf(state, figure, speedOf(state, figure, topFrame(state, 'EVADE').energized) / 2);
}

function checkEvadeEnd(state: State, figure: Figure, to: Place): Refusal | null {
  const [met] = metAt(state, figure, to);
  return met
    ? refuse('zg.react.evade', () => `An Evade cannot move into base contact with ${met.name}.`)
    : checkSitesClear(state, figure, to);
}

export const evadeMove = figureAction({
  type: 'evadeMove',
  description: 'Moves up to half its Speed, once the activation that it evaded is over.',
  fields: MOVING_FIELDS,
  decisions: ['EVADE_MOVE'],
  check: (state, figure, order) =>
    checkMove(state, evaderOf(state, figure), order, (to) => checkEvadeEnd(state, figure, to)),
  options: (state, figure) =>
    spreadFor(state, figure, evaderOf(state, figure), enemiesOf(state, figure), checkEvadeEnd),
  optionsAreLegal: true,
  form: (state, figure) => moveLimits(evaderOf(state, figure)),
  resolve: (play, figure, order) =>
    travel(play, figure, courseOf(evaderOf(play.state, figure), order), 'EVADE', order.facing),
  hint: (_state, _figure, order) => hintOfMove('Slip away', order),
});

/** Where a figure can move in the awaited decision or, between activations, with its first move if it activated. */
export function reach(state: State, figure: Figure): Reach {
  if (state.result || state.stage !== 'BATTLE' || !figure.position || isStructure(state, figure))
    return NO_REACH;
  const within = (mover: Mover, checkEnd: EndCheck): Reach =>
    reachOf(mover, undefined, (to) => !checkEnd(state, figure, to));
  const frame = state.stack.at(-1);
  if (frame?.step === 'EVADE')
    return frame.figure === figure.id ? within(evaderOf(state, figure), checkEvadeEnd) : NO_REACH;
  if (frame?.step === 'ATTACK' || frame?.step === 'APPROACH')
    return nextToReact(state, frame) === figure && reactionsTo(frame).includes('DODGE')
      ? within(dodgerOf(state, figure), checkDodgeEnd)
      : NO_REACH;
  if (frame) return NO_REACH;
  if (!state.activation)
    return canActivate(state, figure) ? within(dodgerOf(state, figure), checkSitesClear) : NO_REACH;
  return state.activation.figure === figure.id && !checkAllowance(state, figure, 'MOVE')
    ? within(activeMover(state, figure), checkMoveEnd)
    : NO_REACH;
}
