import type { Action } from '../../kernel/actions';
import { sha256 } from '../../match/digest';
import { Failure } from '../../match/failure';
import { seatsToAct } from '../../match/turns';
import type { GameJob } from '../../storage/jobs';
import type { Parts } from '../call';
import { isOvertaken, type Plan } from '../log/command-handler';
import type { WorkClass } from '../workers/pool';
import { task } from '../workers/tasks';

/**
 * Plays a built-in bot's turn, at the version that scheduled it and no other. If a thread or the database is not to be
 * had it rejects, and the job is tried again: load never changes the move.
 */
export async function playBotTurn(
  { commands, games, log, workers }: Parts<'commands' | 'games' | 'log' | 'workers'>,
  { id, version, client }: GameJob,
  workClass: WorkClass,
): Promise<void> {
  const { match, registration } = await games.atLeast(id, version);
  const { seat, bot, level } = seatsToAct(match).find((each) => each.bot) ?? {};
  if (match.version !== version || !seat || !bot) return;
  const { referee } = match;
  const submit = async (action: Action): Promise<void> => {
    const plan: Plan = (latest) => {
      if (latest.match.version !== version) throw new Failure('VERSION_CONFLICT', 'The game has moved on.');
      return { command: { type: 'act', seat, action, expectedVersion: version } };
    };
    await commands.execute(id, plan).catch((error: unknown) => {
      if (!isOvertaken(error)) throw error;
    });
  };

  // Seeded games repeat exactly, bots and all, and the digest tells the bot nothing of the dice.
  const seed = sha256(`bot:${version}:${registration.seed ?? ''}`);
  const thinking = task('think', { bot, level, view: referee.view(match.state, seat), seed, seat });
  try {
    await submit(await workers.run(thinking, { workClass, client }));
  } catch (error) {
    if (error instanceof Failure && error.code !== 'ILLEGAL_ACTION') throw error;
    // This is a bug in the bot or the rules, which every try would meet, and the game would never end.
    log.error({ err: error, gameId: id }, 'A built-in bot failed, and takes the passive choice.');
    await submit(referee.passive(match.state, seat));
  }
}
