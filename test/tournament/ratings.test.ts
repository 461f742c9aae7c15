import { afterIdling, afterPeriod, UNRATED } from '../../src/tournament/ratings';

const rated = (rating, deviation) => ({ ...UNRATED, rating, deviation });
const WEEK = 7 * 24 * 3_600_000;

test("a rating period matches Glickman's worked example", () => {
  const after = afterPeriod(rated(1500, 200), [
    { opponent: rated(1400, 30), score: 1 },
    { opponent: rated(1550, 100), score: 0 },
    { opponent: rated(1700, 300), score: 0 },
  ]);
  // The paper rounds at each step, which moves its last digit.
  expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.01);
  expect(after.deviation).toBeCloseTo(151.52, 2);
  expect(after.volatility).toBeCloseTo(0.05999, 4);
  expect(after).toMatchObject({ wins: 1, draws: 0, losses: 2 });
});

test('a whole idle week is an empty rating period, and nobody is less known than a newcomer', () => {
  const player = rated(1800, 60);
  expect(afterIdling(player, WEEK - 1)).toEqual(player);
  const twoPeriods = afterPeriod(afterPeriod(player, []), []);
  expect(afterIdling(player, 2.5 * WEEK).deviation).toBeCloseTo(twoPeriods.deviation, 6);
  expect(afterIdling(player, 5000 * WEEK)).toEqual(rated(1800, 350));
});
