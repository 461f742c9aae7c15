import { logistic, sumOf } from '../../../sdk';
import type { Figure, State } from '../state';
import { firepowerOf, staminaOf } from './firepower';
import { activationsUntil, stepsToGoal, turnOfArrival } from './routes';

/**
 * What each feature adds to the log-odds of the agents' winning. Fitted by logistic regression to games between noisy
 * HEURISTIC bots, but for `guardsWay`, which is set so that the guards have a reason to come on.
 */
const WEIGHTS = {
  base: -1.5,
  strength: 2.6,
  dash: 2.3,
  timeToSpare: 2.1,
  loneRunner: -0.5,
  agentsWay: -1.3,
  guardsWay: 0.5,
} as const;

/** A guard this many steps from a C can usually shoot at whoever stands there. */
const COVERING_STEPS = 3;
/** A guard that is far from the goal can still meet an agent on the way. */
const MEETING_STEPS = 8;

interface Piece {
  readonly figure: Figure;
  readonly steps: number;
  readonly firepower: number;
  readonly stamina: number;
}

/** From 0 towards 1, and ½ at `half`. */
function saturated(value: number, half: number): number {
  return value / (value + half);
}

/** Lanchester's square law, and something for bodies that can no longer shoot but must still be shifted. */
function strengthOf(side: readonly Piece[]): number {
  const firepower = sumOf(side, (piece) => piece.firepower * piece.figure.actionPoints);
  const stamina = sumOf(side, (piece) => piece.stamina);
  return Math.sqrt(firepower * stamina) + stamina / 2;
}

function wayToGo(side: readonly Piece[]): number {
  return side.reduce((sum, { steps }) => sum + saturated(steps, 12), 0) / Math.max(1, side.length);
}

/** How well an agent would stand up to the guards, if it ran for a C now and held it to the end of that turn. */
function dashOf(state: State, runner: Piece, guards: readonly Piece[]): number {
  const turn = turnOfArrival(state, runner.figure, runner.steps);
  let resistance = 0;
  for (const { figure, steps, firepower, stamina } of guards) {
    const approach = Math.max(0, Math.min(steps, runner.steps + MEETING_STEPS) - COVERING_STEPS);
    resistance += firepower * Math.max(0, activationsUntil(state, figure, turn) - approach);
    if (steps < runner.steps) resistance += stamina;
  }
  return saturated(runner.stamina, resistance);
}

function chanceOfAgents(state: State): number {
  const agents: Piece[] = [];
  const guards: Piece[] = [];
  for (const figure of state.figures) {
    if (figure.status === 'REMOVED') continue;
    const steps = stepsToGoal(state, figure);
    const piece = { figure, steps, firepower: firepowerOf(state, figure), stamina: staminaOf(state, figure) };
    (figure.side === 'agents' ? agents : guards).push(piece);
  }
  let runners = 0;
  let mostToSpare = 0;
  let bestDash = 0;
  for (const agent of agents) {
    const toSpare = activationsUntil(state, agent.figure, state.setup.turns) - agent.steps;
    if (toSpare < 0) continue;
    runners++;
    mostToSpare = Math.max(mostToSpare, toSpare);
    bestDash = Math.max(bestDash, dashOf(state, agent, guards));
  }
  if (runners === 0) return 0;
  const logOdds =
    WEIGHTS.base +
    WEIGHTS.strength * (2 * saturated(strengthOf(agents), strengthOf(guards)) - 1) +
    WEIGHTS.dash * bestDash +
    WEIGHTS.timeToSpare * saturated(mostToSpare, 4) +
    WEIGHTS.loneRunner / runners +
    WEIGHTS.agentsWay * wayToGo(agents) +
    WEIGHTS.guardsWay * wayToGo(guards);
  return logistic(logOdds);
}

export function evaluate(state: State, seat: string): number {
  const chance = chanceOfAgents(state);
  return seat === 'agents' ? chance : 1 - chance;
}
