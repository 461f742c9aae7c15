import { Accounts, SavedScenarios, Webhooks } from '../../storage/entities';
import type { Call } from '../call';
import { changeChallenges, type ChallengeParts } from '../challenges/changes';
import { withdrawFromAll } from '../challenges/withdraw';
import { liveKeys, revokeKeys } from './api-keys';
import { requireKey, type KeyCredential } from './credentials';
import { requireMayRevoke } from './own-keys';
import { lockCaller } from './quotas';

/** Its games and ratings stay, since they are its opponents' too. */
export function closeAccount({ service, credential }: Call<ChallengeParts>): Promise<KeyCredential> {
  const caller = requireKey(credential, 'PLAY', 'ORGANISE', 'ADMIN');
  const { account } = caller;
  return changeChallenges(service, async (change) => {
    const { manager } = change;
    await lockCaller(manager, caller);
    const keys = await liveKeys(manager, account);
    for (const key of keys) requireMayRevoke(caller, key);
    await revokeKeys(manager, account, keys);
    await manager.delete(Webhooks, { account });
    await manager.delete(SavedScenarios, { account });
    await withdrawFromAll(change, account);
    await manager.update(Accounts, { name: account }, { closedAt: new Date() });
    return caller;
  });
}
