let last = { second: NaN, upToMs: '' };

/** As ISO 8601. `Date` is slow to write a time out, so it is asked only when the second changes. */
export function isoTime(time: number): string {
  const ms = Math.trunc(time);
  const second = Math.floor(ms / 1000);
  if (second !== last.second) last = { second, upToMs: new Date(ms).toISOString().slice(0, -4) };
  return `${last.upToMs}${String(ms - 1000 * second).padStart(3, '0')}Z`;
}
