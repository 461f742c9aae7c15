import { Webhook } from 'standardwebhooks';
import {
  claimDeliveries,
  disableWebhook,
  recordAttempt,
  SLOTS,
  throttleWebhook,
  type DueDelivery,
} from '../../storage/deliveries';
import type { Parts } from '../call';
import type { JobQueue } from '../jobs/scheduler';
import { post, POST_TIMEOUT_MS } from './post';
import { waitsAfter, type Reply } from './retries';
import { unexpired } from './secrets';

type Uses = Parts<'database' | 'metrics' | 'settings'>;

const LEASE_MS = POST_TIMEOUT_MS + 5000;
const GONE = 410;

export function deliveryQueue(parts: Uses): JobQueue {
  const underWay = new Set<DueDelivery>();
  return {
    kind: 'WEBHOOK',
    concurrency: SLOTS.all,
    holdsBack: true,
    async claim(now, count) {
      const lease = { now, count, forMs: LEASE_MS };
      const claimed = await claimDeliveries(parts.database.lane('jobs'), lease, [...underWay]);
      return claimed.map((delivery) => () => {
        underWay.add(delivery);
        return deliver(parts, delivery).finally(() => underWay.delete(delivery));
      });
    },
  };
}

async function deliver({ database: all, settings, metrics }: Uses, delivery: DueDelivery): Promise<void> {
  const database = all.lane('background');
  const { webhookId, disabledAt } = delivery;
  // Its move committed just as the webhook was disabled.
  if (disabledAt) return disableWebhook(database, webhookId, disabledAt);

  const sentAt = new Date();
  const { reply, error } = await send(delivery, sentAt, settings.webhooksAllowPrivate);
  const attempt = { at: sentAt.toISOString(), status: reply?.status ?? null, error };
  metrics.deliveries.inc({ outcome: error === null ? 'delivered' : 'failed' });
  if (error === null) return recordAttempt(database, delivery, attempt, { status: 'DELIVERED', dueAt: null });
  if (reply?.status === GONE) {
    await recordAttempt(database, delivery, attempt, { status: 'FAILED', dueAt: null });
    return disableWebhook(database, webhookId, new Date());
  }

  const now = Date.now();
  const { retryMs, throttleMs } = waitsAfter(reply, delivery.attemptsMade + 1, now);
  if (throttleMs > 0) await throttleWebhook(database, webhookId, new Date(now + throttleMs));
  const dueAt = retryMs === null ? null : new Date(now + retryMs);
  await recordAttempt(database, delivery, attempt, { status: dueAt ? 'PENDING' : 'FAILED', dueAt });
}

/** The error is null if the message was delivered. */
async function send(
  { id, url, secret, oldSecrets, payload }: DueDelivery,
  now: Date,
  allowPrivate: boolean,
): Promise<{ reply: Reply | null; error: string | null }> {
  const secrets = [secret, ...unexpired(oldSecrets).map((old) => old.secret)];
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'turnkeeper',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': secrets.map((each) => new Webhook(each).sign(id, now, payload)).join(' '),
  };
  try {
    const reply = await post(new URL(url), headers, payload, allowPrivate);
    return {
      reply,
      error: reply.status >= 200 && reply.status < 300 ? null : `The answer was ${reply.status}.`,
    };
  } catch (error) {
    const cause = error instanceof Error && error.message ? error.message : 'The connection failed.';
    return { reply: null, error: cause.replace(/\p{Cc}/gu, ' ').slice(0, 200) };
  }
}
