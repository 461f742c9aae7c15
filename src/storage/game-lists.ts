import { known } from '../kernel/schema';
import type { Database } from './database';
import { isoTime } from './sql';

/** Which games to list. A filter that is undefined lets every game through. */
export interface GameFilter {
  /** The account that is reading, and the game whose token it holds: these decide which private games it sees. */
  readonly account: string | null;
  readonly tokenGame: string | null;
  /** Null for games that have no owner. */
  readonly owner?: string | null;
  readonly tag?: string;
  readonly finished?: boolean;
  readonly ruleset?: string;
  readonly player?: string;
  readonly ids?: readonly string[];
  readonly updatedSince?: string;
  readonly awaitedAccount?: string;
  readonly afterSeq?: string;
  readonly beforeSeq?: string;
}

export interface Listed {
  readonly id: string;
  readonly version: number;
  /** Its place in the order of creation. */
  readonly seq: string;
}

export interface Tally {
  readonly player: string;
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly points: number;
}

function whereOf(filter: GameFilter): { where: string; parameters: unknown[] } {
  const parameters: unknown[] = [filter.account, filter.tokenGame];
  const conditions = ['(NOT private OR owner = $1 OR $1 = ANY(accounts) OR id = $2)'];
  const add = (value: unknown, condition: (parameter: string) => string): void => {
    if (value !== undefined) conditions.push(condition(`$${parameters.push(value)}`));
  };
  if (filter.owner === null) conditions.push('owner IS NULL');
  else add(filter.owner, (owner) => `owner = ${owner}`);
  if (filter.finished !== undefined) conditions.push(`outcome IS ${filter.finished ? 'NOT ' : ''}NULL`);
  add(filter.tag, (tag) => `tags @> ARRAY[${tag}::text]`);
  add(filter.ruleset, (ruleset) => `ruleset = ${ruleset}`);
  add(filter.player, (player) => `players @> ARRAY[${player}::text]`);
  add(filter.ids, (ids) => `id = ANY(${ids}::uuid[])`);
  add(filter.awaitedAccount, (account) => `awaited_account = ${account}`);
  add(filter.afterSeq, (seq) => `seq > ${seq}::text::bigint`);
  add(filter.beforeSeq, (seq) => `seq < ${seq}::text::bigint`);
  add(filter.updatedSince, (text) => {
    const since = `${text}::text::timestamptz`;
    return `updated_minute > ${since} - interval '1 minute' AND updated_at >= ${since}`;
  });
  return { where: conditions.join(' AND '), parameters };
}

export function listGames(
  database: Database,
  filter: GameFilter,
  order: 'seq' | 'seq DESC' | 'updated_at',
  limit: number,
): Promise<Listed[]> {
  const { where, parameters } = whereOf(filter);
  // A tag or a player has few games. Left to itself, Postgres would walk every game in order, in the hope of a full page.
  const narrow = filter.tag !== undefined || filter.player !== undefined;
  const matching = `${narrow ? 'MATERIALIZED' : ''} (SELECT id, version, seq, updated_at FROM games WHERE ${where})`;
  const sql = `WITH g AS ${matching} SELECT id, version, seq::text FROM g ORDER BY g.${order} LIMIT ${limit}`;
  return database.rows(sql, parameters);
}

/**
 * A time such that every change stamped before it has committed. A change is stamped while its transaction is open, so
 * the start of the oldest open one will do. It must be read before the list that it goes with.
 */
export async function settledUntil(database: Database): Promise<string> {
  const oldest = `(SELECT min(xact_start) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user AND backend_type = 'client backend')`;
  const time = database.shared ? `least(statement_timestamp(), ${oldest})` : 'clock_timestamp()';
  const [row] = await database.rows<{ time: string }>(`SELECT ${isoTime(time)} AS time`);
  return known(row, 'time').time;
}

export function tallyPlayers(database: Database, filter: GameFilter): Promise<Tally[]> {
  const { where, parameters } = whereOf(filter);
  return database.rows(
    `SELECT *, games - wins - draws AS losses, wins + draws / 2::float8 AS points FROM (
       SELECT player, count(*)::int AS games, count(*) FILTER (WHERE winner = seat)::int AS wins,
         count(*) FILTER (WHERE outcome = 'DRAW')::int AS draws
       FROM games, unnest(seats, players) AS seated(seat, player)
       WHERE ${where} AND origin = 'CREATED' AND outcome <> 'ABORT' AND player <> '' GROUP BY player
     ) tally ORDER BY points DESC, wins DESC, player COLLATE "C"`,
    parameters,
  );
}
