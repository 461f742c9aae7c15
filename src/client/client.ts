import type { Challenge } from './account-types';
import type { Page } from './answers';
import { follow, type StreamOptions } from './follow';
import type { Bot, Game, LogEntry } from './game';
import { play, playMyTurns, type PlayMyTurnsOptions, type PlayOptions } from './play';
import { records, type RecordQuery, type RecordWithDecisions } from './records';
import type { CallOptions } from './requests';
import type * as Streams from './stream-types';
import { TournamentOperations } from './tournament-operations';
import { queryString, v1 } from './transport';

type Following<Item> = AsyncGenerator<Item, void, undefined>;

/** One server, as one credential sees it. It holds no connection, so there is nothing to close. */
export class Client extends TournamentOperations {
  /** The same server and settings, with another credential or none. */
  withToken(token: string | null | undefined): Client {
    return new Client({ ...this.transport.settings, token });
  }

  /**
   * Every log entry, once and in order, until the game ends or the signal fires. It reconnects for as long as it takes,
   * and throws only if the server refuses it.
   */
  followLog(gameId: string, { after, ...options }: Streams.FollowOptions = {}): Following<LogEntry> {
    return follow(this.transport, v1`/games/${gameId}/stream` + queryString({ after }), options);
  }

  /** As `followLog`, with the game and the legal actions after each entry. Without `after`, the game as it is comes first. */
  gameUpdates(
    gameId: string,
    { after, odds, hints, ...options }: Streams.FollowOptions & Streams.UpdateOptions = {},
  ): Following<Streams.GameUpdate> {
    const query = queryString({ with: 'game', after, odds, hints });
    return follow(this.transport, v1`/games/${gameId}/stream` + query, options);
  }

  /** The updates of up to 100 games on one connection, until all have ended. */
  updatesOfGames(
    cursors: readonly Streams.GameCursor[],
    { odds, hints, ...options }: Streams.UpdateOptions = {},
  ): Following<Streams.GameUpdate> {
    const games = cursors.map(({ gameId, after }) => (after === undefined ? gameId : `${gameId}:${after}`));
    const tokens = cursors.flatMap(({ token }) => token ?? []).join();
    const path = v1`/stream` + queryString({ games, odds, hints });
    return follow(this.transport, path, options, tokens ? { 'game-tokens': tokens } : {});
  }

  /** With an API key: its account's events, once each and in order, until the signal fires. */
  myEvents({ after, ...options }: Streams.EventOptions = {}): Following<Streams.AccountEvent> {
    return follow(this.transport, v1`/me/stream` + queryString({ after }), options);
  }

  /** The newest 100 challenges that are offered to all: at once, and whenever they change, until the signal fires. */
  openChallenges({ ruleset, ...options }: StreamOptions & { readonly ruleset?: string } = {}): Following<
    Page<Challenge>
  > {
    return follow(this.transport, v1`/challenges/stream` + queryString({ ruleset }), options);
  }

  /** Give it to `myEvents` as `after`, for only the events that are yet to come. */
  myCursor(options?: CallOptions): Promise<{ readonly cursor: string }> {
    return this.get(v1`/me/cursor`, options);
  }

  /**
   * The records of the games that match, one at a time. After a lost connection it goes on where it was. If a game cannot
   * be given, it throws once it has given all the others.
   */
  records(query: RecordQuery = {}): Following<RecordWithDecisions> {
    return records(this.transport, query);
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
