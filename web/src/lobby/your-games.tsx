import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAccount } from '../account/account';
import { isPassing, server, type Game } from '../api';
import { useAnswer, useLatest } from '../hooks/use-answer';
import { gameTopic, useConnected, useNews } from '../live/news';
import { keptGames, noteOver, tokenOf } from '../seating/kept';
import { finishStarts } from '../seating/start';
import { useStorage } from '../storage';
import { Problem } from '../ui/problem';
import { Section } from '../ui/sheet';
import { isYourMove } from '../words';
import { GameRows, withKeptSeats } from './game-rows';

const MOST_RUNNING = 100;
const FINISHED = { first: 3, more: 20, most: 500 };

/** Null for one that this server does not have, or whose token has been replaced. */
async function readKept(id: string, key: string | null, signal: AbortSignal): Promise<Game | null> {
  const game = await server
    .withToken(tokenOf(id) ?? key)
    .game(id, { signal })
    .catch((error: unknown) => {
      if (isPassing(error) || signal.aborted) throw error;
      return null;
    });
  if (!game || game.result) noteOver(id);
  return game;
}

function urgencyOf(game: Game): number {
  return game.result ? 0 : isYourMove(game) ? 2 : 1;
}

/** The account's games, and those whose tokens this browser keeps. Those that wait for you come first. */
export function YourGames(): VNode | null {
  const { key, client, news } = useAccount();
  const [shown, setShown] = useState(FINISHED.first);
  useStorage();
  useAnswer(useConnected() ? 'unanswered starts' : null, finishStarts);
  const kept = keptGames();
  const running = kept.filter(({ isOver }) => !isOver).slice(0, MOST_RUNNING);
  const ids = [...running, ...kept.filter(({ isOver }) => isOver).slice(0, shown + 1)].map(({ id }) => id);
  const [followed, follow] = useState<readonly string[]>([]);
  const moves = useNews(followed.map((id) => gameTopic(id, tokenOf(id)))).count;
  const { last: games, error } = useLatest(JSON.stringify([key, news, moves, ids, shown]), async (signal) => {
    const mine = async (status: Game['status'], limit: number): Promise<readonly Game[]> =>
      key === null ? [] : (await client.myGames({ status, limit, newestFirst: true, signal })).items;
    const found = await Promise.all([
      ...ids.map((id) => readKept(id, key, signal)),
      mine('ACTIVE', MOST_RUNNING),
      mine('FINISHED', Math.min(FINISHED.most, shown + 1)),
    ]);
    const distinct = [
      ...new Map(found.flatMap((each) => each ?? []).map((game) => [game.id, withKeptSeats(game)])).values(),
    ];
    // A game of bots alone would have the list read again at each of its moves.
    follow(
      distinct.flatMap(({ id, result, yourSeats }) => (!result && yourSeats.length > 0 ? id : [])).sort(),
    );
    return distinct.sort((a, b) => urgencyOf(b) - urgencyOf(a) || b.updatedAt.localeCompare(a.updatedAt));
  });
  if (!games?.length && !(error && (key ?? ids.length > 0))) return null;
  const all = games ?? [];
  const limit = all.filter(({ result }) => !result).length + shown;
  return (
    <Section title="Your games">
      <Problem error={error} />
      <GameRows games={all.slice(0, limit)} />
      {all.length > limit && (
        <footer>
          <button type="button" onClick={() => setShown(shown + FINISHED.more)}>
            More finished games
          </button>
        </footer>
      )}
    </Section>
  );
}
