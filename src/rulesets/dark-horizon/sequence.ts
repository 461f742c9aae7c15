import { figureOf, ofFigure, ofSeat, refuse, samePlace, total, type Awaited } from '../../sdk';
import { settleDoors } from './doors';
import { lookRound } from './fog';
import { canSnapFire } from './combat/shooting';
import { impulsesOf, opponentOf, type Figure, type State } from './state';
import { IMPULSES_PER_TURN, SIDE_NAMES, type Side } from './tables';
import { figureAction, type DarkHorizon, type Play, type Refusal } from './vocabulary';

type Decision = Awaited<DarkHorizon['decision']>;

export const pass = figureAction({
  type: 'pass',
  description: "Ends the figure's activation.",
  resolve: (play, figure) => play.emit({ type: 'activationEnded', figure: figure.id }),
  hint: () => 'Pass',
});

export function begin(play: Play): void {
  const { setup, turn, impulse } = play.state;
  play.emit({ type: 'turnBegan', turn, turnkeeper: setup.firstTurnkeeper ?? rollInitiative(play) });
  beginImpulseFrom(play, impulse);
}

function rollInitiative(play: Play): Side {
  for (;;) {
    const agents = total(play.roll('initiative', 2, 6, { roller: 'agents' }));
    const corpguard = total(play.roll('initiative', 2, 6, { roller: 'corpguard' }));
    if (agents !== corpguard) return agents > corpguard ? 'agents' : 'corpguard';
  }
}

export function proceed(play: Play): void {
  const { state } = play;
  if (state.combat) return;
  lookRound(play);
  if (state.activeFigure !== null) {
    const active = figureOf(state, state.activeFigure);
    if (!canGoOn(state, active)) play.emit({ type: 'activationEnded', figure: active.id });
  }
  if (!state.figures.some(({ side, status }) => side === 'agents' && status !== 'REMOVED')) {
    play.end({ outcome: 'WIN', winner: 'corpguard', reason: 'ELIMINATION' });
  } else if (!state.figures.some(({ ready }) => ready)) {
    settleDoors(play);
    lookRound(play);
    beginImpulseFrom(play, state.impulse + 1);
  }
}

/** With any part of a point a figure can at least turn, and with none it may still have a snap shot. */
function canGoOn(state: State, figure: Figure): boolean {
  // In fog, to wait only for a figure that has a shot would tell the enemy that it is seen.
  if (state.setup.fog)
    return figure.status !== 'REMOVED' && (figure.actionPointsLeft > 0 || !figure.hasFired);
  return figure.status === 'ACTIVE' && (figure.actionPointsLeft > 0 || canSnapFire(state, figure));
}

export function actsIn(state: State, figure: Figure, impulse: number): boolean {
  return figure.status !== 'REMOVED' && impulsesOf(state, figure).includes(impulse);
}

/** Begins the first impulse, from this one on, in which some figure acts. */
function beginImpulseFrom(play: Play, first: number): void {
  const { state } = play;
  for (let impulse = first; impulse <= IMPULSES_PER_TURN; impulse++) {
    const figures = state.figures.filter((figure) => actsIn(state, figure, impulse)).map(({ id }) => id);
    if (figures.length > 0) {
      play.emit({ type: 'impulseBegan', impulse, figures });
      return;
    }
  }
  endTurn(play);
}

function endTurn(play: Play): void {
  const { state } = play;
  if (state.figures.some((figure) => holdsGoal(state, figure))) {
    play.end({ outcome: 'WIN', winner: 'agents', reason: 'OBJECTIVE' });
  } else if (state.turn >= state.setup.turns) {
    play.end({ outcome: 'WIN', winner: 'corpguard', reason: 'TURN_LIMIT' });
  } else {
    play.emit({ type: 'turnBegan', turn: state.turn + 1, turnkeeper: opponentOf(state.turnkeeper) });
    beginImpulseFrom(play, 1);
  }
}

export function holdsGoal(state: State, { side, position }: Figure): boolean {
  return (
    side === 'agents' && position !== null && state.setup.goals.some((goal) => samePlace(goal, position))
  );
}

export function awaited(state: State): Decision {
  if (state.combat) return ofFigure('RESPOND', figureOf(state, state.combat.defender));
  if (state.activeFigure !== null) return ofFigure('CONTINUE', figureOf(state, state.activeFigure));
  return ofSeat('ACTIVATE', sideToActivate(state));
}

function sideToActivate({ lastToGo, turnkeeper, figures }: State): Side {
  const due = lastToGo ? opponentOf(lastToGo) : turnkeeper;
  return figures.some(({ side, ready }) => ready && side === due) ? due : opponentOf(due);
}

export function prompt(state: State): string {
  const { figure } = awaited(state);
  if (figure === null) {
    const due = sideToActivate(state);
    const mayHaveBegun = state.figures.some(({ side, status }) => side === due && status === 'HIDDEN');
    return `The ${SIDE_NAMES[due]} must ${mayHaveBegun ? 'act' : 'activate a ready figure'}.`;
  }
  const { name, actionPointsLeft } = figureOf(state, figure);
  if (state.combat)
    return `${name} must answer ${figureOf(state, state.combat.attacker).name} in close combat.`;
  return `${name} may go on, with ${actionPointsLeft} AP left, or pass.`;
}

export function checkActor(
  state: State,
  figure: Figure,
  { seat, decision, figure: due }: Decision,
): Refusal | null {
  if (due !== null) {
    if (figure.id === due) return null;
    const rule = decision === 'RESPOND' ? 'dh.combat.response' : 'dh.alternate';
    return refuse(rule, () => `${figure.name} cannot act now. ${prompt(state)}`);
  }
  if (figure.side !== seat)
    return refuse(
      'dh.alternate',
      () => `${figure.name} is not one of the ${SIDE_NAMES[opponentOf(figure.side)]}.`,
    );
  if (figure.ready) return null;
  if (figure.status === 'REMOVED') return refuse('dh.removed', () => `${figure.name} has been removed.`);
  if (!actsIn(state, figure, state.impulse)) {
    return refuse(
      'dh.impulses',
      () => `${figure.name}, with ${figure.actionPoints} AP, does not act in impulse ${state.impulse}.`,
    );
  }
  return refuse('dh.alternate', () => `${figure.name} has no activation left in impulse ${state.impulse}.`);
}
