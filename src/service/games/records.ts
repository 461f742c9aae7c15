import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { known } from '../../kernel/schema';
import { Failure, isUnavailable } from '../../match/failure';
import { setupOf } from '../../match/match';
import { STRANGER, type Reader } from '../../match/publish';
import type { StoredGame } from '../../storage/log-reader';
import { confirmKey, readerBySetup } from '../accounts/credentials';
import type { Call } from '../call';
import { task } from '../workers/tasks';
import { listMatching, type GameQuery, type ListedGame } from './list';
import { readTicket } from './queries';
import type { Page } from './read';

// Records are made in worker threads from the log's own text, and never pass through the game cache: a download must
// neither hold the event loop nor push running games out of memory.

type Caller = Call<'database' | 'logReader' | 'registry' | 'settings' | 'workers'>;

export interface RecordQuery extends Omit<GameQuery, 'limit'> {
  readonly limit?: number;
  readonly decisions: boolean;
  readonly cursors: boolean;
}

const LISTED_TOGETHER = 500;
/** What one task takes on, unless a single game is longer. It is all that a download holds in memory. */
const GROUP = { games: 16, entries: 1500, entriesWithDecisions: 300 } as const;
const TRIES_WHEN_BUSY = 20;
const PAGE_MIB = 2;
/** For this long after a command, a download rests between its groups: so many times as long as the last one took. */
const IN_PLAY_MS = 1000;
const REST = { times: 4, longestMs: 5000 } as const;

function* groupsOf(games: readonly ListedGame[], decisions: boolean): Generator<ListedGame[]> {
  const most = decisions ? GROUP.entriesWithDecisions : GROUP.entries;
  let [group, entries]: [ListedGame[], number] = [[], 0];
  for (const game of games) {
    if (group.length === GROUP.games || (group.length > 0 && entries + game.version > most)) {
      yield group;
      [group, entries] = [[], 0];
    }
    group.push(game);
    entries += game.version;
  }
  if (group.length > 0) yield group;
}

/** A game that cannot be opened has no seats to go by. Its line will say only that. */
function readerOfStored({ credential }: Caller, stored: StoredGame): Reader {
  try {
    return readerBySetup(stored, setupOf(stored.first), credential);
  } catch (error) {
    if (error instanceof Failure) throw error;
    return STRANGER;
  }
}

async function linesOf(call: Caller, group: readonly ListedGame[], query: RecordQuery): Promise<Uint8Array> {
  const { logReader, workers } = call.service;
  const opened = await Promise.all(group.map(({ id }) => logReader.open({ id, version: 0 })));
  const texts = await logReader.texts(group.map(({ id, version }) => ({ id, after: 0, count: version })));
  const games = group.map(({ id, cursor }, n) => {
    const stored = known(opened[n], 'listed game');
    return {
      gameId: id,
      cursor: query.cursors ? cursor : undefined,
      seed: stored.registration.seed,
      reader: readerOfStored(call, stored),
      first: stored.first,
      entries: known(texts[n], 'log'),
    };
  });
  return workers.run(task('recordLines', { games, decisions: query.decisions }), readTicket(call));
}

/** Half way through an answer it is too late for a 503, so a download that is shed waits and tries again. */
async function patiently<T>({ signal }: Caller, read: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await read();
    } catch (error) {
      if (!isUnavailable(error) || tries === TRIES_WHEN_BUSY) throw error;
      await sleep(1000, undefined, { signal });
    }
  }
}

/** A thread keeps a download off the event loop, but it still shares the cores and the database with moves. */
async function giveWay({ service, signal }: Call<'queue'>, workedMs: number): Promise<void> {
  if (workedMs > 0 && Date.now() - service.queue.lastArrival < IN_PLAY_MS)
    await sleep(Math.min(REST.times * workedMs, REST.longestMs), undefined, { signal });
}

/** Every matching record, a line each. The next lines are made only once these have been taken. */
export async function* streamRecords(
  call: Caller & Call<'downloads' | 'keys' | 'queue'>,
  query: RecordQuery,
): AsyncGenerator<Uint8Array> {
  const { decisions, cursors, limit = Infinity, ...filters } = query;
  call.service.downloads.admit(call);
  let { cursor } = filters;
  let workedMs = 0;
  for (let left = limit; left > 0; left -= LISTED_TOGETHER) {
    const wanted = { ...filters, cursor, limit: Math.min(left, LISTED_TOGETHER) };
    const { games, hasMore } = await listMatching(call, wanted);
    for (const group of groupsOf(games, decisions)) {
      await giveWay(call, workedMs);
      await confirmKey(call.service.keys, call.credential);
      const began = performance.now();
      const lines = await patiently(call, () => linesOf(call, group, query));
      workedMs = performance.now() - began;
      yield lines;
    }
    if (!hasMore) return;
    cursor = games.at(-1)?.cursor;
  }
}

const lineSchema = z.looseObject({ gameId: z.string(), cursor: z.string() });

/** The same for GraphQL, which takes values, and so only a few. */
export async function pageOfRecords(
  call: Caller,
  { decisions, ...filters }: GameQuery & { decisions: boolean },
): Promise<Page<Record<string, unknown>> & { unreadable: string[] }> {
  const { games, hasMore } = await listMatching(call, filters);
  const [group = []] = groupsOf(games, decisions);
  const bytes = await linesOf(call, group, { decisions, cursors: true });
  const fitting = bytes.subarray(0, bytes.lastIndexOf(10, PAGE_MIB * 2 ** 20) + 1);
  if (fitting.length === 0 && group.length > 0)
    throw new Failure(
      'TOO_LARGE',
      `The next record is more than ${PAGE_MIB} MiB as JSON. REST gives it whole.`,
    );
  const texts = new TextDecoder().decode(fitting).split('\n').slice(0, -1);
  const lines = texts.map((text) => lineSchema.parse(JSON.parse(text)));
  return {
    items: lines.filter((line) => 'log' in line).map(({ gameId, cursor, ...record }) => record),
    unreadable: lines.filter((line) => !('log' in line)).map(({ gameId }) => gameId),
    nextCursor: hasMore || lines.length < games.length ? (lines.at(-1)?.cursor ?? null) : null,
  };
}
