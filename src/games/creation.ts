import { randomUUID, subtle } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { known } from '../kernel/schema';
import { canonicalJson, sha256 } from '../records/digest';
import { badField, Failure } from '../records/failure';
import { blankMatch, fromSnapshot } from '../records/match';
import type { Seat } from '../records/setup';
import { Creations, GameTokens, type CreationRow, type TokenRow } from '../storage/entities';
import type { NewGame } from '../storage/log-writer';
import { appendOf } from './appends';
import { accountOf, mintToken, readerOf, requireAccount } from './credentials';
import { draftFrom, draftGame, type Arrangements, type Draft, type GameRequest } from './drafts';
import { heldGame, type HeldGame } from './hot-games';
import { unreadBytes } from './json-text';
import { openGame, requireNoSecret, showGame, type ShownGame } from './reading';
import type { Call } from './service';

export interface Created {
  readonly game: ShownGame;
  readonly ownerToken: string;
  readonly seats: readonly { readonly seat: string; readonly token: string | null }[];
}

interface Minted extends Omit<Created, 'game'> {
  readonly rows: readonly TokenRow[];
}

export async function createGame(call: Call, request: GameRequest, key?: string): Promise<Created> {
  const drafting = async (): Promise<Draft[]> => {
    await requireAccounts(call, [request]);
    return [await draftGame(call, request)];
  };
  return only(await create(call, key, ['game', request], drafting));
}

export function createGames(call: Call, requests: readonly GameRequest[], key?: string): Promise<Created[]> {
  return create(call, key, ['batch', requests], async () => {
    await requireAccounts(call, requests, ofItem);
    const drafts: Draft[] = [];
    for (const [index, request] of requests.entries()) {
      drafts.push(
        await draftGame(call, request).catch((error: unknown) => Promise.reject(ofItem(error, index))),
      );
      // A large round must not hold up the games that are being played.
      await breathe();
    }
    return drafts;
  });
}

function ofItem(error: unknown, index: number): Error {
  if (!(error instanceof Failure)) return error instanceof Error ? error : new Error(String(error));
  const item = `items[${index}]`;
  const within = error.code === 'INVALID_SCENARIO' ? `${item}.scenario` : item;
  const issues = error.particulars.issues?.map(({ path, message }) => ({
    path: path ? `${within}.${path}` : within,
    message,
  }));
  return new Failure(error.code, `${item}: ${error.message}`, { ...error.particulars, issues });
}

export async function forkGame(
  call: Call,
  gameId: string,
  request: Arrangements & { version?: number },
  key?: string,
): Promise<Created> {
  const drafting = async (): Promise<Draft[]> => {
    const { game, match } = await openGame(call, gameId, request.version);
    await requireAccounts(call, [request]);
    return [
      draftFrom(call, 'FORK', match, gameId, {
        ...request,
        private: request.private ?? game.registration.private,
      }),
    ];
  };
  return only(await create(call, key, ['fork', gameId, request], drafting));
}

export async function importGame(
  call: Call,
  document: unknown,
  isPrivate: boolean,
  key?: string,
): Promise<Created> {
  const bytes = key === undefined ? null : unreadBytes(document);
  const content = bytes
    ? Buffer.from(await subtle.digest('SHA-256', Uint8Array.from(bytes))).toString('hex')
    : document;
  return only(
    await create(call, key, ['import', content, isPrivate], async () => [
      await draftImport(call, document, isPrivate),
    ]),
  );
}

async function draftImport(call: Call, document: unknown, isPrivate: boolean): Promise<Draft> {
  const id = randomUUID();
  const imported = await call.service.workshop.run('readImport', { document, gameId: id });
  const { setup, seed, end, last: entry, history } = imported;
  const match = fromSnapshot(blankMatch(setup), end);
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
  const registration = {
    id,
    owner,
    origin: 'IMPORT',
    private: isPrivate,
    seed,
  } as const;
  return { registration, match, entry, history };
}

function only([created]: readonly Created[]): Created {
  return known(created, 'game');
}

/** All or nothing. With an account's idempotency key, a repeat gives the same games. */
async function create(
  call: Call,
  key: string | undefined,
  request: unknown,
  drafting: () => Promise<Draft[]>,
): Promise<Created[]> {
  const { service, credential } = call;
  const account = service.settings.open ? accountOf(credential) : requireAccount(credential);
  // Without an account, anybody who guessed a key would be handed the game's tokens.
  const claim =
    account !== null && key !== undefined
      ? { account, idempotencyKey: key, fingerprint: sha256(canonicalJson(request)) }
      : null;
  const earlier = claim && (await repeat(call, claim));
  if (earlier) return earlier;

  const drafts = await drafting();
  const games = drafts.map((draft) => ({
    draft,
    minted: mint(draft),
    append: appendOf(draft.registration, null, draft),
  }));
  const stored = await service.database.transaction(async (manager) => {
    if (
      claim &&
      !(await stake(manager, { ...claim, gameIds: drafts.map(({ registration }) => registration.id) }))
    )
      return false;
    await service.writer.insertGames(drafts.map(rowOf), manager);
    await manager.insert(
      GameTokens,
      games.flatMap(({ minted }) => minted.rows),
    );
    for (const page of drafts.flatMap(({ history }) => history))
      await service.writer.insertHistory(page, manager);
    await service.writer.appendNow(
      games.map(({ append }) => append),
      manager,
    );
    return true;
  });
  if (!stored) return known(claim && (await repeat(call, claim)), 'creation with this key');

  return games.map(({ draft: { registration, match, entry }, minted, append }) => {
    const tokens = Object.fromEntries(minted.rows.map(({ hash, seat }) => [hash, seat]));
    const game = heldGame({ registration, match, tokens, last: entry });
    service.games.keep(game);
    service.metrics.gamesCreated.inc({ ruleset: match.setup.ruleset });
    service.committed(game, append);
    return handOver(call, game, minted);
  });
}

/** False if a rival with the same key got there first. It waits for that one to commit. */
async function stake(manager: EntityManager, creation: CreationRow): Promise<boolean> {
  const insert = manager.createQueryBuilder().insert().into(Creations).values(creation).orIgnore();
  const inserted: unknown = (await insert.returning('account').execute()).raw;
  return Array.isArray(inserted) && inserted.length > 0;
}

/** Tokens are stored only as hashes, so a repeat gets further ones. */
async function repeat(
  call: Call,
  { fingerprint, ...key }: Omit<CreationRow, 'gameIds'>,
): Promise<Created[] | null> {
  const { database, games } = call.service;
  const earlier = await database.run((manager) => manager.findOneBy(Creations, key));
  if (!earlier) return null;
  if (earlier.fingerprint !== fingerprint) {
    throw new Failure('IDEMPOTENCY_MISMATCH', 'This idempotency key was used to create other games.');
  }
  const again = await Promise.all(earlier.gameIds.map((id) => games.current(id)));
  const handed = again.map((game) => ({ game, minted: mint(game) }));
  await database.run((manager) =>
    manager.insert(
      GameTokens,
      handed.flatMap(({ minted }) => minted.rows),
    ),
  );
  return handed.map(({ game, minted }) => handOver(call, game, minted));
}

function mint({ registration: { id }, match }: Pick<HeldGame, 'registration' | 'match'>): Minted {
  const owner = mintToken(id, null);
  const playable = match.setup.gameId === id;
  const seats = match.setup.seats.map(({ seat, account, bot }) => ({
    seat,
    minted: playable && account === null && bot === null ? mintToken(id, seat) : null,
  }));
  return {
    ownerToken: owner.token,
    seats: seats.map(({ seat, minted }) => ({ seat, token: minted?.token ?? null })),
    rows: [owner.row, ...seats.flatMap(({ minted }) => minted?.row ?? [])],
  };
}

function handOver({ credential }: Call, game: HeldGame, { ownerToken, seats }: Minted): Created {
  const reader = credential.kind === 'KEY' ? readerOf(game, credential) : { seats: [], isOwner: true };
  return { game: showGame({ game, match: game.match, reader }), ownerToken, seats };
}

function accountsIn({ registration, match: { setup } }: Draft): string[] {
  return setup.gameId === registration.id ? setup.seats.flatMap(({ account }) => account ?? []) : [];
}

async function requireAccounts(
  { service }: Call,
  requests: readonly Arrangements[],
  placed: (failure: Failure, item: number) => Error = (failure) => failure,
): Promise<void> {
  const named = requests.flatMap(({ seats = [] }, item) =>
    seats.flatMap(({ account }, index) => (account ? { account, item, index } : [])),
  );
  const existing = await service.keys.existing([...new Set(named.map(({ account }) => account))]);
  const unknown = named.find(({ account }) => !existing.has(account));
  if (!unknown) return;
  const problem = `there is no account "${unknown.account}": it has never had a key`;
  throw placed(badField(problem, 'seats', unknown.index, 'account'), unknown.item);
}

function playerOf({ player, account, bot }: Seat): string {
  return player ?? account ?? bot ?? '';
}

function rowOf(draft: Draft): NewGame {
  const { ruleset, tags, seats } = draft.match.setup;
  const names = {
    seats: seats.map(({ seat }) => seat),
    players: seats.map(playerOf),
    accounts: accountsIn(draft),
  };
  return { ...draft.registration, ruleset, tags, ...names };
}
