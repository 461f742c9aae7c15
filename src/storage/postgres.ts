import { Socket } from 'node:net';
import type { ClientBase, Pool, PoolClient } from 'pg';
import { onDemand } from '../plugins/on-demand';
import { Slots, type Backend, type Connection, type Lane, type Result } from './connections';
import { Database } from './database';
import { DatabaseUnavailable, troubleOf } from './errors';
import { migrate } from './migrate';

const CONNECTIONS: Readonly<Record<Lane, number>> = {
  commands: 4,
  probes: 1,
  jobs: 2,
  creations: 2,
  background: 2,
  reads: 3,
};
/** How long a statement may wait for its lane, and how long it may then run. */
const PATIENCE_MS = 5000;
/** Longer, so that a Postgres which is only busy has time to say so. A frozen one costs a request no more than this. */
const SILENCE_MS = PATIENCE_MS + 1000;
const CONNECT_MS = 2000;
const OPENING_TRIES = 5;

const SETTINGS = Object.entries({
  // Postgres may never hear that a connection was cut, and would keep its locks and its place for hours.
  statement_timeout: PATIENCE_MS,
  idle_in_transaction_session_timeout: PATIENCE_MS,
  // A prepared statement keeps its plan. One made while a table was tiny must not scan it once it has grown.
  enable_seqscan: 'off',
  jit: 'off',
});

/** A pooler makes up the process id that it gives its client, so behind one this sets nothing and gives no row. */
const SET_UP_IF_DIRECT = `SELECT ${SETTINGS.map(([name, value]) => `set_config('${name}', '${value}', false)`).join()}
  WHERE pg_backend_pid() = $1::bigint`;
const BEGIN_WITH_SETTINGS = `BEGIN; ${SETTINGS.map(([name, value]) => `SET LOCAL ${name} = ${value}`).join('; ')}`;

export async function connectToPostgres(url: string): Promise<Database> {
  await migrate({ url, connectTimeoutMS: 5 * CONNECT_MS });
  // The address has just worked. On a busy machine, a start can outlast the timeouts that suit a request.
  for (let tries = 1; ; tries++) {
    const postgres = new Postgres(url);
    try {
      return await Database.open(postgres);
    } catch (error) {
      await postgres.close();
      if (tries === OPENING_TRIES) throw error;
    }
  }
}

class Postgres implements Backend {
  readonly shared = true;
  private readonly pool: Pool;
  private readonly lanes: Partial<Record<Lane, Slots>> = {};
  /** The clients that have a session of Postgres to themselves, with no pooler between. */
  private readonly direct = new WeakSet<ClientBase>();

  constructor(url: string) {
    const pg = onDemand('pg');
    this.pool = new pg.Pool({
      connectionString: url,
      application_name: 'turnkeeper',
      // The lanes do the queueing, so the pool never makes anybody wait.
      max: Object.values(CONNECTIONS).reduce((sum, count) => sum + count),
      connectionTimeoutMillis: CONNECT_MS,
      // An idle connection leaves the pool before its silence would be taken for a fault.
      idleTimeoutMillis: SILENCE_MS - 2000,
      stream: watchedSocket,
      // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, though its types say not.
      onConnect: async (client) => {
        // A lost connection fails its statement, if it has one, and then leaves the pool.
        client.on('error', () => undefined);
        const { rowCount } = await client.query(SET_UP_IF_DIRECT, [
          'processID' in client ? client.processID : null,
        ]);
        if (rowCount) this.direct.add(client);
      },
    }).on('error', () => undefined);
  }

  async connect(lane: Lane): Promise<Connection> {
    const slots = (this.lanes[lane] ??= new Slots(CONNECTIONS[lane]));
    if (!(await slots.take({ patienceMs: PATIENCE_MS }))) throw new DatabaseUnavailable('BUSY');
    const client = await this.pool.connect().catch((error: unknown) => {
      slots.give();
      throw error;
    });
    const send = this.direct.has(client) ? sendDirectly : sendThroughPooler;
    let suspect = false;
    return {
      query: <Row extends object>(sql: string, values?: unknown[], name?: string) =>
        send<Row>(client, sql, values, name).catch((error: unknown) => {
          // It may be closing. Or it leads to a standby, and a new one may find the primary.
          suspect ||= ['UNREACHABLE', 'READ_ONLY'].includes(troubleOf(error));
          throw error;
        }),
      release(): void {
        // TypeORM gives a connection back even if its ROLLBACK failed. A move made on it would never commit.
        client.release(suspect || client.getTransactionStatus() !== 'I');
        slots.give();
      },
    };
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}

/**
 * Not by pg's own promise. V8 puts the function that pg makes for it straight into the old generation, from where it
 * keeps every row alive until the next full collection.
 */
function sendDirectly<Row extends object>(
  client: PoolClient,
  text: string,
  values?: unknown[],
  name?: string,
): Promise<Result<Row>> {
  return new Promise((resolve, reject) =>
    client.query<Row>({ text, values, name }, (error: Error | null, result) =>
      error ? reject(error) : resolve(result),
    ),
  );
}

/** A pooler may give each transaction another session. So nothing is prepared, and each brings its own settings. */
async function sendThroughPooler<Row extends object>(
  client: PoolClient,
  sql: string,
  values?: unknown[],
): Promise<Result<Row>> {
  if (client.getTransactionStatus() !== 'I') return sendDirectly<Row>(client, sql, values);
  await client.query(BEGIN_WITH_SETTINGS);
  if (sql === 'START TRANSACTION') return { rows: [], rowCount: null };
  try {
    return await sendDirectly<Row>(client, sql, values);
  } finally {
    // After an error, this rolls back.
    await client.query('COMMIT');
  }
}

function watchedSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_MS).on('timeout', () => {
    // If this process was the one that stalled, the answer is waiting to be read.
    const { bytesRead } = socket;
    setImmediate(
      () => socket.bytesRead === bytesRead && socket.destroy(new Error('Postgres has gone silent.')),
    );
  });
}
