import type { Command } from '../../match/commands';
import { asEarlier } from '../../match/rewind';
import type { CachedGame, GameCache } from './game-cache';

type GoingBack = Extract<Command, { type: 'rewind' | 'makeOffer' | 'acceptOffer' | 'declineOffer' }>;

/** A command with the earlier version that it names, if it names one. The rules refuse one that lacks it. */
export async function withEarlier(games: GameCache, game: CachedGame, command: GoingBack): Promise<Command> {
  const { match } = game;
  const version = match.awaited && (await targetOf(games, game, command));
  if (version === null || version >= match.version) return command;
  return { ...command, earlier: asEarlier(await games.matchAt(game, version)) };
}

async function targetOf(games: GameCache, game: CachedGame, command: GoingBack): Promise<number | null> {
  if (command.type === 'rewind') return command.toVersion;
  if (command.type === 'acceptOffer') return game.match.offers.open?.toVersion ?? null;
  if (command.type !== 'makeOffer' || command.kind !== 'TAKEBACK') return null;
  if (command.toVersion !== undefined) return command.toVersion;
  // A move that was taken back is no longer the seat's last, so the search goes on from what was restored.
  let { line } = game.match;
  for (;;) {
    const last = line.lastMoves.find(({ seat }) => seat === command.seat);
    if (last) return last.version - 1;
    if (line.from === null) return null;
    ({ line } = await games.matchAt(game, line.from));
  }
}
