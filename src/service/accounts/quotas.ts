import { IsNull, type EntityManager } from 'typeorm';
import { Failure } from '../../match/failure';
import { IS_PARTY, openChallenges } from '../../storage/challenges';
import { ApiKeys, Games } from '../../storage/entities';
import type { Settings } from '../settings';
import { lockAccounts } from './api-keys';
import { notValid, type KeyCredential } from './credentials';

/**
 * Lets one account's changes through one at a time, so that a quota holds under races, and nothing is made by a key
 * that has just been revoked. `others` are accounts to lock with it.
 */
export async function lockCaller(
  manager: EntityManager,
  { account, hash }: KeyCredential,
  others: readonly string[] = [],
): Promise<void> {
  await lockAccounts(manager, [account, ...others]);
  if (!(await manager.existsBy(ApiKeys, { hash, revokedAt: IsNull() }))) throw notValid();
}

export function overQuota(most: number, things: string, remedy: string): Failure {
  return new Failure('QUOTA_EXCEEDED', `An account may have ${most} ${things}. ${remedy} first.`);
}

/**
 * For a caller that is locked. A seat taken in an open challenge counts as a game, so a challenge can always start. A
 * game in which a stranger seated the account does not, or anybody could use its quota up.
 */
export async function requireRoomForGames(
  manager: EntityManager,
  { quotas }: Settings,
  { account, signedUp }: KeyCredential,
  more: number,
): Promise<void> {
  if (!signedUp) return;
  // First, so that a challenge which starts meanwhile is not missed by both counts.
  const promised = await openChallenges(manager)
    .andWhere(`${IS_PARTY} AND :account = ANY(c.accepted)`, { account })
    .getCount();
  const running = await manager
    .createQueryBuilder(Games, 'g')
    .where('g.outcome IS NULL AND g.tournamentId IS NULL')
    .andWhere('(g.owner = :account OR g.challengeId IS NOT NULL AND g.agreed @> ARRAY[:account]::text[])', {
      account,
    })
    .getCount();
  if (promised + running + more > quotas.games)
    throw overQuota(quotas.games, 'running games, counting its open challenges', 'End one');
}
