import { AccountOperations } from './account-operations';
import { followLog, type FollowOptions } from './follow';
import type { Bot, Game, LogEntry } from './game';
import { play, playMyTurns, type PlayMyTurnsOptions, type PlayOptions } from './play';

/** One server, as one credential sees it. It holds no connection, so there is nothing to close. */
export class Client extends AccountOperations {
  /** The same server and settings, with another credential or none. */
  withToken(token: string | null | undefined): Client {
    return new Client({ ...this.transport.settings, token });
  }

  /**
   * Every log entry, once and in order, until the game ends or the signal fires. It reconnects for as long as it takes,
   * and throws only if the server refuses it.
   */
  followLog(gameId: string, options: FollowOptions = {}): AsyncGenerator<LogEntry, void, undefined> {
    return followLog(this.transport, gameId, options);
  }

  /** Plays this credential's seat to the end, with one request a move, and gives the finished game. */
  play<R extends string = string>(gameId: string, bot: Bot<R>, options?: PlayOptions): Promise<Game<R>>;
  play(gameId: string, bot: Bot, options: PlayOptions = {}): Promise<Game> {
    return play(this, gameId, bot, options);
  }

  /** With an API key: plays every seat that its account has or is given, until the signal fires. */
  playMyTurns<R extends string = string>(bot: Bot<R>, options?: PlayMyTurnsOptions): Promise<void>;
  playMyTurns(bot: Bot, options: PlayMyTurnsOptions = {}): Promise<void> {
    return playMyTurns(this, bot, options);
  }
}
