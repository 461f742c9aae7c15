import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import type { Command } from '../../match/commands';
import type { Registration } from '../../match/publish';
import { Games, TournamentJobs } from '../../storage/entities';

/** A judge's command to a tournament's game. The game's own log does not say which judge gave it. */
export interface Ruling {
  readonly author: string | null;
  readonly at: string;
  readonly command: Command;
  /** Of an adjudication: whoever lost did not turn up. */
  readonly noShow?: boolean;
}

export const rulingOf: (json: string) => Ruling = JSON.parse;

/** In the transaction that appends the command's entry. */
export async function queueRuling(
  manager: EntityManager,
  { id: gameId, tournamentId }: Registration,
  ruling: Omit<Ruling, 'at'>,
): Promise<void> {
  if (!tournamentId) return;
  const dueAt = new Date();
  const game = await manager.findOneOrFail(Games, {
    select: { id: true, version: true },
    where: { id: gameId },
  });
  await manager.insert(TournamentJobs, {
    id: randomUUID(),
    tournamentId,
    kind: 'RULING',
    gameId,
    gameVersion: game.version,
    ruling: JSON.stringify({ ...ruling, at: dueAt.toISOString() }),
    dueAt,
  });
}
