import type { EventRule } from '../../kernel/events';
import { chance, chanceOf, oddsByResponse, type Odds } from '../../kernel/odds';
import { known } from '../../kernel/schema';
import { cloneState, figureOf } from '../../kernel/state';
import { advanceInto } from './approach';
import { EVENTS } from './events';
import type { Strike } from './frames';
import { oddsOfStrikes } from './odds';
import { checkReaction, nextToReact, reactionOptions, takeReaction, threatIn, type React } from './reactions';
import { spendsOf } from './spending';
import type { Figure, State } from './state';
import { counterStrikes, strikesOf } from './strikes';
import { D10 } from './tables';
import type { Play } from './vocabulary';

const EVENT_RULES = new Map<string, EventRule>(EVENTS.map((rule) => [rule.type, rule]));

/** The strikes that an action leads to, and the position in which they are made. */
export interface Future {
  readonly probability: number;
  readonly state: State;
  readonly strikes: readonly Strike[];
}

/** Plays something out on a copy of the state, with every die showing one face. Says whether any was rolled. */
function imagine(before: State, face: number, act: (play: Play) => void): { state: State; rolled: boolean } {
  const outcome = { state: cloneState(before), rolled: false };
  act({
    state: outcome.state,
    emit: (event) => EVENT_RULES.get(event.type)?.evolve?.(outcome.state, event),
    roll() {
      outcome.rolled = true;
      return [face];
    },
    end: () => known(null, 'end to an imagined game'),
  });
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

/** The odds of the action under way, as the active figure sees them, if this is the last reaction to it. */
export function oddsAfter(before: State, reaction: React | null): Odds {
  const { figure } = threatIn(before);
  const parts = futuresOf(before, reaction).map(({ probability, state, strikes }) => ({
    probability,
    odds: oddsOfStrikes(state, figureOf(state, figure), strikes),
  }));
  const { odds: first } = known(parts[0], 'future');
  const mean = (measure: (odds: Odds) => number): number =>
    parts.reduce((sum, part) => sum + part.probability * measure(part.odds), 0);
  const settled = parts.every(({ odds }) => odds.needed === first.needed);
  return {
    needed: settled ? first.needed : null,
    modifiers: settled ? first.modifiers : [],
    outcomes: first.outcomes.map(({ name }) =>
      chance(
        name,
        mean((odds) => chanceOf(odds, name)),
      ),
    ),
    expectedDamage: mean((odds) => odds.expectedDamage),
  };
}

/** Each reaction once, paid for with a token if there is one. Of the listed Dodges, the safest stands for all. */
function responsesOf(state: State, figure: Figure): { action: React; odds: Odds }[] {
  const all = reactionOptions(state, figure, spendsOf(state, figure).slice(0, 1))
    .filter((action) => !checkReaction(state, figure, action))
    .map((action) => ({ action, odds: oddsAfter(state, action) }));
  const [safest] = all
    .filter(({ action }) => action.reaction === 'DODGE')
    .sort((a, b) => a.odds.expectedDamage - b.odds.expectedDamage);
  return all.filter((response) => response.action.reaction !== 'DODGE' || response === safest);
}

/** The odds of an attack or an approach, under each answer of the first figure that will be asked. */
export function oddsOfDeclaring(before: State, declare: (play: Play) => void): Odds {
  const { state } = imagine(before, D10, declare);
  const unanswered = oddsAfter(state, null);
  const asked = nextToReact(state, threatIn(state));
  return asked
    ? oddsByResponse([{ action: { type: 'decline' }, odds: unanswered }, ...responsesOf(state, asked)])
    : unanswered;
}
