import { figureOf, findFigure, ofSeat, refuse, sumOf, type Awaited } from '../../sdk';
import { lootOf } from './equipment/gear';
import { seatOf, sideOf, type Figure, type State } from './state';
import { SIDES } from './tables';
import { seatAction, type CastleChelmsford, type Play, type Refusal } from './vocabulary';

type Decision = Awaited<CastleChelmsford['decision']>;

export function prisonersIn(state: State): Figure[] {
  return state.figures.filter(({ side }) => side === 'prisoners');
}

export function seats(state: State): readonly string[] {
  return state.setup.seatEach ? [...prisonersIn(state).map(({ id }) => id), 'guards'] : SIDES;
}

export function escapesNeeded(state: State): number {
  // In floating point, 25 × 0.28 is a hair over 7.
  return Math.ceil(prisonersIn(state).length * state.setup.escapeShare - 1e-9);
}

export function escapees(state: State): Figure[] {
  return state.figures.filter(({ escaped }) => escaped);
}

export function lootScored(state: State): number {
  return sumOf(escapees(state), (prisoner) => lootOf(state, prisoner));
}

/** The prisoners score the loot that is out, and the guards the prisoners who are not. */
export function score(state: State, seat: string): number {
  return sideOf(seat) === 'prisoners'
    ? lootScored(state)
    : prisonersIn(state).length - escapees(state).length;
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
  const { state } = play;
  const inside = state.figures.some(({ side, status }) => side === 'prisoners' && status === 'ACTIVE');
  if (!inside) judgeEscape(play, 'ELIMINATION');
  else if (state.setup.seatEach && state.sideToAct === 'prisoners') {
    if (findFigure(state, state.prisonerToAct ?? '')?.status !== 'ACTIVE') passOn(play);
  }
}

/** To the next prisoner who has a seat and is inside, or else to the guards. */
function passOn(play: Play): void {
  const { state } = play;
  const prisoners = state.setup.seatEach ? prisonersIn(state) : [];
  const last = prisoners.findIndex(({ id }) => id === state.prisonerToAct);
  const next = prisoners.slice(last + 1).find(({ status }) => status === 'ACTIVE');
  if (next) play.emit({ type: 'prisonerTurnBegan', figure: next.id });
  else play.emit({ type: 'turnBegan', turn: state.turn, side: 'guards' });
}

/** Only a prisoner's seat can be out of a game that goes on. */
export function withdraw(play: Play, seat: string): void {
  if (figureOf(play.state, seat).status !== 'ACTIVE') return;
  play.emit({ type: 'prisonerSurrendered', figure: seat });
  proceed(play);
}

export const endTurn = seatAction({
  type: 'endTurn',
  description: "Ends the seat's part of the turn. Action points that are left are lost.",
  resolve(play) {
    const { turn, sideToAct, setup } = play.state;
    if (sideToAct === 'prisoners') passOn(play);
    else if (turn < setup.turns) play.emit({ type: 'turnBegan', turn: turn + 1, side: 'prisoners' });
    else judgeEscape(play, 'TURN_LIMIT');
  },
  hint: () => 'End the turn',
});

export function awaited(state: State): Decision {
  if (!state.outflanked) return ofSeat('ACT', state.prisonerToAct ?? state.sideToAct);
  const defender = figureOf(state, state.outflanked.defender);
  return { seat: seatOf(state, defender), decision: 'FACE_ATTACKER', figure: defender.id };
}

export function prompt(state: State): string {
  if (!state.outflanked && state.prisonerToAct !== undefined)
    return `${figureOf(state, state.prisonerToAct).name} may act, or end the turn.`;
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
  if (side !== state.sideToAct)
    return refuse('cc.turns', () => `${name} is one of the ${side}, and the ${state.sideToAct} are acting.`);
  if (seatOf(state, figure) !== decision.seat)
    return refuse('cc.seatEach', () => `${name} is played by another seat. ${prompt(state)}`);
  if (figure.escaped) return refuse('cc.victory', () => `${name} has escaped.`);
  return figure.status === 'ACTIVE' ? null : refuse('cc.removed', () => `${name} has fallen.`);
}
