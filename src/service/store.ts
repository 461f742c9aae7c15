import { z } from 'zod';
import type { Database } from '../storage/database';
import { openEmbedded } from '../storage/embedded';
import { askHolder, FolderInUse, lockFolder } from '../storage/folder-lock';
import { connectToPostgres } from '../storage/postgres';
import { keyInfoSchema, ApiKeyStore, type KeyInfo } from './accounts/api-keys';
import { runKeyCommand, type KeyCommand } from './accounts/key-commands';
import type { Settings } from './settings';

/** The database that the settings name, migrated and ready. */
export interface Store {
  readonly database: Database;
  readonly keys: ApiKeyStore;
  close(): Promise<void>;
}

/** For a holder of the embedded database that is still opening it, or already closing it. */
const PATIENCE_MS = 60_000;

const answerSchema = z.union([z.object({ keys: z.array(keyInfoSchema) }), z.object({ error: z.string() })]);

function messageOf(error: unknown): string {
  const first: unknown = error instanceof AggregateError ? error.errors[0] : error;
  return first instanceof Error ? first.message : String(first);
}

export async function openStore({ databaseUrl, dataDir }: Settings): Promise<Store> {
  if (databaseUrl !== null) {
    const database = await connectToPostgres(databaseUrl).catch((cause: unknown) => {
      throw new Error(`DATABASE_URL cannot be used: ${messageOf(cause)}`, { cause });
    });
    return { database, keys: new ApiKeyStore(database), close: () => database.close() };
  }
  const unusable = (cause: unknown): never => {
    throw cause instanceof FolderInUse
      ? cause
      : new Error(`TURNKEEPER_DATA_DIR cannot be used: ${messageOf(cause)}`, { cause });
  };
  const lock = await lockFolder(dataDir).catch(unusable);
  const database = await openEmbedded(dataDir).catch(async (cause: unknown) => {
    await lock.release();
    return unusable(cause);
  });
  const keys = new ApiKeyStore(database);
  lock.answerWith(async (command) => {
    const answer = await runKeyCommand(keys, JSON.parse(command)).then(
      (concerned) => ({ keys: concerned }),
      (error: unknown) => ({ error: messageOf(error) }),
    );
    return JSON.stringify(answer);
  });
  const close = async (): Promise<void> => {
    await lock.stopAnswering();
    await database.close().finally(() => lock.release());
  };
  return { database, keys, close };
}

/** Runs a command about API keys. If a server has the embedded database, it goes through that server. */
export async function manageKeys(settings: Settings, command: KeyCommand): Promise<KeyInfo[]> {
  const until = Date.now() + PATIENCE_MS;
  for (;;) {
    const store = await openStore(settings).catch((error: unknown) => {
      if (error instanceof FolderInUse && Date.now() < until) return null;
      throw error;
    });
    if (store) return runKeyCommand(store.keys, command).finally(() => store.close());
    const text = await askHolder(settings.dataDir, JSON.stringify(command));
    if (text === null) continue;
    const answer = answerSchema.parse(JSON.parse(text));
    if ('error' in answer) throw new Error(answer.error);
    return answer.keys;
  }
}
