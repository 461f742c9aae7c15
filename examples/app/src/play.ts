import type { ApolloClient } from '@apollo/client';
import { distinctUntilChanged, lastValueFrom, map, Observable, switchMap, tap } from 'rxjs';
import { dataOf, ignoreConflict } from './connection';
import { graphql } from './generated';
import type { UpdatesSubscription } from './generated/graphql';

// It selects only what every ruleset has, and so plays any of them.
const UPDATES = graphql(`
  subscription Updates($gameId: ID!) {
    gameUpdates(gameId: $gameId) {
      entry {
        events {
          text
        }
      }
      game {
        id
        version
        paused
        yourSeats
        awaiting {
          seat
          prompt
        }
        result {
          outcome
          winners
          reason
        }
        state {
          summary
          board {
            ... on SquareBoard {
              rows
            }
            ... on HexBoard {
              rows
            }
          }
          figures {
            id
            name
            summary
            position {
              x
              y
            }
          }
        }
      }
      legalActions {
        seat
        options {
          action
          expectedVersion
          seat
          hint {
            text
            cost
            unit
          }
        }
      }
    }
  }
`);

const READY = graphql(`
  mutation Ready($gameId: ID!) {
    ready(gameId: $gameId) {
      version
    }
  }
`);

const MOVE = graphql(`
  mutation Move($gameId: ID!, $action: JSON!, $expectedVersion: Int!, $seat: String) {
    submitAction(gameId: $gameId, action: $action, expectedVersion: $expectedVersion, seat: $seat) {
      version
    }
  }
`);

export type Update = UpdatesSubscription['gameUpdates'];
export type Option = Update['legalActions']['options'][number];

export interface Player {
  show(update: Update): void;
  /** The signal aborts if the game moves on first. */
  choose(update: Update, signal: AbortSignal): Promise<Option | undefined>;
}

/** Plays this client's seat until the game is over. */
export async function play(client: ApolloClient, gameId: string, player: Player): Promise<void> {
  async function act(update: Update, signal: AbortSignal): Promise<void> {
    const { game, legalActions } = update;
    if (game.paused || !game.yourSeats.some((seat) => seat === legalActions.seat)) return;
    const option = await player.choose(update, signal);
    if (!option) return;
    const { action, expectedVersion, seat } = option;
    await client
      .mutate({ mutation: MOVE, variables: { gameId, action, expectedVersion, seat } })
      .catch(ignoreConflict);
  }

  const untilOvertaken = (update: Update) =>
    new Observable<void>((subscriber) => {
      const overtaken = new AbortController();
      act(update, overtaken.signal).then(
        () => subscriber.complete(),
        (error: unknown) => subscriber.error(error),
      );
      return () => overtaken.abort();
    });

  await client.mutate({ mutation: READY, variables: { gameId } }).catch(ignoreConflict);
  const moves = client.subscribe({ query: UPDATES, variables: { gameId } }).pipe(
    map((result) => dataOf(result).gameUpdates),
    // After a lost connection, the first update is the game as it is, which may be no news.
    distinctUntilChanged((a, b) => a.game.version === b.game.version),
    tap((update) => player.show(update)),
    switchMap(untilOvertaken),
  );
  await lastValueFrom(moves, { defaultValue: undefined });
}
