import { randomBytes } from 'node:crypto';
import { In, IsNull, type EntityManager } from 'typeorm';
import { z } from 'zod';
import { excerpt } from '../../kernel/problems';
import { sha256 } from '../../match/digest';
import { Failure } from '../../match/failure';
import {
  Accounts,
  ApiKeys,
  KeyRetries,
  SCOPES,
  type AccountRow,
  type ApiKeyRow,
  type Scope,
} from '../../storage/entities';
import type { Database } from '../../storage/database';
import { insertNew } from '../../storage/insert-new';
import { batched } from '../../storage/sql';

export const KEY_PREFIX = 'tk_key_';

export const DEFAULT_SCOPES: readonly Scope[] = ['READ', 'PLAY', 'ORGANISE'];

/** Whose a key is, and what it may do. */
export type KeyGrant = Pick<ApiKeyRow, 'account' | 'scopes'> & Pick<AccountRow, 'signedUp'>;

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

export function infoOf({ id, account, scopes, createdAt, revokedAt }: ApiKeyRow): KeyInfo {
  return {
    id,
    account,
    scopes,
    createdAt: createdAt.toISOString(),
    revokedAt: revokedAt?.toISOString() ?? null,
  };
}

export type NewKey = KeyInfo & { readonly key: string };

export function keyOf(secret: Buffer): string {
  return KEY_PREFIX + secret.toString('hex', 0, 24);
}

export async function insertKey(
  manager: EntityManager,
  account: string,
  scopes: readonly Scope[],
  key = keyOf(randomBytes(24)),
): Promise<NewKey> {
  const row = {
    id: randomBytes(6).toString('hex'),
    account,
    scopes: SCOPES.filter((scope) => scopes.includes(scope)),
    hash: sha256(key),
    createdAt: new Date(),
    revokedAt: null,
  };
  await manager.insert(ApiKeys, row);
  return { ...infoOf(row), key };
}

/** Whatever changes an account's keys, or counts towards its quotas, holds this lock. Accounts are locked in order of name. */
export function lockAccounts(manager: EntityManager, names: readonly string[]): Promise<AccountRow[]> {
  return manager.find(Accounts, {
    where: { name: In(names) },
    order: { name: 'ASC' },
    lock: { mode: 'for_no_key_update' },
  });
}

export function liveKeys(manager: EntityManager, account: string): Promise<ApiKeyRow[]> {
  return manager.find(ApiKeys, { where: { account, revokedAt: IsNull() }, order: { createdAt: 'ASC' } });
}

/** For an account that is locked. After any revocation, no retry gets one of its keys again. */
export async function revokeKeys(
  manager: EntityManager,
  account: string,
  keys: readonly ApiKeyRow[],
): Promise<KeyInfo[]> {
  const where = { account, id: In(keys.map(({ id }) => id)) };
  await manager.update(ApiKeys, { ...where, revokedAt: IsNull() }, { revokedAt: new Date() });
  await manager.delete(KeyRetries, { account });
  return (await manager.find(ApiKeys, { where, order: { createdAt: 'ASC' } })).map(infoOf);
}

/** Looks keys up, and does what the operator's command asks. */
export class ApiKeyStore {
  /** Asks the database every time, so that a revoked key stops working at once on every instance. */
  readonly grantOf: (hash: string) => Promise<KeyGrant | null>;

  constructor(private readonly database: Database) {
    this.grantOf = batched(async (hashes) => {
      const sql = `SELECT hash, account, scopes, (SELECT signed_up FROM accounts WHERE name = account) AS "signedUp"
        FROM api_keys WHERE hash = ANY($1::text[]) AND revoked_at IS NULL`;
      // A move waits for its key, so this must not wait behind reads.
      const rows = await database
        .lane('commands')
        .preparedRows<KeyGrant & { hash: string }>(sql, [[...new Set(hashes)]]);
      const grants = new Map(rows.map(({ hash, ...grant }) => [hash, grant]));
      return hashes.map((hash) => grants.get(hash) ?? null);
    });
  }

  /** The first of these accounts that does not exist, or is closed. */
  async firstUnknown(accounts: readonly string[]): Promise<string | undefined> {
    if (accounts.length === 0) return undefined;
    const where = { name: In([...new Set(accounts)]), closedAt: IsNull() };
    const rows = await this.database.run((manager) => manager.findBy(Accounts, where));
    const existing = new Set(rows.map(({ name }) => name));
    return accounts.find((account) => !existing.has(account));
  }

  /** Oldest first, with the revoked ones. */
  async list(): Promise<KeyInfo[]> {
    const rows = await this.database.run((manager) => manager.find(ApiKeys, { order: { createdAt: 'ASC' } }));
    return rows.map(infoOf);
  }

  /** The account is made with its first key. A stranger may have signed up under the name, so that must be meant. */
  create(name: string, scopes: readonly Scope[] = DEFAULT_SCOPES, evenIfSignedUp = false): Promise<KeyInfo> {
    return this.database.transaction(async (manager) => {
      await insertNew(manager, Accounts, { name, signedUp: false, createdAt: new Date() });
      const [account] = await lockAccounts(manager, [name]);
      if (account?.closedAt)
        throw new Failure(
          'NAME_TAKEN',
          `The account "${name}" is closed, and its name is not given out again.`,
        );
      if (account?.signedUp && !evenIfSignedUp)
        throw new Failure(
          'NAME_TAKEN',
          `Somebody has signed up as "${name}", and would share this key's games. Choose another name, or add --signed-up.`,
        );
      return insertKey(manager, name, scopes);
    });
  }

  /** With `all`, every working key of its account goes too. */
  revoke(idOrKey: string, all = false): Promise<KeyInfo[]> {
    const isKey = idOrKey.startsWith(KEY_PREFIX);
    const where = isKey ? { hash: sha256(idOrKey) } : { id: idOrKey };
    return this.database.transaction(async (manager) => {
      const row = await manager.findOneBy(ApiKeys, where);
      if (!row) throw isKey ? new Failure('NOT_FOUND', 'There is no such key.') : noSuchKey(idOrKey);
      await lockAccounts(manager, [row.account]);
      const others = all ? await liveKeys(manager, row.account) : [];
      return revokeKeys(manager, row.account, [row, ...others]);
    });
  }
}

export function noSuchKey(id: string): Failure {
  return new Failure('NOT_FOUND', `There is no key with the id "${excerpt(id)}".`);
}
