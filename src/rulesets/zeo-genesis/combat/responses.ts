import { figureOf, oddsIfDeclined, oncePerList, type Odds } from '../../../sdk';
import { bodyguardsOf } from './damage';
import { imagine, oddsOfPaying, oddsOver, weigh, type Weighed } from './forecast';
import { assuming, oddsOfStrikes } from './odds';
import { checkReaction, reactionOptions, stillToReact, threatIn, type Threat } from './reactions';
import { chanceOfGoingAhead, spendsOf } from '../turn/spending';
import type { Figure, State } from '../state';
import { strikesOf } from './strikes';
import { D10 } from '../tables';
import type { Play } from '../vocabulary';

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
