import type { Match } from '../../match/match';

/** From this weight on, a game's rules run in a worker thread. Every built-in scenario weighs less. */
export const HEAVY = 20_000;
/** For a ruleset that does not say what an option costs. */
const DEAR_OPTION = 100;

const fixedWeights = new WeakMap<object, number>();

/**
 * How much work a game can ask for: the characters of its scenario, the cells of its board, and its figures by what
 * their options cost. It reads no clock, so a game goes the same way on every machine.
 */
export function weightOf({ referee, setup, state }: Match): number {
  const { ruleset } = referee;
  let fixed = fixedWeights.get(setup);
  if (fixed === undefined) {
    const { columns, rows } = ruleset.sight.grid(state);
    // A reader of a game that hides information has no scenario.
    fixed =
      JSON.stringify(referee.hidesInformation(state) ? state.setup : setup.scenario).length + columns * rows;
    fixedWeights.set(setup, fixed);
  }
  return fixed + state.figures.length * (64 + 8 * (ruleset.optionCost ?? DEAR_OPTION));
}

export function isHeavy(match: Match): boolean {
  return weightOf(match) >= HEAVY;
}
