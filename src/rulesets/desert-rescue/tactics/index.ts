import {
  chanceOf,
  figureOf,
  firstLegal,
  hexDistance,
  keptIn,
  known,
  logistic,
  placeOf,
  squashed,
  sumOf,
  survivorsOf,
  type Odds,
  type PathSearch,
  type Position,
} from '../../../sdk';
import type { Action } from '../actions';
import { deploy } from '../movement/apc';
import { oddsOfApcFire } from '../combat/apc-weapons';
import { oddsOfAttack, type Attack } from '../combat/attack';
import { climbToLift } from '../movement/carrying';
import { woundsLeft } from '../combat/damage';
import { blowAt } from '../combat/hand-to-hand';
import { stepsOf } from '../movement/movement';
import { distanceHome, Plan } from './plan';
import { awaited } from '../sequence';
import { shotAt } from '../combat/shooting';
import {
  isAboard,
  isApcArmed,
  isCarrier,
  isMarine,
  marinesOnFoot,
  royalOf,
  warriorsOnBoard,
  whereIs,
  type Figure,
  type State,
} from '../state';
import { COST, SEAT } from '../tables';
import { terrainOf } from '../terrain';
import { marinesLeft } from '../victory';

type Of<Type> = Extract<Action, { type: Type }>;

/** What is done first in a turn. Within a tier, ratings differ by less than 1. */
const TIER = {
  lift: 8,
  fetch: 7,
  goodAttack: 6,
  carry: 5,
  advance: 4,
  getOut: 3,
  spareAttack: 2,
  cover: 1,
  endTurn: 0,
  never: -1,
} as const;

/** The share of a kill for each Point that makes an attack better than moving on. */
const GOOD_ATTACK = 0.25;
/** The share of a kill that a shell must promise. */
const WORTH_A_SHELL = 0.5;
const SHORT_WALK = 6;

export function passive(state: State): Action {
  if (awaited(state).decision === 'ACT') return { type: 'endTurn' };
  return known(firstLegal(deploy, state, SEAT), 'hex to deploy on');
}

/** For the start of a turn. The weights are fitted to games by a noisy HEURISTIC bot, but for running out of turns. */
export function evaluate(state: State): number {
  const royal = royalOf(state);
  const royalAt = whereIs(state, royal);
  if (!royalAt) return 0;
  const home = distanceHome(state, royalAt);
  const health = (figure: Figure): number => woundsLeft(figure) / figure.endurance;
  const range = (figure: Figure): number => hexDistance(whereIs(state, figure) ?? royalAt, royalAt);
  const marines = survivorsOf(state, SEAT).filter(isMarine);
  const escort = marines.filter((marine) => !isCarrier(state, marine));
  const guns = sumOf(escort, (marine) => Math.max(0, 1 - range(marine) / 14));
  const blows = sumOf(warriorsOnBoard(state), (warrior) => Math.max(0.05, 5 - range(warrior) / 2));
  const ambush = sumOf(state.setup.board.entries, (hex) => Math.max(0, 1 - hexDistance(hex, royalAt) / 14));
  const threat = (0.4 * blows * (state.pairHidden && !state.carriers ? 0.3 : 1)) / (1 + guns / 2);
  const squad =
    0.23 * sumOf(marines, health) - 0.004 * sumOf(escort, range) + (state.carriers ? 2 - 0.9 * ambush : 0);
  const turnsShort = Math.max(0, home / 5 - (state.setup.turns - state.turn + 1));
  return logistic(2 + 1.7 * health(royal) + squad - threat - 3 * Math.log(1 + home / 6) - turnsShort);
}

export function rate(state: State, actions: readonly Action[]): number[] {
  const plan = new Plan(state);
  // Whoever is the gunner, the APC's odds are the same.
  const apcRatings = new Map<string, number>();
  return actions.map((action) => {
    if (action.type === 'endTurn') return TIER.endTurn;
    if (action.type === 'deploy') return -hexDistance(action.to, plan.royalAt);
    const figure = figureOf(state, action.figure);
    switch (action.type) {
      case 'move':
        return rateMove(plan, figure, action);
      case 'fire': {
        const shot = shotAt(state, figure, figureOf(state, action.target), action.aim);
        return rateAttack(plan, shot, COST.attack + action.aim);
      }
      case 'handToHand':
        return rateAttack(plan, blowAt(state, figure, figureOf(state, action.target)), COST.attack);
      case 'fireApc': {
        const key = `${action.weapon} ${action.target ?? ''}`;
        return keptIn(apcRatings, key, () => rateApcFire(plan, action));
      }
      case 'coverFire':
        return rateCover(plan, figure, action);
      case 'liftRoyal': {
        const [leader, partner] = [figure, figureOf(state, action.partner)];
        const cost = state.setup.handlingCost + climbToLift(state, leader, partner);
        const points = Math.min(leader.pointsLeft - cost, partner.pointsLeft);
        return TIER.lift + squashed(points / COST.hex - distanceHome(state, placeOf(leader)));
      }
      case 'disembark':
        return rateDisembark(plan, figure, action.to);
      case 'drive': {
        const nearer =
          isAboard(plan.royal) && distanceHome(state, action.to) < distanceHome(state, plan.royalAt);
        return nearer ? TIER.lift : TIER.never;
      }
      case 'embark':
      case 'setDownRoyal':
        return TIER.never;
    }
  });
}

function lengthOf(state: State, way: PathSearch, hex: Position): number {
  return way.costTo(terrainOf(state).grid.cellAt(hex));
}

function rateMove(plan: Plan, figure: Figure, { to, jump }: Of<'move'>): number {
  const { state, royal } = plan;
  // On foot the Royal draws every Fuzzy that sees him, so he waits to be fetched unless he must walk or is nearly home.
  if (figure === royal && marinesLeft(state) >= 2 && distanceHome(state, plan.royalAt) > SHORT_WALK)
    return TIER.never;
  const way = plan.wayOf(figure);
  if (!way) return TIER.never;
  const left = lengthOf(state, way, placeOf(figure));
  const gain = left - lengthOf(state, way, to);
  const steps = stepsOf(state, figure, to, jump);
  if (gain <= 0 || steps.some(({ mover, jumped }) => jumped && (mover === royal || woundsLeft(mover) === 1)))
    return TIER.never;
  const carries = state.carriers?.leader === figure.id;
  const tier =
    figure === royal
      ? TIER.spareAttack
      : carries
        ? TIER.carry
        : plan.bearers.includes(figure)
          ? TIER.fetch
          : TIER.advance;
  // Those in front go first, and so make room.
  return tier + squashed(gain - (steps[0]?.cost ?? 0) / COST.hex - left);
}

/** In kills, more or less: a Fuzzy counts for more the nearer it is to the Royal. */
function worthOf({ royalAt }: Plan, odds: Odds, target: Figure): number {
  const urgency = 1 + 2 / hexDistance(placeOf(target), royalAt);
  const kills = 0.6 * chanceOf(odds, 'TARGET_REMOVED') + (0.4 * odds.expectedDamage) / target.endurance;
  return urgency * kills - 4 * chanceOf(odds, 'FRIEND_HIT');
}

function rateAttack(plan: Plan, attack: Attack, points: number): number {
  const worth = worthOf(plan, oddsOfAttack(attack), attack.target) / points;
  if (worth <= 0) return TIER.never;
  return (worth >= GOOD_ATTACK ? TIER.goodAttack : TIER.spareAttack) + squashed(worth);
}

function rateApcFire(plan: Plan, action: Of<'fireApc'>): number {
  const { state } = plan;
  if (action.target === undefined) return TIER.never;
  const odds = oddsOfApcFire(state, figureOf(state, action.figure), action);
  const worth =
    worthOf(plan, odds, figureOf(state, action.target)) - (action.weapon === 'cannon' ? WORTH_A_SHELL : 0);
  // It waits until the rest are out, so that the Point is paid by the Marine who stays.
  return worth > 0 ? TIER.spareAttack + squashed(worth) : TIER.never;
}

function rateCover(plan: Plan, marine: Figure, { facing, aim }: Of<'coverFire'>): number {
  const threat = plan.threatsTo(marine)[facing / 60] ?? 0;
  return threat > 0 ? TIER.cover + squashed(threat * (1 + aim)) : TIER.never;
}

/** All get out but one gunner, and he too when the APC is disarmed or the Royal is short of bearers. */
function rateDisembark(plan: Plan, figure: Figure, to: Position): number {
  const { state, royal } = plan;
  if (isAboard(royal)) return figure === royal && state.apc.hexesDriven === 0 ? TIER.getOut : TIER.never;
  const gunner =
    isApcArmed(state) && marinesOnFoot(state).length >= 2 ? state.figures.findLast(isAboard) : undefined;
  return figure === gunner ? TIER.never : TIER.getOut + squashed(-lengthOf(state, plan.wayTo(royal), to));
}
