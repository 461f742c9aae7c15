import { EntitySchema } from 'typeorm';

export type TournamentStatus = 'OPEN' | 'RUNNING' | 'FINISHED';

/** What lists and games need of a tournament. All of it is derived from its log. */
export interface TournamentRow {
  id: string;
  seq: string;
  owner: string | null;
  judges: string[];
  private: boolean;
  /** The accounts of its judges and its entrants. */
  members: string[];
  status: TournamentStatus;
  /** That of its last change. Whoever raises it may append to the log. */
  version: number;
}

export const Tournaments: EntitySchema<TournamentRow> = new EntitySchema({
  name: 'tournaments',
  columns: {
    id: { type: 'uuid', primary: true },
    seq: { type: 'bigint', insert: false, update: false },
    owner: { type: 'text', nullable: true },
    judges: { type: 'text', array: true },
    private: { type: 'boolean' },
    members: { type: 'text', array: true },
    status: { type: 'text' },
    version: { type: 'integer' },
  },
});

export interface TournamentLogRow {
  tournamentId: string;
  version: number;
  at: Date;
  /** An account. Null for the server, and for a caller without a key. */
  author: string | null;
  text: string;
  /** JSON. */
  change: string;
}

export const TournamentLog: EntitySchema<TournamentLogRow> = new EntitySchema({
  name: 'tournament_log',
  columns: {
    tournamentId: { type: 'uuid', name: 'tournament_id', primary: true },
    version: { type: 'integer', primary: true },
    at: { type: 'timestamptz' },
    author: { type: 'text', nullable: true },
    text: { type: 'text' },
    change: { type: 'text' },
  },
});

/** Work that commits with its cause, and is deleted once it is done. */
export interface TournamentJobRow {
  id: string;
  tournamentId: string;
  /**
   * RESULT and RULING are news of a game, for the tournament's log; a trigger on `games` inserts the first. PAUSE stops or
   * starts the last round's games. FOLLOW_UP forfeits the games of those who withdrew, and starts the next round.
   */
  kind: 'RESULT' | 'RULING' | 'PAUSE' | 'FOLLOW_UP';
  gameId: string | null;
  gameVersion: number | null;
  /** JSON. */
  ruling: string | null;
  dueAt: Date;
}

export const TournamentJobs: EntitySchema<TournamentJobRow> = new EntitySchema({
  name: 'tournament_jobs',
  columns: {
    id: { type: 'uuid', primary: true },
    tournamentId: { type: 'uuid', name: 'tournament_id' },
    kind: { type: 'text' },
    gameId: { type: 'uuid', name: 'game_id', nullable: true },
    gameVersion: { type: 'integer', name: 'game_version', nullable: true },
    ruling: { type: 'text', nullable: true },
    dueAt: { type: 'timestamptz', name: 'due_at' },
  },
});
