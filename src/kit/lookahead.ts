import type { Action, Conduct, Play, Vocabulary } from '../kernel/actions';
import type { EventRule } from '../kernel/events';
import { memoized } from './memo';

/** The first of an action's options that is legal for a figure or a seat, and that suits. */
export function firstLegal<V extends Vocabulary, A extends Action, Actor>(
  rule: Pick<Conduct<V, A, Actor>, 'able' | 'check' | 'options'>,
  state: V['state'],
  actor: Actor,
  suits: (action: A) => boolean = () => true,
): A | undefined {
  if (rule.able?.(state, actor)) return undefined;
  return rule.options(state, actor).find((action) => suits(action) && !rule.check?.(state, actor, action));
}

const byType = memoized((events: readonly EventRule[]) => new Map(events.map((rule) => [rule.type, rule])));

/** For working out odds: plays rules out on a copy of a state, with dice of your choosing. It logs nothing, and never ends. */
export function rehearsalOn<V extends Vocabulary>(
  copy: V['state'],
  events: readonly EventRule[],
  roll: Play<V>['roll'],
): Play<V> {
  const rules = byType(events);
  const emit: Play<V>['emit'] = (event) => rules.get(event.type)?.evolve?.(copy, event);
  return { state: copy, emit, roll, eliminate: () => undefined, end: () => undefined };
}

/** Keeps the order of any numbers, between 0 and 1, as `evaluate` wants of a lead. 0 gives ½, and `scale` ¾. */
export function squashed(value: number, scale = 1): number {
  return 0.5 + value / (2 * (scale + Math.abs(value)));
}

/** The chance that has these log-odds, for an `evaluate` whose weights were fitted to games. */
export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
