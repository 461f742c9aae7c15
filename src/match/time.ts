let last = { ms: NaN, text: '' };

/** As ISO 8601. A move's time is written out several times in a row, which is slow enough to be worth remembering. */
export function isoTime(ms: number): string {
  if (ms !== last.ms) last = { ms, text: new Date(ms).toISOString() };
  return last.text;
}
