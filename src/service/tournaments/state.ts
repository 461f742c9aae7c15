import { onceEach } from '../../kernel/once-each';
import type { Scenario } from '../../kernel/ruleset';
import { known } from '../../kernel/schema';
import { playerKey } from '../../match/players';
import type { Seat, Setup, TimeControl } from '../../match/setup';
import type { TournamentStatus } from '../../storage/entities';
import type { Pair } from '../../tournament/contenders';
import { standingsOf, type Placing, type Scoring, type TableResult } from '../../tournament/standings';

// Like a game, a tournament is the fold of its log. The changes are stored for good.

export interface HostedGame {
  readonly scenario: Scenario;
  readonly seats: Pair;
  readonly clock: TimeControl | null;
  readonly diceMode: Setup['diceMode'];
}

export interface Settings extends Scoring {
  readonly name: string;
  readonly owner: string | null;
  readonly judges: readonly string[];
  readonly format: 'SWISS' | 'ROUND_ROBIN';
  /** Null if the size of the field decides. */
  readonly rounds: number | null;
  /** None on real tables, one for all rounds, or one for each. */
  readonly games: readonly HostedGame[];
  readonly registration: 'INVITE' | 'OPEN';
  readonly seed: string;
  readonly autoAdvance: boolean;
  readonly private: boolean;
}

export interface Entrant extends Pick<Seat, 'account' | 'bot' | 'level'> {
  readonly id: string;
  readonly name: string;
  /** Whether its account made or accepted the entry itself. */
  readonly agreed: boolean;
  readonly withdrawn: boolean;
  readonly sitsOut: readonly number[];
}

export interface Table {
  readonly entrants: Pair;
  readonly gameId: string | null;
  readonly rematch: boolean;
  readonly result: TableResult | null;
  /** Each entrant's last. */
  readonly reports: readonly { readonly entrant: string; readonly result: TableResult }[];
}

export interface Round {
  readonly id: string;
  readonly seats: Pair;
  readonly startsAt: string | null;
  readonly paused: boolean;
  readonly tables: readonly Table[];
  readonly byes: readonly string[];
}

export interface Tournament {
  readonly id: string;
  readonly version: number;
  readonly createdAt: string;
  readonly settings: Settings;
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly Round[];
  /** Those who were in when the first round was paired. */
  readonly starters: readonly string[];
  /** Those who are withdrawn for no-shows, which a correction can take back. */
  readonly absentees: readonly string[];
  readonly finished: boolean;
  /** After a round is undone, `autoAdvance` waits for a judge to start the next. */
  readonly held: boolean;
}

/** Both count from 1. */
export interface TableAddress {
  readonly round: number;
  readonly table: number;
}

export type Change =
  | { readonly type: 'created'; readonly settings: Settings }
  | {
      readonly type: 'settingsChanged';
      readonly set: Partial<Pick<Settings, 'name' | 'rounds' | 'autoAdvance'>>;
    }
  | { readonly type: 'entered'; readonly entrants: readonly Entrant[] }
  | {
      readonly type: 'entrantChanged';
      readonly entrant: string;
      readonly set: Partial<Pick<Entrant, 'name' | 'agreed' | 'withdrawn' | 'sitsOut'>>;
      readonly forNoShows?: true;
    }
  | { readonly type: 'roundStarted'; readonly round: number; readonly drawn: Round }
  | { readonly type: 'roundPaused' | 'roundResumed' | 'roundUndone' | 'tokensIssued'; readonly round: number }
  | (TableAddress & {
      readonly type: 'reported';
      readonly entrant: string;
      readonly result: TableResult;
      readonly disputes: boolean;
    })
  | (TableAddress & { readonly type: 'decided'; readonly result: TableResult | null })
  | (TableAddress & { readonly type: 'gameRuled' })
  | { readonly type: 'finished' | 'reopened' };

export const changeOf: (json: string) => Change = JSON.parse;

export function newTournament(id: string, createdAt: string, settings: Settings): Tournament {
  const empty = { entrants: [], rounds: [], starters: [], absentees: [], finished: false, held: false };
  return { id, version: 0, createdAt, settings, ...empty };
}

export function evolve(tournament: Tournament, change: Change): Tournament {
  return { ...tournament, ...effectOf(tournament, change), version: tournament.version + 1 };
}

function effectOf(tournament: Tournament, change: Change): Partial<Tournament> {
  const { settings, entrants, rounds } = tournament;
  const inRound = (number: number, set: (round: Round) => Partial<Round>): Partial<Tournament> => ({
    rounds: rounds.map((round, index) => (index === number - 1 ? { ...round, ...set(round) } : round)),
  });
  const atTable = (address: TableAddress, set: (table: Table) => Partial<Table>): Partial<Tournament> =>
    inRound(address.round, ({ tables }) => {
      const table = tableAt(tournament, address);
      return { tables: tables.with(address.table - 1, { ...table, ...set(table) }) };
    });
  switch (change.type) {
    case 'settingsChanged':
      return { settings: { ...settings, ...change.set } };
    case 'entered':
      return { entrants: [...entrants, ...change.entrants] };
    case 'entrantChanged': {
      const { entrant, set, forNoShows } = change;
      const absentees = tournament.absentees.filter((id) => id !== entrant || set.withdrawn !== false);
      return {
        entrants: entrants.map((one) => (one.id === entrant ? { ...one, ...set } : one)),
        absentees: forNoShows ? [...absentees, entrant] : absentees,
      };
    }
    case 'roundStarted':
      return { rounds: [...rounds, change.drawn], starters: startersOf(tournament), held: false };
    case 'roundPaused':
      return inRound(change.round, () => ({ paused: true }));
    case 'roundResumed':
      return inRound(change.round, () => ({ paused: false, startsAt: null }));
    case 'roundUndone':
      return { rounds: rounds.slice(0, -1), finished: false, held: true };
    case 'reported': {
      const { entrant, result } = change;
      return atTable(change, ({ reports }) => ({
        reports: [...reports.filter((report) => report.entrant !== entrant), { entrant, result }],
      }));
    }
    case 'decided':
      return atTable(change, () => ({ result: change.result }));
    case 'finished':
    case 'reopened':
      return { finished: change.type === 'finished' };
    case 'created':
    case 'tokensIssued':
    case 'gameRuled':
      return {};
  }
}

export function statusOf({ finished, rounds }: Tournament): TournamentStatus {
  return finished ? 'FINISHED' : rounds.length > 0 ? 'RUNNING' : 'OPEN';
}

export function activeIn({ entrants }: Tournament): Entrant[] {
  return entrants.filter(({ withdrawn }) => !withdrawn);
}

export function startersOf(tournament: Tournament): readonly string[] {
  return tournament.rounds.length > 0 ? tournament.starters : activeIn(tournament).map(({ id }) => id);
}

export function judgesOf({ settings: { owner, judges } }: Tournament): readonly string[] {
  return owner === null ? judges : [owner, ...judges];
}

export function isComplete(round: Round | undefined): boolean {
  return round?.tables.every(({ result }) => result) ?? true;
}

/** Two reports that agreed would have given it a result. */
export function isDisputed({ result, reports }: Table): boolean {
  return !result && reports.length === 2;
}

const byId = onceEach((entrants: readonly Entrant[]) => new Map(entrants.map((one) => [one.id, one])));
const byName = onceEach(
  (entrants: readonly Entrant[]) => new Map(entrants.map((one) => [playerKey(one.name), one])),
);

export function entrantNamed({ entrants }: Tournament, name: string): Entrant | undefined {
  return byName(entrants).get(playerKey(name));
}

export function findEntrant(tournament: Tournament, idOrName: string): Entrant | undefined {
  return byId(tournament.entrants).get(idOrName) ?? entrantNamed(tournament, idOrName);
}

export function entrantOf({ entrants }: Tournament, id: string): Entrant {
  return known(byId(entrants).get(id), 'such entrant');
}

export function tableAt({ rounds }: Tournament, { round, table }: TableAddress): Table {
  return known(rounds[round - 1]?.tables[table - 1], 'such table');
}

export const placingsOf: (tournament: Tournament) => readonly Placing[] = onceEach(
  ({ entrants, rounds, settings }) => {
    const ids = entrants.map(({ id }) => id);
    return standingsOf(ids, rounds, settings);
  },
);

/** About how much there is to hold and to show. */
export function sizeOf({ entrants, rounds }: Tournament): number {
  return rounds.reduce((sum, { tables }) => sum + tables.length, 1 + entrants.length);
}
