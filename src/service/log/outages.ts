import { listTimedGames } from '../../storage/game-lists';
import type { Database } from '../../storage/database';
import type { CommandHandler } from './command-handler';

const TOGETHER = 100;

/**
 * After an outage, gives every running clock its time back, so that players see their real deadlines. If this is cut
 * short nothing is lost: a game's next command or timeout does the same first.
 */
export async function restoreClocks(database: Database, commands: CommandHandler): Promise<void> {
  const ids = await listTimedGames(database);
  while (ids.length > 0)
    await Promise.allSettled(ids.splice(0, TOGETHER).map((id) => commands.checkClock(id)));
}
