import type { EntityManager } from 'typeorm';
import { canonicalJson, sha256 } from '../match/digest';
import { badField, Failure } from '../match/failure';
import { Creations, type CreationRow } from '../storage/entities';
import { insertNew } from '../storage/insert-new';
import type { Credential } from './accounts/credentials';
import type { Call } from './call';
import { isLoopback } from './settings';

/** A request to create something, under its idempotency key. */
export type Claim = Pick<CreationRow, 'account' | 'idempotencyKey' | 'fingerprint'>;

const SHORTEST_SHARED_KEY = 20;

/** Null without a key. `request` must name the operation as well as hold its input. */
export function claimOf(call: Call<never>, key: string | undefined, request: unknown): Claim | null {
  if (key === undefined) return null;
  requireHardToGuess(call, key);
  const fingerprint = sha256(canonicalJson(request));
  return { account: scopeOf(call.credential), idempotencyKey: key, fingerprint };
}

/** Requests with no credential share their keys, and a repeat gets secrets. Only this machine's programs are trusted. */
function requireHardToGuess({ credential, address, open }: Call<never>, key: string): void {
  if (credential.kind !== 'NONE' || (open && isLoopback(address)) || key.length >= SHORTEST_SHARED_KEY)
    return;
  throw badField(
    `needs ${SHORTEST_SHARED_KEY} characters without an API key, since whoever guesses it gets the credentials in the answer. Send a random UUID`,
    'idempotencyKey',
  );
}

/** Whose idempotency keys these are. A token has its own, since it may fork a game that others cannot read. */
function scopeOf(credential: Credential): string {
  if (credential.kind === 'KEY') return credential.account;
  return credential.kind === 'TOKEN' ? `:${credential.hash}` : '';
}

export function requireSameRequest(claim: Claim, earlier: Pick<Claim, 'fingerprint'>): void {
  if (earlier.fingerprint !== claim.fingerprint)
    throw new Failure('IDEMPOTENCY_MISMATCH', 'This idempotency key was used to create something else.');
}

/** The ids of what an earlier request with this key created, if there was one. */
export async function createdBefore(manager: EntityManager, claim: Claim | null): Promise<string[] | null> {
  if (!claim) return null;
  const { account, idempotencyKey } = claim;
  const earlier = await manager.findOneBy(Creations, { account, idempotencyKey });
  if (earlier) requireSameRequest(claim, earlier);
  return earlier?.ids ?? null;
}

/**
 * First in the transaction that creates `ids`. Gives null to go ahead, or else the ids that an earlier or rival request
 * with this key has created.
 */
export async function claimKey(
  manager: EntityManager,
  claim: Claim | null,
  ids: readonly string[],
): Promise<string[] | null> {
  if (!claim || (await insertNew(manager, Creations, { ...claim, ids: [...ids] }))) return null;
  return createdBefore(manager, claim);
}
