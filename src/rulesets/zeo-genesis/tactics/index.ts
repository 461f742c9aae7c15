import {
  canSee,
  figureOf,
  flatDistance,
  keptIn,
  mostOf,
  placeOf,
  rangeBetween,
  sumOf,
  type Position,
} from '../../../sdk';
import type { Action } from '../actions';
import { dronesOf } from '../turn/activation';
import { aimOf, mannerOfShot, type Order } from '../combat/attacks';
import { bodyOf, enemiesTouching, gapBetween, nearestBodies, sceneIn } from '../battlefield';
import { futuresOf } from '../combat/futures';
import { destinationOf, speedOf } from '../movement/movement';
import { isContested, shortOf } from '../turn/objectives';
import { oddsOfReroll } from '../combat/odds';
import type { React } from '../combat/reactions';
import {
  enemiesOf,
  fightersOf,
  profileOf,
  targetsOf,
  topFrame,
  weaponOf,
  type Figure,
  type State,
} from '../state';
import type { Manner, Mode, Spend } from '../tables';
import { checkShotAt, shooterOf, weaponsOf } from '../combat/targeting';
import { worthOfAttack, worthOfRemoval, worthOfStrikes } from './worth';

/** What an activation is worth, and so what is given up by reacting. */
const WORTH_OF_ACTIVATING = { zeoform: 1.5, support: 0.35 } as const;

/** A token could activate only its own figure, but a point of Impetus could activate the side's best. */
function priceOfReacting(state: State, figure: Figure, spend: Spend): number {
  const users = spend === 'TOKEN' ? [figure] : fightersOf(state, figure.side);
  const zeoform = users.some((user) => profileOf(state, user).modelType === 'ZEOFORM');
  return zeoform ? WORTH_OF_ACTIVATING.zeoform : WORTH_OF_ACTIVATING.support;
}

function worthOfOrder(state: State, figure: Figure, manner: Manner, order: Order): number {
  return worthOfAttack(state, figure, weaponOf(state, order.weapon), manner, aimOf(state, manner, order));
}

function nearestOf(state: State, figure: Figure, others: readonly Figure[], most: number): Figure[] {
  return nearestBodies(state, placeOf(figure), others, most).map(({ id }) => figureOf(state, id));
}

function bestShot(state: State, figure: Figure, manner: 'SNAPSHOT' | 'AIMED'): number {
  const targets = nearestOf(state, figure, targetsOf(state, figure), 4);
  const weapons = weaponsOf(state, figure, 'RANGED').filter(
    ({ traits }) => manner === 'SNAPSHOT' || !traits.includes('SNAPSHOT_ONLY'),
  );
  return mostOf(weapons, (weapon) => {
    const shooter = shooterOf(state, figure, weapon, manner === 'AIMED');
    const open = targets.filter((target) => !checkShotAt(shooter, target));
    return mostOf(open, ({ id }) => worthOfOrder(state, figure, manner, { weapon: weapon.id, target: id }));
  });
}

function bestBlow(state: State, figure: Figure, target: Figure): number {
  const weapons = weaponsOf(state, figure, 'MELEE', 'RANGED');
  return mostOf(weapons, ({ id }) => worthOfOrder(state, figure, 'MELEE', { weapon: id, target: target.id }));
}

/** How far a figure would be from securing each objective that its side lacks, and whether an enemy contests it. */
function prospects(state: State, figure: Figure, at: Position): { short: number; contested: boolean }[] {
  return state.objectives
    .filter(({ securedBy }) => securedBy !== figure.side)
    .map((objective) => ({
      short: shortOf(state, figure, at, objective),
      contested: isContested(state, figure, objective),
    }));
}

function worthOfMode(state: State, figure: Figure, mode: Mode): number {
  if (!figure.position) return mode === 'RUN_AND_GUN' ? 0.4 : 0;
  const stride = 2 * speedOf(state, figure, false);
  const [enemy] = nearestOf(state, figure, enemiesOf(state, figure), 1);
  const gap = enemy ? gapBetween(state, figure, enemy) : Infinity;
  const blow = (): number => (enemy && gap < stride - 1 ? bestBlow(state, figure, enemy) : 0);
  const secures = prospects(state, figure, figure.position).some(
    ({ short, contested }) => !contested && short < stride - 1,
  );
  switch (mode) {
    case 'AIMED_FIRE':
      return bestShot(state, figure, 'AIMED');
    case 'RUN_AND_GUN':
      return 0.3 + Math.max(0.2, bestShot(state, figure, 'SNAPSHOT')) + (secures ? 1.5 : 0);
    case 'CHARGE':
      return bestShot(state, figure, 'SNAPSHOT') + 0.6 * blow();
    case 'FIGHT':
      return enemiesTouching(state, figure).length > 0 ? 1.5 * blow() : 0;
  }
}

/** How well a figure would stand somewhere, given what is left of its activation. */
function worthOfPlace(state: State, figure: Figure, at: Position): number {
  const body = bodyOf(state, figure, at);
  const { activation } = state;
  const enemies = nearestBodies(state, at, enemiesOf(state, figure), 2);
  const gap = enemies[0] ? rangeBetween(body, enemies[0]) : 0;
  if (activation && activation.melees > 0)
    return enemiesTouching(state, figure, at).length > 0 ? 3 : -0.2 * gap;
  const goals = prospects(state, figure, at).map(
    ({ short, contested }) => (contested ? -0.6 : short === 0 ? 2 : 0) - 0.15 * short,
  );
  const range = Math.max(0, ...weaponsOf(state, figure, 'RANGED').map((weapon) => weapon.range));
  const closing = -0.15 * Math.max(0, gap - 0.75 * range);
  const scene = sceneIn(state);
  const view = enemies.some((enemy) => rangeBetween(body, enemy) <= range && canSee(scene, body, enemy));
  const hasShot = activation !== null && activation.shots > 0;
  return (goals.length > 0 ? Math.max(...goals) : closing) + (view ? (hasShot ? 0.7 : -0.15) : 0);
}

function worthOfReaction(state: State, seat: string, reaction: React | null): number {
  return sumOf(
    futuresOf(state, reaction),
    (future) => future.probability * worthOfStrikes(future.state, seat, future.strikes),
  );
}

/** `worked` keeps what is the same for many actions of one list, so that it is worked out once. */
function rateOne(state: State, action: Action, worked: Map<string, number>): number {
  if (!('figure' in action)) return 0;
  const figure = figureOf(state, action.figure);
  switch (action.type) {
    case 'deploy':
      return -Math.min(
        100,
        ...state.objectives.map(({ position }) => Math.floor(flatDistance(action.to, position) / 4)),
      );
    case 'activate':
    case 'followUp':
      // Impetus is lost at a Regroup, and a token that is kept can still react.
      return (
        0.01 +
        keptIn(worked, `${figure.id} ${action.mode}`, () => worthOfMode(state, figure, action.mode)) +
        (action.spend === 'IMPETUS' ? 0.05 : 0)
      );
    case 'move':
    case 'evadeMove':
      return (
        worthOfPlace(state, figure, destinationOf(action)) -
        keptIn(worked, 'here', () => worthOfPlace(state, figure, placeOf(figure))) -
        0.01
      );
    case 'shoot':
    case 'melee': {
      const worth = worthOfOrder(
        state,
        figure,
        action.type === 'melee' ? 'MELEE' : mannerOfShot(state),
        action,
      );
      return worth > 0.15 ? 4 + worth : worth;
    }
    case 'lockOn':
      // Its targets have a turn to walk away in.
      return 0.4 * worthOfOrder(state, figure, 'PROTOCOL', action);
    case 'react': {
      const unanswered = keptIn(worked, 'declined', () => worthOfReaction(state, figure.side, null));
      return (
        worthOfReaction(state, figure.side, action) -
        unanswered -
        priceOfReacting(state, figure, action.spend)
      );
    }
    case 'reroll':
      return oddsOfReroll(state, action.dice).expectedDamage - oddsOfReroll(state, 'NOTHING').expectedDamage;
    case 'takeLoss': {
      const price = (loser: Figure): number =>
        (loser.defenses === 0 ? worthOfRemoval(state, loser) : 0) + 0.1 * profileOf(state, loser).cohesion;
      return price(figureOf(state, topFrame(state, 'LOSS').figure)) - price(figure);
    }
    case 'commandDrones':
      return 0.1 * dronesOf(state, figure).filter(({ tokens }) => tokens > 0).length;
    case 'repair':
      return (action.token === 'DEFENSE' ? 0.2 : 0.1) - (action.instead === 'MOVE' ? 0 : 0.05);
    case 'endActivation':
      return 0;
    case 'deployStructure':
    case 'reinforce':
      return 1;
  }
}

export function rate(state: State, actions: readonly Action[]): number[] {
  const worked = new Map<string, number>();
  return actions.map((action) => rateOne(state, action, worked));
}
