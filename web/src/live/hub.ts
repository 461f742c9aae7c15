import { createClient, type Client } from 'graphql-ws';

// One WebSocket for all tabs. A browser has six HTTP connections to a host, so a stream for each tab would soon leave none
// for a move. A socket can also be pinged, which finds a network that has dropped in silence.

/** A GraphQL subscription. */
export interface Topic {
  readonly query: string;
  readonly variables?: Record<string, unknown>;
}

/** All that a tab wants from now on. */
export interface Wishes {
  readonly key: string | null;
  readonly topics: ReadonlyMap<string, Topic>;
}

export type News = { readonly connected: boolean } | { readonly topic: string; readonly data: unknown };

const PING_MS = 1500;
const SILENCE_MS = 4000;
const RETRY_MS = 1000;
const REFUSED_MS = 5000;

interface Tab {
  topics: Wishes['topics'];
  readonly stops: Map<string, () => void>;
}

const tabs = new Map<MessagePort, Tab>();
let socket: { readonly key: string | null; readonly client: Client } | undefined;
let connected = true;

function tell(port: MessagePort, news: News): void {
  port.postMessage(news);
}

function connect(key: string | null): void {
  const old = socket?.client;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  const expectAnswer = (): void => {
    watchdog = setTimeout(() => client.terminate(), SILENCE_MS);
  };
  const announce = (isUp: boolean): void => {
    clearTimeout(watchdog);
    if (socket?.client !== client) return;
    connected = isUp;
    for (const port of tabs.keys()) tell(port, { connected });
  };
  const client: Client = createClient({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    connectionParams: key === null ? {} : { authorization: `Bearer ${key}` },
    lazy: false,
    keepAlive: PING_MS,
    retryAttempts: Infinity,
    shouldRetry: () => socket?.client === client,
    retryWait: () => new Promise((resolve) => setTimeout(resolve, RETRY_MS * (0.5 + Math.random()))),
    // The library gives up after some close codes.
    onNonLazyError: () => setTimeout(() => socket?.client === client && connect(key), REFUSED_MS),
    on: {
      connecting: expectAnswer,
      ping: (received) => received || expectAnswer(),
      pong: (received) => received && announce(true),
      connected: () => announce(true),
      closed: () => announce(false),
      error: () => announce(false),
    },
  });
  socket = { key, client };
  for (const [port, tab] of tabs) {
    for (const stop of tab.stops.values()) stop();
    tab.stops.clear();
    follow(port, tab);
  }
  Promise.resolve(old?.dispose()).catch(() => undefined);
}

/** A refusal is news too: the tab reads again, and learns the cause. */
function subscribe(port: MessagePort, topic: string, payload: Topic): () => void {
  let stop: (() => void) | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  const refused = (): void => {
    tell(port, { topic, data: null });
    clearTimeout(retry);
    retry = setTimeout(start, REFUSED_MS);
  };
  const start = (): void => {
    stop = socket?.client.subscribe(payload, {
      next: ({ data, errors }) => (errors ? refused() : tell(port, { topic, data })),
      error: refused,
      complete: () => undefined,
    });
  };
  start();
  return () => {
    clearTimeout(retry);
    stop?.();
  };
}

function follow(port: MessagePort, { topics, stops }: Tab): void {
  for (const [topic, stop] of stops) {
    if (topics.has(topic)) continue;
    stop();
    stops.delete(topic);
  }
  for (const [topic, payload] of topics)
    if (!stops.has(topic)) stops.set(topic, subscribe(port, topic, payload));
}

/** A tab sends its wishes whenever they change, and null as it goes. */
export function serve(port: MessagePort): void {
  port.addEventListener('message', ({ data: wishes }: MessageEvent<Wishes | null>) => {
    const tab = tabs.get(port) ?? { topics: new Map(), stops: new Map() };
    tab.topics = wishes?.topics ?? new Map();
    if (wishes) tabs.set(port, tab);
    else tabs.delete(port);
    if (wishes && wishes.key !== socket?.key) connect(wishes.key);
    follow(port, tab);
    tell(port, { connected });
  });
  port.start();
}
