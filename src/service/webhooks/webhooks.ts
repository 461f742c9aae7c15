import { randomUUID } from 'node:crypto';
import { LessThan, type EntityManager } from 'typeorm';
import { excerpt } from '../../kernel/problems';
import { badField, Failure } from '../../match/failure';
import { Deliveries, Webhooks, type DeliveryRow, type WebhookRow } from '../../storage/entities';
import { withoutBlocking } from '../../storage/without-blocking';
import { requireAccount, requireKey } from '../accounts/credentials';
import { lockCaller } from '../accounts/quotas';
import { isUuid } from '../log/game-cache';
import type { Page } from '../games/read';
import type { Call } from '../call';
import { requireCursor } from '../paging';
import { isPlainlyPrivate } from './post';
import { newSecret, rotated, unexpired } from './secrets';

const MOST_WEBHOOKS = 20;

/** The secret is only in the answer that makes it. */
type ShownWebhook = ReturnType<typeof show> & { readonly secret?: string };

function show({ id, url, events, tag, createdAt, disabledAt, oldSecrets }: WebhookRow) {
  return {
    id,
    url,
    events,
    tag,
    createdAt: createdAt.toISOString(),
    disabledAt: disabledAt?.toISOString() ?? null,
    oldSecretExpiresAt: unexpired(oldSecrets).at(-1)?.expiresAt ?? null,
  };
}

export async function createWebhook(
  { service, credential }: Call<'database' | 'settings'>,
  { url, events, tag }: { url: string; events: readonly string[]; tag?: string },
): Promise<ShownWebhook> {
  const caller = requireKey(credential, 'PLAY', 'ORGANISE');
  const { account } = caller;
  const target = URL.canParse(url) ? new URL(url) : null;
  if (!target || !/^https?:$/.test(target.protocol)) throw badField('must be an http or https URL', 'url');
  if (!service.settings.webhooksAllowPrivate && isPlainlyPrivate(target)) {
    throw badField('is a private, loopback or link-local address, which this server does not call', 'url');
  }
  const secret = newSecret();
  const row = {
    id: randomUUID(),
    account,
    url: target.href,
    secret,
    events: [...new Set(events)],
    tag: tag ?? null,
    oldSecrets: [],
    disabledAt: null,
    throttledUntil: null,
    createdAt: new Date(),
  };
  await withoutBlocking(service.database, async (manager) => {
    await lockCaller(manager, caller);
    if ((await manager.countBy(Webhooks, { account })) >= MOST_WEBHOOKS) {
      throw new Failure('BAD_REQUEST', `An account may have ${MOST_WEBHOOKS} webhooks. Delete one first.`);
    }
    await manager.insert(Webhooks, row);
  });
  return { ...show(row), secret };
}

export async function listWebhooks({ service, credential }: Call<'database'>): Promise<ShownWebhook[]> {
  const where = { account: requireAccount(credential) };
  return (
    await service.database.run((manager) => manager.find(Webhooks, { where, order: { createdAt: 'ASC' } }))
  ).map(show);
}

/** Another account's webhook does not exist for this one. `use` has it locked. */
function withOwnWebhook<T>(
  { service, credential }: Call<'database'>,
  id: string,
  use: (row: WebhookRow, manager: EntityManager) => T | Promise<T>,
): Promise<T> {
  const where = { id, account: requireAccount(credential) };
  return service.database.transaction(async (manager) => {
    const row =
      isUuid(id) && (await manager.findOne(Webhooks, { where, lock: { mode: 'for_no_key_update' } }));
    if (!row) throw new Failure('NOT_FOUND', `There is no webhook "${excerpt(id)}".`);
    return use(row, manager);
  });
}

const changeOwnWebhook: typeof withOwnWebhook = (call, id, use) => {
  requireAccount(call.credential, 'PLAY', 'ORGANISE');
  return withOwnWebhook(call, id, use);
};

export function findWebhook(call: Call<'database'>, id: string): Promise<ShownWebhook> {
  return withOwnWebhook(call, id, show);
}

export function deleteWebhook(call: Call<'database'>, id: string): Promise<ShownWebhook> {
  return changeOwnWebhook(call, id, async (row, manager) => {
    await manager.delete(Webhooks, { id });
    return show(row);
  });
}

export function rotateWebhookSecret(call: Call<'database'>, id: string): Promise<ShownWebhook> {
  return changeOwnWebhook(call, id, async (row, manager) => {
    const secrets = rotated(row);
    await manager.update(Webhooks, { id }, secrets);
    return { ...show({ ...row, ...secrets }), secret: secrets.secret };
  });
}

export function enableWebhook(call: Call<'database'>, id: string): Promise<ShownWebhook> {
  return changeOwnWebhook(call, id, async (row, manager) => {
    const cleared = { disabledAt: null, throttledUntil: null };
    await manager.update(Webhooks, { id }, cleared);
    return show({ ...row, ...cleared });
  });
}

function showDelivery(row: DeliveryRow, { throttledUntil }: WebhookRow) {
  const { id, type, gameId, version, status, attempts, dueAt } = row;
  const next = dueAt && throttledUntil && throttledUntil > dueAt ? throttledUntil : dueAt;
  const entry = { gameId: gameId ?? '', version: version ?? -1 };
  return { id, type, ...entry, status, attempts, nextAttemptAt: next?.toISOString() ?? null };
}

export async function webhookDeliveries(
  call: Call<'database'>,
  webhookId: string,
  cursor: string | undefined,
  limit: number,
): Promise<Page<ReturnType<typeof showDelivery>>> {
  const webhook = await withOwnWebhook(call, webhookId, (row) => row);
  requireCursor(cursor, /^\d{1,18}$/);
  const where = { webhookId, ...(cursor !== undefined && { seq: LessThan(cursor) }) };
  const found = await call.service.database.run((manager) =>
    manager.find(Deliveries, { where, order: { seq: 'DESC' }, take: limit + 1 }),
  );
  const page = found.slice(0, limit);
  return {
    items: page.map((row) => showDelivery(row, webhook)),
    nextCursor: found.length > limit ? String(page.at(-1)?.seq) : null,
  };
}
