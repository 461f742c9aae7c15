import type { EntityManager } from 'typeorm';
import type { Database } from './database';
import { leaseParameters, type Lease } from './jobs';
import { batched, jsonRows } from './sql';
import { Tournaments, type TournamentJobRow, type TournamentLogRow, type TournamentRow } from './entities';

export interface TournamentHead {
  readonly id: string;
  readonly version: number;
  /** Whether its games have news that is not yet in its log. */
  readonly hasNews: boolean;
}

const HEADS = `SELECT id, version,
  EXISTS (SELECT FROM tournament_jobs j WHERE j.tournament_id = t.id AND j.game_id IS NOT NULL) AS "hasNews"
  FROM tournaments t WHERE id = ANY($1::uuid[])`;

/** Those that are asked for together share one statement. */
export function headReader(database: Database): (id: string) => Promise<TournamentHead | undefined> {
  return batched(async (ids) => {
    const heads = await database.preparedRows<TournamentHead>(HEADS, [ids]);
    const byId = new Map(heads.map((head) => [head.id, head]));
    return ids.map((id) => byId.get(id));
  });
}

const APPEND = `
  WITH advanced AS (
    UPDATE tournaments SET version = $4, status = $5, members = coalesce($6, members)
    WHERE id = $2 AND version = $3 RETURNING id
  ), logged AS (
    INSERT INTO tournament_log (tournament_id, version, at, author, text, change)
    SELECT id, c.* FROM advanced, ${jsonRows('c', 'version int, at timestamptz, author text, text text, change text')}
  )
  SELECT id FROM advanced`;

/** False, with nothing written, if the tournament is no longer at the version of `before`. */
export async function appendChanges(
  manager: EntityManager,
  before: Pick<TournamentRow, 'id' | 'version'>,
  { version, status, members }: Pick<TournamentRow, 'version' | 'status'> & Partial<TournamentRow>,
  rows: readonly TournamentLogRow[],
): Promise<boolean> {
  const parameters = [JSON.stringify(rows), before.id, before.version, version, status, members ?? null];
  return (await manager.query<unknown[]>(APPEND, parameters)).length > 0;
}

export interface TournamentFilter extends Partial<Pick<TournamentRow, 'status'>> {
  readonly owner?: string;
  readonly member?: string;
  readonly beforeSeq?: string;
  /** Whose private ones to list too, or true for all. */
  readonly reader: string | null | true;
}

/** Newest first. */
export function listTournaments(
  database: Database,
  filter: TournamentFilter,
  count: number,
): Promise<Pick<TournamentRow, 'id' | 'seq'>[]> {
  return database.run((manager) => {
    const query = manager.createQueryBuilder(Tournaments, 't').select(['t.id', 't.seq']);
    const { status, owner, member, beforeSeq, reader } = filter;
    if (reader !== true) query.andWhere('(NOT t.private OR :reader = ANY(t.members))', { reader });
    if (status !== undefined) query.andWhere({ status });
    if (owner !== undefined) query.andWhere({ owner });
    if (member !== undefined) query.andWhere(':member = ANY(t.members)', { member });
    if (beforeSeq !== undefined) query.andWhere('t.seq < :beforeSeq', { beforeSeq });
    return query.orderBy('t.seq', 'DESC').limit(count).getMany();
  });
}

/** All the jobs of one tournament that are due. */
export interface DueJobs {
  readonly tournamentId: string;
  readonly ids: readonly string[];
  readonly kinds: readonly TournamentJobRow['kind'][];
}

const CLAIM = `
  WITH chosen AS MATERIALIZED (
    SELECT id FROM tournament_jobs WHERE due_at <= $1 AND tournament_id IN (
      SELECT tournament_id FROM tournament_jobs WHERE due_at <= $1 GROUP BY tournament_id ORDER BY min(due_at) LIMIT $3
    ) FOR UPDATE SKIP LOCKED
  ), claimed AS (
    UPDATE tournament_jobs SET due_at = $2 WHERE id IN (SELECT id FROM chosen) RETURNING id, tournament_id, kind
  )
  SELECT tournament_id AS "tournamentId", array_agg(id::text) AS ids, array_agg(kind) AS kinds FROM claimed GROUP BY 1`;

/** Those of the tournaments that have waited longest. */
export function claimTournamentJobs(database: Database, lease: Lease): Promise<DueJobs[]> {
  return database.rows(CLAIM, leaseParameters(lease));
}
