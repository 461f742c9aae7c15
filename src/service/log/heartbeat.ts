import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { In, type EntityManager } from 'typeorm';
import { Failure } from '../../match/failure';
import type { Database } from '../../storage/database';
import { Heartbeats, Outages, type HeartbeatRow, type OutageRow } from '../../storage/entities';
import { requireWritableLog } from '../../storage/readiness';
import { hasArrivalBefore, type GameQueue } from './game-queue';

const BEAT_MS = 500;
/** A longer time without a beat from any instance is an outage, even if nothing failed. */
export const SILENCE_MS = 1500;
/** Timeouts wait so long for an instance that has gone silent, in case it holds a move that arrived in time. */
const PEER_PATIENCE_MS = 3000;
const PEER_POLL_MS = 25;
const FORGET_PEER_MS = 60_000;
/** A running clock is given its time back soon after each outage, so older ones are of no use. */
const OUTAGES_READ = 1000;

/** What a beat starts from: its time, this instance's queue then, and every instance's last beat, newest first. */
interface Reading {
  readonly now: number;
  readonly arrivals: HeartbeatRow['arrivals'];
  readonly rows: readonly HeartbeatRow[];
}

/**
 * Stores, twice a second, that this instance can commit, and which commands it has yet to finish. A gap in the beats of
 * all instances is an outage. So, for the games of one ruleset, is a gap in the beats of those that have it loaded.
 */
export class Heartbeat {
  private readonly instance = randomUUID();
  /** When the last beat that was stored began. */
  private beatAt = 0;
  /** Before the first beat, and after one that failed. */
  private interrupted = true;
  private beating: Promise<void> | null = null;
  private stopped = false;
  private timer: NodeJS.Timeout | undefined;
  /** The other running instances, as the last beat found them. */
  private peers: readonly HeartbeatRow[] = [];
  /** Newest first. Two instances may store overlapping ones. */
  private outages: readonly OutageRow[] = [];

  constructor(
    private readonly database: Database,
    private readonly queue: GameQueue,
    private readonly hooks: {
      /** Told when this instance is the one that finds an outage to be over. */
      onOutage(ms: number): void;
      /** Asks the other instances to beat now, so that a timeout need not wait for their next beat. */
      askPeers(): void;
    },
    /** The ids of this instance's plug-ins. */
    private readonly rulesets: readonly string[] = [],
  ) {}

  start(): void {
    this.timer = setInterval(() => this.beatNow(), BEAT_MS).unref();
    this.beatNow();
  }

  beatNow(): void {
    // A beat that fails is the start of an outage, which a later one will store.
    this.beatSince(Date.now()).catch(() => undefined);
  }

  /** As soon as this instance takes no more moves. Its downtime then runs from its last beat. */
  stop(): void {
    this.stopped = true;
    clearInterval(this.timer);
  }

  /** Once its commands are over, so that no timeout elsewhere waits for it. */
  async close(): Promise<void> {
    this.stop();
    await this.beating?.catch(() => undefined);
    await this.database
      .run((manager) => manager.update(Heartbeats, { instance: this.instance }, { running: false }))
      .catch(() => undefined);
  }

  /** Whether there is known to have been no outage between two moments. It asks the database nothing. */
  wasUp(from: number, until: number, ruleset: string): boolean {
    return this.knowsUntil(until) && this.outageMs(from, until, ruleset) === 0;
  }

  /** How much of the time between two moments was an outage. Await `beatSince(until)` first. */
  outageMs(from: number, until: number, ruleset: string): number {
    let total = 0;
    let before = until;
    for (const { startedAt, endedAt, ruleset: missing } of this.outages) {
      if (endedAt.getTime() <= from) break;
      if (missing !== '' && missing !== ruleset) continue;
      const start = Math.max(from, startedAt.getTime());
      total += Math.max(0, Math.min(before, endedAt.getTime()) - start);
      before = Math.min(before, start);
    }
    return total;
  }

  /** Resolves once a beat that began at this time or later is stored. Callers share their beats. */
  async beatSince(time: number): Promise<void> {
    while (this.beatAt < Math.min(time, Date.now())) {
      if (this.stopped) throw new Failure('UNAVAILABLE', 'The server is shutting down.', { retryAfter: 1 });
      await (this.beating ??= this.beat().finally(() => (this.beating = null)));
    }
  }

  /**
   * Resolves once every outage before this time is known, and any earlier command for the game is either finished or in
   * this instance's queue. It stops waiting as soon as the wait `isNeedless`.
   */
  async settle(gameId: string, time: number, isNeedless = (): boolean => false): Promise<void> {
    const mayHoldOne = ({ beatAt, arrivals }: HeartbeatRow): boolean =>
      beatAt.getTime() < time || hasArrivalBefore(arrivals, gameId, time);
    const giveUpAt = Date.now() + 2 * PEER_PATIENCE_MS;
    await this.beatSince(time);
    while (!isNeedless() && (this.queue.lookingUpSince < time || this.peers.some(mayHoldOne))) {
      const now = Date.now();
      if (now > giveUpAt)
        throw new Failure('UNAVAILABLE', 'An earlier move is still being worked out.', { retryAfter: 1 });
      this.hooks.askPeers();
      await sleep(PEER_POLL_MS);
      await this.beatSince(now + PEER_POLL_MS / 2);
    }
  }

  private knowsUntil(time: number): boolean {
    return time <= this.beatAt || (!this.interrupted && time - this.beatAt <= SILENCE_MS);
  }

  private async beat(): Promise<void> {
    try {
      let reading = await this.read();
      // If the database was frozen, this beat's time is no sign of life, and would cut the outage short.
      if (Date.now() - reading.now > BEAT_MS) reading = await this.read();
      const { now } = reading;
      const outageMs = await this.database.run((manager) => this.store(manager, reading));
      this.beatAt = now;
      this.interrupted = false;
      if (outageMs > 0) this.hooks.onOutage(outageMs);
    } catch (error) {
      this.interrupted = true;
      throw error;
    }
  }

  private async read(): Promise<Reading> {
    const [now, arrivals] = [Date.now(), this.queue.arrivals()];
    await requireWritableLog(this.database);
    const rows = await this.database.run((manager) =>
      manager.find(Heartbeats, { order: { beatAt: 'DESC' } }),
    );
    return { now, arrivals, rows };
  }

  /** An outage is stored before the beat that ends it, so an instance that sees that beat also finds the outage. */
  private async store(manager: EntityManager, { now, arrivals, rows }: Reading): Promise<number> {
    const age = ({ beatAt }: HeartbeatRow): number => now - beatAt.getTime();
    const others = rows.filter(({ instance }) => instance !== this.instance);
    const peers = others.filter((row) => row.running && age(row) < PEER_PATIENCE_MS);
    const ended = ['', ...this.rulesets].flatMap((ruleset): OutageRow | [] => {
      const last = lastWith(rows, ruleset);
      const tolerated = this.interrupted && !lastWith(peers, ruleset) ? 0 : SILENCE_MS;
      const isCovered = ruleset !== '' && last === rows[0] && peers.length === 0;
      return last && age(last) > tolerated && !isCovered
        ? { startedAt: last.beatAt, endedAt: new Date(now), ruleset }
        : [];
    });
    if (ended.length > 0) await manager.upsert(Outages, ended, ['startedAt', 'ruleset']);
    const rulesets = [...this.rulesets];
    const own = { instance: this.instance, beatAt: new Date(now), running: true, arrivals, rulesets };
    await manager.upsert(Heartbeats, own, ['instance']);
    if (!this.knowsUntil(now))
      this.outages = await manager.find(Outages, { order: { endedAt: 'DESC' }, take: OUTAGES_READ });
    const gone = others
      // The last beat with a ruleset is where its outage begins, however long ago.
      .filter((row) => age(row) > FORGET_PEER_MS && row.rulesets.every((id) => lastWith(rows, id) !== row))
      .map(({ instance }) => instance);
    if (gone.length > 0) await manager.delete(Heartbeats, { instance: In(gone) });
    this.peers = peers;
    return Math.max(0, ...ended.map(({ startedAt }) => now - startedAt.getTime()));
  }
}

/** The first of these beats from an instance that has the ruleset, or for '' from any. */
function lastWith(rows: readonly HeartbeatRow[], ruleset: string): HeartbeatRow | undefined {
  return rows.find(({ rulesets }) => ruleset === '' || rulesets.includes(ruleset));
}
