import { readSettings } from '../../src/service/settings';
import { openStore } from '../../src/service/store';
import { newStore } from '../support/stores';

const COLUMNS = `
  SELECT c.relname AS table, a.attname AS name, format_type(a.atttypid, NULL) AS type, NOT a.attnotnull AS nullable,
    EXISTS (SELECT FROM pg_index WHERE indrelid = c.oid AND indisprimary AND a.attnum = ANY(indkey)) AS primary
  FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid AND a.attnum > 0 AND NOT a.attisdropped
  WHERE c.relnamespace = current_schema()::regnamespace AND c.relkind = 'r' AND c.relname <> 'migrations'`;

const describeColumn = ({ table, name, type, nullable, primary }) =>
  `${table}.${name} ${type}${nullable ? '' : ' NOT NULL'}${primary ? ' PRIMARY KEY' : ''}`;

test('every table that the migrations make has an entity, with the same columns, types and keys', async () => {
  const { env, drop } = await newStore({ migrated: false });
  const { database, close } = await openStore(readSettings(env));
  try {
    const { entityMetadatas, driver } = await database.run(async ({ connection }) => connection);
    const declared = entityMetadatas.flatMap(({ tableName, columns }) =>
      columns.map((column) => ({
        table: tableName,
        name: column.databaseName,
        type: driver.normalizeType(column) + (column.isArray ? '[]' : ''),
        nullable: column.isNullable,
        primary: column.isPrimary,
      })),
    );
    expect(declared.map(describeColumn).sort()).toEqual(
      (await database.rows(COLUMNS)).map(describeColumn).sort(),
    );
  } finally {
    await close().finally(drop);
  }
});
