import { parse, protocol, type messages, type PGlite, type Results } from '@electric-sql/pglite';
import { known } from '../kernel/schema';

export const MOST_KEPT = 256;
/** A longer statement has its rows written out, so it is seldom sent twice. */
const LONGEST_KEPT = 8000;
const NO_FS_SYNC = { syncToFs: false };
const { serialize } = protocol;

interface Statement {
  readonly name: string;
  /** The types of its parameters and its columns. */
  readonly description: messages.BackendMessage[];
}

/** Whether Postgres died of it, as it does when it cannot write its log. PGlite would spin for ever on a further message. */
export function isCrash(error: unknown): error is Error {
  return error instanceof Error && 'severity' in error && error.severity !== 'ERROR';
}

/** PGlite parses and plans a statement each time that it is sent, which takes longer than to run it. This keeps them. */
export class PreparedStatements {
  private readonly statements = new Map<string, Statement>();

  constructor(readonly pglite: PGlite) {}

  /** One at a time. As with any driver, the caller names the type of its rows. */
  query<Row>(sql: string, values?: unknown[]): Promise<Results<Row>>;
  async query(sql: string, values: unknown[] = []): Promise<Results<unknown>> {
    const { pglite } = this;
    const { name, description } = this.statements.get(sql) ?? (await this.prepare(sql));
    const types = parse.parseDescribeStatementResults(description);
    const texts = values.map((value, index) =>
      value === null || value === undefined ? null : (pglite.serializers[types[index] ?? 0] ?? String)(value),
    );
    const answer = await this.send(serialize.bind({ statement: name, values: texts }), serialize.execute({}));
    return known(parse.parseResults([...description, ...answer], pglite.parsers)[0], 'result');
  }

  private async prepare(text: string): Promise<Statement> {
    const { statements } = this;
    if (statements.size === MOST_KEPT) statements.clear();
    const name = text.length > LONGEST_KEPT ? 'long' : `statement${statements.size}`;
    const description = await this.send(
      // Unlike DEALLOCATE, this works in a failed transaction, whose ROLLBACK may be the statement to prepare.
      serialize.close({ type: 'S', name }),
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
    );
    const statement = { name, description };
    if (text.length <= LONGEST_KEPT) statements.set(text, statement);
    return statement;
  }

  /** Gives the answer to the last part. They go singly, so that nothing follows one that Postgres dies of. */
  private async send(...parts: Uint8Array[]): Promise<messages.BackendMessage[]> {
    let answer: messages.BackendMessage[] = [];
    try {
      for (const part of parts) answer = await this.pglite.execProtocolStream(part, NO_FS_SYNC);
    } catch (error) {
      if (!isCrash(error)) await this.pglite.execProtocolStream(serialize.sync(), NO_FS_SYNC);
      throw error;
    }
    // Outside a transaction, this commits.
    await this.pglite.execProtocolStream(serialize.sync(), NO_FS_SYNC);
    return answer;
  }
}
