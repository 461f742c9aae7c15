import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { server, type Client, type Me, type Scope } from '../api';
import { read, write } from '../storage';

export interface Account {
  /** Null unless somebody is signed in. */
  readonly key: string | null;
  /** Null until the server has said whose key that is. */
  readonly me: Me | null;
  /** With the key, if there is one. */
  readonly client: Client;
  /** Rises whenever something has happened that concerns the account. */
  readonly news: number;
  readonly askToSignIn: (reason?: string) => void;
}

export const AccountContext = createContext<Account>({
  key: null,
  me: null,
  client: server,
  news: 0,
  askToSignIn: () => undefined,
});

export function useAccount(): Account {
  return useContext(AccountContext);
}

export function keptKey(): string | null {
  return read('key');
}

/** Signs all tabs in or, with null, out. */
export function keepKey(key: string | null): void {
  write('key', key);
}

export function may(me: Me | null, scope: Scope): boolean {
  return me?.scopes.includes(scope) ?? false;
}

/** A name as people type it, in the form that accounts have. */
export function accountName(typed: string): string {
  return typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
}
