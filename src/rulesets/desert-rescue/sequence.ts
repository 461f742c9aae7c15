import { refuse, type Awaited } from '../../sdk';
import { playFuzzies } from './fuzzies/phase';
import { discoverBySight } from './movement/hiding';
import { bringReinforcements } from './fuzzies/reinforcements';
import { findApc, type Figure, type State } from './state';
import { SEAT } from './tables';
import { lost, verdictOf } from './victory';
import { refuseFigure, seatAction, type DesertRescue, type Play, type Refusal } from './vocabulary';

export const endTurn = seatAction({
  type: 'endTurn',
  description: "Ends the Marines' turn. Reinforcements arrive, and the referee plays the Fuzzies.",
  resolve(play) {
    const { state } = play;
    play.emit({ type: 'fuzzyPhaseBegan', turn: state.turn });
    bringReinforcements(play);
    playFuzzies(play);
    const verdict = verdictOf(state) ?? (state.turn >= state.setup.turns ? lost('TURN_LIMIT') : null);
    if (verdict) play.end(verdict);
    else play.emit({ type: 'turnBegan', turn: state.turn + 1 });
  },
  hint: () => 'End the turn',
});

export function begin(play: Play): void {
  play.emit({ type: 'turnBegan', turn: play.state.turn });
}

export function proceed(play: Play): void {
  const verdict = verdictOf(play.state);
  if (verdict) play.end(verdict);
  else discoverBySight(play);
}

export function awaited(state: State): Awaited<DesertRescue['decision']> {
  return { seat: SEAT, decision: findApc(state)?.position === null ? 'DEPLOY' : 'ACT', figure: null };
}

export function prompt(state: State): string {
  return awaited(state).decision === 'DEPLOY'
    ? 'The marines must deploy the APC in the start area.'
    : `The marines may spend their Points, or end turn ${state.turn}.`;
}

export function checkActor(state: State, figure: Figure): Refusal | null {
  if (figure.side !== SEAT) return refuseFigure('dr.doctrine', figure, 'is played by the referee.');
  if (figure.status === 'REMOVED') return refuseFigure('dr.wounds', figure, 'is dead.');
  if (figure.role === 'APC')
    return refuse('dr.apc.drive', () => 'The APC has no crew of its own: name a Marine inside it.');
  if (figure.role === 'ROYAL' && state.carriers)
    return refuseFigure('dr.carry.dropped', figure, 'is being carried.');
  return null;
}
