import { useEffect, useState } from 'preact/hooks';
import { keptKey } from '../account/account';
import { numberOf, recordOf } from '../json';
import { serve, type News, type Topic, type Wishes } from './hub';

// A tab's end of the hub. The socket only says that something has changed, and the page then reads it over REST.

function openPort(): MessagePort {
  if ('SharedWorker' in globalThis) return new SharedWorker('/assets/worker.js').port;
  // Some phones have no shared workers, and there each tab has a socket of its own.
  const { port1, port2 } = new MessageChannel();
  serve(port2);
  return port1;
}

interface Listener {
  readonly topics: Wishes['topics'];
  readonly hear: (news: News) => void;
}

/** The hub speaks at every ping and every retry, so this much silence means that the browser has stopped it. */
const HUB_SILENCE_MS = 12_000;

const listeners = new Set<Listener>();
let isConnected = true;
let watchdog: ReturnType<typeof setTimeout> | undefined;
let port = join();

function sendWishes(): void {
  const wishes: Wishes = {
    key: keptKey(),
    topics: new Map([...listeners].flatMap(({ topics }) => [...topics])),
  };
  port.postMessage(wishes);
}

function receive(news: News): void {
  if ('connected' in news) isConnected = news.connected;
  for (const { topics, hear } of listeners) if ('connected' in news || topics.has(news.topic)) hear(news);
}

function expectNews(): void {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => {
    receive({ connected: false });
    port.postMessage(null);
    port = join();
    sendWishes();
  }, HUB_SILENCE_MS);
}

function join(): MessagePort {
  const opened = openPort();
  opened.addEventListener('message', ({ data }: MessageEvent<News>) => {
    expectNews();
    receive(data);
  });
  opened.start();
  expectNews();
  return opened;
}

addEventListener('storage', sendWishes);
addEventListener('pageshow', sendWishes);
addEventListener('pagehide', () => port.postMessage(null));

/** A subscription begins with things as they are, so each listener has its own. */
let listenersMade = 0;

function useListener(topics: readonly Topic[], hear: Listener['hear']): void {
  useEffect(() => {
    const number = ++listenersMade;
    const listener = { topics: new Map(topics.map((topic, index) => [`${number} ${index}`, topic])), hear };
    listeners.add(listener);
    sendWishes();
    return () => {
      listeners.delete(listener);
      sendWishes();
    };
  }, [JSON.stringify(topics)]);
}

export function useConnected(): boolean {
  const [connected, setConnected] = useState(isConnected);
  useListener([], () => setConnected(isConnected));
  return connected;
}

export interface Heard {
  /** It rises whenever any of the topics has news, or is refused. */
  readonly count: number;
  readonly refusals: number;
  /** The latest news. */
  readonly data: unknown;
}

export function useNews(topics: readonly Topic[]): Heard {
  const [heard, setHeard] = useState<Heard>({ count: 0, refusals: 0, data: null });
  useListener(topics, (news) => {
    if (!('data' in news)) return;
    setHeard(({ count, refusals, data }) => ({
      count: count + 1,
      refusals: refusals + Number(!news.data),
      data: news.data ?? data,
    }));
  });
  return heard;
}

/** Without a token, it is followed as the account that is signed in. */
export function gameTopic(gameId: string, token: string | null): Topic {
  return {
    query:
      'subscription ($games: [GameCursorInput!]!) { updatesOfGames(games: $games) { entry { version } } }',
    variables: { games: [{ gameId, token }] },
  };
}

/** The latest version that a game is known to have, and how often the server has refused to tell. */
export function useGameNews(gameId: string, token: string | null): { version: number; refusals: number } {
  const { data, refusals } = useNews([gameTopic(gameId, token)]);
  return {
    version: numberOf(recordOf(recordOf(recordOf(data).updatesOfGames).entry).version) ?? 0,
    refusals,
  };
}
