import { randomBytes, randomUUID } from 'node:crypto';
import { excerpt } from '../kernel/problems';
import { badField, Failure } from '../records/failure';
import { Webhooks, type WebhookRow } from '../storage/entities';
import { listDeliveries, type Delivery } from '../storage/jobs';
import { requireAccount } from './credentials';
import { isUuid } from './hot-games';
import type { Page } from './reading';
import type { Call } from './service';
import { isPlainlyPrivate } from './webhook-post';

const MOST_WEBHOOKS = 20;

export interface ShownWebhook extends Pick<WebhookRow, 'id' | 'url' | 'events' | 'tag'> {
  readonly createdAt: string;
  /** Only in the answer that creates it. */
  readonly secret?: string;
}

function show({ id, url, events, tag, createdAt }: WebhookRow): ShownWebhook {
  return { id, url, events, tag, createdAt: createdAt.toISOString() };
}

export async function createWebhook(
  { service, credential }: Call,
  { url, events, tag }: { url: string; events: readonly string[]; tag?: string },
): Promise<ShownWebhook> {
  const account = requireAccount(credential);
  const target = URL.canParse(url) ? new URL(url) : null;
  if (!target || !/^https?:$/.test(target.protocol)) throw badField('must be an http or https URL', 'url');
  if (!service.settings.webhooksAllowPrivate && isPlainlyPrivate(target)) {
    throw badField('is a private, loopback or link-local address, which this server does not call', 'url');
  }
  const secret = `whsec_${randomBytes(32).toString('base64')}`;
  const row = {
    id: randomUUID(),
    account,
    url: target.href,
    secret,
    events: [...new Set(events)],
    tag: tag ?? null,
    createdAt: new Date(),
  };
  await service.database.run(async (manager) => {
    if ((await manager.countBy(Webhooks, { account })) >= MOST_WEBHOOKS) {
      throw new Failure('BAD_REQUEST', `An account may have ${MOST_WEBHOOKS} webhooks. Delete one first.`);
    }
    await manager.insert(Webhooks, row);
  });
  return { ...show(row), secret };
}

export async function listWebhooks({ service, credential }: Call): Promise<ShownWebhook[]> {
  const where = { account: requireAccount(credential) };
  return (
    await service.database.run((manager) => manager.find(Webhooks, { where, order: { createdAt: 'ASC' } }))
  ).map(show);
}

/** Another account's webhook does not exist for this one. */
export async function findWebhook({ service, credential }: Call, id: string): Promise<ShownWebhook> {
  const account = requireAccount(credential);
  const row =
    isUuid(id) && (await service.database.run((manager) => manager.findOneBy(Webhooks, { id, account })));
  if (!row) throw new Failure('NOT_FOUND', `There is no webhook "${excerpt(id)}".`);
  return show(row);
}

export async function deleteWebhook(call: Call, id: string): Promise<ShownWebhook> {
  const webhook = await findWebhook(call, id);
  await call.service.database.run((manager) => manager.delete(Webhooks, { id }));
  return webhook;
}

export async function webhookDeliveries(
  call: Call,
  id: string,
  cursor: string | undefined,
  limit: number,
): Promise<Page<Omit<Delivery, 'seq'>>> {
  await findWebhook(call, id);
  if (cursor !== undefined && !/^\d{1,18}$/.test(cursor))
    throw badField('is not a cursor of this list', 'cursor');
  const found = await listDeliveries(call.service.database, id, cursor ?? null, limit + 1);
  const page = found.slice(0, limit);
  return {
    items: page.map(({ seq, ...delivery }) => delivery),
    nextCursor: found.length > limit ? (page.at(-1)?.seq ?? null) : null,
  };
}
