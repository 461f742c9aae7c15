import { formatTimeLeft } from '../../src/arena';
import { reportOn } from '../../src/arena/report';
import { estimate } from '../../src/arena/statistics';
import { Random } from '../../src/kernel/dice';

describe('the confidence interval', () => {
  const singles = (wins, games) => Array.from({ length: games }, (_, index) => [index < wins ? 1 : 0]);

  test("is Wilson's for independent games", () => {
    const some = estimate(singles(81, 263));
    expect([some.low, some.high]).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
    expect(estimate(singles(0, 20))).toEqual({ value: 0, low: 0, high: expect.closeTo(0.1611, 4) });
  });

  test('counts two games as one where they always agree', () => {
    const twice = estimate(singles(30, 50).map(([points]) => [points, points]));
    expect(twice.low).toBeCloseTo(estimate(singles(30, 50)).low, 9);
  });

  test.each([0, 0.5, 1])(
    'covers the truth about 95 times in 100 where %d of the pairs agree',
    (agreement) => {
      const random = new Random(agreement);
      const game = () => Number(random.next() < 0.7);
      const pair = (first = game()) => [first, random.next() < agreement ? first : game()];
      const runs = Array.from({ length: 1000 }, () => estimate(Array.from({ length: 50 }, () => pair())));
      const covered = runs.filter(({ low, high }) => low <= 0.7 && 0.7 <= high).length;
      expect(covered).toBeGreaterThan(925);
      expect(covered).toBeLessThan(985);
    },
  );
});

describe('with one seat', () => {
  const game = (bot, outcome, value, forfeit = null) => ({
    seed: 's',
    seats: { solo: bot },
    moves: 1,
    result: {
      outcome,
      winner: outcome === 'WIN' ? 'solo' : null,
      winners: outcome === 'WIN' ? ['solo'] : [],
      reason: 'R',
      scores: [{ seat: 'solo', value }],
    },
    forfeit,
  });
  const foul = { bot: 'a', offence: 'THREW', detail: '' };
  const scores = (...games) =>
    reportOn({ ruleset: 'r', name: 'n' }, ['solo'], ['a', 'b'], games).bots.map(({ score }) => score.value);

  test.each([
    ['the better result', [game('a', 'WIN', 0), game('b', 'LOSS', 9)], [1, 0]],
    ['then the higher score', [game('a', 'LOSS', 1), game('b', 'LOSS', 2)], [0, 1]],
    ['neither, if they are level', [game('a', 'WIN', 1), game('b', 'WIN', 1)], [0.5, 0.5]],
    ['the bot that did not forfeit', [game('a', 'LOSS', 9, foul), game('b', 'LOSS', 0)], [0, 1]],
    [
      'nobody, if only one played it',
      [game('a', 'LOSS', 0), game('b', 'WIN', 0), game('a', 'WIN', 0)],
      [0, 1],
    ],
  ])('a seed goes to %s', (_, games, expected) => {
    expect(scores(...games)).toEqual(expected);
  });
});

test.each([
  ['both lose is half a point each', 'LOSS', undefined, [0.5, 0.5], [1, 1]],
  ['is drawn with one of its seats out is still half a point', 'DRAW', ['red'], [0.5, 0.5], [0, 0]],
  ['is drawn is lost by a bot whose seats are all out', 'DRAW', ['blue'], [1, 0], [0, 1]],
])('a game that %s', (_, outcome, out, scores, losses) => {
  const result = { outcome, winner: null, winners: [], reason: 'R', scores: [] };
  const game = {
    seed: 's',
    seats: { red: 'a', blue: 'b', green: 'a' },
    moves: 1,
    result,
    out,
    forfeit: null,
  };
  const { bots } = reportOn({ ruleset: 'r', name: 'n' }, Object.keys(game.seats), ['a', 'b'], [game]);
  expect(bots.map(({ score }) => score.value)).toEqual(scores);
  expect(bots.map((bot) => bot.losses)).toEqual(losses);
});

test('the time left is in whole seconds or minutes', () => {
  expect([0, 99, 238, 7190, 'INF'].map(formatTimeLeft)).toEqual([
    '0 s',
    '99 s',
    '4 min',
    '120 min',
    'some time',
  ]);
});
