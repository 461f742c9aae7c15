import { createHmac, randomBytes } from 'node:crypto';
import { LessThan, type EntityManager } from 'typeorm';
import { sha256 } from '../../match/digest';
import { ApiKeys, KeyRetries } from '../../storage/entities';
import { insertNew } from '../../storage/insert-new';
import { requireSameRequest, type Claim } from '../idempotency';
import { infoOf, keyOf, type NewKey } from './api-keys';

const RETRY_MS = 10 * 60_000;

/**
 * Runs `create` unless this is a retry, which gets the first answer's key. That key is derived from the idempotency key
 * and a stored salt, so the database alone never gives it away.
 */
export async function keyOnce(
  manager: EntityManager,
  claim: Claim | null,
  account: string,
  create: (key?: string) => Promise<NewKey>,
): Promise<NewKey> {
  if (!claim) return create();
  const { idempotencyKey, fingerprint } = claim;
  const derive = (salt: string): string => keyOf(createHmac('sha256', salt).update(idempotencyKey).digest());
  const hash = sha256(`${claim.account} ${idempotencyKey}`);
  const salt = randomBytes(32).toString('hex');
  const expiresAt = new Date(Date.now() + RETRY_MS);
  await manager.delete(KeyRetries, { hash, expiresAt: LessThan(new Date()) });
  if (await insertNew(manager, KeyRetries, { hash, account, fingerprint, salt, expiresAt }))
    return create(derive(salt));

  const earlier = await manager.findOneBy(KeyRetries, { hash });
  // A revocation has just removed it.
  if (!earlier) return create();
  requireSameRequest(claim, earlier);
  const key = derive(earlier.salt);
  return { ...infoOf(await manager.findOneByOrFail(ApiKeys, { hash: sha256(key) })), key };
}
