import type { Result } from '../kernel/state';
import type { Seat, TimeControl } from '../match/setup';
import type { List } from './answers';
import type { GameRequest, Paging } from './requests';

// What the methods for tournaments take and give. Wherever they take an entrant, its id or its name will do.

export type TieBreak = 'STRENGTH_OF_SCHEDULE' | 'BUCHHOLZ' | 'HEAD_TO_HEAD' | 'SCORE' | 'WINS';
export type TournamentGameRequest = Pick<GameRequest, 'scenario' | 'options' | 'clock' | 'diceMode'>;

export interface TournamentRequest {
  readonly name: string;
  readonly format?: Tournament['format'];
  readonly rounds?: number;
  /** One for all rounds, or one for each. Without it, play is on real tables. */
  readonly game?: TournamentGameRequest | readonly TournamentGameRequest[];
  readonly points?: Partial<Tournament['points']>;
  readonly tieBreaks?: readonly TieBreak[];
  readonly registration?: Tournament['registration'];
  readonly judges?: readonly string[];
  readonly seed?: string;
  readonly autoAdvance?: boolean;
  readonly private?: boolean;
}

export interface TournamentQuery extends Paging {
  readonly status?: Tournament['status'];
  readonly owner?: string;
  /** An account that judges it or has entered it. */
  readonly member?: string;
}

export interface Entry {
  readonly player?: string;
  readonly account?: string;
  readonly bot?: NonNullable<Seat['bot']>;
  /** The effort of SEARCH, from 1 to 5. */
  readonly level?: number;
}

export interface RoundRequest {
  /** Each is two entrants in the order of the seats, or a table of a preview. */
  readonly pairings?: readonly (readonly [string, string] | Pick<TournamentTable, 'seats'>)[];
  readonly byes?: readonly string[];
  readonly preview?: boolean;
  readonly startsAt?: string;
}

export interface ResultReport {
  readonly outcome: Result['outcome'];
  readonly winner?: string;
  readonly scores?: readonly { readonly entrant?: string; readonly seat?: string; readonly value: number }[];
  readonly noShow?: boolean;
  readonly note?: string;
}

export interface Entrant extends Pick<Seat, 'account' | 'bot' | 'level'> {
  readonly id: string;
  readonly name: string;
  readonly agreed: boolean;
  readonly withdrawn: boolean;
  readonly sitsOut: readonly number[];
}

export interface AddedEntrants extends List<Entrant> {
  readonly ignoredColumns: readonly string[];
}

export interface TableResult extends Pick<Result, 'outcome' | 'reason'> {
  /** An entrant's id. */
  readonly winner: string | null;
  readonly scores: readonly { readonly seat: string; readonly entrant: string; readonly value: number }[];
}

export interface TournamentTable {
  readonly id: string;
  readonly number: number;
  readonly seats: readonly {
    readonly seat: string;
    readonly entrant: string;
    readonly name: string;
    /** Only `startRound` and `roundTokens` give it, for an entrant without an account. */
    readonly token?: string;
  }[];
  readonly gameId: string | null;
  readonly rematch: boolean;
  readonly result: TableResult | null;
  readonly disputed: boolean;
  readonly reports: readonly { readonly entrant: string; readonly result: TableResult }[];
}

export interface TournamentRound {
  readonly id: string;
  readonly number: number;
  readonly startsAt: string | null;
  readonly paused: boolean;
  readonly finished: boolean;
  readonly rematches: number;
  readonly tables: readonly TournamentTable[];
  readonly byes: readonly string[];
}

export interface TournamentStanding {
  readonly rank: number;
  readonly entrant: string;
  readonly name: string;
  readonly points: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly byes: number;
  readonly tieBreaks: readonly { readonly name: TieBreak; readonly value: number }[];
  readonly withdrawn: boolean;
}

export interface Tournament {
  readonly id: string;
  readonly name: string;
  readonly status: 'OPEN' | 'RUNNING' | 'FINISHED';
  readonly version: number;
  readonly createdAt: string;
  readonly owner: string | null;
  readonly judges: readonly string[];
  readonly format: 'SWISS' | 'ROUND_ROBIN';
  readonly plannedRounds: number;
  readonly games: readonly {
    readonly ruleset: string;
    readonly scenario: string;
    readonly seats: readonly string[];
    readonly clock: TimeControl | null;
    readonly diceMode: NonNullable<GameRequest['diceMode']>;
  }[];
  readonly points: Readonly<Record<'win' | 'draw' | 'loss' | 'bye', number>>;
  readonly tieBreaks: readonly TieBreak[];
  readonly registration: 'INVITE' | 'OPEN';
  readonly seed: string | null;
  readonly autoAdvance: boolean;
  readonly private: boolean;
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly TournamentRound[];
  readonly standings: readonly TournamentStanding[];
}

export interface TournamentChange {
  readonly version: number;
  readonly at: string;
  readonly by: string | null;
  readonly type: string;
  readonly text: string;
  readonly round: number | null;
  readonly table: number | null;
  readonly entrant: string | null;
}
