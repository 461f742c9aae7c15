import { isoTime } from '../../src/match/time';

test('a time is written as Date writes it, within a second and across seconds', () => {
  const second = Date.UTC(2026, 11, 31, 23, 59, 59);
  const near = [0, 7, 42, 999, 1000, 1001, 5, -1, 12.9].map((ms) => second + ms);
  const times = [...near, 0, -1, -1000, -1001, Date.UTC(10_000, 0, 1) + 3];
  expect(times.map(isoTime)).toEqual(times.map((ms) => new Date(ms).toISOString()));
});
