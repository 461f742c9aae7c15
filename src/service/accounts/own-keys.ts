import { known } from '../../kernel/schema';
import { Failure } from '../../match/failure';
import { ApiKeys, type ApiKeyRow, type Scope } from '../../storage/entities';
import { withoutBlocking } from '../../storage/without-blocking';
import type { Call } from '../call';
import { claimOf } from '../idempotency';
import { infoOf, insertKey, liveKeys, noSuchKey, revokeKeys, type KeyInfo, type NewKey } from './api-keys';
import { requireKey, type KeyCredential } from './credentials';
import { keyOnce } from './key-retries';
import { lockCaller, overQuota } from './quotas';

const MOST_KEYS = 100;

/** Every key reads, so READ is beyond none. */
function requireCovered({ scopes: own }: KeyCredential, scopes: readonly Scope[], purpose: string): void {
  const beyond = scopes.find((scope) => scope !== 'READ' && !own.includes(scope));
  if (beyond) throw new Failure('FORBIDDEN', `This key lacks the ${beyond} scope, so it cannot ${purpose}.`);
}

/** A key that was lent to another program must not be able to lock its account out. */
export function requireMayRevoke(caller: KeyCredential, { hash, scopes }: ApiKeyRow): void {
  if (hash === caller.hash) return;
  requireKey(caller, 'PLAY', 'ORGANISE', 'ADMIN');
  requireCovered(caller, scopes, 'revoke a key that has it');
}

export async function listKeys({ service, credential }: Call<'database'>): Promise<KeyInfo[]> {
  const { account } = requireKey(credential);
  return (await service.database.run((manager) => liveKeys(manager, account))).map(infoOf);
}

export function createKey(
  call: Call<'database'>,
  wanted: readonly Scope[] | undefined,
  idempotencyKey?: string,
): Promise<NewKey> {
  const caller = requireKey(call.credential);
  const { account } = caller;
  const scopes = wanted ?? caller.scopes;
  requireCovered(caller, scopes, 'make a key that has it');
  const claim = claimOf(call, idempotencyKey, ['key', scopes]);
  return withoutBlocking(call.service.database, async (manager) => {
    await lockCaller(manager, caller);
    return keyOnce(manager, claim, account, async (key) => {
      if ((await liveKeys(manager, account)).length >= MOST_KEYS)
        throw overQuota(MOST_KEYS, 'keys', 'Revoke one');
      return insertKey(manager, account, scopes, key);
    });
  });
}

export function revokeKey({ service, credential }: Call<'database'>, id: string): Promise<KeyInfo> {
  const caller = requireKey(credential);
  return withoutBlocking(service.database, async (manager) => {
    await lockCaller(manager, caller);
    const key = /^\w+$/.test(id) && (await manager.findOneBy(ApiKeys, { id, account: caller.account }));
    if (!key) throw noSuchKey(id);
    requireMayRevoke(caller, key);
    const [revoked] = await revokeKeys(manager, caller.account, [key]);
    return known(revoked, 'key');
  });
}

/** In one step, since whoever has a leaked key can make others faster than they can be revoked one by one. */
export function revokeOtherKeys({ service, credential }: Call<'database'>): Promise<KeyInfo[]> {
  const caller = requireKey(credential, 'PLAY', 'ORGANISE', 'ADMIN');
  return withoutBlocking(service.database, async (manager) => {
    await lockCaller(manager, caller);
    const others = (await liveKeys(manager, caller.account)).filter(({ hash }) => hash !== caller.hash);
    for (const key of others) requireMayRevoke(caller, key);
    return revokeKeys(manager, caller.account, others);
  });
}
