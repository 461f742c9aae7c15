import { randomUUID, subtle } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Scenario } from '../../kernel/ruleset';
import { known } from '../../kernel/schema';
import { badField, Failure, within } from '../../match/failure';
import { hidesFrom } from '../../match/knowledge';
import { fromSnapshot } from '../../match/match';
import { accountOf } from '../accounts/credentials';
import type { Call } from '../call';
import { unreadBytes } from '../json/json-text';
import { task } from '../workers/tasks';
import {
  draftFrom,
  draftGame,
  requireScenario,
  type Arrangements,
  type Draft,
  type GameRequest,
} from './drafts';
import { readTicket } from './queries';
import { openGame, requireNoSecret } from './read';
import { storeGames, type Created, type StoreParts } from './store-games';

type Uses = StoreParts | 'keys' | 'registry' | 'workers';

export function createGame(call: Call<Uses>, request: GameRequest, key?: string): Promise<Created> {
  return storeGame(call, key, ['game', request], async () => {
    await requireAccounts(call, [request]);
    return draftGame(call, request, await requireScenario(call, request));
  });
}

export function createGames(
  call: Call<Uses>,
  requests: readonly GameRequest[],
  key?: string,
): Promise<Created[]> {
  return storeGames(call, key, ['batch', requests], async () => {
    await requireAccounts(call, requests, ofItem);
    const drafts: Draft[] = [];
    let last: { source: unknown; scenario: Scenario } | undefined;
    for (const [index, request] of requests.entries()) {
      const source = [request.scenario, request.options];
      try {
        // The games of a round mostly have one scenario, which is then checked once.
        if (!last || !isDeepStrictEqual(source, last.source))
          last = { source, scenario: await requireScenario(call, request) };
        drafts.push(await draftGame(call, request, last.scenario));
      } catch (error) {
        throw ofItem(error, index);
      }
      // A large round must not hold up the games that are being played.
      await breathe();
    }
    return drafts;
  });
}

function ofItem(error: unknown, index: number): Error {
  return within(`items[${index}]`, error);
}

export function forkGame(
  call: Call<Uses>,
  gameId: string,
  request: Arrangements & { version?: number },
  key?: string,
): Promise<Created> {
  return storeGame(call, key, ['fork', gameId, request], async () => {
    const { game, match, reader } = await openGame(call, gameId, request.version);
    // Its owner could end the fork at once, and read the scenario.
    if (hidesFrom(match, reader))
      throw new Failure(
        'SECRET_PENDING',
        'The game hides information, so it can be forked only once it is over. Until then, use simulate.',
      );
    await requireAccounts(call, [request]);
    const { private: isPrivate = game.registration.private } = request;
    return draftFrom(call, 'FORK', match, gameId, { ...request, private: isPrivate });
  });
}

export async function importGame(
  call: Call<Uses>,
  document: unknown,
  isPrivate: boolean,
  key?: string,
): Promise<Created> {
  const bytes = key === undefined ? null : unreadBytes(document);
  const content = bytes
    ? Buffer.from(await subtle.digest('SHA-256', Uint8Array.from(bytes))).toString('hex')
    : document;
  return storeGame(call, key, ['import', content, isPrivate], () => draftImport(call, document, isPrivate));
}

async function draftImport(call: Call<Uses>, document: unknown, isPrivate: boolean): Promise<Draft> {
  const id = randomUUID();
  const imported = await call.service.workers.run(
    task('readImport', { document, gameId: id }),
    readTicket(call),
  );
  const { fixed, seed, end, last: entry, history } = imported;
  const match = fromSnapshot(call.service.registry, fixed, end);
  const { gameId, seats, tags, diceMode } = match.setup;
  if (match.version < entry.version)
    requireNoSecret({ secretSince: match.version + 1, version: entry.version });
  if (match.awaited) {
    // The record's accounts were another server's, and its clocks ran there.
    const sitting = seats.map((seat) => ({ ...seat, account: null }));
    const dice = diceMode === 'TABLE' ? diceMode : 'SERVER';
    return draftFrom(call, 'IMPORT', match, gameId, {
      seats: sitting,
      tags,
      private: isPrivate,
      diceMode: dice,
    });
  }
  const owner = accountOf(call.credential);
  const registration = { id, owner, origin: 'IMPORT', private: isPrivate, seed } as const;
  return { registration, match, entry, history };
}

async function storeGame(
  call: Call<Uses>,
  key: string | undefined,
  request: unknown,
  drafting: () => Promise<Draft>,
): Promise<Created> {
  const [created] = await storeGames(call, key, request, async () => [await drafting()]);
  return known(created, 'game');
}

async function requireAccounts(
  { service }: Call<Uses>,
  requests: readonly Arrangements[],
  placed: (failure: Failure, item: number) => Error = (failure) => failure,
): Promise<void> {
  const named = requests.flatMap(({ seats = [] }, item) =>
    seats.flatMap(({ account }, index) => (account ? { account, item, index } : [])),
  );
  const missing = await service.keys.firstUnknown(named.map(({ account }) => account));
  const unknown = named.find(({ account }) => account === missing);
  if (!unknown) return;
  const problem = `there is no account "${unknown.account}": it has never had a key, or is closed`;
  throw placed(badField(problem, 'seats', unknown.index, 'account'), unknown.item);
}
