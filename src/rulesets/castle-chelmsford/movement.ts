import {
  at,
  cellSchema,
  compassPoint,
  EIGHT_WAYS,
  enemiesOf,
  FACINGS,
  facingsAlong,
  facingSchema,
  figureAt,
  idsOf,
  isInFrontThree,
  known,
  oncePerList,
  placeOf,
  refuse,
  squareDistance,
  type FieldLimits,
  type Position,
  type Reach,
} from '../../sdk';
import { lootAt, lootOf } from './equipment/gear';
import { areAdjacent, isSolid, SYMBOL, terrainAt, whatIsAt, wouldEscape } from './map';
import type { Figure, State } from './state';
import { COST } from './tables';
import { figureAction, type Play, type Refusal } from './vocabulary';

type Gait = 'move' | 'leap';
const SQUARES: Readonly<Record<Gait, number>> = { move: 1, leap: 2 };

export interface Step {
  readonly to: Position;
  readonly facing?: number;
}

export type StepAction<G = Gait> = Step & { readonly type: G; readonly figure: string };

export const STEP_FIELDS = {
  to: cellSchema.describe('The square to end on.'),
  facing: facingSchema(90).optional().describe('Needed on a diagonal: either of the two facings along it.'),
};

export function facingAfter(figure: Figure, { to, facing }: Step): number {
  return facing ?? known(facingsAlong(placeOf(figure), to)[0], 'facing');
}

function checkFacing(figure: Figure, { to, facing }: Step, rule: Refusal['rule']): Refusal | null {
  const allowed = facingsAlong(placeOf(figure), to);
  if (facing === undefined ? allowed.length === 1 : allowed.includes(facing)) return null;
  return refuse(
    rule,
    () => `Going to ${at(to)}, ${figure.name} must take a facing of ${allowed.join(' or ')}.`,
  );
}

function checkCorner(state: State, figure: Figure, from: Position, to: Position): Refusal | null {
  if (from.x === to.x || from.y === to.y) return null;
  const isFirst = isSolid(state, from.x, to.y);
  if (!isFirst && !isSolid(state, to.x, from.y)) return null;
  const corner = isFirst ? { x: from.x, y: to.y } : { x: to.x, y: from.y };
  return refuse(
    'cc.move.blocked',
    () => `${figure.name} cannot cut the corner of ${whatIsAt(state, corner)}.`,
  );
}

export function checkEnter(state: State, figure: Figure, to: Position, gait: Gait): Refusal | null {
  const terrain = terrainAt(state, to.x, to.y);
  const barred =
    terrain === SYMBOL.closed ? gait === 'leap' : terrain === SYMBOL.low || isSolid(state, to.x, to.y);
  if (!barred && !figureAt(state, to.x, to.y)) return null;
  return refuse('cc.move.blocked', () => `${figure.name} cannot ${gait} into ${whatIsAt(state, to)}.`);
}

/** Whether the ground allows a step in a line, of the right length for its gait. */
function checkWay(state: State, figure: Figure, from: Position, to: Position, gait: Gait): Refusal | null {
  if (gait === 'move') return checkEnter(state, figure, to, gait) ?? checkCorner(state, figure, from, to);
  const over = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  if (terrainAt(state, over.x, over.y) !== SYMBOL.low) {
    return refuse('cc.leap', () => `There is no low obstacle at ${at(over)} to leap over.`);
  }
  return (
    checkEnter(state, figure, to, gait) ??
    checkCorner(state, figure, from, over) ??
    checkCorner(state, figure, over, to)
  );
}

export function checkMove(state: State, figure: Figure, step: Step): Refusal | null {
  const from = placeOf(figure);
  if (squareDistance(from, step.to) !== SQUARES.move) {
    return refuse('cc.move', () => `${at(step.to)} is not one square from ${figure.name}, at ${at(from)}.`);
  }
  return checkWay(state, figure, from, step.to, 'move') ?? checkFacing(figure, step, 'cc.move');
}

function checkLeap(state: State, figure: Figure, step: Step): Refusal | null {
  const from = placeOf(figure);
  const { to } = step;
  if (squareDistance(from, to) !== SQUARES.leap || (to.x - from.x) % 2 !== 0 || (to.y - from.y) % 2 !== 0) {
    return refuse(
      'cc.leap',
      () => `${at(to)} is not two squares in a line from ${figure.name}, at ${at(from)}.`,
    );
  }
  return checkWay(state, figure, from, to, 'leap') ?? checkFacing(figure, step, 'cc.leap');
}

function squaresOpen(state: State, figure: Figure, from: Position, gait: Gait): Position[] {
  const squares: Position[] = [];
  const length = SQUARES[gait];
  for (const way of EIGHT_WAYS) {
    if (gait === 'leap' && terrainAt(state, from.x + way.x, from.y + way.y) !== SYMBOL.low) continue;
    const to = { x: from.x + way.x * length, y: from.y + way.y * length };
    if (!checkWay(state, figure, from, to, gait)) squares.push(to);
  }
  return squares;
}

/** Every legal step. One in a straight line leaves its facing unsaid. */
function stepsOf<G extends Gait>(state: State, figure: Figure, type: G): StepAction<G>[] {
  const from = placeOf(figure);
  const steps = [];
  for (const to of squaresOpen(state, figure, from, type)) {
    if (to.x === from.x || to.y === from.y) steps.push({ type, figure: figure.id, to });
    else for (const facing of facingsAlong(from, to)) steps.push({ type, figure: figure.id, to, facing });
  }
  return steps;
}

export const movesOf = oncePerList((state: State, figure: Figure) => stepsOf(state, figure, 'move'));

/** The straight steps among these are legal with their facing spelt out too. */
export function withFacingSpelt(figure: Figure, steps: readonly Step[]): FieldLimits | null {
  const straight = new Map(
    steps.filter((step) => step.facing === undefined).map((step) => [at(step.to), step]),
  );
  if (straight.size === 0) return null;
  return {
    to: { enum: [...straight.values()].map(({ to }) => to) },
    facing: { enum: [...straight.values()].map((step) => facingAfter(figure, step)) },
  };
}

/** Takes a step, does whatever else the action holds, and then notes whom the figure may charge. */
export function takeStep(play: Play, figure: Figure, step: Step, gait: Gait, then?: () => void): void {
  const { state } = play;
  const { to } = step;
  const facing = facingAfter(figure, step);
  if (terrainAt(state, to.x, to.y) === SYMBOL.closed)
    play.emit({ type: 'doorOpened', figure: figure.id, door: to });
  const type = gait === 'move' ? 'figureMoved' : 'figureLeapt';
  play.emit({ type, figure: figure.id, to, facing, cost: COST[gait] });
  if (wouldEscape(state, figure, to)) {
    for (const { id } of lootAt(state, to))
      play.emit({ type: 'itemPicked', figure: figure.id, item: id, into: 'STORAGE' });
    play.emit({ type: 'figureEscaped', figure: figure.id, points: lootOf(state, figure) });
    return;
  }
  then?.();
  // It faces away from where it came, so no enemy that it can now strike was adjacent before.
  const met = enemiesOf(state, figure).filter(
    (enemy) => isInFrontThree(to, facing, placeOf(enemy)) && areAdjacent(state, to, enemy.position),
  );
  if (met.length > 0) play.emit({ type: 'contactMade', figure: figure.id, figures: idsOf(met) });
}

export function describeStep(state: State, figure: Figure, step: Step): string {
  if (wouldEscape(state, figure, step.to)) return `to ${at(step.to)} and escape`;
  const door = terrainAt(state, step.to.x, step.to.y) === SYMBOL.closed ? ' and open the door' : '';
  return `to ${at(step.to)}${door}, facing ${compassPoint(facingAfter(figure, step))}`;
}

export const move = figureAction({
  type: 'move',
  description: 'Steps to a neighbouring square, and faces the way that it went. 1 AP.',
  fields: STEP_FIELDS,
  check: checkMove,
  options: movesOf,
  optionsAreLegal: true,
  form: (state, figure) => withFacingSpelt(figure, movesOf(state, figure)),
  resolve: (play, figure, step) => takeStep(play, figure, step, 'move'),
  cost: COST.move,
  hint: (state, figure, step) => `Move ${describeStep(state, figure, step)}`,
});

export const turn = figureAction({
  type: 'turn',
  description: 'Turns on the spot to any other facing. 1 AP.',
  fields: { facing: facingSchema(90) },
  check: (_, figure, { facing }) =>
    facing === figure.facing
      ? refuse('cc.turn', () => `${figure.name} faces ${compassPoint(facing)} already.`)
      : null,
  options: (_, { id }) => FACINGS.map((facing) => ({ type: 'turn', figure: id, facing })),
  resolve: (play, { id }, { facing }) =>
    play.emit({ type: 'figureTurned', figure: id, facing, cost: COST.turn }),
  cost: COST.turn,
  hint: (_state, _figure, { facing }) => `Turn ${compassPoint(facing)}`,
});

export const leap = figureAction({
  type: 'leap',
  description: 'Clears a low obstacle beside it, and lands straight behind that. 2 AP.',
  fields: STEP_FIELDS,
  check: checkLeap,
  options: (state, figure) => stepsOf(state, figure, 'leap'),
  optionsAreLegal: true,
  form: (state, figure) => withFacingSpelt(figure, stepsOf(state, figure, 'leap')),
  resolve: (play, figure, step) => takeStep(play, figure, step, 'leap'),
  cost: COST.leap,
  hint: (state, figure, step) => `Leap ${describeStep(state, figure, step)}`,
});

interface Way {
  readonly to: Position;
  readonly cost: number;
  /** Absent for the figure's own square. */
  readonly last?: { readonly from: Position; readonly gait: Gait };
}

/** The squares that moves and leaps lead to with the points left, each at its least cost, on the board as it stands. */
export function cheapestWays(state: State, figure: Figure): Map<string, Way> {
  const cheapest = new Map<string, Way>();
  if (figure.position) cheapest.set(at(figure.position), { to: figure.position, cost: 0 });
  for (let spent = 0; spent < figure.actionPointsLeft; spent++) {
    for (const { to: from, cost: costSoFar } of [...cheapest.values()]) {
      if (costSoFar !== spent || wouldEscape(state, figure, from)) continue;
      for (const gait of ['move', 'leap'] as const) {
        const cost = spent + COST[gait];
        if (cost > figure.actionPointsLeft) continue;
        for (const to of squaresOpen(state, figure, from, gait)) {
          if (cost < (cheapest.get(at(to))?.cost ?? Infinity))
            cheapest.set(at(to), { to, cost, last: { from, gait } });
        }
      }
    }
  }
  return cheapest;
}

export function reach(state: State, figure: Figure): Reach {
  const ways = [...cheapestWays(state, figure).values()].slice(1);
  return { cells: ways.map(({ to, cost }) => ({ ...to, cost })), areas: [] };
}
