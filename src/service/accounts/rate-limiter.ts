import { IPv6 } from 'ipaddr.js';
import { LRUCache } from 'lru-cache';
import { Failure } from '../../match/failure';
import type { Redis } from '../../storage/redis';

export interface Allowance {
  readonly most: number;
  readonly windowMs: number;
  /** For the refusal, such as "requests a minute". */
  readonly unit: string;
}

interface Window {
  /** This instance's requests, or those of all instances if Redis has said more. */
  count: number;
  unreported: number;
  endsAt: number;
}

const MOST_WINDOWS = 100_000;
/** A larger allowance is reported to Redis in this many parts, so an instance can overshoot by one part. */
const MOST_REPORTS = 1000;

/** Whoever has one IPv6 address has its whole /64. */
export function networkOf(address: string): string {
  if (!address.includes(':') || !IPv6.isValid(address)) return address;
  const parsed = IPv6.parse(address);
  return parsed.isIPv4MappedAddress()
    ? parsed.toIPv4Address().toString()
    : parsed.parts.slice(0, 4).join(':');
}

/** Counts in fixed windows. Every instance keeps its own count, and Redis, while it is there, adds them up. */
export class RateLimiter {
  private readonly windows = new LRUCache<string, Window>({ max: MOST_WINDOWS });

  constructor(private readonly redis: Pick<Redis, 'count'> | null) {}

  /** Counts one request, or throws RATE_LIMITED. Under a large allowance it never waits for Redis. */
  async spend(key: string, { most, windowMs, unit }: Allowance): Promise<void> {
    const window = this.windowOf(key, windowMs);
    let count = ++window.count;
    const part = Math.ceil(most / MOST_REPORTS);
    if (count <= most && ++window.unreported >= part) {
      const reported = this.report(key, window, windowMs);
      if (part === 1) count = (await reported) ?? count;
    }
    if (count <= most) return;
    const retryAfter = Math.max(1, Math.ceil((window.endsAt - Date.now()) / 1000));
    throw new Failure('RATE_LIMITED', `The limit is ${most} ${unit}. Try again in ${retryAfter} s.`, {
      retryAfter,
    });
  }

  private windowOf(key: string, windowMs: number): Window {
    const current = this.windows.get(key);
    if (current && current.endsAt > Date.now()) return current;
    const window = { count: 0, unreported: 0, endsAt: Date.now() + windowMs };
    this.windows.set(key, window);
    return window;
  }

  private async report(key: string, window: Window, windowMs: number): Promise<number | undefined> {
    const { unreported } = window;
    window.unreported = 0;
    const shared = await this.redis?.count(`rate:${key}`, unreported, windowMs);
    if (!shared) return undefined;
    window.count = Math.max(window.count, shared.total);
    window.endsAt = Math.min(window.endsAt, Date.now() + shared.msLeft);
    return shared.total;
  }
}
