import type { BotKind } from '../bots';
import type { Action } from '../kernel/actions';
import type { Command } from '../records/commands';
import { sha256 } from '../records/digest';
import { Failure } from '../records/failure';
import { isOverdue } from '../records/match';
import type { Seat } from '../records/setup';
import { claimGames } from '../storage/jobs';
import type { Job } from '../storage/log-writer';
import { seatToAct } from './appends';
import { workOut } from './asking';
import type { HeldGame } from './hot-games';
import type { Shift } from './scheduler';
import type { Service } from './service';

/** If it runs out too soon, two instances do the same job, and the log takes only one of their entries. */
const LEASE_MS = 5000;

/** Flags have a shift of their own, so that bots which are thinking never hold one up. */
export function gameShifts(service: Service): Shift[] {
  const shift = (job: Job, room: number): Shift => ({
    work: job,
    room,
    async claim(now, count) {
      const claimed = await claimGames(service.database, job, { now, count, forMs: LEASE_MS });
      return claimed.map(
        ({ id, version }) =>
          () =>
            attend(service, id, version),
      );
    },
  });
  return [shift('FLAG', 256), shift('BOT', 4 * service.thinkers.threads)];
}

/** Drops the flag or plays the bot's turn, at the version that scheduled it and no other. */
async function attend(service: Service, id: string, version: number): Promise<void> {
  const game = await service.games.atLeast(id, version);
  const seat = seatToAct(game.match);
  if (game.match.version !== version || !seat) return;
  const command: Command =
    seat.bot && !isOverdue(game.match, Date.now())
      ? { type: 'act', seat: seat.seat, action: await think(service, game, { ...seat, bot: seat.bot }) }
      : { type: 'timeOut' };
  try {
    await service.scribe.write(id, ({ match }) => {
      if (match.version !== version) throw new Failure('VERSION_CONFLICT', 'The game has moved on.');
      return { command };
    });
  } catch (error) {
    const overtaken = error instanceof Failure && ['VERSION_CONFLICT', 'GAME_FINISHED'].includes(error.code);
    if (!overtaken) throw error;
  }
}

async function think(
  { thinkers, referees, log }: Service,
  game: HeldGame,
  { seat, bot }: Seat & { bot: BotKind },
): Promise<Action> {
  const { referee, state, version } = game.match;
  // Seeded games repeat exactly, bots and all, and the digest tells the bot nothing of the dice.
  const seed = sha256(`bot:${version}:${game.registration.seed ?? ''}`);
  try {
    const action = await thinkers.run('think', { bot, view: referee.ruleset.view(state, seat), seed });
    const { refusal } = await workOut(referees, game.match, 'preview', { seat, action });
    if (refusal) throw new Error(refusal.detail);
    return action;
  } catch (error) {
    log.error(
      { err: error, gameId: game.registration.id },
      'A built-in bot failed, and takes the passive choice.',
    );
    return referee.ruleset.passive(state);
  }
}
