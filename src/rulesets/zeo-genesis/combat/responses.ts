import { figureOf, keptIn, oddsIfDeclined, oncePerList, type Odds, type OddsWanted } from '../../../sdk';
import { oddsOfPaying, oddsOver, weigh, type Weighed } from './forecast';
import { afterDeclaring, futureIfDeclined, futuresOf, turnoutsOf, type Future } from './futures';
import { layoutOf } from './layout';
import { oddsOfExchange } from './odds';
import { checkReaction, reactionOptions, stillToReact, threatIn, type React } from './reactions';
import { shareDeclined, shareFuture } from './shared-futures';
import { chanceOfGoingAhead, spendsOf } from '../turn/spending';
import type { Figure, State } from '../state';
import type { Play } from '../vocabulary';

type Response = NonNullable<Odds['byResponse']>[number];

/** A legal reaction, by each way of paying for it. */
interface Reply {
  readonly payments: readonly { readonly action: React; readonly goesAhead: number }[];
  readonly futures: (declined: Future) => Future[];
}

function futuresAfter({ state, layout }: Future, way: React): (declined: Future) => Future[] {
  if (threatIn(state).step === 'APPROACH') return () => futuresOf(state, way);
  const shared = turnoutsOf(state, way).map((turnout) => shareFuture(way, turnout, layout));
  return (declined) => shared.map((future) => future(declined));
}

function repliesOf(declined: Future, figure: Figure): Reply[] {
  const { state } = declined;
  const spends = spendsOf(state, figure);
  const chances = spends.map((spend) => ({ spend, goesAhead: chanceOfGoingAhead(state, figure, spend) }));
  return reactionOptions(state, figure, spends.slice(0, 1))
    .filter((way) => !checkReaction(state, figure, way))
    .map((way) => ({
      payments: chances.map(({ spend, goesAhead }) => ({ action: { ...way, spend }, goesAhead })),
      futures: futuresAfter(declined, way),
    }));
}

/** A declaration moves nobody, so one list has one layout. A figure has the same replies to all its attacks of one manner. */
const sharedByList = oncePerList((state: State) => ({
  ifDeclined: shareDeclined(layoutOf(state)),
  repliesByFigure: new Map<string, Reply[]>(),
}));

/** Quicker than a deep comparison, which the largest lists would make 50,000 times. */
function isSame(a: Odds, b: Odds): boolean {
  return (
    a.expectedDamage === b.expectedDamage &&
    a.needed === b.needed &&
    a.assumes === b.assumes &&
    a.outcomes.length === b.outcomes.length &&
    a.outcomes.every(
      ({ name, probability }, index) =>
        name === b.outcomes[index]?.name && probability === b.outcomes[index].probability,
    ) &&
    a.modifiers.length === b.modifiers.length &&
    a.modifiers.every(
      ({ rule, value }, index) => rule === b.modifiers[index]?.rule && value === b.modifiers[index].value,
    )
  );
}

/** Each reaction, by each way of paying. Of the listed Dodges, one stands for all those that give the same odds. */
function reactionsOf(replies: readonly Reply[], declined: Future, unanswered: Weighed): Response[] {
  const active = threatIn(declined.state).figure;
  const [responses, dodges]: [Response[], Odds[]] = [[], []];
  for (const { payments, futures } of replies) {
    const taken = weigh(active, futures(declined));
    for (const { action, goesAhead } of payments) {
      const odds = oddsOfPaying(goesAhead, taken, () => unanswered);
      if (action.reaction === 'DODGE' && action === payments[0]?.action) {
        if (dodges.some((other) => isSame(other, odds))) break;
        dodges.push(odds);
      }
      responses.push({ action, odds });
    }
  }
  return responses;
}

/** Each enemy Bodyguard that could take a loss from the attack, taking all that it can. */
function lossesTakenOver(declined: Future): Response[] {
  const { step, figure, waiting } = threatIn(declined.state);
  const guards = new Set(step === 'ATTACK' ? waiting.flatMap((id) => declined.layout.bodyguards(id)) : []);
  return [...guards].map((guard) => {
    const action = { type: 'takeLoss', figure: guard.id };
    return { action, odds: oddsOfExchange(declined, figureOf(declined.state, figure), guard) };
  });
}

/** Each figure's answers are weighed against every model in a blast, so a blast over a crowd lists those of fewer. */
const MOST_WEIGHED = 64;

/** The odds of an attack or an approach, under each answer that the other seat could give as its only one. */
export function oddsOfDeclaring(before: State, declare: (play: Play) => void, wanted?: OddsWanted): Odds {
  const state = afterDeclaring(before, declare);
  const threat = threatIn(state);
  const models = threat.step === 'ATTACK' ? threat.targets.length : 1;
  const asked = stillToReact(state, threat).slice(0, Math.max(1, Math.floor(MOST_WEIGHED / models)));
  const { ifDeclined, repliesByFigure } = sharedByList(before);
  const declined = threat.step === 'ATTACK' ? ifDeclined(state) : futureIfDeclined(state);
  const unanswered = weigh(threat.figure, [declined]);
  const responses: Response[] = [];
  for (const figure of asked) {
    const replies =
      threat.step === 'ATTACK'
        ? keptIn(repliesByFigure, `${threat.manner} ${figure.id}`, () => repliesOf(declined, figure))
        : repliesOf(declined, figure);
    // If nobody will read them, one is enough to show that the odds assume a seat that declines.
    const isCutShort = wanted?.omitResponses && replies.length > 0;
    responses.push(...reactionsOf(isCutShort ? replies.slice(0, 1) : replies, declined, unanswered));
    if (isCutShort) break;
  }
  return oddsIfDeclined(oddsOver(unanswered), [...responses, ...lossesTakenOver(declined)]);
}
