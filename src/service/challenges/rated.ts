import { ArrayContains, In, MoreThan, type EntityManager } from 'typeorm';
import type { Registry } from '../../kernel/registry';
import { badField, Failure } from '../../match/failure';
import type { TimeControl } from '../../match/setup';
import { Challenges } from '../../storage/entities';
import type { ScenarioSource } from '../games/drafts';

// What keeps a rating honest: nobody picks the ground, the side or a clock to win by, and no two friends farm each other.

const DAY_MS = 24 * 60 * 60_000;
const DAILY_CAP = 20;
const LONGEST_MS = 3 * DAY_MS;
const SHORTEST_MS = { initialMs: 30_000, incrementMs: 0, perDecisionMs: 2000, graceMs: 0 };
/** Whoever checks in last starts the clocks, so a long wait would let it pick a moment when the other has gone. */
const FAST_GRACE_MS = 15 * 60_000;

export function requireRatable(
  registry: Registry,
  { scenario, options = {}, seat, clock }: ScenarioSource & { seat?: string; clock?: TimeControl },
  teams: readonly string[],
): void {
  const refusal = (need: string, ...path: string[]): Failure =>
    badField(`${need} in a rated challenge`, ...path);
  if (typeof scenario !== 'string' || !registry.scenarios.has(scenario.trim()))
    throw refusal('must be the id of a built-in scenario', 'scenario');
  if (teams.length !== 2 || teams[0] === teams[1]) throw refusal('must have two opposed seats', 'scenario');
  if (Object.keys(options).length > 0) throw refusal('must be left out', 'options');
  if (seat !== undefined) throw refusal('is drawn by lot', 'seat');
  if (!clock) throw refusal('is required', 'clock');
  for (const field of ['initialMs', 'incrementMs', 'perDecisionMs', 'graceMs'] as const) {
    const [ms, shortest] = [clock[field], SHORTEST_MS[field]];
    if (ms !== undefined && (ms < shortest || ms > LONGEST_MS))
      throw refusal(`must be from ${shortest} to ${LONGEST_MS} (three days)`, 'clock', field);
  }
  const { initialMs = Infinity, perDecisionMs = Infinity, graceMs = 0, onTimeout } = clock;
  const longestGraceMs = Math.max(FAST_GRACE_MS, Math.min(initialMs, perDecisionMs));
  if (graceMs > longestGraceMs)
    throw refusal(`must be at most ${longestGraceMs} with this clock`, 'clock', 'graceMs');
  // A player who has left could still win, and one who is losing could put the loss off for years.
  if (onTimeout === 'AUTO') throw refusal('must be FORFEIT', 'clock', 'onTimeout');
}

export async function requireUnderDailyCap(manager: EntityManager, pair: readonly string[]): Promise<void> {
  const played = await manager.countBy(Challenges, {
    challenger: In(pair),
    accepted: ArrayContains(pair),
    status: 'ACCEPTED',
    rated: true,
    closedAt: MoreThan(new Date(Date.now() - DAY_MS)),
  });
  if (played < DAILY_CAP) return;
  throw new Failure(
    'QUOTA_EXCEEDED',
    `Two accounts may start ${DAILY_CAP} rated games against each other in 24 hours. Play an unrated one.`,
  );
}
