import { known } from '../../kernel/schema';
import { shuffled, type Contender, type Pairing } from '../../tournament/contenders';
import { cycleLength, haveAllMet } from '../../tournament/round-robin';
import { task, type Task } from '../workers/tasks';
import { TOURNAMENT_LIMITS } from './limits';
import { activeIn, isComplete, placingsOf, startersOf, type Entrant, type Tournament } from './state';

/** Unless it was given: enough for a Swiss to have one winner, or for a round robin's starters all to meet. */
export function plannedRounds(tournament: Tournament): number {
  const { rounds, format } = tournament.settings;
  if (rounds !== null) return rounds;
  const { length } = startersOf(tournament);
  const needed = format === 'SWISS' ? Math.ceil(Math.log2(Math.max(2, length))) : cycleLength(length);
  return Math.max(needed, tournament.rounds.length);
}

/** Whether the last round has all its results, and no other can follow. */
export function hasRunItsCourse(tournament: Tournament): boolean {
  const { rounds, settings } = tournament;
  if (rounds.length === 0 || !isComplete(rounds.at(-1))) return false;
  const active = activeIn(tournament);
  if (active.length < 2 || rounds.length >= TOURNAMENT_LIMITS.rounds[settings.format]) return true;
  if (rounds.length < plannedRounds(tournament)) return false;
  const mayAddRounds = settings.format === 'ROUND_ROBIN' && settings.rounds === null;
  return (
    !mayAddRounds ||
    haveAllMet({
      starters: tournament.starters,
      standIn: standInOf(tournament),
      contenders: contendersOf(tournament, active),
    })
  );
}

/** In a round robin of an odd number: the first late entrant, unless it left without a game. */
function standInOf(tournament: Tournament): string | undefined {
  const starters = startersOf(tournament);
  if (starters.length % 2 === 0) return undefined;
  const late = tournament.entrants.filter(({ id }) => !starters.includes(id));
  return contendersOf(tournament, late).find(
    ({ opponents }, index) => opponents.length > 0 || !late[index]?.withdrawn,
  )?.id;
}

export function availableFor(tournament: Tournament, round: number): Entrant[] {
  return activeIn(tournament).filter(({ sitsOut }) => !sitsOut.includes(round));
}

export function isDueToAdvance(tournament: Tournament): boolean {
  const { settings, rounds, finished, held } = tournament;
  const last = rounds.at(-1);
  if (!settings.autoAdvance || finished || held || !last || last.paused || !isComplete(last)) return false;
  return availableFor(tournament, rounds.length + 1).length >= 2;
}

/** In the order of entry, since ids are random and must not sway the pairing. */
function contendersOf(tournament: Tournament, entrants: readonly Entrant[]): Contender[] {
  const placings = new Map(placingsOf(tournament).map((placing) => [placing.id, placing]));
  return entrants.map(({ id }) => {
    const { points, rank, byes, opponents, sides } = known(placings.get(id), 'such entrant');
    return { id, points, rank, byes, opponents, sides };
  });
}

/** Pairs the next round, on a worker thread. */
export function pairingTask(tournament: Tournament): Task<Pairing> {
  const { format, seed, rounds } = tournament.settings;
  const round = tournament.rounds.length + 1;
  const contenders = contendersOf(tournament, availableFor(tournament, round));
  if (format === 'SWISS') return task('pairSwiss', { contenders, seed: `${seed}/${round}` });
  const starters = shuffled(startersOf(tournament), seed);
  const withdrawn = tournament.entrants.filter((entrant) => entrant.withdrawn).map(({ id }) => id);
  const cycles = Math.ceil((rounds ?? 1) / cycleLength(starters.length));
  return task('pairRoundRobin', {
    starters,
    standIn: standInOf(tournament),
    contenders,
    withdrawn,
    round,
    cycles,
  });
}
