import type { EntityManager } from 'typeorm';
import { storeNotices, type Notice } from '../../storage/notices';
import { accountTopic, type Notifier } from '../log/notifier';

/** Most accounts have no webhook, so deliveries are looked for after many commits at once. */
const GATHER_MS = 25;

/** The way into accounts' feeds and webhooks, for whatever does not commit with a log entry. */
export class Outbox {
  constructor(
    private readonly notifier: Pick<Notifier, 'announce'>,
    private readonly scheduler: { wakeBy(time: number): void },
  ) {}

  /** In the transaction that makes them true. */
  store(manager: EntityManager, notices: readonly Notice[]): Promise<void> {
    return storeNotices(manager, notices);
  }

  /** After the commit. Without it, they are found within a second all the same. */
  announce(notices: readonly Notice[]): void {
    for (const { accounts } of notices)
      for (const account of accounts) this.notifier.announce(accountTopic(account));
    if (notices.length > 0) this.scheduler.wakeBy(Date.now() + GATHER_MS);
  }
}
