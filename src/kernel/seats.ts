import type { Ruleset } from './ruleset';
import type { State, Verdict } from './state';

export const MOST_SEATS = 8;

export function isOut({ out }: State, seat: string): boolean {
  return out?.includes(seat) ?? false;
}

/** The seats that are not out. */
export function seatsIn(ruleset: Ruleset, state: State): string[] {
  return ruleset.seats(state).filter((seat) => !isOut(state, seat));
}

/** A seat that plays alone is a team of its own name. */
export function teamOf(ruleset: Ruleset, state: State, seat: string): string {
  return ruleset.teamOf?.(state, seat) ?? seat;
}

/** None where each seat plays alone. */
export function teamsOf(ruleset: Ruleset, state: State): { team: string; seats: string[] }[] {
  if (!ruleset.teamOf) return [];
  const seats = ruleset.seats(state);
  const teams = [...new Set(seats.map((seat) => teamOf(ruleset, state, seat)))];
  if (teams.length === seats.length) return [];
  return teams.map((team) => ({
    team,
    seats: seats.filter((seat) => teamOf(ruleset, state, seat) === team),
  }));
}

/** The seats that a verdict names, by their own ids or their teams'. */
export function winnersOf(ruleset: Ruleset, state: State, { winner, winners }: Verdict): string[] {
  const named = winners ?? [winner];
  return ruleset
    .seats(state)
    .filter((seat) => named.includes(seat) || named.includes(teamOf(ruleset, state, seat)));
}

function isOneTeam(ruleset: Ruleset, state: State, seats: readonly string[]): boolean {
  return new Set(seats.map((seat) => teamOf(ruleset, state, seat))).size === 1;
}

/** How the game ends if these seats leave it, or null if it goes on. One team against the rules plays to its last seat. */
export function verdictWithout(
  ruleset: Ruleset,
  state: State,
  leaving: readonly string[],
  reason: string,
): Verdict | null {
  const winners = seatsIn(ruleset, state).filter((seat) => !leaving.includes(seat));
  if (winners.length === 0) return { outcome: 'LOSS', reason };
  const isDecided = isOneTeam(ruleset, state, winners) && !isOneTeam(ruleset, state, ruleset.seats(state));
  return isDecided ? { outcome: 'WIN', winners, reason } : null;
}

/** A seat that is out cannot win. If the rules name no other, the best score of the rest does, and a tie is a draw. */
export function amongSeatsIn(ruleset: Ruleset, state: State, verdict: Verdict): Verdict {
  if (!state.out || verdict.outcome !== 'WIN') return verdict;
  const { reason } = verdict;
  const winners = winnersOf(ruleset, state, verdict).filter((seat) => !isOut(state, seat));
  if (winners.length > 0) return { outcome: 'WIN', winners, reason };
  const rest = seatsIn(ruleset, state);
  if (rest.length === 0) return { outcome: 'LOSS', reason };
  const best = Math.max(...rest.map((seat) => ruleset.score(state, seat)));
  const leaders = rest.filter((seat) => ruleset.score(state, seat) === best);
  if (!isOneTeam(ruleset, state, leaders)) return { outcome: 'DRAW', reason };
  const teams = leaders.map((seat) => teamOf(ruleset, state, seat));
  return amongSeatsIn(ruleset, state, { outcome: 'WIN', winners: teams, reason });
}
