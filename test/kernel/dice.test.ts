import { DiceNeeded, ImpossibleFace, Random, TableDice, total } from '../../src/kernel/dice';
import { chanceOfAtLeast, distributionOfTotal } from '../../src/kernel/odds';

describe('dice from the table', () => {
  test('each roll takes the next faces of its own purpose', () => {
    const dice = new TableDice([
      { purpose: 'hit', faces: [1, 2, 3] },
      { purpose: 'save', faces: [6] },
      { purpose: 'hit', faces: [4, 5] },
    ]);
    expect(dice.roll('save', 1, 6)).toEqual([6]);
    expect(dice.roll('hit', 2, 6)).toEqual([1, 2]);
    expect(dice.roll('hit', 2, 6)).toEqual([3, 4]);
    expect(dice.leftOver).toEqual([{ purpose: 'hit', faces: [5] }]);
  });

  test('the faces given are not used up in place', () => {
    const rolls = [{ purpose: 'hit', faces: [1, 2] }];
    new TableDice(rolls).roll('hit', 2, 6);
    expect(rolls[0].faces).toEqual([1, 2]);
  });

  test('a roll that is short asks for the dice that are missing', () => {
    const roll = () => new TableDice([{ purpose: 'hit', faces: [4] }]).roll('hit', 3, 10);
    expect(roll).toThrow(DiceNeeded);
    expect(roll).toThrow(expect.objectContaining({ purpose: 'hit', count: 2, text: 'Roll 2D10 for hit.' }));
  });

  test.each([0, 7, -1, 2.5, NaN])('a D6 cannot show %p', (face) => {
    const roll = () => new TableDice([{ purpose: 'hit', faces: [face] }]).roll('hit', 2, 6);
    expect(roll).toThrow(ImpossibleFace);
    expect(roll).toThrow(`A D6 rolled for hit cannot show ${face}.`);
  });
});

describe('seeded dice', () => {
  const faces = (seed, count = 20, sides = 6) => new Random(seed).roll('any', count, sides);

  /** Pearson's statistic for values that should be even over some number of kinds. */
  function chiSquared(values, kinds) {
    const counts = new Map();
    for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
    expect(counts.size).toBe(kinds);
    const expected = values.length / kinds;
    return total([...counts.values()].map((count) => (count - expected) ** 2 / expected));
  }

  test('a seed always rolls the same, and no two seeds roll alike', () => {
    expect(faces('one')).toEqual(faces('one'));
    expect(new Set(Array.from({ length: 1000 }, (_, seed) => faces(seed).join())).size).toBe(1000);
  });

  // Each bound is the 99.9th percentile of the statistic.
  test.each([
    [2, 10.8],
    [6, 20.5],
    [20, 43.8],
  ])('a D%i is fair', (sides, bound) => {
    const rolled = faces('fair', 30_000, sides);
    expect([Math.min(...rolled), Math.max(...rolled)]).toEqual([1, sides]);
    expect(chiSquared(rolled, sides)).toBeLessThan(bound);
  });

  test('the first two dice are independent, over seeds that differ only a little', () => {
    const pairs = Array.from({ length: 18_000 }, (_, game) => faces(`game-${game}`, 2).join());
    expect(chiSquared(pairs, 36)).toBeLessThan(66.6);
  });

  test('a pick can be any item, but there must be one', () => {
    const random = new Random(1);
    expect(new Set(Array.from({ length: 50 }, () => random.pick(['a', 'b', 'c']))).size).toBe(3);
    expect(() => random.pick([])).toThrow('nothing to pick');
  });
});

describe('totals', () => {
  test('2D6 makes the familiar triangle', () => {
    const ways = [0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1];
    expect(distributionOfTotal(2, 6)).toEqual(ways.map((count) => expect.closeTo(count / 36, 12)));
  });

  test.each([
    [-3, 2, 1],
    [2, 2, 1],
    [7, 2, 21 / 36],
    [13, 2, 0],
    [17, 3, 4 / 216],
  ])('at least %i on %iD6', (needed, count, probability) => {
    expect(chanceOfAtLeast(needed, count, 6)).toBeCloseTo(probability, 12);
  });
});
