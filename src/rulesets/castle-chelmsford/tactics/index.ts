import {
  enemiesOf,
  facingOf,
  figureOf,
  keptIn,
  NO_WAY,
  placeOf,
  squareDistance,
  sumOf,
  total,
  withId,
  type Position,
} from '../../../sdk';
import type { Action } from '../actions';
import { carriedFor, itemOf, profileOf, spareRounds } from '../equipment/gear';
import { goalsOf } from './goals';
import { lockBeside } from '../equipment/items';
import { wouldEscape } from '../map';
import { oddsOfBlow } from '../combat/melee';
import { facingAfter } from '../movement';
import type { Route } from './routes';
import { oddsOfVolley, type Shot } from '../combat/shots';
import { itemsUnder, woundsLeft, type Figure, type Item, type State } from '../state';
import { COST } from '../tables';
import { priceOfWound, Threats, usableGuns, worthOfAttack } from './threats';

// A rating is what an action gains for each point that it costs, in steps. Ending the turn gains nothing.
const NEVER = -1;
/** What is free and does no harm comes before all else. */
const AT_ONCE = 100;
const ESCAPE = 20;
const ROUND = 0.4;
/** The weights of the attack that a step opens up, and of the fire that it walks into. */
const OPENING = 0.35;
const CAUTION = 0.06;

export function passive({ outflanked }: State): Action {
  return outflanked
    ? { type: 'faceAttacker', figure: outflanked.defender, accept: false }
    : { type: 'endTurn' };
}

type FigureAction = Exclude<Action, { type: 'endTurn' | 'faceAttacker' }>;

/** Rates the actions of one figure. */
class Tactician {
  private readonly threats: Threats;
  private readonly here: Position;
  private standing: { attack: number; danger: number } | undefined;

  constructor(
    private readonly state: State,
    private readonly figure: Figure,
    private readonly goal: Route | undefined,
  ) {
    this.threats = new Threats(state, figure);
    this.here = placeOf(figure);
  }

  rate(action: FigureAction): number {
    const { state, figure, here } = this;
    switch (action.type) {
      case 'move':
      case 'leap':
        return this.step(action.to, facingAfter(figure, action), COST[action.type]) / COST[action.type];
      case 'turn':
        return this.step(here, action.facing, COST.turn);
      case 'aimedShot': {
        const shots = action.weapons.map((weapon) => ({ weapon, target: action.target }));
        return this.volley(here, shots, action.actionPoints);
      }
      case 'rapidFire':
        return this.volley(here, action.shots, 1);
      case 'moveAndFire':
        return this.volley(action.to, [action], 1) + Math.min(this.progress(action.to), 1) / 2 - ROUND / 2;
      case 'charge':
      case 'fight': {
        const target = figureOf(state, action.target);
        const worth = worthOfAttack(state, figure, target, oddsOfBlow(state, figure, target));
        // With no way past, even a poor blow is better than waiting for the end.
        if (action.type === 'fight') return figure.side === 'prisoners' ? Math.max(worth, 0.05) : worth;
        return worth > 0 ? AT_ONCE + worth : NEVER;
      }
      case 'reload':
        return this.reloading(itemOf(figure, action.weapon));
      case 'useItem':
        return this.using(itemOf(figure, action.item), figureOf(state, action.target ?? figure.id));
      case 'pickItem':
        return this.picking(withId(itemsUnder(state, figure), action.item), action.into === 'HAND');
      case 'giveItem':
        return action.into === 'HAND'
          ? NEVER
          : this.giving(itemOf(figure, action.item), figureOf(state, action.target));
      case 'changeWeapons':
        return this.arms(action.hands.map((id) => itemOf(figure, id))) - this.arms(figure.hands) - 0.5;
    }
  }

  private get now(): { attack: number; danger: number } {
    const { threats, here, figure } = this;
    return (this.standing ??= {
      attack: threats.bestAttack(here, facingOf(figure), figure.actionPointsLeft, false),
      danger: threats.danger(here, facingOf(figure)),
    });
  }

  private progress(to: Position): number {
    const before = this.goal?.(this.here) ?? NO_WAY;
    return before === NO_WAY ? 0 : Math.max(-2, before - (this.goal?.(to) ?? NO_WAY));
  }

  private step(to: Position, facing: number, cost: number): number {
    const { state, figure, threats } = this;
    const progress = this.progress(to);
    if (wouldEscape(state, figure, to)) return this.goal?.(to) === 0 ? ESCAPE : NEVER;
    const points = figure.actionPointsLeft - cost;
    const opening = threats.bestAttack(to, facing, points, to !== this.here) - this.now.attack;
    // Only the square that it ends its turn on is shot at.
    const exposure = points > 0 ? 0 : threats.danger(to, facing) - this.now.danger;
    return progress + OPENING * Math.max(opening, 0) - CAUTION * exposure - 0.01;
  }

  private volley(from: Position, shots: readonly Shot[], diceEach: number): number {
    const { state, figure } = this;
    const [first] = shots;
    if (!first) return NEVER;
    const odds = oddsOfVolley(state, { shooter: figure, from, shots, diceEach });
    const worth = worthOfAttack(state, figure, figureOf(state, first.target), odds) - ROUND * shots.length;
    // The rounds will have to be loaded again, which is paid for by the share of the gun that they fill.
    const reloading = sumOf(shots, ({ weapon }) => 1 / profileOf(state, itemOf(figure, weapon)).rounds);
    return worth / (diceEach + reloading);
  }

  private reloading(gun: Item): number {
    const { state, figure } = this;
    if (enemiesOf(state, figure).length === 0) return NEVER;
    return gun.rounds > 0 ? 0.1 : 1.1 + this.now.attack / 4;
  }

  private using(item: Item, patient: Figure): number {
    const { state, figure } = this;
    if (profileOf(state, item).use === 'HEAL') return priceOfWound(state, patient) / 3;
    const door = lockBeside(state, figure);
    return door && this.goal && this.goal(door) < this.goal(this.here) ? 2 : NEVER;
  }

  private picking(item: Item, inHand: boolean): number {
    const { state, figure } = this;
    if (!inHand) return AT_ONCE;
    const better =
      profileOf(state, item).use === 'WEAPON' && this.arms([...figure.hands, item]) > this.arms(figure.hands);
    return better ? AT_ONCE + 1 : NEVER;
  }

  /** Spare rounds go to a friend with none, and loot to one who is far likelier to get it out. */
  private giving(item: Item, friend: Figure): number {
    const { state, figure } = this;
    const { use } = profileOf(state, item);
    if (use === 'ROUNDS') {
      const dry =
        spareRounds(state, friend) === 0 && friend.hands.some((held) => profileOf(state, held).rounds > 0);
      return dry && carriedFor(state, figure, 'ROUNDS').length > 1 ? 1.2 : NEVER;
    }
    const safer = figure.side === 'prisoners' && woundsLeft(figure) === 1 && woundsLeft(friend) > 2;
    return use === 'LOOT' && safer ? 1.2 : NEVER;
  }

  /** The worth of holding these items, as near as the enemy now is. */
  private arms(items: readonly Item[]): number {
    const { state, figure, here } = this;
    const nearest = Math.min(
      NO_WAY,
      ...enemiesOf(state, figure).map((enemy) => squareDistance(here, placeOf(enemy))),
    );
    if (nearest === NO_WAY) return 0;
    const guns = usableGuns(state, figure, items).map((gun) => {
      const { power, rounds } = profileOf(state, gun);
      return 3 + power + (gun.rounds > 0 ? Math.min(rounds, gun.rounds + 1) : 1) * (nearest <= 4 ? 0.8 : 0.3);
    });
    const blades = items.map((item) => {
      const { power, rounds, bonusDice } = profileOf(state, item);
      return bonusDice + (rounds === 0 ? power : 0);
    });
    return (figure.twoGun ? total(guns) : Math.max(0, ...guns)) + total(blades);
  }
}

export function rate(state: State, actions: readonly Action[]): number[] {
  const goals = state.outflanked ? null : goalsOf(state);
  const tacticians = new Map<string, Tactician>();
  return actions.map((action) => {
    if (action.type === 'endTurn') return 0;
    if (action.type === 'faceAttacker') return action.accept ? 1 : 0;
    const figure = figureOf(state, action.figure);
    return keptIn(tacticians, figure.id, () => new Tactician(state, figure, goals?.get(figure))).rate(action);
  });
}
