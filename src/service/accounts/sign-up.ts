import { Failure } from '../../match/failure';
import { botSchema } from '../../match/setup';
import { Accounts } from '../../storage/entities';
import { insertNew } from '../../storage/insert-new';
import { withoutBlocking } from '../../storage/without-blocking';
import type { Call } from '../call';
import { claimOf } from '../idempotency';
import { DEFAULT_SCOPES, insertKey, type NewKey } from './api-keys';
import { hasScope } from './credentials';
import { keyOnce } from './key-retries';
import { networkOf } from './rate-limiter';

/** Standings and ratings show a built-in bot under its name. */
const RESERVED = botSchema.options.map((bot) => bot.toLowerCase());

const SIGN_UPS = { most: 60, windowMs: 60 * 60_000, unit: 'sign-ups an hour from one address' };

export async function createAccount(
  call: Call<'database' | 'rateLimiter' | 'settings'>,
  name: string,
  idempotencyKey?: string,
): Promise<NewKey> {
  const { service, credential, open } = call;
  const isAdmin = hasScope(credential, 'ADMIN');
  if (!(service.settings.signUp ?? open) && !isAdmin) {
    throw new Failure(
      credential.kind === 'NONE' ? 'UNAUTHENTICATED' : 'FORBIDDEN',
      'Sign-up is closed, so this needs a key with the ADMIN scope. TURNKEEPER_SIGN_UP=open lets anybody sign up.',
    );
  }
  // An account's keys share their idempotency keys, and a weaker one must not get the answer to an ADMIN's request.
  const claim = claimOf(call, idempotencyKey, ['account', name, isAdmin]);
  if (!isAdmin && !call.local)
    await service.rateLimiter.spend(`sign-up:${networkOf(call.address)}`, SIGN_UPS);
  return withoutBlocking(service.database, (manager) =>
    keyOnce(manager, claim, name, async (key) => {
      const isTaken =
        RESERVED.includes(name) ||
        !(await insertNew(manager, Accounts, { name, signedUp: true, createdAt: new Date() }));
      if (isTaken) throw new Failure('NAME_TAKEN', `The name "${name}" is taken.`);
      return insertKey(manager, name, open ? DEFAULT_SCOPES : ['READ', 'PLAY'], key);
    }),
  );
}
