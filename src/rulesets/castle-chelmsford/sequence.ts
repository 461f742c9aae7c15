import { total } from '../../kernel/dice';
import { refuse } from '../../kernel/refusal';
import type { Awaited } from '../../kernel/ruleset';
import { figureOf } from '../../kernel/state';
import { lootOf } from './gear';
import type { Figure, State } from './state';
import { OWN_TURN, seatAction, type CastleChelmsford, type Play, type Refusal } from './vocabulary';

type Decision = Awaited<CastleChelmsford['decision']>;

export function prisonersIn(state: State): Figure[] {
  return state.figures.filter(({ side }) => side === 'prisoners');
}

export function escapesNeeded(state: State): number {
  // In floating point, 25 × 0.28 is a hair over 7.
  return Math.ceil(prisonersIn(state).length * state.setup.escapeShare - 1e-9);
}

export function escapees(state: State): Figure[] {
  return state.figures.filter(({ escaped }) => escaped);
}

export function lootScored(state: State): number {
  return total(escapees(state).map((prisoner) => lootOf(state, prisoner)));
}

/** The prisoners score the loot that is out, and the guards the prisoners who are not. */
export function score(state: State, seat: string): number {
  return seat === 'prisoners' ? lootScored(state) : prisonersIn(state).length - escapees(state).length;
}

function judgeEscape(play: Play, otherwise: 'TURN_LIMIT' | 'ELIMINATION'): void {
  const { state } = play;
  const enoughOut = escapees(state).length >= escapesNeeded(state);
  if (enoughOut && lootScored(state) >= state.setup.lootTarget) {
    play.end({ outcome: 'WIN', winner: 'prisoners', reason: 'ESCAPE' });
  } else {
    play.end({ outcome: 'WIN', winner: 'guards', reason: enoughOut ? 'TOO_LITTLE_LOOT' : otherwise });
  }
}

export function begin(play: Play): void {
  play.emit({ type: 'turnBegan', turn: play.state.turn, side: play.state.sideToAct });
}

export function proceed(play: Play): void {
  const inside = play.state.figures.some(({ side, status }) => side === 'prisoners' && status === 'ACTIVE');
  if (!inside) judgeEscape(play, 'ELIMINATION');
}

export const endTurn = seatAction({
  type: 'endTurn',
  description: "Ends the side's part of the turn. Action points that are left are lost.",
  fields: {},
  decisions: OWN_TURN,
  options: () => [{ type: 'endTurn' }],
  resolve(play) {
    const { turn, sideToAct, setup } = play.state;
    if (sideToAct === 'prisoners') play.emit({ type: 'turnBegan', turn, side: 'guards' });
    else if (turn < setup.turns) play.emit({ type: 'turnBegan', turn: turn + 1, side: 'prisoners' });
    else judgeEscape(play, 'TURN_LIMIT');
  },
  hint: () => ({ text: 'End the turn' }),
});

export function awaited(state: State): Decision {
  if (!state.outflanked) return { seat: state.sideToAct, decision: 'ACT', figure: null };
  const defender = figureOf(state, state.outflanked.defender);
  return { seat: defender.side, decision: 'FACE_ATTACKER', figure: defender.id };
}

export function prompt(state: State): string {
  if (!state.outflanked) return `The ${state.sideToAct} may act with any of their figures, or end the turn.`;
  const { attacker, defender } = state.outflanked;
  return `${figureOf(state, defender).name} may turn to face ${figureOf(state, attacker).name}.`;
}

export function checkActor(state: State, figure: Figure, decision: Decision): Refusal | null {
  const { id, name, side } = figure;
  if (decision.figure !== null) {
    return id === decision.figure
      ? null
      : refuse('cc.melee.behind', () => `${name} was not struck. ${prompt(state)}`);
  }
  if (side !== decision.seat)
    return refuse('cc.turns', () => `${name} is one of the ${side}, and the ${decision.seat} are acting.`);
  if (figure.escaped) return refuse('cc.victory', () => `${name} has escaped.`);
  return figure.status === 'ACTIVE' ? null : refuse('cc.removed', () => `${name} has fallen.`);
}
