import { cloneState, figureOf, mixedOdds, oddsIfDeclined, rehearsalOn, type Odds } from '../../../sdk';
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

function scaled(futures: readonly Future[], share: number): Future[] {
  return futures.map((future) => ({ ...future, probability: future.probability * share }));
}

/** A reaction that a Hacker cancels leaves the figure as if it had declined. */
function futuresOfPaying(before: State, reaction: React): Future[] {
  const paid = chanceOfGoingAhead(before, figureOf(before, reaction.figure), reaction.spend);
  const futures = futuresOf(before, reaction);
  return paid === 1 ? futures : [...scaled(futures, paid), ...scaled(futuresOf(before, null), 1 - paid)];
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

/** The odds of an answer, or of declining, for the figure that is asked. */
export function oddsOfAnswer(state: State, figure: Figure, reaction: React | null): Odds {
  return assuming(oddsAfter(state, figure.id, reaction), otherAnswers(state, reaction));
}

/** The odds of the action under way, as one figure sees them, if every offer after this one is declined. */
function oddsAfter(before: State, figure: string, reaction: React | null): Odds {
  const futures = reaction ? futuresOfPaying(before, reaction) : futuresOf(before, null);
  const parts = futures.map(({ probability, state, strikes }) => ({
    probability,
    odds: oddsOfStrikes(state, figureOf(state, figure), strikes),
  }));
  const assumes = parts.find(({ odds }) => odds.assumes)?.odds.assumes;
  return { ...mixedOdds(parts), ...(assumes && { assumes }) };
}

type Response = NonNullable<Odds['byResponse']>[number];

/** Each reaction, by each way of paying. Of the listed Dodges, one stands for all those that give the same odds. */
function reactionsOf(state: State, figure: Figure): Response[] {
  const active = threatIn(state).figure;
  const spends = spendsOf(state, figure);
  const responses = new Map<string, Response>();
  for (const way of reactionOptions(state, figure, spends.slice(0, 1))) {
    if (checkReaction(state, figure, way)) continue;
    const odds = oddsAfter(state, active, way);
    const key = way.reaction === 'DODGE' ? JSON.stringify(odds) : `${way.reaction} ${way.weapon ?? ''}`;
    if (responses.has(key)) continue;
    responses.set(key, { action: way, odds });
    for (const spend of spends.slice(1)) {
      const action = { ...way, spend };
      responses.set(`${key} ${spend}`, { action, odds: oddsAfter(state, active, action) });
    }
  }
  return [...responses.values()];
}

/** Each enemy Bodyguard that could take a loss from the attack, taking all that it can. */
function lossesTakenOver(state: State, threat: Threat): Response[] {
  if (threat.step !== 'ATTACK') return [];
  const attacker = figureOf(state, threat.figure);
  const guards = new Set(threat.waiting.flatMap((id) => bodyguardsOf(state, id)));
  const strikes = guards.size > 0 ? strikesOf(state, threat) : [];
  return [...guards].map((guard) => {
    const action = { type: 'takeLoss', figure: guard.id };
    return { action, odds: oddsOfStrikes(state, attacker, strikes, guard) };
  });
}

/** Each figure's answers are weighed against every model in a blast, so a blast over a crowd lists those of fewer. */
const MOST_WEIGHED = 64;

/** The odds of an attack or an approach, under each answer that the other seat could give as its only one. */
export function oddsOfDeclaring(before: State, declare: (play: Play) => void): Odds {
  const { state } = imagine(before, D10, declare);
  const threat = threatIn(state);
  const models = threat.step === 'ATTACK' ? threat.targets.length : 1;
  const asked = stillToReact(state, threat).slice(0, Math.max(1, Math.floor(MOST_WEIGHED / models)));
  const responses = [
    ...asked.flatMap((figure) => reactionsOf(state, figure)),
    ...lossesTakenOver(state, threat),
  ];
  return oddsIfDeclined(oddsAfter(state, threat.figure, null), responses);
}
