import { figureOf, known, ofFigure, ofSeat, refuse, survivorsOf, type Awaited } from '../../sdk';
import { movementLeft } from './movement/movement';
import { costOfGear, gearOf, opponentOf, type Figure, type State } from './state';
import { FULL_POINTS } from './tables';
import { figureAction, type Play, type RangeCards, type Refusal } from './vocabulary';

type Decision = Awaited<RangeCards['decision']>;

export const endActivation = figureAction({
  type: 'endActivation',
  description: "Ends the figure's activation, or passes it up. 0 AP.",
  resolve: (play, figure) => play.emit({ type: 'activationEnded', figure: figure.id }),
  hint: () => 'End the activation',
});

export function beginRound(play: Play, round: number): void {
  const { state } = play;
  const allowances = state.figures
    .filter(({ status }) => status === 'ACTIVE')
    .map((figure) => ({ figure: figure.id, points: FULL_POINTS - costOfGear(gearOf(state, figure)) }));
  play.emit({
    type: 'roundBegan',
    round,
    side: known(state.setup.seats[(round - 1) % 2], 'seat'),
    allowances,
  });
}

function score(state: State, seat: string): number {
  return survivorsOf(state, seat).length;
}

function leaderOf(state: State): string | null {
  return state.setup.seats.find((seat) => score(state, seat) > score(state, opponentOf(state, seat))) ?? null;
}

export function proceed(play: Play): void {
  const { state } = play;
  if (state.setup.seats.some((seat) => score(state, seat) === 0)) {
    play.end({ outcome: 'WIN', winner: leaderOf(state), reason: 'ELIMINATION' });
    return;
  }
  if (state.figures.some(({ ready }) => ready)) return;
  if (state.round < state.setup.options.rounds) {
    beginRound(play, state.round + 1);
    return;
  }
  const winner = leaderOf(state);
  play.end({ outcome: winner === null ? 'DRAW' : 'WIN', winner, reason: 'TURN_LIMIT' });
}

export function awaited(state: State): Decision {
  const { activeFigure, sideToAct } = state;
  if (activeFigure !== null) return ofFigure('CONTINUE', figureOf(state, activeFigure));
  const hasFigure = state.figures.some(({ side, ready }) => ready && side === sideToAct);
  return ofSeat('ACTIVATE', hasFigure ? sideToAct : opponentOf(state, sideToAct));
}

export function prompt(state: State): string {
  if (state.activeFigure === null) return `The seat ${awaited(state).seat} must activate a ready figure.`;
  const figure = figureOf(state, state.activeFigure);
  const toMove = movementLeft(state, figure);
  return `${figure.name} has ${figure.actionPointsLeft} AP left, ${toMove} of them for moving, and may go on or end its activation.`;
}

export function checkActor(state: State, figure: Figure, { seat, figure: due }: Decision): Refusal | null {
  if (figure.id === due) return null;
  if (figure.status === 'REMOVED') return refuse('rc.hit', () => `${figure.name} has been removed.`);
  if (due !== null || figure.side !== seat)
    return refuse('rc.round', () => `${figure.name} cannot act now. ${prompt(state)}`);
  return figure.ready
    ? null
    : refuse('rc.round', () => `${figure.name} has had its activation in round ${state.round}.`);
}
