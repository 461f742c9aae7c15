import {
  chanceOf,
  figureOf,
  flatLength,
  hundredths,
  keptIn,
  known,
  logistic,
  movedTo,
  placeOf,
  rangeBetween,
  theFirst,
  withId,
  type Position,
} from '../../../sdk';
import type { Action } from '../actions';
import { routeOverEdge } from '../movement/climbing';
import { swingAt } from '../equipment/equipment';
import { bodyOf } from '../map';
import { costOfMove, movementLeft } from '../movement/movement';
import { Prospects, type Footing } from './prospects';
import { awaited } from '../sequence';
import { shotAt } from '../combat/shooting';
import { itemFor, weaponOf, type Figure, type State } from '../state';
import { ACTION_COST, AIM_BONUS, CLIMB_COST, roundsOf, type FireMode, type Stance } from '../tables';
import { chanceToHit, oddsOfAttack, type Attack } from '../combat/wounds';

export function passive(state: State): Action {
  const { seat, figure } = awaited(state);
  const id = figure ?? theFirst(state.figures, ({ side, ready }) => ready && side === seat).id;
  return { type: 'endActivation', figure: id };
}

/** The weights are fitted to games between noisy HEURISTIC bots. Heads count for more as the last round nears. */
export function evaluate(state: State, seat: string): number {
  const perHead = 1.3 * (state.round / state.setup.options.rounds) ** 2;
  const mover = awaited(state).seat;
  let [lead, nextAttack] = [0, 0];
  for (const figure of state.figures.filter(({ position }) => position)) {
    const { side, health, fullHealth, ready } = figure;
    const { now, rounds } = new Prospects(state, figure);
    const damage = rounds * weaponOf(state, figure).damage;
    const fitness = (0.75 * health) / fullHealth + damage / (damage + 10);
    lead += (side === seat ? 1 : -1) * (perHead + fitness + (ready ? 0.2 : 0) + 0.03 * now.worth);
    if (ready && side === mover) nextAttack = Math.max(nextAttack, now.worth);
  }
  return logistic(lead + (mover === seat ? 0.05 : -0.05) * nextAttack);
}

/** With more figures, SEARCH can afford too few playouts that go past one activation. */
const FEW_FIGURES = 10;

/** The enemy's answer shows whether a figure has ended up in a good place, so a playout takes in any that comes. */
export function isQuiet(state: State, start: State): boolean {
  if (state.activeFigure !== null) return false;
  return state.figures.length > FEW_FIGURES || awaited(state).seat === awaited(start).seat;
}

/** Ending the activation rates 0. */
const NEVER = -100;
/** Anything else would waste the aim. */
const AIMED = 100;
/** What a point must buy, so that a figure does not shuffle about. */
const THRIFT = 0.02;
/** Places are judged no finer than this, so that moves of much the same worth tie, and the opening varies. */
const GRAIN = 0.25;
/** Small steps, in the order in which they are taken on the way to a shot. */
const ORDER = { reload: 0.5, turn: 0.4, switchFireMode: 0.3, aim: 0.2, shoot: 0.1 } as const;

function worthOfAttack(attack: Attack): number {
  const odds = oddsOfAttack(attack);
  return odds.expectedDamage + 2 * chanceOf(odds, 'TARGET_REMOVED');
}

function gainOf(prospects: Prospects, change: Partial<Footing>, cost: number): number {
  const { footing, now } = prospects;
  return (
    prospects.of({ ...footing, ...change, points: footing.points - cost }).worth - now.worth - THRIFT * cost
  );
}

function gainOfGoing(prospects: Prospects, to: Position, cost: number): number {
  const gain = gainOf(prospects, { body: movedTo(prospects.footing.body, to), moved: true }, cost);
  return gain > GRAIN ? Math.floor(gain / GRAIN) * GRAIN : gain;
}

/** The slowest mode that should finish the mark in one shot, or else the fastest. */
function modeFor(state: State, figure: Figure, mark: Figure): FireMode {
  const weapon = weaponOf(state, figure);
  const { needed } = shotAt(state, figure, mark, figure.movementSpent > 0 ? 'snapshot' : 'shoot');
  const modes = weapon.fireModes.toSorted((a, b) => roundsOf(weapon, a) - roundsOf(weapon, b));
  const enough = modes.find(
    (mode) => roundsOf(weapon, mode) * chanceToHit(needed - AIM_BONUS) * weapon.damage >= mark.health,
  );
  return enough ?? modes.at(-1) ?? figure.fireMode;
}

/** Aiming pays unless its point would cost a whole shot that the figure has the rounds for. */
function shouldAim(state: State, figure: Figure, points: number): boolean {
  const weapon = weaponOf(state, figure);
  const shots = Math.floor(points / weapon.cost);
  const spare =
    points > shots * weapon.cost || shots * roundsOf(weapon, figure.fireMode) > figure.roundsLoaded;
  return figure.roundsLoaded > 0 && points > weapon.cost && (spare || shots > 2);
}

function rateStance(state: State, figure: Figure, prospects: Prospects, stance: Stance): number {
  const gain = gainOf(prospects, { body: bodyOf(state, figure, stance) }, ACTION_COST);
  const wantsToMove = !prospects.now.mark && movementLeft(state, figure) > ACTION_COST;
  if (!wantsToMove) return gain;
  return stance === 'STANDING' ? Math.max(gain, 0.1) : NEVER;
}

/** Gas is worth throwing on enemies that have yet to act, and never on friends. */
function rateThrow(state: State, figure: Figure, point: Position): number {
  const caught = state.figures.filter(
    ({ position }) => position && rangeBetween(position, point) <= state.setup.options.gasRadius,
  );
  return caught.some(({ side }) => side === figure.side) ? NEVER : 0.05 * caught.length - THRIFT;
}

/** The steps of an attack on the mark. They rate above any move that does not improve the attack. */
function rateFire(state: State, figure: Figure, prospects: Prospects, action: Action): number {
  const { mark } = prospects.now;
  if (!mark) return NEVER;
  const urge = 0.5 + worthOfAttack(shotAt(state, figure, mark, 'shoot')) / 10;
  switch (action.type) {
    case 'reload':
      return figure.roundsLoaded === 0 ? urge + ORDER.reload : NEVER;
    case 'turn':
      return !prospects.faces(mark, figure.facing) && prospects.faces(mark, action.facing)
        ? urge + ORDER.turn
        : NEVER;
    case 'switchFireMode':
      return figure.aimingAt === null && action.mode === modeFor(state, figure, mark)
        ? urge + ORDER.switchFireMode
        : NEVER;
    case 'aim':
      return action.target === mark.id && shouldAim(state, figure, prospects.footing.points)
        ? urge + ORDER.aim
        : NEVER;
    default:
      return NEVER;
  }
}

function rateAction(state: State, figure: Figure, prospects: Prospects, action: Action): number {
  switch (action.type) {
    case 'move': {
      const path = action.path ?? [known(action.to, 'destination')];
      const inches = hundredths(flatLength(placeOf(figure), path));
      const to = { ...known(path.at(-1), 'destination'), z: placeOf(figure).z };
      return gainOfGoing(prospects, to, costOfMove(state, figure, inches));
    }
    case 'climb':
    case 'jumpDown': {
      const to = routeOverEdge(state, figure, action.type, action.to).to;
      return gainOfGoing(prospects, to, action.type === 'climb' ? CLIMB_COST : ACTION_COST);
    }
    case 'changeStance':
      return rateStance(state, figure, prospects, action.stance);
    case 'shoot':
    case 'snapshot': {
      const worth = worthOfAttack(shotAt(state, figure, figureOf(state, action.target), action.type));
      if (worth > 0 && action.target === figure.aimingAt) return AIMED + worth;
      return worth > 0
        ? 0.5 + worth / 10 + (action.target === prospects.now.mark?.id ? ORDER.shoot : 0)
        : NEVER;
    }
    case 'reload':
      return prospects.now.mark || figure.roundsLoaded > 0 ? rateFire(state, figure, prospects, action) : 0.3;
    case 'turn':
    case 'switchFireMode':
    case 'aim':
      return rateFire(state, figure, prospects, action);
    case 'useCrowbar':
      return action.target === undefined
        ? 0.01
        : 0.5 + worthOfAttack(swingAt(state, figure, action.target)) / 10;
    case 'open':
      return prospects.now.mark ? NEVER : 0.02;
    case 'throw':
      return rateThrow(state, figure, action.point);
    case 'firstAid': {
      const { health, fullHealth } = figureOf(state, action.target);
      return fullHealth - health >= Math.min(2, state.setup.options.firstAid) ? 0.45 : NEVER;
    }
    case 'pickUpGear': {
      const { kind, fits } = withId(state.gear, action.item);
      const wanted =
        kind === 'MAGAZINE' && (fits ?? figure.weapon) === figure.weapon && !itemFor(state, figure, kind);
      return wanted ? 0.25 : NEVER;
    }
    case 'close':
    case 'dropGear':
      return NEVER;
    case 'endActivation':
      return 0;
  }
}

export function rate(state: State, actions: readonly Action[]): number[] {
  const byFigure = new Map<Figure, Prospects>();
  return actions.map((action) => {
    const figure = figureOf(state, action.figure);
    const prospects = keptIn(byFigure, figure, () => new Prospects(state, figure));
    return rateAction(state, figure, prospects, action);
  });
}
