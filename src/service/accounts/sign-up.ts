import { Failure } from '../../match/failure';
import { botSchema } from '../../match/setup';
import { Accounts } from '../../storage/account-entities';
import { insertNew } from '../../storage/insert-new';
import { withoutBlocking } from '../../storage/without-blocking';
import type { Call } from '../call';
import { claimOf } from '../idempotency';
import { DEFAULT_SCOPES, insertKey, type NewKey } from './api-keys';
import { hasScope } from './credentials';
import { keyOnce } from './key-retries';

/** Standings and ratings show a built-in bot under its name. */
const RESERVED = botSchema.options.map((bot) => bot.toLowerCase());

export function createAccount(
  call: Call<'database' | 'settings'>,
  name: string,
  idempotencyKey?: string,
): Promise<NewKey> {
  const { service, credential, open } = call;
  if (!service.settings.signUp && !hasScope(credential, 'ADMIN')) {
    throw new Failure(
      credential.kind === 'NONE' ? 'UNAUTHENTICATED' : 'FORBIDDEN',
      'Sign-up is closed, so this needs a key with the ADMIN scope. TURNKEEPER_SIGN_UP=open lets anybody sign up.',
    );
  }
  const claim = claimOf(call, idempotencyKey, ['account', name]);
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
