import { Sprt } from '../../src/arena/sprt';
import { estimate, inElo } from '../../src/arena/statistics';
import { Random } from '../../src/kernel/dice';

/** Pairs of games by a bot whose true lead is `elo`. One seat is better by `bias`, and some games are drawn. */
function simulatedPairs(elo, { draws, bias }, random) {
  const share = 1 / (1 + 10 ** (-elo / 400));
  const game = (mean) => {
    const roll = random.next();
    return roll < draws ? 0.5 : Number(roll < draws / 2 + mean);
  };
  return () => [game(share + bias), game(share - bias)];
}

const GAMES = [
  ['an even game', { draws: 0, bias: 0 }],
  ['a drawish game', { draws: 0.6, bias: 0 }],
  ['a lopsided game', { draws: 0.1, bias: 0.3 }],
];

describe.each(GAMES)('in %s', (name, game) => {
  test.each([
    [0, 'H1'],
    [60, 'H0'],
  ])('SPRT 0,60 on a lead of %d wrongly accepts %s about one time in twenty', (elo, wrong) => {
    const pair = simulatedPairs(elo, game, new Random(`${name} ${elo}`));
    const verdicts = Array.from({ length: 400 }, () => {
      const sprt = new Sprt({ elo0: 0, elo1: 60 });
      for (;;) {
        const [first, second] = pair();
        sprt.add((first + second) / 2);
        const { accepted } = sprt.report();
        if (accepted) return accepted;
      }
    });
    const rate = verdicts.filter((verdict) => verdict === wrong).length / verdicts.length;
    expect(rate).toBeGreaterThan(0.01);
    expect(rate).toBeLessThan(0.08);
  });

  test.each([-80, 0, 35])(
    'a lead of %d is found, and its interval holds it 95 times in 100 or more',
    (elo) => {
      const pair = simulatedPairs(elo, game, new Random(`${name} ${elo}`));
      const runs = Array.from({ length: 400 }, () => inElo(estimate(Array.from({ length: 100 }, pair))));
      expect(Math.abs(runs.reduce((sum, { value }) => sum + value, 0) / runs.length - elo)).toBeLessThan(4);
      expect(runs.filter(({ low, high }) => low <= elo && elo <= high).length).toBeGreaterThan(370);
    },
  );
});

test.each([
  [1, 'H1', 19],
  [0, 'H0', 16],
  [0.5, 'H0', 16],
])('pairs that all score %d accept %s, and only after %d of them', (score, verdict, pairs) => {
  const sprt = new Sprt({ elo0: 0, elo1: 60 });
  const verdicts = Array.from({ length: pairs }, () => (sprt.add(score), sprt.report().accepted));
  expect(verdicts).toEqual([...Array(pairs - 1).fill(null), verdict]);
});

test('a clean sweep has no upper bound', () => {
  expect(inElo({ value: 1, low: 0.75, high: 1 })).toEqual({
    value: null,
    low: expect.closeTo(190.85),
    high: null,
  });
});
