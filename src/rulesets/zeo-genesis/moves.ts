import type { Mover } from '../../boards/table/leg';
import { rangeBetween } from '../../boards/table/measure';
import { moveLimits, orderOf, type MoveOrder } from '../../boards/table/move';
import type { Route } from '../../boards/table/path';
import { reachOf } from '../../boards/table/reach';
import { distinctRoutes, headFor, nearest, spreadOfMoves } from '../../boards/table/spread';
import { refuse } from '../../kernel/refusal';
import type { Position } from '../../kernel/schema';
import { NO_REACH, type Reach } from '../../kernel/view';
import { canActivate, siteOf } from './activation';
import { checkAllowance, owedAnAttack, refuseForOwing, useAction } from './allowance';
import { areTouching, bodyOf, enemiesTouching } from './battlefield';
import { oddsOfDeclaring } from './forecast';
import type { Course } from './frames';
import {
  activeMover,
  checkMove,
  courseOf,
  endOf,
  facingAfter,
  hintOfMove,
  moverOf,
  MOVING_FIELDS,
  speedOf,
  travel,
} from './movement';
import { canReact, dodgerOf, nextToReact, reactionsTo } from './reactions';
import { enemiesOf, fightersOf, hasSkill, isStructure, topFrame, type Figure, type State } from './state';
import { figureAction, type Play } from './vocabulary';

/** The legal list heads for this many of the nearest of each. */
const LISTED = { enemies: 3, objectives: 3 } as const;
/** Clear of where a structure would stand, and so also in contact with one that does. */
const BESIDE_OBJECTIVE = 1.02;

function isHelper(figure: Figure): boolean {
  return hasSkill(figure, 'ENGINEER') || hasSkill(figure, 'AMMO_HAULER') || hasSkill(figure, 'BODYGUARD');
}

/** Towards enemies and objectives, into cover, round the compass and, where a skill wants it, up to a friend. */
function spreadFor(state: State, figure: Figure, mover: Mover): MoveOrder[] {
  const { body } = mover;
  const bodies = (figures: Figure[]): Mover['body'][] => figures.map((each) => bodyOf(state, each));
  const enemies = nearest(body, bodies(enemiesOf(state, figure)), LISTED.enemies);
  const friends = isHelper(figure)
    ? bodies(fightersOf(state, figure.side).filter((friend) => friend !== figure))
    : [];
  const sites = state.objectives
    .map((objective) => ({ site: siteOf(state, objective), held: objective.securedBy === figure.side }))
    .sort(
      (a, b) => Number(a.held) - Number(b.held) || rangeBetween(body, a.site) - rangeBetween(body, b.site),
    )
    .slice(0, LISTED.objectives);
  const routes: (Route | null)[] = [
    ...sites.map(({ site }) =>
      headFor(mover, site, body.radius + Math.max(BESIDE_OBJECTIVE, site.radius ?? 0)),
    ),
    ...spreadOfMoves(mover, { figures: [...enemies, ...nearest(body, friends, 1)], threats: enemies }),
  ];
  return distinctRoutes(routes).map((route) => orderOf(mover, route));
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
  const figures = metAt(play.state, figure, to).map(({ id }) => id);
  play.emit({
    type: 'approachDeclared',
    figure: figure.id,
    course,
    facing: facing ?? facingAfter(play.state, figure, to),
    figures,
  });
}

export const move = figureAction({
  type: 'move',
  description: 'Moves up to its Speed. A move into base contact may be reacted to.',
  fields: MOVING_FIELDS,
  decisions: ['CONTINUE'],
  able: (state, figure) => checkAllowance(state, figure, 'MOVE'),
  check: (state, figure, order) =>
    checkMove(state, activeMover(state, figure), order, ({ to }) => {
      const owed = owedAnAttack(state, figure);
      const stays =
        owed.length === 0 || enemiesTouching(state, figure, to).some((enemy) => owed.includes(enemy));
      return stays ? null : refuseForOwing(figure, owed);
    }),
  options: (state, figure) =>
    spreadFor(state, figure, activeMover(state, figure)).map((order) => ({
      type: 'move' as const,
      figure: figure.id,
      ...order,
    })),
  form: (state, figure) => moveLimits(activeMover(state, figure)),
  resolve(play, figure, order) {
    const course = courseOf(activeMover(play.state, figure), order);
    useAction(play, figure, 'MOVE');
    if (provokes(play.state, figure, course)) declareApproach(play, figure, course, order.facing);
    else travel(play, figure, course, 'MOVE', order.facing);
  },
  odds(state, figure, order) {
    const course = courseOf(activeMover(state, figure), order);
    return provokes(state, figure, course)
      ? oddsOfDeclaring(state, (play) => declareApproach(play, figure, course, order.facing))
      : null;
  },
  hint: (_state, _figure, order) => hintOfMove('Move', order),
});

function evaderOf(state: State, figure: Figure): Mover {
  return moverOf(state, figure, speedOf(state, figure, topFrame(state, 'EVADE').energized) / 2);
}

export const evadeMove = figureAction({
  type: 'evadeMove',
  description: 'Moves up to half its Speed, once the activation that it evaded is over.',
  fields: MOVING_FIELDS,
  decisions: ['EVADE_MOVE'],
  check: (state, figure, order) =>
    checkMove(state, evaderOf(state, figure), order, ({ to }) => {
      const [met] = metAt(state, figure, to);
      return met
        ? refuse('zg.react.evade', () => `An Evade cannot move into base contact with ${met.name}.`)
        : null;
    }),
  options: (state, figure) =>
    spreadFor(state, figure, evaderOf(state, figure)).map((order) => ({
      type: 'evadeMove' as const,
      figure: figure.id,
      ...order,
    })),
  form: (state, figure) => moveLimits(evaderOf(state, figure)),
  resolve: (play, figure, order) =>
    travel(play, figure, courseOf(evaderOf(play.state, figure), order), 'EVADE', order.facing),
  hint: (_state, _figure, order) => hintOfMove('Slip away', order),
});

/** The move that a figure can make in the awaited decision or, between activations, its first if it activated. */
function moverNow(state: State, figure: Figure): Mover | null {
  if (state.result || state.stage !== 'BATTLE' || !figure.position || isStructure(state, figure)) return null;
  const frame = state.stack.at(-1);
  if (frame?.step === 'EVADE') return frame.figure === figure.id ? evaderOf(state, figure) : null;
  if (frame?.step === 'ATTACK' || frame?.step === 'APPROACH')
    return nextToReact(state, frame) === figure && reactionsTo(frame).includes('DODGE')
      ? dodgerOf(state, figure)
      : null;
  if (frame) return null;
  if (!state.activation) return canActivate(state, figure) ? dodgerOf(state, figure) : null;
  return state.activation.figure === figure.id && !checkAllowance(state, figure, 'MOVE')
    ? activeMover(state, figure)
    : null;
}

export function reach(state: State, figure: Figure): Reach {
  const mover = moverNow(state, figure);
  return mover ? reachOf(mover) : NO_REACH;
}
