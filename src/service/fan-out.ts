import { Failure } from '../match/failure';
import type { Credential } from './accounts/credentials';
import { FairQueue } from './workers/fair-queue';

const MOST_STREAMS = 10_000;
const MOST_AT_ONCE = 256;

interface Caller {
  readonly credential: Credential;
  readonly address: string;
  readonly signal: AbortSignal;
}

/** Not a token, since anybody who may create games can have any number of those. */
function clientOf({ credential, address }: Caller): string {
  return credential.kind === 'KEY' ? `@${credential.account}` : address;
}

/**
 * One move can wake thousands of streams. They are served a few at each turn of the event loop, for about as long as
 * its other work took, so neither holds the other up. Clients take turns.
 */
export class FanOut {
  private readonly open = new Map<string, number>();
  private readonly queue = new FairQueue<() => void>();
  private serving = false;

  constructor(
    private readonly mostStreams: number = MOST_STREAMS,
    private readonly kind: string = 'streams and subscriptions',
  ) {}

  /** Counts a stream against its client, until its signal aborts. */
  admit(caller: Caller): void {
    const client = clientOf(caller);
    const count = this.open.get(client) ?? 0;
    if (count >= this.mostStreams) {
      const detail = `An account or an address may have ${this.mostStreams} ${this.kind} open.`;
      throw new Failure('RATE_LIMITED', detail, { retryAfter: 5 });
    }
    if (caller.signal.aborted) return;
    this.open.set(client, count + 1);
    caller.signal.addEventListener('abort', () => {
      const left = (this.open.get(client) ?? 1) - 1;
      if (left > 0) this.open.set(client, left);
      else this.open.delete(client);
    });
  }

  /** What a stream awaits before it sends an entry. */
  turn(caller: Caller): Promise<void> {
    if (!this.serving) this.serve(Infinity);
    return new Promise((resolve) => this.queue.push(clientOf(caller), resolve));
  }

  /** Node runs all that the first callback sets going before the second, which can therefore time it. */
  private serve(msEach: number): void {
    this.serving = true;
    const rested = performance.now();
    let [began, count] = [0, 0];
    setImmediate(() => {
      began = performance.now();
      count = Math.min(this.queue.size, MOST_AT_ONCE, 1 + Math.floor((began - rested) / msEach));
      for (let served = 0; served < count; served++) this.queue.shift(() => true)?.();
    });
    setImmediate(() => {
      this.serving = this.queue.size > 0;
      if (this.serving) this.serve(Math.max(0.01, (performance.now() - began) / count));
    });
  }
}
