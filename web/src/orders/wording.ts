import type { Action, Hint, Walk } from '../api';
import { positionOf } from '../json';
import { coordinates, counted, inWords, percent, rounded } from '../words';

/** A field's value, for people. */
export function valueInWords(name: string, value: unknown): string {
  const position = positionOf(value);
  if (position) return coordinates(position);
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'string') return inWords(value);
  return JSON.stringify(value) + (name === 'facing' ? '°' : '');
}

export function costInWords(hint: Pick<Hint, 'cost' | 'unit'> | null | undefined): string {
  return hint?.cost ? `${rounded(hint.cost)} ${hint.unit ?? ''}`.trim() : '';
}

export function walkInWords(walk: Walk): string {
  return [counted(walk.steps.length, 'step'), costInWords(walk)].filter(Boolean).join(', for ');
}

/** For an action that comes without a hint. */
export function actionInWords({ type, figure, ...fields }: Action): string {
  const parts = Object.entries(fields).map(([name, value]) => {
    const words = valueInWords(name, value).toLowerCase();
    return name === 'to' || name === 'facing'
      ? `to ${words}`
      : positionOf(value)
        ? `at ${words}`
        : `· ${words}`;
  });
  return [inWords(type), ...parts].join(' ');
}

const OUTCOMES = new Map([
  ['SELF_HIT', 'This figure is hit'],
  ['SELF_REMOVED', 'This figure is removed'],
]);

export function outcomeInWords(name: string): string {
  return OUTCOMES.get(name) ?? inWords(name.replace(/^SELF_/, 'OWN_'));
}

const RISKS = new Map([
  ['FRIEND_HIT', 'to hit a friend'],
  ['FRIEND_REMOVED', 'to remove a friend'],
  ['SELF_HIT', 'to be hit'],
  ['SELF_REMOVED', 'to be removed'],
]);

/** What follows the chance of an outcome that harms one's own side. Null for any other. */
export function riskInWords(name: string): string | null {
  return RISKS.get(name) ?? (/^(SELF|FRIEND)_/.test(name) ? outcomeInWords(name).toLowerCase() : null);
}

/** Modifiers can take the number beyond what the dice can show, and then the number means nothing to a player. */
export function neededInWords(
  needed: number | null,
  hit: number | undefined,
): readonly [string, string | number] | null {
  if (needed === null) return null;
  if (needed <= 1 || percent(hit ?? 0.5) === '100%') return ['The dice must show', 'anything'];
  return hit === 0 ? ['The dice', 'cannot score a hit'] : ['The dice must show', needed];
}
