import { known } from '../kernel/schema';
import { playerKey } from '../match/players';
import type { Database } from './database';
import { isoText } from './sql';

/** Which games to list. A filter that is undefined lets every game through. */
export interface GameFilter {
  /** The account that is reading, and the game whose token it holds: these decide which private games it sees. */
  readonly account: string | null;
  readonly tokenGame: string | null;
  /** Null for games that have no owner. */
  readonly owner?: string | null;
  /** An account with a seat. */
  readonly seated?: string;
  readonly withoutChallenges?: boolean;
  readonly tag?: string;
  readonly finished?: boolean;
  readonly ruleset?: string;
  readonly player?: string;
  readonly ids?: readonly string[];
  readonly updatedSince?: string;
  readonly awaitedAccount?: string;
  readonly absentAccount?: string;
  readonly afterSeq?: string;
  readonly beforeSeq?: string;
}

export interface Listed {
  readonly id: string;
  readonly version: number;
  readonly owner: string | null;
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
  if (filter.withoutChallenges) conditions.push('challenge_id IS NULL');
  add(filter.seated, (account) => `accounts @> ARRAY[${account}::text] AND accounts <> '{}'`);
  add(filter.tag, (tag) => `tags @> ARRAY[${tag}::text]`);
  add(filter.ruleset, (ruleset) => `ruleset = ${ruleset}`);
  add(filter.player && playerKey(filter.player), (key) => `player_keys @> ARRAY[${key}::text]`);
  add(filter.ids, (ids) => `id = ANY(${ids}::uuid[])`);
  add(
    filter.awaitedAccount,
    (account) => `(awaited_account = ${account} OR also_awaited @> ARRAY[${account}::text])`,
  );
  add(filter.absentAccount, (account) => `absent_accounts @> ARRAY[${account}::text]`);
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
  order: 'seq' | 'seq DESC',
  limit: number,
): Promise<Listed[]> {
  const { where, parameters } = whereOf(filter);
  // A tag or a player has few games. Left to itself, Postgres would walk every game in order, in the hope of a full page.
  const narrow = (filter.tag ?? filter.player ?? filter.seated) !== undefined;
  const matching = `${narrow ? 'MATERIALIZED' : ''} (SELECT id, version, owner, seq FROM games WHERE ${where})`;
  const sql = `WITH g AS ${matching} SELECT id, version, owner, seq::text FROM g ORDER BY g.${order} LIMIT ${limit}`;
  return database.rows(sql, parameters);
}

/** The owners take turns, and each one's games go by deadline, and then by how long they have waited. */
export function listInRotation(database: Database, filter: GameFilter, limit: number): Promise<Listed[]> {
  const { where, parameters } = whereOf(filter);
  const soonest = 'due_at NULLS LAST, updated_at, games.seq';
  return database.rows(
    `SELECT id, version, owner, seq::text FROM games WHERE ${where}
     ORDER BY row_number() OVER (PARTITION BY owner ORDER BY ${soonest}), ${soonest} LIMIT ${limit}`,
    parameters,
  );
}

/** The games in which a player's time is running, the soonest deadline first. */
export async function listTimedGames(database: Database): Promise<string[]> {
  const rows = await database.rows<{ id: string }>("SELECT id FROM games WHERE job = 'FLAG' ORDER BY due_at");
  return rows.map(({ id }) => id);
}

/**
 * A time such that every change stamped before it has committed. A change is stamped while its transaction is open, so
 * the start of the oldest open one will do. It must be read before the list that it goes with.
 */
export async function settledUntil(database: Database): Promise<string> {
  const oldest = `(SELECT min(xact_start) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user AND backend_type = 'client backend')`;
  const time = database.shared ? `least(statement_timestamp(), ${oldest})` : 'clock_timestamp()';
  const [row] = await database.rows<{ time: string }>(`SELECT ${isoText(time)} AS time`);
  return known(row, 'time').time;
}

/** A player is shown as its earliest game spells it. */
export function tallyPlayers(database: Database, filter: GameFilter): Promise<Tally[]> {
  const { where, parameters } = whereOf(filter);
  return database.rows(
    `SELECT *, games - wins - draws AS losses, wins + draws / 2::float8 AS points FROM (
       SELECT (array_agg(player ORDER BY seq))[1] AS player, count(*)::int AS games, count(*) FILTER (WHERE seat = ANY(winners))::int AS wins,
         count(*) FILTER (WHERE outcome = 'DRAW' AND seat <> ALL(coalesce(out_seats, '{}')))::int AS draws
       FROM games, unnest(seats, players, player_keys) AS seated(seat, player, key)
       WHERE ${where} AND origin = 'CREATED' AND outcome <> 'ABORT' AND key <> '' GROUP BY key
     ) tally ORDER BY points DESC, wins DESC, player COLLATE "C"`,
    parameters,
  );
}
