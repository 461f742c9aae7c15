import type { Action } from '../api';
import { coordinates, inWords, percent } from '../words';
import { positionOf } from './schema';

/** A field's value, for people. */
export function valueInWords(name: string, value: unknown): string {
  const position = positionOf(value);
  if (position) return coordinates(position);
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'string') return inWords(value);
  return JSON.stringify(value) + (name === 'facing' ? '°' : '');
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
  return OUTCOMES.get(name) ?? inWords(name);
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
