import type { Action } from '../api';
import { coordinates, inWords } from '../words';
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
