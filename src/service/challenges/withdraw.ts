import { LessThanOrEqual } from 'typeorm';
import { Failure } from '../../match/failure';
import { Challenges, type ChallengeRow } from '../../storage/entities';
import { IS_PARTY, openChallenges } from '../../storage/challenges';
import { hasScope, requireAccount } from '../accounts/credentials';
import type { Call, Parts } from '../call';
import { requireOpen } from './accept';
import { changeChallenges, end, partiesOf, update, type ChallengeParts, type Change } from './changes';
import { loadChallenge, requireVisible, showChallenge, type ShownChallenge } from './read';

// The ways in which a challenge comes to no game.

const EXPIRED_TOGETHER = 100;

/** An invited account's refusal ends it. One that took an open seat only frees that seat. */
function withdraw(change: Change, row: ChallengeRow, account: string): Promise<ChallengeRow> {
  if (account === row.challenger) return end(change, row, 'CANCELLED');
  if (row.invited.includes(account)) return end(change, row, 'DECLINED');
  const accepted = row.accepted.filter((other) => other !== account);
  return update(change, row, { accepted, openSeats: row.openSeats + 1 });
}

async function withLocked(
  { service, credential }: Call<ChallengeParts>,
  id: string,
  work: (change: Change, row: ChallengeRow) => Promise<ChallengeRow>,
): Promise<ShownChallenge> {
  const changed = await changeChallenges(service, async (change) =>
    work(change, requireVisible(await loadChallenge(change.manager, id, true), credential)),
  );
  return showChallenge(changed);
}

export function declineChallenge(call: Call<ChallengeParts>, id: string): Promise<ShownChallenge> {
  const account = requireAccount(call.credential, 'PLAY');
  return withLocked(call, id, async (change, row) => {
    if (account === row.challenger || !partiesOf(row).includes(account))
      throw new Failure('FORBIDDEN', 'Only an account that was invited, or has accepted, may decline.');
    if (row.status === 'DECLINED') return row;
    requireOpen(row);
    return withdraw(change, row, account);
  });
}

export function cancelChallenge(call: Call<ChallengeParts>, id: string): Promise<ShownChallenge> {
  const account = requireAccount(call.credential, 'PLAY', 'ADMIN');
  return withLocked(call, id, async (change, row) => {
    if (account !== row.challenger && !hasScope(call.credential, 'ADMIN'))
      throw new Failure('FORBIDDEN', 'Only the challenger, or an ADMIN, may cancel a challenge.');
    if (row.status === 'CANCELLED') return row;
    requireOpen(row);
    return end(change, row, 'CANCELLED');
  });
}

/** For an account that is being closed. */
export async function withdrawFromAll(change: Change, account: string): Promise<void> {
  const open = openChallenges(change.manager).andWhere(IS_PARTY, { account }).setLock('for_no_key_update');
  for (const row of await open.getMany()) await withdraw(change, row, account);
  await change.manager.delete(Challenges, { challenger: account });
}

export function expireChallenges(service: Parts<ChallengeParts>): Promise<void> {
  return changeChallenges(service, async (change) => {
    const due = await change.manager.find(Challenges, {
      where: { status: 'OPEN', expiresAt: LessThanOrEqual(new Date()) },
      take: EXPIRED_TOGETHER,
      lock: { mode: 'for_no_key_update' },
    });
    for (const row of due) await end(change, row, 'EXPIRED');
  });
}
