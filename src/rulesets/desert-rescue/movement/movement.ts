import {
  at,
  cellSchema,
  chance,
  figureOf,
  hexDistance,
  hexesAround,
  hexFacingTowards,
  NO_CELL,
  oncePerList,
  placeOf,
  refuse,
  z,
  type Odds,
  type Position,
} from '../../../sdk';
import { wound, woundsLeft } from '../combat/damage';
import type { RuleId } from '../rules';
import { apcOf, type Figure, type State } from '../state';
import { COST, JUMP_WOUNDS_ON, STEEP } from '../tables';
import { figuresAt, groundOf, terrainOf, type Terrain } from '../terrain';
import { checkAfford, checkOnFoot, figureAction, refuseFigure, type Refusal } from '../vocabulary';

export function costPerHex({ role }: Figure): number {
  return role === 'ROYAL' ? COST.royalHex : COST.hex;
}

export function checkFree(state: State, hex: Position, rule: RuleId): Refusal | null {
  const { terrain, occupied } = groundOf(state);
  const cell = terrain.grid.cellAt(hex);
  if (cell === NO_CELL) return refuse(rule, () => `${at(hex)} is off the board.`);
  if (occupied[cell] === 0) return null;
  return refuse(rule, () => `${figuresAt(state, hex)[0]?.name ?? ''} is at ${at(hex)} already.`);
}

/** A free hex next to a figure, and at most so many levels from it. */
export function checkNextHex(
  state: State,
  beside: Figure,
  hex: Position,
  levels: number,
  rule: RuleId,
  stepRule: RuleId = rule,
): Refusal | null {
  const from = placeOf(beside);
  if (hexDistance(from, hex) !== 1)
    return refuse(rule, () => `${at(hex)} is not adjacent to ${beside.name}, at ${at(from)}.`);
  const refusal = checkFree(state, hex, rule);
  if (refusal) return refusal;
  const terrain = terrainOf(state);
  const step = Math.abs(terrain.levelAt(from) - terrain.levelAt(hex));
  if (step <= levels) return null;
  return refuse(
    stepRule,
    () => `The step from ${at(from)} to ${at(hex)} is ${step} levels, and ${levels} is the most.`,
  );
}

/** The hexes that the APC, or anyone inside it, could step to. */
export const exitsOf = oncePerList((state: State): Position[] => {
  const apc = apcOf(state);
  return hexesAround(placeOf(apc)).filter((to) => !checkNextHex(state, apc, to, STEEP - 1, 'dr.apc.embark'));
});

export function partnerOf(state: State, leader: Figure): Figure | null {
  return state.carriers?.leader === leader.id ? figureOf(state, state.carriers.partner) : null;
}

export function checkMover(state: State, figure: Figure): Refusal | null {
  const { carriers } = state;
  if (figure.role === 'ROYAL' && state.figures.some(({ hasCarried }) => hasCarried))
    return refuseFigure('dr.carry', figure, 'has been carried in this turn, and cannot walk.');
  if (carriers?.partner !== figure.id)
    return checkOnFoot(figure) ?? checkAfford(figure, costPerHex(figure), 'dr.move');
  const leader = figureOf(state, carriers.leader);
  return refuseFigure('dr.carry', figure, `carries the Royal, and only follows ${leader.name}.`);
}

interface Step {
  readonly mover: Figure;
  readonly to: Position;
  readonly cost: number;
  readonly jumped: boolean;
}

function stepOf(terrain: Terrain, mover: Figure, to: Position, jump: boolean): Step {
  const here = terrain.grid.cellAt(placeOf(mover));
  const there = terrain.grid.cellAt(to);
  const cost = terrain.costOfStep(here, there, costPerHex(mover), jump);
  return { mover, to, cost, jumped: jump && terrain.isDrop(here, there) };
}

/** The figure's own step and then, if it leads the carriers, its partner's. */
export function stepsOf(state: State, figure: Figure, to: Position, jump: boolean): Step[] {
  const terrain = terrainOf(state);
  const own = stepOf(terrain, figure, to, jump);
  const partner = partnerOf(state, figure);
  return partner ? [own, stepOf(terrain, partner, placeOf(figure), jump)] : [own];
}

function checkMove(state: State, figure: Figure, to: Position, jump: boolean): Refusal | null {
  const barred = checkNextHex(state, figure, to, STEEP, 'dr.move', 'dr.move.step');
  if (barred) return barred;
  const steps = stepsOf(state, figure, to, jump);
  if (jump && !steps.some(({ jumped }) => jumped))
    return refuseFigure('dr.move.step', figure, 'has no drop of two levels to jump down there.');
  for (const { mover, cost } of steps) {
    const refusal = checkAfford(mover, cost, mover === figure ? 'dr.move.step' : 'dr.carry');
    if (refusal) return refusal;
  }
  return null;
}

/** Each who jumps rolls one die, of which one face wounds. */
function oddsOfJump(figure: Figure, steps: readonly Step[]): Odds {
  const risk = 1 / 6;
  const outcomes = steps
    .filter(({ jumped }) => jumped)
    .flatMap(({ mover }) =>
      mover === figure
        ? [chance('SELF_HIT', risk), chance('SELF_REMOVED', woundsLeft(mover) === 1 ? risk : 0)]
        : [chance('FRIEND_HIT', risk)],
    );
  return { needed: null, modifiers: [], outcomes, expectedDamage: 0 };
}

export const move = figureAction({
  type: 'move',
  description:
    'Moves one hex. ½ Point, or 1 for the Royal, and 1 more to climb two levels. A partner in carrying follows.',
  fields: {
    to: cellSchema.describe('An adjacent, empty hex.'),
    jump: z
      .boolean()
      .default(false)
      .describe('Jumps down two levels rather than climbing, at the risk of a wound.'),
  },
  able: checkMover,
  check: (state, figure, { to, jump }) => checkMove(state, figure, to, jump),
  options(state, figure) {
    const { terrain, occupied } = groundOf(state);
    const here = terrain.grid.cellAt(placeOf(figure));
    const isAlone = !partnerOf(state, figure);
    const moves = [];
    for (const to of hexesAround(placeOf(figure))) {
      const there = terrain.grid.cellAt(to);
      if (there === NO_CELL || occupied[there] === 1) continue;
      // Alone, a figure that can move at all can pay for a jump.
      const cost = terrain.costOfStep(here, there, costPerHex(figure), false);
      if (isAlone ? cost <= figure.pointsLeft : !checkMove(state, figure, to, false))
        moves.push({ type: 'move', figure: figure.id, to, jump: false });
      if (isAlone ? terrain.isDrop(here, there) : !checkMove(state, figure, to, true))
        moves.push({ type: 'move', figure: figure.id, to, jump: true });
    }
    return moves;
  },
  optionsAreLegal: true,
  resolve(play, figure, action) {
    const steps = stepsOf(play.state, figure, action.to, action.jump);
    for (const { mover, to, cost, jumped } of steps) {
      play.emit({
        type: 'figureMoved',
        figure: mover.id,
        to,
        facing: hexFacingTowards(placeOf(mover), to),
        cost,
        jumped,
      });
    }
    for (const { mover } of steps.filter(({ jumped }) => jumped)) {
      const [face] = play.roll('jump', 1, 6, { roller: mover.id });
      if (face === JUMP_WOUNDS_ON) wound(play, mover, 1);
    }
  },
  odds: (state, figure, { to, jump }) => (jump ? oddsOfJump(figure, stepsOf(state, figure, to, jump)) : null),
  cost: (state, figure, { to, jump }) => stepsOf(state, figure, to, jump)[0]?.cost ?? 0,
  hint: (_state, _figure, { to, jump }) => `${jump ? 'Jump' : 'Move'} to ${at(to)}`,
});
