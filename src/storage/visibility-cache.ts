import { LRUCache } from 'lru-cache';
import type { Redis } from './redis';

export type Tier = 'process' | 'redis' | 'computed';

/** A set, and how long it took to work out. Walls make that quick, however large the board. */
export interface TimedSet {
  readonly bits: Uint8Array;
  readonly ms: number;
}

const PROCESS_BYTES = 32 * 2 ** 20;
const ENTRY_OVERHEAD_BYTES = 300;
const REDIS_SECONDS = 60 * 60;
/** About what a nearby Redis takes to answer. */
const ROUND_TRIP_MS = 0.1;
const MOST_GAMES = 10_000;

/** Visibility sets as bitsets. A key covers all that its set depends on, so nothing is ever invalidated. */
export class VisibilityCache {
  private readonly recent = new LRUCache<string, Uint8Array>({
    maxSize: PROCESS_BYTES,
    sizeCalculation: (bits) => bits.length + ENTRY_OVERHEAD_BYTES,
  });
  /** For games on large boards: whether the last set was worked out sooner than Redis could have answered. */
  private readonly wasQuick = new LRUCache<string, boolean>({ max: MOST_GAMES });

  constructor(
    private readonly redis: Redis | null,
    private readonly onServed: (tier: Tier) => void,
  ) {}

  /** `largeGame` is the game's id, or null if its board is too small for Redis ever to be asked or told. */
  async get(
    key: string,
    bytes: number,
    compute: () => TimedSet | Promise<TimedSet>,
    largeGame: string | null,
  ): Promise<Uint8Array> {
    const held = this.recent.get(key);
    if (held) {
      this.onServed('process');
      return held;
    }
    const redis = largeGame === null || this.wasQuick.get(largeGame) ? null : this.redis;
    const shared = await redis?.get(`visibility:${key}`);
    if (shared?.length === bytes) {
      // A reply is a slice of the socket's buffer, all of which it would keep alive.
      return this.serve(key, new Uint8Array(shared), 'redis');
    }
    const { bits, ms } = await compute();
    if (largeGame !== null) this.wasQuick.set(largeGame, ms < ROUND_TRIP_MS);
    redis?.set(`visibility:${key}`, bits, REDIS_SECONDS);
    return this.serve(key, bits, 'computed');
  }

  private serve(key: string, bits: Uint8Array, tier: Tier): Uint8Array {
    this.recent.set(key, bits);
    this.onServed(tier);
    return bits;
  }
}
