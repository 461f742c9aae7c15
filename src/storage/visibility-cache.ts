import { LRUCache } from 'lru-cache';
import type { Redis } from './redis';

export type Tier = 'process' | 'redis' | 'computed';

const PROCESS_BYTES = 32 * 2 ** 20;
const ENTRY_OVERHEAD_BYTES = 300;
const REDIS_SECONDS = 60 * 60;

/** Visibility sets as bitsets. A key covers all that its set depends on, so nothing is ever invalidated. */
export class VisibilityCache {
  private readonly recent = new LRUCache<string, Uint8Array>({
    maxSize: PROCESS_BYTES,
    sizeCalculation: (bits) => bits.length + ENTRY_OVERHEAD_BYTES,
  });

  constructor(
    private readonly redis: Redis | null,
    private readonly onServed: (tier: Tier) => void,
  ) {}

  /** Unless the set is `costly`, Redis is neither asked nor told. */
  async get(
    key: string,
    bytes: number,
    compute: () => Uint8Array | Promise<Uint8Array>,
    costly: boolean,
  ): Promise<Uint8Array> {
    const held = this.recent.get(key);
    if (held) {
      this.onServed('process');
      return held;
    }
    const redis = costly ? this.redis : null;
    const shared = await redis?.get(`visibility:${key}`);
    const found = shared?.length === bytes;
    // A reply is a slice of the socket's buffer, all of which it would keep alive.
    const bits = found ? new Uint8Array(shared) : await compute();
    if (!found) redis?.set(`visibility:${key}`, bits, REDIS_SECONDS);
    this.recent.set(key, bits);
    this.onServed(found ? 'redis' : 'computed');
    return bits;
  }
}
