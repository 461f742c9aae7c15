import type { LogReader } from '../../storage/log-reader';
import type { Redis } from '../../storage/redis';
import type { ApiKeyStore } from '../accounts/api-keys';
import type { Credential } from '../accounts/credentials';
import { isUuid } from './game-cache';

/** Hints can be lost, so the database is asked this often too. */
const POLL_MS = 1000;

/** One request's interest in a game, or in an account's turns. Take it out before reading, so that nothing slips between. */
export class Watcher {
  /** The version of the game that its request has read. */
  seen = -1;
  private woken = false;
  private resume: (() => void) | null = null;

  constructor(
    readonly credential: Credential,
    readonly close: () => void,
  ) {}

  wake(): void {
    this.woken = true;
    this.resume?.();
  }

  /** Resolves when there may be news, at `until`, or on the signal, whichever is first. */
  async next(until: number, signal: AbortSignal): Promise<void> {
    if (!this.woken && !signal.aborted) {
      await new Promise<void>((resolve) => {
        const resume = (): void => {
          clearTimeout(timer);
          signal.removeEventListener('abort', resume);
          this.resume = null;
          resolve();
        };
        const timer = until === Infinity ? undefined : setTimeout(resume, until - Date.now());
        signal.addEventListener('abort', resume);
        this.resume = resume;
      });
    }
    this.woken = false;
  }
}

export function accountTopic(account: string): string {
  return `@${account}`;
}

/** Wakes waiting requests: at once for a move here, by a hint through Redis for one elsewhere, and by polling. */
export class Notifier {
  /** Once true, nobody should start or go on waiting. */
  closing = false;
  /** By a game's id, or an account's topic. */
  private readonly watchers = new Map<string, Set<Watcher>>();
  private readonly unsent = new Set<string>();
  private polling = false;
  private readonly timer = setInterval(() => void this.poll(), POLL_MS).unref();

  constructor(
    private readonly logReader: LogReader,
    private readonly keys: ApiKeyStore,
    private readonly redis: Redis | null,
  ) {}

  get size(): number {
    return [...this.watchers.values()].reduce((sum, { size }) => sum + size, 0);
  }

  on(topic: string, credential: Credential): Watcher {
    const others = this.watchers.get(topic) ?? new Set();
    const watcher: Watcher = new Watcher(credential, () => {
      if (others.delete(watcher) && others.size === 0) this.watchers.delete(topic);
    });
    this.watchers.set(topic, others.add(watcher));
    return watcher;
  }

  /** After a commit. The topics of one batch go to the other instances as one message. */
  announce(topic: string): void {
    this.wake(topic);
    if (!this.redis) return;
    if (this.unsent.size === 0) {
      setImmediate(() => {
        this.redis?.hint([...this.unsent]);
        this.unsent.clear();
      });
    }
    this.unsent.add(topic);
  }

  close(): void {
    this.closing = true;
    clearInterval(this.timer);
    for (const topic of this.watchers.keys()) this.wake(topic);
  }

  /** For news from another instance. */
  wake(topic: string): void {
    for (const watcher of this.watchers.get(topic) ?? []) watcher.wake();
  }

  private async poll(): Promise<void> {
    if (this.polling || this.watchers.size === 0) return;
    this.polling = true;
    const topics = [...this.watchers.keys()];
    const ids = topics.filter((topic) => !topic.startsWith('@'));
    for (const topic of topics) if (topic.startsWith('@')) this.wake(topic);
    // While the database is away there is no news to be had, and the next poll tries again.
    await Promise.allSettled([this.wakeBehind(ids), this.wakeRevoked(ids)]);
    this.polling = false;
  }

  private async wakeBehind(ids: readonly string[]): Promise<void> {
    const games = ids.filter(isUuid).map((id) => {
      let seen = Number.MAX_SAFE_INTEGER;
      for (const watcher of this.watchers.get(id) ?? []) seen = Math.min(seen, watcher.seen);
      return { id, seen };
    });
    for (const { id, version } of await this.logReader.movedOn(games)) {
      for (const watcher of this.watchers.get(id) ?? []) if (watcher.seen < version) watcher.wake();
    }
  }

  private async wakeRevoked(ids: readonly string[]): Promise<void> {
    const checks: Promise<unknown>[] = [];
    for (const id of ids) {
      for (const watcher of this.watchers.get(id) ?? []) {
        const { credential } = watcher;
        if (credential.kind !== 'KEY') continue;
        checks.push(this.keys.grantOf(credential.hash).then((grant) => grant ?? watcher.wake()));
      }
    }
    await Promise.all(checks);
  }
}
