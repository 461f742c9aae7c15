import { randomBytes } from 'node:crypto';
import { In, IsNull } from 'typeorm';
import { z } from 'zod';
import { excerpt } from '../../kernel/problems';
import { sha256 } from '../../match/digest';
import { Failure } from '../../match/failure';
import type { Database } from '../../storage/database';
import { ApiKeys, SCOPES, type ApiKeyRow, type Scope } from '../../storage/entities';
import { batched } from '../../storage/sql';

export const KEY_PREFIX = 'tk_key_';

export const DEFAULT_SCOPES: readonly Scope[] = ['READ', 'PLAY', 'ORGANISE'];

/** Whose a key is, and what it may do. */
export type KeyGrant = Pick<ApiKeyRow, 'account' | 'scopes'>;

export const keyInfoSchema = z.object({
  id: z.string(),
  account: z.string(),
  scopes: z.array(z.enum(SCOPES)),
  createdAt: z.string(),
  revokedAt: z.string().nullable(),
  /** Only when it has just been made: no more than its hash is kept. */
  key: z.string().optional(),
});
export type KeyInfo = z.infer<typeof keyInfoSchema>;

function infoOf({ id, account, scopes, createdAt, revokedAt }: ApiKeyRow): KeyInfo {
  return {
    id,
    account,
    scopes,
    createdAt: createdAt.toISOString(),
    revokedAt: revokedAt?.toISOString() ?? null,
  };
}

/** An account is no more than the name that its keys share. */
export class ApiKeyStore {
  /** Asks the database every time, so that a revoked key stops working at once on every instance. */
  readonly grantOf: (hash: string) => Promise<KeyGrant | null>;

  constructor(private readonly database: Database) {
    this.grantOf = batched(async (hashes) => {
      const sql =
        'SELECT hash, account, scopes FROM api_keys WHERE hash = ANY($1::text[]) AND revoked_at IS NULL';
      // A move waits for its key, so this must not wait behind reads.
      const rows = await database
        .lane('commands')
        .preparedRows<KeyGrant & { hash: string }>(sql, [[...new Set(hashes)]]);
      const grants = new Map(rows.map(({ hash, ...grant }) => [hash, grant]));
      return hashes.map((hash) => grants.get(hash) ?? null);
    });
  }

  /** Those of these accounts that have ever had a key. */
  async existing(accounts: readonly string[]): Promise<Set<string>> {
    if (accounts.length === 0) return new Set();
    const keys = await this.database.run((manager) => manager.findBy(ApiKeys, { account: In(accounts) }));
    return new Set(keys.map(({ account }) => account));
  }

  /** Oldest first, with the revoked ones. */
  async list(): Promise<KeyInfo[]> {
    const rows = await this.database.run((manager) => manager.find(ApiKeys, { order: { createdAt: 'ASC' } }));
    return rows.map(infoOf);
  }

  async create(account: string, scopes: readonly Scope[] = DEFAULT_SCOPES): Promise<KeyInfo> {
    const key = KEY_PREFIX + randomBytes(24).toString('hex');
    const row = {
      id: randomBytes(6).toString('hex'),
      account,
      scopes: [...scopes],
      hash: sha256(key),
      createdAt: new Date(),
      revokedAt: null,
    };
    await this.database.run((manager) => manager.insert(ApiKeys, row));
    return { ...infoOf(row), key };
  }

  async revoke(idOrKey: string): Promise<KeyInfo> {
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
