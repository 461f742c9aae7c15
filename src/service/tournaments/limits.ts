export const TOURNAMENT_LIMITS = {
  entrants: { SWISS: 2000, ROUND_ROBIN: 128 },
  rounds: { SWISS: 30, ROUND_ROBIN: 256 },
  judges: 50,
  /** In all, and by one account that is not a judge. */
  changes: 200_000,
  changesByEntrant: 1000,
  /** Each game keeps its own copy of the scenario. */
  scenarioMibInRound: 32,
} as const;
