import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { Notice } from '../../storage/notices';
import { TournamentJobs, type TournamentJobRow, type TournamentLogRow } from '../../storage/entities';
import { noticesOf } from './notices';
import { evolve, type Change, type Tournament } from './state';

/** Who made a change, and when. */
export interface Signature {
  readonly author: string | null;
  readonly at?: string;
}

export const BY_THE_SERVER: Signature = { author: null };

/** Changes to one tournament, and the writes that go with them. They commit together or not at all. */
export class Edit {
  /** With the changes so far. */
  tournament: Tournament;
  /** Of what it creates, which is what a repeat with its idempotency key gets. */
  ids: readonly string[] = [];
  /** When the first job that it schedules falls due. */
  dueAt = Infinity;
  readonly rows: TournamentLogRow[] = [];
  readonly notices: Notice[] = [];
  readonly writes: ((manager: EntityManager) => Promise<unknown>)[] = [];
  readonly afterCommit: (() => Promise<unknown>)[] = [];

  constructor(
    readonly before: Tournament,
    private readonly author: string | null,
  ) {
    this.tournament = before;
  }

  /** `text` says it for people, with the names that the entrants have now. */
  record(change: Change, text: string, { author, at }: Signature = { author: this.author }): void {
    const previous = this.tournament;
    this.tournament = evolve(previous, change);
    const { id: tournamentId, version } = this.tournament;
    const time = at === undefined ? new Date() : new Date(at);
    this.rows.push({ tournamentId, version, at: time, author, text, change: JSON.stringify(change) });
    this.notices.push(...noticesOf(previous, this.tournament, change));
  }

  /** Gives the job's id. */
  schedule(kind: TournamentJobRow['kind'], dueAt: Date): string {
    const job = { id: randomUUID(), tournamentId: this.before.id, kind, dueAt };
    this.writes.push((manager) => manager.insert(TournamentJobs, job));
    this.dueAt = Math.min(this.dueAt, dueAt.getTime());
    return job.id;
  }
}
