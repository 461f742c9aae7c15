import type { EntityManager } from 'typeorm';
import { Challenges, type ChallengeRow, type ChallengeStatus } from '../../storage/entities';
import { storeNotices, type Notice } from '../../storage/notices';
import { withoutBlocking } from '../../storage/without-blocking';
import type { Parts } from '../call';
import { announceNotices } from '../events/announce';
import { notice } from '../events/kinds';
import { publishInserted, type Inserted, type StoreParts } from '../games/store-games';

export type ChallengeParts = StoreParts | 'notifier' | 'scheduler';

/** No account has this name. Like an account's topic, it is also woken by the notifier's poll. */
export const LOBBY_TOPIC = '@*';

/** A transaction, with the events that are to commit with it and the games that it starts. */
export interface Change {
  readonly manager: EntityManager;
  readonly notices: Notice[];
  readonly games: Inserted[];
}

export async function changeChallenges<T>(
  service: Parts<ChallengeParts>,
  work: (change: Change) => Promise<T>,
): Promise<T> {
  const { change, result } = await withoutBlocking(service.database, async (manager) => {
    const change: Change = { manager, notices: [], games: [] };
    const result = await work(change);
    await storeNotices(manager, change.notices);
    return { change, result };
  });
  for (const game of change.games) publishInserted(service, game);
  announceNotices(service, change.notices);
  service.notifier.announce(LOBBY_TOPIC);
  return result;
}

export function partiesOf({ accepted, invited }: ChallengeRow): string[] {
  return [...accepted, ...invited];
}

export function tell(
  { notices }: Change,
  row: ChallengeRow,
  what: 'created' | 'accepted' | 'declined' | 'cancelled' | 'expired',
): void {
  const about = { challengeId: row.id, challenger: row.challenger };
  notices.push(
    what === 'accepted'
      ? notice('challenge.accepted', partiesOf(row), { ...about, gameId: row.gameId })
      : notice(`challenge.${what}`, partiesOf(row), about),
  );
}

export async function update(
  { manager }: Change,
  row: ChallengeRow,
  fields: Partial<Pick<ChallengeRow, 'accepted' | 'openSeats' | 'status' | 'gameId' | 'closedAt'>>,
): Promise<ChallengeRow> {
  await manager.update(Challenges, { id: row.id }, fields);
  return { ...row, ...fields };
}

const ENDINGS = { DECLINED: 'declined', CANCELLED: 'cancelled', EXPIRED: 'expired' } as const;

/** Closes an open challenge without a game. */
export function end(change: Change, row: ChallengeRow, status: keyof typeof ENDINGS): Promise<ChallengeRow> {
  tell(change, row, ENDINGS[status]);
  return update(change, row, { status, closedAt: new Date() });
}

/** One whose time is up has expired, whether or not its job has run. */
export function statusOf({ status, expiresAt }: ChallengeRow): ChallengeStatus {
  return status === 'OPEN' && expiresAt.getTime() <= Date.now() ? 'EXPIRED' : status;
}
