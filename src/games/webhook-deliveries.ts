import { Webhook } from 'standardwebhooks';
import { claimDeliveries, recordAttempt, type Attempt, type DueDelivery } from '../storage/jobs';
import type { Shift } from './scheduler';
import type { Service } from './service';
import { post, POST_TIMEOUT_MS } from './webhook-post';

/** With the waits below, about a day of trying. */
const MOST_ATTEMPTS = 36;
const LONGEST_WAIT_MS = 60 * 60_000;

export function deliveryShift(service: Service): Shift {
  return {
    work: 'WEBHOOK',
    room: 64,
    async claim(now, count) {
      const claimed = await claimDeliveries(service.database, { now, count, forMs: 2 * POST_TIMEOUT_MS });
      return claimed.map((delivery) => () => deliver(service, delivery));
    },
  };
}

async function deliver({ database, settings, metrics }: Service, delivery: DueDelivery): Promise<void> {
  const attempt = await send(delivery, settings.webhooksAllowPrivate);
  const delivered = attempt.error === null;
  const again = !delivered && delivery.attemptsMade + 1 < MOST_ATTEMPTS;
  const wait = Math.min(LONGEST_WAIT_MS, 1000 * 2 ** delivery.attemptsMade);
  const status = delivered ? 'DELIVERED' : again ? 'PENDING' : 'FAILED';
  metrics.deliveries.inc({ outcome: delivered ? 'delivered' : 'failed' });
  await recordAttempt(database, delivery, attempt, {
    status,
    dueAt: again ? new Date(Date.now() + wait) : null,
  });
}

async function send({ id, url, secret, payload }: DueDelivery, allowPrivate: boolean): Promise<Attempt> {
  const now = new Date();
  const at = now.toISOString();
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'turnkeeper',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Webhook(secret).sign(id, now, payload),
  };
  try {
    const status = await post(new URL(url), headers, payload, allowPrivate);
    return { at, status, error: status >= 200 && status < 300 ? null : `The answer was ${status}.` };
  } catch (error) {
    const cause = error instanceof Error && error.message ? error.message : 'The connection failed.';
    return { at, status: null, error: cause.replace(/\p{Cc}/gu, ' ').slice(0, 200) };
  }
}
