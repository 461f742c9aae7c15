import type { EntityManager, EntitySchema, ObjectLiteral, QueryDeepPartialEntity } from 'typeorm';

/** False if a unique index has such a row already. It waits for a rival transaction to end. */
export async function insertNew<Row extends ObjectLiteral>(
  manager: EntityManager,
  entity: EntitySchema<Row>,
  row: QueryDeepPartialEntity<Row>,
): Promise<boolean> {
  const insert = manager.getRepository(entity).createQueryBuilder().insert().values(row).orIgnore();
  const inserted: unknown = (await insert.returning('1').execute()).raw;
  return Array.isArray(inserted) && inserted.length > 0;
}
