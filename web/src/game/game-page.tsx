import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { patientClient, server } from '../api';
import type { Route } from '../route';
import { keepOwnToken } from '../seating/kept';
import { Masthead } from '../ui/masthead';
import { Problem } from '../ui/problem';
import { useAnswer } from '../use-answer';
import { LiveGame } from './live-game';

/** Finds the game and its rules. */
export function GamePage({ gameId, token }: Route): VNode {
  const { value: opened, error } = useAnswer(gameId, async (signal) => {
    const player = server.withToken(token);
    const game = await player.game(gameId, { signal });
    const ruleset = await server.ruleset(game.ruleset, { signal });
    return { player, reader: patientClient(token), game, ruleset };
  });
  useEffect(() => {
    if (token !== null && opened) keepOwnToken(gameId, token);
  }, [opened]);
  if (opened) return <LiveGame {...opened} />;
  return (
    <>
      <Masthead />
      <main class="notice">
        <h1>{error === null ? 'Setting the table…' : 'This game cannot be opened'}</h1>
        <Problem text={error} />
        {error !== null && <a href="#">See all games</a>}
      </main>
    </>
  );
}
