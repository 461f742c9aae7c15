import { bestByHalving } from '../../src/bots/halving';
import { Random } from '../../src/kernel/dice';

/** Each action is worth its number, plus some luck that a round's actions share and some of its own. */
function compare(worths, { noise = 0, caution = 0.7, playouts = 256, wide = false, seed = 's' } = {}) {
  const random = new Random(seed);
  const [favourite, ...others] = worths.map((worth, rank) => ({ type: 'pass', worth, rank }));
  const plays = worths.map(() => 0);
  const { rank } = bestByHalving(favourite, others, {
    playouts,
    wide,
    caution,
    negligible: 0.003,
    spent: () => plays.reduce((sum, count) => sum + count) / playouts,
    nextRound() {
      const luck = random.next();
      return (action) => {
        plays[action.rank]++;
        return action.worth + luck + noise * random.next();
      };
    },
  });
  return { rank, plays };
}

test('the best rival wins, however large the luck that all share', () => {
  expect(compare([0.5, 0.51, 0.53, 0.52, 0.4]).rank).toBe(2);
});

test('the favourite stays against a negligible lead, and an easy decision ends early', () => {
  expect(compare([0.5, 0.502, 0.4])).toEqual({ rank: 0, plays: [4, 4, 4] });
});

test('the worse rivals drop out first, and the favourite never does', () => {
  const { plays } = compare([0, 0.1, 0.2, 0.3, 0.4]);
  expect(plays[1]).toBeLessThan(plays[3]);
  expect(plays[3]).toBeLessThan(plays[4]);
  expect(plays[0]).toBe(plays[4]);
});

test('more playouts pay for more rivals', () => {
  const worths = [...Array(12).fill(0.5), 0.9];
  expect([256, 640].map((playouts) => compare(worths, { playouts }).rank)).toEqual([0, 12]);
});

test('a wide comparison takes a rival for every ten playouts', () => {
  const rivalsOf = (settings) => compare(Array(50).fill(0.5), settings).plays.filter(Boolean).length - 1;
  expect([false, true].map((wide) => rivalsOf({ playouts: 300, wide }))).toEqual([11, 30]);
});

test('more caution is fooled by luck less often', () => {
  const [bold, cautious] = [0.7, 1.2].map(
    (caution) =>
      Array.from({ length: 200 }, (_, seed) => compare([0.5, 0.5], { noise: 1, caution, seed })).filter(
        ({ rank }) => rank !== 0,
      ).length,
  );
  expect(cautious).toBeLessThan(0.75 * bold);
});
