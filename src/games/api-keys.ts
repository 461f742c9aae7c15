import { randomBytes } from 'node:crypto';
import { In, IsNull } from 'typeorm';
import { z } from 'zod';
import { excerpt } from '../kernel/problems';
import { idSchema } from '../kernel/schema';
import { sha256 } from '../records/digest';
import { Failure, parseOrFail } from '../records/failure';
import type { Database } from '../storage/database';
import { ApiKeys, type ApiKeyRow } from '../storage/entities';
import { batched } from '../storage/sql';

export const KEY_PREFIX = 'tk_key_';

export const keyOrderSchema = z.discriminatedUnion('verb', [
  z.object({ verb: z.literal('create'), account: idSchema }),
  z.object({ verb: z.literal('list') }),
  z.object({ verb: z.literal('revoke'), id: z.string() }),
]);
export type KeyOrder = z.infer<typeof keyOrderSchema>;

export const keyInfoSchema = z.object({
  id: z.string(),
  account: z.string(),
  createdAt: z.string(),
  revokedAt: z.string().nullable(),
  /** Only when it has just been made: no more than its hash is kept. */
  key: z.string().optional(),
});
export type KeyInfo = z.infer<typeof keyInfoSchema>;

function infoOf({ id, account, createdAt, revokedAt }: ApiKeyRow): KeyInfo {
  return { id, account, createdAt: createdAt.toISOString(), revokedAt: revokedAt?.toISOString() ?? null };
}

/** An account is no more than the name that its keys share. */
export class KeyRing {
  /** Asks the database every time, so that a revoked key stops working at once on every instance. */
  readonly accountOf: (hash: string) => Promise<string | null>;

  constructor(private readonly database: Database) {
    this.accountOf = batched(async (hashes) => {
      const sql = 'SELECT hash, account FROM api_keys WHERE hash = ANY($1::text[]) AND revoked_at IS NULL';
      const rows = await database.preparedRows<{ hash: string; account: string }>(sql, [
        [...new Set(hashes)],
      ]);
      const accounts = new Map(rows.map(({ hash, account }) => [hash, account]));
      return hashes.map((hash) => accounts.get(hash) ?? null);
    });
  }

  /** Those of these accounts that have ever had a key. */
  async existing(accounts: readonly string[]): Promise<Set<string>> {
    if (accounts.length === 0) return new Set();
    const keys = await this.database.run((manager) => manager.findBy(ApiKeys, { account: In(accounts) }));
    return new Set(keys.map(({ account }) => account));
  }

  /** Carries out an operator's order, and gives the keys that it concerns. */
  async obey(input: unknown): Promise<KeyInfo[]> {
    const order = parseOrFail(keyOrderSchema, input);
    switch (order.verb) {
      case 'create':
        return [await this.create(order.account)];
      case 'list':
        return (
          await this.database.run((manager) => manager.find(ApiKeys, { order: { createdAt: 'ASC' } }))
        ).map(infoOf);
      case 'revoke':
        return [await this.revoke(order.id)];
    }
  }

  private async create(account: string): Promise<KeyInfo> {
    const key = KEY_PREFIX + randomBytes(24).toString('hex');
    const row = {
      id: randomBytes(6).toString('hex'),
      account,
      hash: sha256(key),
      createdAt: new Date(),
      revokedAt: null,
    };
    await this.database.run((manager) => manager.insert(ApiKeys, row));
    return { ...infoOf(row), key };
  }

  private async revoke(idOrKey: string): Promise<KeyInfo> {
    const isKey = idOrKey.startsWith(KEY_PREFIX);
    const where = isKey ? { hash: sha256(idOrKey) } : { id: idOrKey };
    const row = await this.database.run(async (manager) => {
      await manager.update(ApiKeys, { ...where, revokedAt: IsNull() }, { revokedAt: new Date() });
      return manager.findOneBy(ApiKeys, where);
    });
    if (!row)
      throw new Failure(
        'NOT_FOUND',
        isKey ? 'There is no such key.' : `There is no key with the id "${excerpt(idOrKey)}".`,
      );
    return infoOf(row);
  }
}
