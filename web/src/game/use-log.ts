import { useEffect, useState } from 'preact/hooks';
import { messageOf, type Client, type LogEntry } from '../api';

export interface FollowedLog {
  readonly entries: readonly LogEntry[];
  readonly connected: boolean;
  readonly error: string | null;
}

/** A backlog comes an entry at a time, and is shown in batches. */
const BATCH_MS = 20;

/** The whole log, kept up to date. */
export function useLog(client: Client, gameId: string): FollowedLog {
  const [entries, setEntries] = useState<readonly LogEntry[]>([]);
  const [connected, setConnected] = useState(true);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => {
    const read: LogEntry[] = [];
    let batch: ReturnType<typeof setTimeout> | undefined;
    let controller = new AbortController();
    const show = (): void => {
      batch = undefined;
      setEntries([...read]);
    };
    const follow = async ({ signal }: AbortController): Promise<void> => {
      const options = { after: read.at(-1)?.version, signal, onConnection: setConnected };
      for await (const entry of client.followLog(gameId, options)) {
        read.push(entry);
        batch ??= setTimeout(show, BATCH_MS);
      }
    };
    const restart = (): void => {
      controller.abort();
      controller = new AbortController();
      setConnected(true);
      follow(controller).catch((thrown: unknown) => setError(messageOf(thrown)));
    };
    restart();
    // A stream can outlive its network in silence. A new one tells at once, and still works if the server is local.
    const news = ['online', 'offline'];
    for (const name of news) addEventListener(name, restart);
    return () => {
      for (const name of news) removeEventListener(name, restart);
      controller.abort();
      clearTimeout(batch);
    };
  }, [client, gameId]);
  return { entries, connected, error };
}
