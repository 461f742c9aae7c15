import { cloneState, figureOf, mixedOdds, rehearsalOn, sumOf, type Odds } from '../../../sdk';
import { advanceInto } from '../movement/approach';
import { EVENTS } from '../events';
import type { Strike } from '../frames';
import { assuming, oddsOfStrikes } from './odds';
import { stillToReact, takeReaction, threatIn, type React } from './reactions';
import { chanceOfGoingAhead } from '../turn/spending';
import type { Figure, State } from '../state';
import { counterStrikes, strikesOf } from './strikes';
import { D10 } from '../tables';
import type { Play, ZeoGenesis } from '../vocabulary';

/** The strikes that an action leads to, and the position in which they are made. */
export interface Future {
  readonly probability: number;
  readonly state: State;
  readonly strikes: readonly Strike[];
}

/** Plays something out on a copy of the state, with every die showing one face. Says whether any was rolled. */
export function imagine(
  before: State,
  face: number,
  act: (play: Play) => void,
): { state: State; rolled: boolean } {
  const outcome = { state: cloneState(before), rolled: false };
  const roll = (): number[] => {
    outcome.rolled = true;
    return [face];
  };
  act(rehearsalOn<ZeoGenesis>(outcome.state, EVENTS, roll));
  return outcome;
}

/** What is rolled if nobody reacts after this. For an approach, that is this reaction's own Counterfire. */
function strikesAfter(play: Play, reaction: React | null): Strike[] {
  const { state } = play;
  if (reaction) takeReaction(play, figureOf(state, reaction.figure), reaction);
  const threat = threatIn(state);
  if (threat.step === 'ATTACK') return strikesOf(state, threat);
  const answer = reaction && threat.answers.at(-1);
  if (!answer?.firesAfter) return [];
  advanceInto(play, threat, answer.firesAfter, [answer]);
  return counterStrikes(state, figureOf(state, threat.figure), [answer]);
}

/** The only die between a reaction and its strikes is the one for a fall, so there are two futures at most. */
export function futuresOf(before: State, reaction: React | null): Future[] {
  let strikes: Strike[] = [];
  const act = (play: Play): void => void (strikes = strikesAfter(play, reaction));
  const { state, rolled } = imagine(before, D10, act);
  if (!rolled) return [{ probability: 1, state, strikes }];
  const shocked = before.setup.options.fallShockUpTo / D10;
  const unhurt = { probability: 1 - shocked, state, strikes };
  return [unhurt, { probability: shocked, state: imagine(before, 1, act).state, strikes }];
}

/** What the odds of one answer take for granted about the others to the same action. */
function otherAnswers(state: State, reaction: React | null): string[] {
  const threat = threatIn(state);
  const shared = threat.step === 'APPROACH' && threat.answers.some(({ firesAfter }) => firesAfter);
  return [
    ...(stillToReact(state, threat).length > 1 ? ['No other figure reacts after this.'] : []),
    ...(shared && reaction ? ['The Counterfire of other figures is left out.'] : []),
  ];
}

/** The odds in each future of an answer, and how many strikes they had in all. */
export interface Weighed {
  readonly cases: readonly { readonly probability: number; readonly odds: Odds }[];
  readonly strikes: number;
}

/** The action under way, as one figure sees it, if every offer after this one is declined. */
export function weigh(before: State, figure: string, reaction: React | null): Weighed {
  const futures = futuresOf(before, reaction);
  const cases = futures.map(({ probability, state, strikes }) => ({
    probability,
    odds: oddsOfStrikes(state, figureOf(state, figure), strikes),
  }));
  return { cases, strikes: sumOf(futures, ({ strikes }) => strikes.length) };
}

export function oddsOver(cases: Weighed['cases']): Odds {
  const assumes = cases.find(({ odds }) => odds.assumes)?.odds.assumes;
  return { ...mixedOdds(cases), ...(assumes && { assumes }) };
}

/** A reaction that a Hacker cancels leaves the figure as if it had declined. */
export function oddsOfPaying(goesAhead: number, taken: Weighed, declined: () => Weighed): Odds {
  if (goesAhead === 1) return oddsOver(taken.cases);
  const scaled = ({ cases }: Weighed, share: number): Weighed['cases'] =>
    cases.map(({ probability, odds }) => ({ probability: probability * share, odds }));
  return oddsOver([...scaled(taken, goesAhead), ...scaled(declined(), 1 - goesAhead)]);
}

/** The odds of an answer, or of declining, for the figure that is asked. */
export function oddsOfAnswer(state: State, figure: Figure, reaction: React | null): Odds {
  const goesAhead = reaction ? chanceOfGoingAhead(state, figure, reaction.spend) : 1;
  const odds = oddsOfPaying(goesAhead, weigh(state, figure.id, reaction), () =>
    weigh(state, figure.id, null),
  );
  return assuming(odds, otherAnswers(state, reaction));
}
