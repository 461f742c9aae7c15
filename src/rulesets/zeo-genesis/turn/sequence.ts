import { figureOf, firstLegal, inWords, known, ofFigure, ofSeat, refuse, type Awaited } from '../../../sdk';
import { canActivate, completeActivation, mayTurn } from './activation';
import { continueApproach } from '../movement/approach';
import { aimStrikes, landProtocolWeapon, lockOn, melee, shoot } from '../combat/attacks';
import { bodyguardsOf, knockBack, sufferLoss } from '../combat/damage';
import { nextToDeploy, rollForFirstPlayer } from './deployment';
import type { Frame } from '../frames';
import { askedToReact, nextToReact, threatIn } from '../combat/reactions';
import { canCallIn, dutyOf, rollForPermission, structureDue } from './regroup';
import { rollStrike } from '../combat/rolling';
import { DECISIONS } from '../rules';
import { commandDrones, repair } from '../forces/skills';
import { activationOf, enemiesOf, opponentOf, topFrame, type Figure, type State } from '../state';
import { verdictByDefeat, verdictByRegroup, verdictByStanding } from './victory';
import type { Play, Refusal, ZeoGenesis } from '../vocabulary';

type Decision = Awaited<ZeoGenesis['decision']>;

export function begin(play: Play): void {
  play.emit({
    type: 'firstPlayerNamed',
    seat: play.state.setup.options.firstPlayer ?? rollForFirstPlayer(play),
  });
  rollForPermission(play);
}

/** Whether a frame has a real choice in it. */
function stopsAt(state: State, frame: Frame): boolean {
  if (frame.step === 'ATTACK' || frame.step === 'APPROACH') return nextToReact(state, frame) !== undefined;
  if (frame.step === 'LOSS') return bodyguardsOf(state, frame.figure).length > 0;
  if (frame.step === 'CALL_IN') return canCallIn(state, frame.seat);
  return frame.step === 'REROLL' || frame.step === 'EVADE';
}

/** What a game that has stopped at a frame asks. A stored one still asks it, though a correction has taken the choice away. */
function choiceIn(state: State, frame: Frame): Decision | null {
  switch (frame.step) {
    case 'ATTACK':
    case 'APPROACH':
      return ofFigure('REACT', askedToReact(state, frame));
    case 'REROLL':
      return ofFigure('REROLL', figureOf(state, frame.strike.figure));
    case 'LOSS':
      return ofSeat('TAKE_LOSS', figureOf(state, frame.figure).side);
    case 'EVADE':
      return ofFigure('EVADE_MOVE', figureOf(state, frame.figure));
    case 'CALL_IN':
      return ofSeat('CALL_IN', frame.seat);
    default:
      return null;
  }
}

/** Runs a frame that has no choice in it. */
function run(play: Play, frame: Frame): void {
  if (frame.step === 'ATTACK') aimStrikes(play, frame);
  else if (frame.step === 'APPROACH') continueApproach(play, frame);
  else if (frame.step === 'STRIKE') rollStrike(play, frame.strike);
  else if (frame.step === 'LOSS') sufferLoss(play);
  else if (frame.step === 'KNOCKBACK') knockBack(play, frame);
  else play.emit({ type: 'regroupEnded', seat: topFrame(play.state, 'CALL_IN').seat });
}

function canGoOn(state: State, figure: Figure): boolean {
  if (!figure.position || enemiesOf(state, figure).length === 0) return false;
  return (
    mayTurn(state) ||
    !!firstLegal(shoot, state, figure) ||
    !!firstLegal(melee, state, figure) ||
    !!firstLegal(repair, state, figure) ||
    !!firstLegal(commandDrones, state, figure) ||
    !lockOn.able?.(state, figure)
  );
}

/** Takes the game one step on. False if it must wait for a seat, or is over. */
function step(play: Play): boolean {
  const { state } = play;
  if (state.stage !== 'BATTLE') {
    if (state.stage === 'EDGES' || nextToDeploy(state) !== undefined) return false;
    play.emit({ type: 'turnPassed', seat: state.firstPlayer });
  }
  const frame = state.stack.at(-1);
  const verdict = state.activation
    ? null
    : (verdictByDefeat(state) ?? (frame?.step === 'CALL_IN' ? verdictByRegroup(state, frame.seat) : null));
  if (verdict) {
    play.end(verdict);
    return false;
  }
  if (frame) {
    if (stopsAt(state, frame)) return false;
    run(play, frame);
    return true;
  }
  return state.activation ? stepActivation(play) : stepTurn(play);
}

function stepActivation(play: Play): boolean {
  const { figure: id, landing } = activationOf(play.state);
  const figure = figureOf(play.state, id);
  if (landing && figure.position) landProtocolWeapon(play, figure);
  else if (canGoOn(play.state, figure)) return false;
  else completeActivation(play);
  return true;
}

function stepTurn(play: Play): boolean {
  const { state } = play;
  const seat = opponentOf(state, state.turnOf);
  if (state.turnSpent) {
    if (state.followers.some((id) => canActivate(state, figureOf(state, id)))) return false;
  } else if (dutyOf(state, state.turnOf)) {
    return false;
  } else if (!dutyOf(state, seat)) {
    play.end(verdictByStanding(state));
    return false;
  }
  play.emit({ type: 'turnPassed', seat });
  return true;
}

export function proceed(play: Play): void {
  while (step(play));
}

export function awaited(state: State): Decision {
  const { stage, turnOf, activation } = state;
  if (stage === 'EDGES') return ofSeat('CHOOSE_EDGE', turnOf);
  if (stage === 'DEPLOYMENT') return ofSeat('DEPLOY', known(nextToDeploy(state), 'side to deploy'));
  const frame = state.stack.at(-1);
  if (frame) return known(choiceIn(state, frame), 'choice to wait for');
  if (activation) return ofFigure('CONTINUE', figureOf(state, activation.figure));
  return ofSeat(state.turnSpent ? 'FOLLOW_UP' : known(dutyOf(state, turnOf), 'turn to take'), turnOf);
}

export function prompt(state: State): string {
  const { seat, decision, figure } = awaited(state);
  const name = (id: string): string => figureOf(state, id).name;
  const who = figure === null ? `The ${seat} force` : name(figure);
  const what: Record<Decision['decision'], () => string> = {
    CHOOSE_EDGE: () => 'must choose where to deploy',
    DEPLOY: () => 'must deploy a model',
    ACTIVATE: () => 'must activate a figure',
    CONTINUE: () => `may go on with its ${inWords(activationOf(state).mode)} activation`,
    FOLLOW_UP: () => `may follow up with ${state.followers.map((id) => name(id)).join(' or ')}, or decline`,
    REGROUP: () => 'has no token left, and must Regroup',
    CALL_IN: () =>
      structureDue(state) ? 'must call in a structure' : 'may call in a structure or a Ranker, or decline',
    REACT: () =>
      `may react to the ${inWords(threatIn(state).step)} of ${name(threatIn(state).figure)}, or decline`,
    REROLL: () => 'may reroll its misses or its Combat Die, or decline',
    TAKE_LOSS: () =>
      `may have a Bodyguard take the loss of ${name(topFrame(state, 'LOSS').figure)}, or decline`,
    EVADE_MOVE: () => 'may move half its Speed after its Evade, or decline',
  };
  return `${who} ${what[decision]()}.`;
}

export function checkActor(
  state: State,
  figure: Figure,
  { seat, decision, figure: due }: Decision,
): Refusal | null {
  if (due === null ? figure.side === seat : figure.id === due) return null;
  return refuse(DECISIONS[decision], () => `${figure.name} cannot act now. ${prompt(state)}`);
}
