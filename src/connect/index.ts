import { enter, nameOf, type BotSettings } from '../arena/entrant';
import { ApiError, Client } from '../client';
import type { Registry } from '../kernel/registry';
import { playTurns } from './play-turns';
import { reportGames } from './report-games';
import { seek, type Sought } from './seek';

export interface Connection extends BotSettings {
  readonly bot: string;
  readonly url: string;
  readonly key: string;
  /** Only the games of this owner, or with this tag. */
  readonly owner?: string;
  readonly tag?: string;
  readonly sought?: Sought;
  readonly signal: AbortSignal;
  readonly log: (line: string) => void;
}

/** Says when the server goes, and when it is back. The client itself goes on trying in silence. */
function reportingFetch(log: Connection['log']): (url: string, init: RequestInit) => Promise<Response> {
  let answering = true;
  return async (url, init) => {
    try {
      const response = await fetch(url, init);
      if (!answering) log('The server is back.');
      answering = true;
      return response;
    } catch (error) {
      if (init.signal?.aborted) throw error;
      if (answering) log(`No answer from ${new URL(url).origin}. Trying again until there is one.`);
      answering = false;
      throw error;
    }
  };
}

/** Plays an account's turns until the signal fires. It keeps nothing, so it can be stopped and started at any moment. */
export async function connect(registry: Registry, connection: Connection): Promise<void> {
  const { bot, url, key, sought, log } = connection;
  const client = new Client({ url, token: key, retryForMs: Infinity, fetch: reportingFetch(log) });
  const entrant = await enter(registry, bot, nameOf(bot), connection);
  const failed = new AbortController();
  const signal = AbortSignal.any([connection.signal, failed.signal]);
  const fail = (error: unknown): void => {
    if (!signal.aborted) failed.abort(error);
  };
  signal.addEventListener('abort', () => void entrant.player.close());
  try {
    const { name } = await client.me({ signal });
    log(`Playing as ${name} on ${url}, with ${entrant.name}.`);
    const tasks = [
      playTurns(client, entrant, { ...connection, signal }),
      reportGames(client, name, { log, signal }),
      sought && seek(client, name, sought, signal),
    ];
    await Promise.all(tasks.map(async (task) => task?.catch(fail)));
  } catch (error) {
    fail(error);
  }
  await entrant.player.close();
  if (!failed.signal.aborted) return;
  const error: unknown = failed.signal.reason;
  throw error instanceof ApiError ? new Error(`The server refused: ${error.detail}`) : error;
}
