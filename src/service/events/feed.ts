import { isRecord } from '../../kernel/problems';
import { badField, Failure } from '../../match/failure';
import { EVENTS_KEPT_DAYS, type StoredAccountEvent } from '../../storage/event-feeds';
import { requireAccount } from '../accounts/credentials';
import type { Call } from '../call';
import type { Following, OpenStream } from '../following';
import { wakeUps } from '../games/wait';
import { accountTopic } from '../log/notifier';

type Uses = 'fanOut' | 'feeds' | 'keys' | 'notifier';

export type AccountEvent = ReturnType<typeof eventOf>;

const PAGE = 100;
const parsePayload: (payload: string) => { type: string; timestamp: string; data: unknown } = JSON.parse;

function eventOf({ position, payload }: StoredAccountEvent) {
  const { type, timestamp, data: sent } = parsePayload(payload);
  const data = isRecord(sent) ? sent : {};
  const idOf = (value: unknown): string | null => (typeof value === 'string' ? value : null);
  return {
    cursor: String(position),
    type,
    timestamp,
    gameId: idOf(data.gameId),
    challengeId: idOf(data.challengeId),
    tournamentId: idOf(data.tournamentId),
    data,
  };
}

/** For a caller that knows that there are events after this position. */
async function pageAfter(
  { service }: Call<'feeds'>,
  account: string,
  after: number,
  most: number,
): Promise<StoredAccountEvent[]> {
  const page = await service.feeds.page(account, after, most);
  if (page[0]?.position === after + 1) return page;
  throw new Failure(
    'CURSOR_EXPIRED',
    `Events are kept for ${EVENTS_KEPT_DAYS} days, and some after the cursor "${after}" are gone. Get a new one from myCursor (GET /v1/me/cursor), and then read your games and challenges again.`,
  );
}

async function* eventsAfter(call: Call<Uses>, account: string, from: number): Following<AccountEvent> {
  const { fanOut, feeds } = call.service;
  let after = from;
  for await (const watcher of wakeUps(call, accountTopic(account))) {
    const end = await feeds.end(account);
    for (const event of after < end ? await pageAfter(call, account, after, PAGE) : []) {
      await fanOut.turn(call);
      yield eventOf(event);
      after = event.position;
    }
    if (after < end) watcher.wake();
  }
  return 'CUT';
}

/** The caller's events after a cursor or, without one, all that are kept. It never ends by itself. */
export async function followMyEvents(
  call: Call<Uses>,
  cursor: string | undefined,
): Promise<OpenStream<AccountEvent>> {
  const { feeds } = call.service;
  const account = requireAccount(call.credential);
  const end = await feeds.end(account);
  if (cursor === undefined) {
    const [oldest] = await feeds.page(account, 0, 1);
    return { items: eventsAfter(call, account, oldest ? oldest.position - 1 : end) };
  }
  const after = Number(cursor);
  if (!/^\d{1,15}$/.test(cursor) || after > end)
    throw badField("is not a cursor of this account's events", 'after');
  if (after < end) await pageAfter(call, account, after, 1);
  return { items: eventsAfter(call, account, after) };
}

export async function myCursor({ service, credential }: Call<'feeds'>): Promise<string> {
  return String(await service.feeds.end(requireAccount(credential)));
}
