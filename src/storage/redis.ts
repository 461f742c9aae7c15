import { randomUUID } from 'node:crypto';
import { onDemand } from '../plugins/on-demand';

/** Far above a round trip, and short enough that a frozen Redis is hardly felt. */
const READ_MS = 50;
/** After a read has timed out, Redis is left alone for this long. */
const REST_MS = 1000;
const PING_MS = 1000;
/** A connection that is silent for this long is made anew: its server may have gone without a word. */
const SILENCE_MS = 5000;

/** An instance that finds itself alone sends no hints for this long, or until another greets it. */
const ALONE_MS = 1000;

function ignore(): void {
  // Redis holds only what can be worked out again, so no answer depends on a write to it.
}

/** Redis as a cache, a counter and a bearer of hints. Nothing here throws or waits long: with Redis gone, it finds nothing. */
export class Redis {
  private readonly commands;
  private readonly binary;
  private readonly listener;
  private readonly instance = randomUUID();
  private restingUntil = 0;
  private aloneUntil = 0;
  private heard = 0;
  /** How many beats the last PING has gone unanswered for. Nothing is sent after one that is late, so nothing piles up. */
  private beatsWaited = 0;
  private readonly pulse = setInterval(() => this.beat(), PING_MS).unref();

  constructor(
    url: string,
    private readonly prefix: string,
    onChange: (up: boolean, cause?: string) => void,
  ) {
    const { createClient, RESP_TYPES } = onDemand('redis');
    const socket = {
      socketTimeout: SILENCE_MS,
      reconnectStrategy: (attempt: number): number => Math.min(100 * (attempt + 1), 1000),
    };
    this.commands = createClient({ url, socket, disableOfflineQueue: true, commandsQueueMaxLength: 10_000 });
    // Replies are strings by default, which would corrupt a bitset.
    this.binary = this.commands.withTypeMapping({ [RESP_TYPES.BLOB_STRING]: Buffer });
    this.listener = this.commands.duplicate({ pingInterval: PING_MS }).on('error', ignore);
    let up: boolean | undefined;
    const report = (now: boolean, cause?: string): void => {
      if (up !== now) onChange(now, cause);
      up = now;
    };
    this.commands.on('ready', () => report(true)).on('error', (error: Error) => report(false, error.message));
    this.commands.connect().catch(ignore);
  }

  get isUp(): boolean {
    return this.commands.isReady && this.beatsWaited < 2 && Date.now() >= this.restingUntil;
  }

  get(key: string): Promise<Uint8Array | null> {
    return this.ask(() => this.binary.get(this.prefix + key));
  }

  /** Adds to a counter that lasts `ms` from its first use. */
  count(key: string, by: number, ms: number): Promise<{ total: number; msLeft: number } | null> {
    return this.ask(async () => {
      const name = this.prefix + key;
      const [, total, msLeft] = await this.commands
        .multi()
        .set(name, 0, { condition: 'NX', expiration: { type: 'PX', value: ms } })
        .incrBy(name, by)
        .pTTL(name)
        .execTyped();
      return { total, msLeft };
    });
  }

  set(key: string, bytes: Uint8Array, seconds: number): void {
    if (!this.isUp) return;
    this.commands
      .set(this.prefix + key, Buffer.from(bytes), { expiration: { type: 'EX', value: seconds } })
      .catch(ignore);
  }

  /** Tells the other instances, if it can. */
  hint(words: readonly string[]): void {
    if (Date.now() >= this.aloneUntil) this.publish(words);
  }

  onHints(hear: (words: string[]) => void): void {
    const listen = (message: string): void => {
      const [sender, ...words] = message.split(' ');
      if (sender === this.instance) return;
      this.heard++;
      this.aloneUntil = 0;
      hear(words);
    };
    // The client renews a subscription that it has made. This also retries one that failed, and greets the others.
    this.listener.on('ready', () => {
      this.listener.subscribe(`${this.prefix}hints`, listen).then(() => this.publish([]), ignore);
    });
    this.listener.connect().catch(ignore);
  }

  private ask<Reply>(send: () => Promise<Reply>): Promise<Reply | null> {
    if (!this.isUp) return Promise.resolve(null);
    return new Promise((resolve) => {
      let answered = false;
      const giveUp = (): void => {
        if (!answered) this.restingUntil = Date.now() + REST_MS;
        resolve(null);
      };
      // A reply that came while this process was busy is read before the immediate runs.
      const timer = setTimeout(() => setImmediate(giveUp), READ_MS);
      const settle = (reply: Reply | null): void => {
        answered = true;
        clearTimeout(timer);
        resolve(reply);
      };
      send().then(settle, () => settle(null));
    });
  }

  private publish(words: readonly string[]): void {
    if (!this.isUp) return;
    const { heard } = this;
    this.commands.publish(`${this.prefix}hints`, [this.instance, ...words].join(' ')).then((listeners) => {
      if (listeners <= 1 && this.listener.isReady && this.heard === heard)
        this.aloneUntil = Date.now() + ALONE_MS;
    }, ignore);
  }

  close(): void {
    clearInterval(this.pulse);
    for (const client of [this.commands, this.listener]) if (client.isOpen) client.destroy();
  }

  private beat(): void {
    if (!this.commands.isReady || this.beatsWaited++ > 0) return;
    const settled = (): void => void (this.beatsWaited = 0);
    this.commands.ping().then(settled, settled);
  }
}
