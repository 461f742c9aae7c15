import type { Position, Result, Seat } from './api';

/** `TARGET_REMOVED`, `moveForward` or `red-team` as it would begin a sentence. */
export function inWords(name: string): string {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]/g, ' ')
    .toLowerCase()
    .replace(/\bapc\b/, 'APC');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Only certainty is 0% or 100%. */
export function percent(probability: number): string {
  if (probability > 1e-9 && probability < 0.005) return '<1%';
  if (probability >= 0.995 && probability < 1 - 1e-9) return '>99%';
  return `${Math.round(probability * 100)}%`;
}

export function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

export function coordinates({ x, y }: Position): string {
  return `${rounded(x)},${rounded(y)}`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function playerOf({ player, account, bot }: Seat): string | null {
  return player ?? account ?? (bot && `${inWords(bot)} bot`);
}

export function verdictOf({ outcome, winners }: Result): string {
  if (winners.length > 0) return `Victory for ${winners.map(inWords).join(' and ')}`;
  return outcome === 'DRAW' ? 'A draw' : outcome === 'LOSS' ? 'Defeat' : 'Aborted';
}
