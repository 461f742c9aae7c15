export type Scope = 'READ' | 'PLAY' | 'ORGANISE' | 'ADMIN';

export interface Me {
  readonly name: string;
  /** Those of the caller's key. */
  readonly scopes: readonly Scope[];
}

export interface CreatedAccount {
  readonly account: { readonly name: string };
  readonly key: string;
}
