import { parse, protocol, type messages, type PGlite, type Results } from '@electric-sql/pglite';
import { known } from '../kernel/schema';

const MOST_KEPT = 256;
/** A longer statement has its rows written out, so it is seldom sent twice. */
const LONGEST_KEPT = 8000;

interface Statement {
  readonly name: string;
  /** The types of its parameters and its columns. */
  readonly description: messages.BackendMessage[];
}

/** PGlite parses and plans a statement each time that it is sent, which takes longer than to run it. This keeps them. */
export class PreparedStatements {
  private readonly statements = new Map<string, Statement>();

  constructor(readonly pglite: PGlite) {}

  /** As with any driver, the caller names the type of its rows. */
  query<Row>(sql: string, values?: unknown[]): Promise<Results<Row>>;
  async query(sql: string, values: unknown[] = []): Promise<Results<unknown>> {
    const { pglite } = this;
    if (sql.length > LONGEST_KEPT) return pglite.query(sql, values);
    const { name, description } = this.statements.get(sql) ?? (await this.prepare(sql));
    const types = parse.parseDescribeStatementResults(description);
    const texts = values.map((value, index) =>
      value === null || value === undefined ? null : (pglite.serializers[types[index] ?? 0] ?? String)(value),
    );
    const { bind, execute } = protocol.serialize;
    const answer = await this.send(bind({ statement: name, values: texts }), execute({}));
    return known(parse.parseResults([...description, ...answer], pglite.parsers)[0], 'result');
  }

  private async prepare(text: string): Promise<Statement> {
    const { statements } = this;
    if (statements.size === MOST_KEPT) {
      await this.pglite.query('DEALLOCATE ALL');
      statements.clear();
    }
    const name = `statement${statements.size}`;
    const { serialize } = protocol;
    const description = await this.send(
      serialize.parse({ name, text }),
      serialize.describe({ type: 'S', name }),
    );
    const statement = { name, description };
    statements.set(text, statement);
    return statement;
  }

  private async send(...parts: Uint8Array[]): Promise<messages.BackendMessage[]> {
    const options = { syncToFs: false };
    try {
      return await this.pglite.execProtocolStream(Buffer.concat(parts), options);
    } finally {
      // Outside a transaction, this commits.
      await this.pglite.execProtocolStream(protocol.serialize.sync(), options);
    }
  }
}
