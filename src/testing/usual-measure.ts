import { isRoll } from '../kernel/events';
import type { Odds } from '../kernel/odds';
import { findFigure, type Figure } from '../kernel/state';
import { isSame } from './assertions';
import type { Outcome } from './play';
import type { Measured } from './trial';

// For a game with no `measure` hook. Each figure of its odds must equal that of something which can be seen to happen.

function changesOf(role: string, id: unknown, { before, after }: Outcome): Measured {
  const [was, is]: (Figure | undefined)[] = [before, after].map((state) => findFigure(state, String(id)));
  if (!was || !is) return {};
  const numbers = Object.entries(was).flatMap(([field, old]: [string, unknown]): [string, number][] => {
    const now: unknown = Reflect.get(is, field);
    return typeof old === 'number' && typeof now === 'number'
      ? [[`${role} ${field}`, Math.abs(now - old)]]
      : [];
  });
  return {
    [`${role} changed`]: !isSame(was, is),
    [`${role} removed`]: is.status === 'REMOVED',
    ...Object.fromEntries(numbers),
  };
}

/** What became of the action's `target` and of its own figure, and which events there were. Null if no die was rolled. */
export function usualMeasure(outcome: Outcome, { assumes }: Odds): Measured | null {
  const { action, events } = outcome;
  if (assumes && !events.some(isRoll)) return null;
  return {
    ...Object.fromEntries(events.map(({ type }) => [`event ${type}`, true])),
    ...changesOf('target', 'target' in action ? action.target : null, outcome),
    ...changesOf('own', action.figure, outcome),
  };
}

/** Of the things that were measured, those that a figure of the odds may stand for, the likeliest first. */
export function meaningsOf(name: string, means: ReadonlyMap<string, { mean: number }>): string[] {
  const all = [...means.keys()];
  if (name === 'TARGET_REMOVED' && means.has('target removed')) return ['target removed'];
  if (name === 'SELF_REMOVED') return ['own removed'];
  const byChance = all.filter((key) => key.startsWith('event ') && (means.get(key)?.mean ?? 0) < 1 - 1e-9);
  if (name === 'HIT' && means.has('target changed')) return ['target changed', ...byChance];
  if (name === 'expectedDamage' && means.has('target changed')) {
    const numbers = all.filter((key) => /^target (?!removed$)/.test(key));
    return numbers.sort((a, b) => (means.get(b)?.mean ?? 0) - (means.get(a)?.mean ?? 0));
  }
  return [...byChance, ...all, 'nothing'];
}
