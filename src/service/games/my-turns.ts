import type { Extras } from '../../match/publish';
import { listInRotation, type GameFilter, type Listed } from '../../storage/game-lists';
import { readerOf, requireAccount } from '../accounts/credentials';
import { Pace } from '../budget';
import type { Call } from '../call';
import type { CachedGame } from '../log/game-cache';
import { accountTopic } from '../log/notifier';
import { isHeavy } from '../workers/cost';
import { checkIn } from './check-in';
import { loadPage } from './list';
import { priceOf } from './queries';
import { Opened } from './read';
import { awaitNews, isOver, isTurnOf, turnOf, type Turn, type WaitParts } from './wait';

type Uses = WaitParts | 'database';

export interface TurnList {
  readonly items: readonly Turn[];
  readonly hasMore: boolean;
}

/** About the most options in one list, since it is written out in one go. */
const LISTED_OPTIONS = 25_000;

/** A turn for each seat of the caller's account that may act. Asking also checks it in, wherever it is awaited for that. */
export async function awaitMyTurns(
  call: Call<Uses>,
  { owner, tag, limit, wait }: { owner?: string; tag?: string; limit: number; wait: number },
  extras: Extras,
): Promise<TurnList> {
  const { service, credential } = call;
  const account = requireAccount(credential);
  const filter = { account, tokenGame: null, owner, tag };
  const until = Date.now() + wait * 1000;
  const watcher = service.notifier.on(accountTopic(account), credential);
  const checkingIn = new Set<string>();
  try {
    for (;;) {
      await checkInEverywhere(call, { ...filter, absentAccount: account }, checkingIn);
      const listed = await listInRotation(
        service.database,
        { ...filter, awaitedAccount: account },
        limit + 1,
      );
      const { items, hasMore } = await turnsIn(call, listed.slice(0, limit), limit, extras);
      if (items.length > 0 || isOver(call, until))
        return { items, hasMore: hasMore || listed.length > limit };
      await awaitNews(call, watcher, until);
    }
  } finally {
    watcher.close();
  }
}

/** As many as one batch can create. Any more are left to the next look. */
const CHECK_INS = 500;

async function checkInEverywhere(call: Call<Uses>, filter: GameFilter, underWay: Set<string>): Promise<void> {
  const { commands, database } = call.service;
  const prompt: Promise<unknown>[] = [];
  for (const [id, game] of await loadFairly(call, await listInRotation(database, filter, CHECK_INS))) {
    if (!game || underWay.has(id)) continue;
    // A stranger can keep their own game busy, which must not hold this list up. A check-in counts from when it arrives.
    const mayBeSlow = isHeavy(game.match) || commands.hasQueue(id);
    underWay.add(id);
    const done = checkIn(call, game, readerOf(game, call.credential).seats).finally(() =>
      underWay.delete(id),
    );
    if (mayBeSlow) done.catch(() => undefined);
    else prompt.push(done);
  }
  await Promise.all(prompt);
}

/** Each owner gets an equal share of a page, so that nobody's heavy games can crowd out another's. */
async function loadFairly(
  { service }: Call<Uses>,
  listed: readonly Listed[],
): Promise<Map<string, CachedGame | null>> {
  const owners = new Set(listed.map(({ owner }) => owner));
  const loaded = new Map<string, CachedGame | null>();
  await Promise.all(
    [...owners].map(async (owner) => {
      const own = listed.filter((game) => game.owner === owner);
      const page = await loadPage(service, own, 1 / owners.size);
      own.slice(0, page.length).forEach(({ id }, index) => loaded.set(id, page[index] ?? null));
    }),
  );
  return loaded;
}

async function turnsIn(
  call: Call<Uses>,
  listed: readonly Listed[],
  limit: number,
  extras: Extras,
): Promise<TurnList> {
  const games = await loadFairly(call, listed);
  const optionsOf = new Map(listed.map(({ owner }) => [owner, 0]));
  const pace = call.budget?.pace ?? new Pace();
  const items: Turn[] = [];
  let hasMore = false;
  for (const { id, owner } of listed) {
    const game = games.get(id);
    const options = optionsOf.get(owner) ?? 0;
    if (game === undefined || options >= LISTED_OPTIONS / optionsOf.size) {
      hasMore = true;
      continue;
    }
    const opened = game && new Opened(game, call.credential);
    if (!opened) continue;
    for (const seat of opened.reader.seats.filter((own) => isTurnOf(opened, [own]))) {
      if (items.length === limit) return { items, hasMore: true };
      const price = priceOf(opened.match);
      call.budget?.spend(price);
      await pace.admit(price);
      const turn = await turnOf(call, opened, [seat], extras);
      items.push(turn);
      if (turn.legalActions && 'options' in turn.legalActions)
        optionsOf.set(owner, (optionsOf.get(owner) ?? 0) + turn.legalActions.options.length);
    }
  }
  return { items, hasMore };
}
