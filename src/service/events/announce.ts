import type { Notice } from '../../storage/notices';
import type { Scheduler } from '../jobs/scheduler';
import { accountTopic, type Notifier } from '../log/notifier';

/** Most accounts have no webhook, so deliveries are looked for after many commits at once. */
const GATHER_MS = 25;

/** Wakes feeds and webhooks after a commit. Without it, they find the notices within a second all the same. */
export function announceNotices(
  { notifier, scheduler }: { notifier: Notifier; scheduler: Scheduler },
  notices: readonly Notice[],
): void {
  for (const { accounts } of notices)
    for (const account of accounts) notifier.announce(accountTopic(account));
  if (notices.length > 0) scheduler.wakeBy(Date.now() + GATHER_MS);
}
