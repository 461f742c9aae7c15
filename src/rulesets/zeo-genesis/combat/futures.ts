import { figureOf, rehearsalOn } from '../../../sdk';
import { advanceInto } from '../movement/approach';
import { EVENTS } from '../events';
import type { Answer } from '../frames';
import { assessAll } from './harms';
import { layoutOf } from './layout';
import type { Exchange } from './odds';
import { takeReaction, threatIn, type React } from './reactions';
import { activationOf, type State } from '../state';
import { counterStrikes, strikesOf } from './strikes';
import { D10 } from '../tables';
import type { Play, ZeoGenesis } from '../vocabulary';

/** One way in which an answer may turn out, up to the moment of the strikes. */
export interface Turnout {
  readonly probability: number;
  readonly state: State;
  /** The answer itself, if it is Counterfire at an approach. */
  readonly firing: readonly Answer[];
}

/** What is rolled if nobody reacts after an answer. For an approach, that is the answer's own Counterfire. */
export interface Future extends Exchange {
  readonly probability: number;
}

/** A declaration or a reaction changes only the action under way and the figures that act, so the copy shares the rest. */
function shallowCopy(state: State, actors: readonly string[]): State {
  const figures = state.figures.map((figure) => (actors.includes(figure.id) ? { ...figure } : figure));
  return { ...state, figures, activation: { ...activationOf(state) }, stack: [...state.stack] };
}

/** The position once an attack or an approach has been declared. */
export function afterDeclaring(before: State, declare: (play: Play) => void): State {
  const play = rehearsalOn<ZeoGenesis>(shallowCopy(before, [activationOf(before).figure]), EVENTS, () => [
    D10,
  ]);
  declare(play);
  return play.state;
}

function carryOut(play: Play, reaction: React): Answer[] {
  takeReaction(play, figureOf(play.state, reaction.figure), reaction);
  const threat = threatIn(play.state);
  const answer = threat.answers.at(-1);
  if (threat.step === 'ATTACK' || !answer?.firesAfter) return [];
  advanceInto(play, threat, answer.firesAfter, [answer]);
  return [answer];
}

/** The only die between a reaction and its strikes is the one for a fall, so there are two turnouts at most. */
export function turnoutsOf(before: State, reaction: React): Turnout[] {
  const die = { rolled: false };
  const ifDieShows = (face: number, probability: number): Turnout => {
    const state = shallowCopy(before, [reaction.figure, threatIn(before).figure]);
    const roll = (): number[] => {
      die.rolled = true;
      return [face];
    };
    return { probability, state, firing: carryOut(rehearsalOn<ZeoGenesis>(state, EVENTS, roll), reaction) };
  };
  const unhurt = ifDieShows(D10, 1);
  if (!die.rolled) return [unhurt];
  const shocked = before.setup.options.fallShockUpTo / D10;
  return [{ ...unhurt, probability: 1 - shocked }, ifDieShows(1, shocked)];
}

function futureOf({ probability, state, firing }: Turnout): Future {
  const layout = layoutOf(state);
  const threat = threatIn(state);
  const strikes =
    threat.step === 'ATTACK'
      ? strikesOf(state, threat, layout)
      : counterStrikes(state, figureOf(state, threat.figure), firing, layout);
  return { probability, state, layout, strikes: assessAll(state, strikes) };
}

export function futureIfDeclined(state: State): Future {
  return futureOf({ probability: 1, state, firing: [] });
}

export function futuresOf(state: State, reaction: React | null): Future[] {
  return reaction
    ? turnoutsOf(state, reaction).map((turnout) => futureOf(turnout))
    : [futureIfDeclined(state)];
}
