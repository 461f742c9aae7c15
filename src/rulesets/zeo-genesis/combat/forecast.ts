import { figureOf, mixedOdds, type Odds } from '../../../sdk';
import { futuresOf, type Future } from './futures';
import { assuming, oddsOfExchange } from './odds';
import { stillToReact, threatIn, type React } from './reactions';
import { chanceOfGoingAhead } from '../turn/spending';
import type { Figure, State } from '../state';

/** What the odds of one answer take for granted about the others to the same action. */
function otherAnswers(state: State, reaction: React | null): string[] {
  const threat = threatIn(state);
  const shared = threat.step === 'APPROACH' && threat.answers.some(({ firesAfter }) => firesAfter);
  return [
    ...(stillToReact(state, threat).length > 1 ? ['No other figure reacts after this.'] : []),
    ...(shared && reaction ? ['The Counterfire of other figures is left out.'] : []),
  ];
}

/** The odds in each future of an answer. */
export type Weighed = readonly { readonly probability: number; readonly odds: Odds }[];

/** The action under way, as one figure sees it, if every later offer is declined. */
export function weigh(figure: string, futures: readonly Future[]): Weighed {
  return futures.map((future) => ({
    probability: future.probability,
    odds: oddsOfExchange(future, figureOf(future.state, figure)),
  }));
}

export function oddsOver(cases: Weighed): Odds {
  const [first] = cases;
  if (first?.probability === 1 && cases.length === 1) return first.odds;
  const assumes = cases.find(({ odds }) => odds.assumes)?.odds.assumes;
  return assuming(mixedOdds(cases), assumes ? [assumes] : []);
}

/** A reaction that a Hacker cancels leaves the figure as if it had declined. */
export function oddsOfPaying(goesAhead: number, taken: Weighed, declined: () => Weighed): Odds {
  if (goesAhead === 1) return oddsOver(taken);
  const scaled = (cases: Weighed, share: number): Weighed =>
    cases.map(({ probability, odds }) => ({ probability: probability * share, odds }));
  return oddsOver([...scaled(taken, goesAhead), ...scaled(declined(), 1 - goesAhead)]);
}

/** The odds of an answer, or of declining, for the figure that is asked. */
export function oddsOfAnswer(state: State, figure: Figure, reaction: React | null): Odds {
  const goesAhead = reaction ? chanceOfGoingAhead(state, figure, reaction.spend) : 1;
  const odds = oddsOfPaying(goesAhead, weigh(figure.id, futuresOf(state, reaction)), () =>
    weigh(figure.id, futuresOf(state, null)),
  );
  return assuming(odds, otherAnswers(state, reaction));
}
