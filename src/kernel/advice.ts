import type { Action, Walk } from './actions';
import type { Referee } from './referee';
import type { Refusal } from './refusal';
import type { Position } from './schema';
import type { Figure, State } from './state';

export interface Advice {
  readonly route: Walk | null;
  readonly refusals: readonly { readonly rule: string; readonly detail: string }[];
}

/** The actions that could mean a place: the ruleset's own attempts, and each that needs no more than the place. */
function attemptsAt(referee: Referee, state: State, figure: Figure, place: Figure | Position): Action[] {
  const { ruleset } = referee;
  const aim = 'id' in place ? { target: place.id } : { to: place };
  const plain = ruleset.actions.flatMap(({ type, actor }) => {
    const parsed = referee.parseAction({ type, ...(actor === 'FIGURE' && { figure: figure.id }), ...aim });
    return parsed.problems ? [] : [parsed.value];
  });
  return [...(('id' in place && ruleset.attempts?.(state, figure, place)) || []), ...plain];
}

/** For an awaited seat. A kind of action that does not answer its decision is mentioned only if none does. */
export function advise(
  referee: Referee,
  whole: State,
  seat: string,
  figure: Figure,
  place: Figure | Position,
): Advice {
  const { ruleset } = referee;
  const state = referee.knownTo(whole, seat);
  const awaited = referee.awaited(state, seat);
  const refusing = (refusals: readonly Refusal[]): Advice => {
    const byDetail = new Map(refusals.map(({ rule, explain }) => [explain(), rule]));
    return { route: null, refusals: [...byDetail].map(([detail, rule]) => ({ rule, detail })) };
  };
  if (!awaited) return refusing([]);
  // A route comes before the figure's right to act, since its steps may be another's: a Marine drives the APC.
  const route = 'id' in place ? null : ruleset.route?.(state, figure, place);
  if (route && 'steps' in route) {
    const refusal = route.steps[0] && referee.judge(state, route.steps[0].action, seat);
    return refusal
      ? refusing([refusal])
      : { route: { unit: ruleset.costUnit?.(route.cost), ...route }, refusals: [] };
  }
  const barred = [ruleset.checkActor(state, figure, awaited), route].flatMap((refusal) => refusal ?? []);
  if (barred.length > 0) return refusing(barred);

  const attempts = attemptsAt(referee, state, figure, place);
  const timely = attempts.filter(({ type }) =>
    ruleset.actions.some((rule) => rule.type === type && rule.decisions.includes(awaited.decision)),
  );
  const judged = (timely.length > 0 ? timely : attempts).map((action) => ({
    type: action.type,
    refusal: referee.judge(state, action, seat),
  }));
  const open = new Set(judged.flatMap(({ type, refusal }) => (refusal ? [] : type)));
  return refusing(judged.flatMap(({ type, refusal }) => (refusal && !open.has(type) ? refusal : [])));
}
