import {
  cloneState,
  figureOf,
  mixedOdds,
  oddsIfDeclined,
  oncePerList,
  rehearsalOn,
  sumOf,
  type Odds,
} from '../../../sdk';
import { advanceInto } from '../movement/approach';
import { bodyguardsOf } from './damage';
import { EVENTS } from '../events';
import type { Strike } from '../frames';
import { assuming, oddsOfStrikes } from './odds';
import {
  checkReaction,
  reactionOptions,
  stillToReact,
  takeReaction,
  threatIn,
  type React,
  type Threat,
} from './reactions';
import { chanceOfGoingAhead, spendsOf } from '../turn/spending';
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
function imagine(before: State, face: number, act: (play: Play) => void): { state: State; rolled: boolean } {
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
interface Weighed {
  readonly cases: readonly { readonly probability: number; readonly odds: Odds }[];
  readonly strikes: number;
}

/** The action under way, as one figure sees it, if every offer after this one is declined. */
function weigh(before: State, figure: string, reaction: React | null): Weighed {
  const futures = futuresOf(before, reaction);
  const cases = futures.map(({ probability, state, strikes }) => ({
    probability,
    odds: oddsOfStrikes(state, figureOf(state, figure), strikes),
  }));
  return { cases, strikes: sumOf(futures, ({ strikes }) => strikes.length) };
}

function oddsOver(cases: Weighed['cases']): Odds {
  const assumes = cases.find(({ odds }) => odds.assumes)?.odds.assumes;
  return { ...mixedOdds(cases), ...(assumes && { assumes }) };
}

/** A reaction that a Hacker cancels leaves the figure as if it had declined. */
function oddsOfPaying(goesAhead: number, taken: Weighed, declined: () => Weighed): Odds {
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

type Response = NonNullable<Odds['byResponse']>[number];

/** What may still be spent on responses, counted in strikes weighed. It is never timed, so that every machine agrees. */
interface Effort {
  left: number;
}

/** Beside its strikes, a rehearsal has the state to copy, and a figure's Dodges have to be searched for. */
const WORK = { rehearsal: 4, dodges: 20 } as const;
/** About a second's work at worst. Each strike looks at every model and piece, so a full table allows fewer. */
const LIST = { strikes: 150_000, halvedBy: 40 } as const;

/** The options of one list share it, first come, first served. */
const effortOf = oncePerList(({ figures, setup }: State): Effort => ({
  left: LIST.strikes / (1 + (figures.length + setup.table.terrain.length) / LIST.halvedBy),
}));

/** Each reaction, by each way of paying. Of the listed Dodges, one stands for all those that give the same odds. */
function reactionsOf(state: State, figure: Figure, declined: Weighed, effort: Effort): Response[] {
  if (effort.left <= 0) return [];
  effort.left -= WORK.dodges;
  const active = threatIn(state).figure;
  const spends = spendsOf(state, figure);
  const chances = spends.map((spend) => ({ spend, goesAhead: chanceOfGoingAhead(state, figure, spend) }));
  const responses = new Map<string, Response[]>();
  for (const way of reactionOptions(state, figure, spends.slice(0, 1))) {
    if (checkReaction(state, figure, way)) continue;
    const taken = weigh(state, active, way);
    effort.left -= WORK.rehearsal + taken.strikes;
    const paid = chances.map(({ spend, goesAhead }) => ({
      action: { ...way, spend },
      odds: oddsOfPaying(goesAhead, taken, () => declined),
    }));
    const key =
      way.reaction === 'DODGE' ? JSON.stringify(paid[0]?.odds) : `${way.reaction} ${way.weapon ?? ''}`;
    if (!responses.has(key)) responses.set(key, paid);
  }
  return [...responses.values()].flat();
}

/** Each enemy Bodyguard that could take a loss from the attack, taking all that it can. */
function lossesTakenOver(state: State, threat: Threat, effort: Effort): Response[] {
  if (threat.step !== 'ATTACK' || effort.left <= 0) return [];
  const attacker = figureOf(state, threat.figure);
  const guards = new Set(threat.waiting.flatMap((id) => bodyguardsOf(state, id)));
  const strikes = guards.size > 0 ? strikesOf(state, threat) : [];
  effort.left -= guards.size * strikes.length;
  return [...guards].map((guard) => {
    const action = { type: 'takeLoss', figure: guard.id };
    return { action, odds: oddsOfStrikes(state, attacker, strikes, guard) };
  });
}

/** Each figure's answers are weighed against every model in a blast, so a blast over a crowd lists those of fewer. */
const MOST_WEIGHED = 64;
const CUT_SHORT =
  'The list is so long that some responses may be left out. A preview of this action has them.';

/** The odds of an attack or an approach, under each answer that the other seat could give as its only one. */
export function oddsOfDeclaring(before: State, declare: (play: Play) => void): Odds {
  const { state } = imagine(before, D10, declare);
  const threat = threatIn(state);
  const models = threat.step === 'ATTACK' ? threat.targets.length : 1;
  const asked = stillToReact(state, threat).slice(0, Math.max(1, Math.floor(MOST_WEIGHED / models)));
  const declined = weigh(state, threat.figure, null);
  const effort = effortOf(before);
  const responses = [
    ...asked.flatMap((figure) => reactionsOf(state, figure, declined, effort)),
    ...lossesTakenOver(state, threat, effort),
  ];
  const odds = oddsIfDeclined(oddsOver(declined.cases), responses);
  return effort.left > 0 ? odds : assuming(odds, [CUT_SHORT]);
}
