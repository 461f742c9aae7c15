import { oncePerList, rangeBetween, refuse, type Body, type Position } from '../../../sdk';
import { areTouching, bodyOf, inContact } from '../battlefield';
import { activationOf, targetsOf, type Figure, type State } from '../state';
import type { Refusal } from '../vocabulary';

/** The enemy models that the next move of a Charge may close on: any, until it has made one. */
export function chargeTargets(state: State, figure: Figure): Figure[] {
  const { closingOn } = activationOf(state);
  return targetsOf(state, figure).filter(({ id }) => closingOn?.includes(id) ?? true);
}

/** Nothing is nearer than base contact. */
function gapTo(body: Body, enemy: Body): number {
  return inContact(body, enemy) ? 0 : rangeBetween(body, enemy);
}

const gapsNow = oncePerList((state: State, figure: Figure) =>
  chargeTargets(state, figure).map((enemy) => {
    const body = bodyOf(state, enemy);
    return { enemy, body, gap: gapTo(bodyOf(state, figure), body) };
  }),
);

/** Those of them that a move to a point ends nearer to. */
export function closedOn(state: State, figure: Figure, to: Position): Figure[] {
  const there = bodyOf(state, figure, to);
  const closer = gapsNow(state, figure).filter(({ body, gap }) => gapTo(there, body) < gap);
  return closer.map(({ enemy }) => enemy);
}

export function checkClosing(state: State, figure: Figure, to: Position): Refusal | null {
  const { mode, closingOn } = activationOf(state);
  if (mode !== 'CHARGE' || closedOn(state, figure, to).length > 0) return null;
  return refuse('zg.charge', () => {
    const names = closingOn ? chargeTargets(state, figure).map(({ name }) => name) : ['an enemy'];
    return `${figure.name} is charging, and must end the move nearer to ${names.join(' or ') || 'the same enemy'}.`;
  });
}

/** A Charge has no melee action, to use or to give up, until it is in base contact. */
export function checkChargedHome(state: State, figure: Figure): Refusal | null {
  if (activationOf(state).mode !== 'CHARGE') return null;
  return targetsOf(state, figure).some((enemy) => areTouching(state, figure, enemy))
    ? null
    : refuse('zg.charge', () => `${figure.name} has no melee action until its Charge reaches an enemy.`);
}
