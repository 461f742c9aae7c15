import type * as Own from './account-types';
import { Operations } from './operations';
import type * as In from './requests';
import { v1 } from './transport';

/** The operations on accounts and what they own. */
export class AccountOperations extends Operations {
  /** Go on with `withToken(key)`. */
  createAccount(request: { readonly name: string }, options?: In.WriteOptions): Promise<Own.CreatedAccount> {
    return this.post(v1`/accounts`, 'KEYED', request, options);
  }

  me(options?: In.CallOptions): Promise<Own.Me> {
    return this.get(v1`/me`, options);
  }
}
