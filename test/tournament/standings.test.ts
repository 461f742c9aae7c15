import { standingsOf, TIE_BREAKS } from '../../src/tournament/standings';

const USUAL = { win: 1, draw: 0.5, loss: 0, bye: 1 };
const OUTCOMES = { '>': 'WIN', '=': 'DRAW', '-': 'LOSS', x: 'ABORT' };

/** Each round is text: `a>b` is a win, `=` a draw, `-` a double loss, `x` an abort, `?` unfinished, and `a` a bye. */
function standings(entrants, rounds, tieBreaks = [], points = USUAL) {
  const played = rounds.map((round) => ({
    byes: round.split(' ').filter((word) => word.length === 1),
    tables: [...round.matchAll(/(\w)([>=x?-])(\w)(?::(\d+),(\d+))?/g)].map(([, a, sign, b, ...scores]) => ({
      entrants: [a, b],
      result: OUTCOMES[sign] && {
        outcome: OUTCOMES[sign],
        winner: sign === '>' ? a : null,
        scores: scores[0] && scores.map(Number),
      },
    })),
  }));
  return standingsOf([...entrants], played, { points, tieBreaks });
}

const lines = (placings) =>
  placings.map(({ rank, id, points, tieBreaks }) => [
    rank,
    id,
    points,
    ...tieBreaks.map(({ value }) => value),
  ]);

test('every tie-break, on an event worked by hand', () => {
  expect(lines(standings('abcde', ['a>b:5,1 c=d:2,2 e', 'a>e:3,0 b>c:4,3 d'], TIE_BREAKS))).toEqual([
    [1, 'a', 2, 0.5, 2, 0, 8, 2],
    [2, 'd', 1.5, 0.25, 0.5, 0, 2, 0],
    [3, 'e', 1, 1, 2, 0, 0, 0],
    [4, 'b', 1, 0.625, 2.5, 0, 5, 1],
    [5, 'c', 0.5, 0.625, 2.5, 0, 5, 0],
  ]);
});

test('wins, draws, losses and byes are each counted apart', () => {
  const placings = standings('abc', ['a>b c', 'a=c b', 'b=c a', 'a>c b']);
  expect(placings.map(({ id, wins, draws, losses, byes }) => [id, wins, draws, losses, byes])).toEqual([
    ['a', 2, 1, 0, 1],
    ['b', 0, 1, 1, 2],
    ['c', 0, 2, 1, 1],
  ]);
});

test('an opponent who withdrew counts by the rounds that it played', () => {
  const [a] = standings('abcd', ['b>c a>d', 'a>b c>d', 'a>c d'], ['STRENGTH_OF_SCHEDULE']);
  expect(a.tieBreaks[0].value).toBeCloseTo((1 / 3 + 1 / 2 + 1 / 3) / 3, 8);
});

test('head to head counts only if all who are level have met', () => {
  const top = (rounds) => lines(standings('abcde', rounds, ['HEAD_TO_HEAD'])).slice(0, 2);
  expect(top(['b>a', 'a>d', 'a>e', 'b>d'])).toEqual([
    [1, 'b', 2, 1],
    [2, 'a', 2, 0],
  ]);
  expect(top(['b>a', 'a>d', 'c>e'])).toEqual([
    [1, 'a', 1, 0],
    [1, 'b', 1, 0],
  ]);
});

test('those who are level share a rank, however their fractions were added up', () => {
  const points = { win: 0.3, draw: 0.1, loss: 0, bye: 0.2 };
  expect(lines(standings('abcd', ['a>c b=d', 'b'], [], points)).map(String)).toEqual([
    '1,a,0.3',
    '1,b,0.3',
    '3,d,0.1',
    '4,c,0',
  ]);
});

test('a double loss is a loss for both, and an aborted or unfinished game is none', () => {
  const [a, b] = standings('ab', ['a-b', 'axb:9,9', 'a?b'], ['SCORE']);
  for (const placing of [a, b])
    expect(placing).toMatchObject({ rank: 1, points: 0, wins: 0, losses: 1, tieBreaks: [{ value: 0 }] });
});
