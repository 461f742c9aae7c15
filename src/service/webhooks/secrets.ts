import { randomBytes } from 'node:crypto';
import { Failure } from '../../match/failure';
import type { OldSecret, WebhookRow } from '../../storage/entities';

type Secrets = Pick<WebhookRow, 'secret' | 'oldSecrets'>;

/** How long a secret still signs after it is replaced. */
const OVERLAP_MS = 24 * 60 * 60_000;
const MOST_OLD_SECRETS = 10;

export function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

export function unexpired(secrets: readonly OldSecret[]): OldSecret[] {
  return secrets.filter(({ expiresAt }) => Date.parse(expiresAt) > Date.now());
}

/** Each old secret gets its full time, so repeating a rotation whose answer was lost does not lock the receiver out. */
export function rotated({ secret, oldSecrets }: Secrets): Secrets {
  const kept = unexpired(oldSecrets);
  const [oldest] = kept;
  if (oldest && kept.length >= MOST_OLD_SECRETS) {
    throw new Failure('RATE_LIMITED', `A webhook's secret may be rotated ${MOST_OLD_SECRETS} times a day.`, {
      retryAfter: Math.ceil((Date.parse(oldest.expiresAt) - Date.now()) / 1000),
    });
  }
  const expiresAt = new Date(Date.now() + OVERLAP_MS).toISOString();
  return { secret: newSecret(), oldSecrets: [...kept, { secret, expiresAt }] };
}
