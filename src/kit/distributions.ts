/** The chance of each whole amount, indexed by that amount. `distributionOfTotal` gives that of some dice. */
export type Distribution = readonly number[];

/** Of the number of successes, among some tries that each have this chance. */
export function distributionOfSuccesses(tries: number, chance: number): number[] {
  const chances = [1];
  for (let tried = 0; tried < tries; tried++) {
    for (let count = tried + 1; count >= 0; count--)
      chances[count] =
        (chances[count] ?? 0) * (1 - chance) + (count > 0 ? (chances[count - 1] ?? 0) * chance : 0);
  }
  return chances;
}

/** Of the sum of some independent amounts. */
export function distributionOfSum(amounts: readonly Distribution[]): Distribution {
  return amounts.reduce(
    (one, other) => {
      const sums = new Array<number>(one.length + other.length - 1).fill(0);
      one.forEach((p, a) => other.forEach((q, b) => (sums[a + b] = (sums[a + b] ?? 0) + p * q)));
      return sums;
    },
    [1],
  );
}

/** Of what each amount is turned into, such as damage after armour. */
export function regrouped(distribution: Distribution, amountOf: (amount: number) => number): Distribution {
  const amounts = distribution.map((_, amount) => amountOf(amount));
  const groups = new Array<number>(Math.max(...amounts) + 1).fill(0);
  amounts.forEach((amount, index) => (groups[amount] = (groups[amount] ?? 0) + (distribution[index] ?? 0)));
  return groups;
}

/** The mean of a measure of the amount. Of a test, it is the chance that the test holds. */
export function expected(distribution: Distribution, measure: (amount: number) => number | boolean): number {
  return distribution.reduce((sum, probability, amount) => sum + probability * Number(measure(amount)), 0);
}
