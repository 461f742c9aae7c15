import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { server, type Client, type Game, type Ruleset } from '../api';
import { useAnswer, useLatest } from '../hooks/use-answer';
import { useGameNews } from '../live/news';
import { useTitle } from '../route';
import { ownSeatsOf } from '../seating/kept';
import { Problem } from '../ui/problem';
import { Opening } from '../ui/sheet';
import { isYourMove } from '../words';
import { SceneContext, type Scene } from './context';
import { Heading } from './heading';
import { loadFrame, loadPresent, type Present } from './load';
import { Log } from './log';
import { Table } from './table';
import { Timeline } from './timeline';

interface Props {
  client: Client;
  token: string | null;
  /** As it was when the page opened. */
  game: Game;
  ruleset: Ruleset;
}

/** Every seat that is played in this browser has arrived, and not only the one that is shown. */
async function checkIn(
  client: Client,
  { id, checkIn: wait, yourSeats }: Game,
  signal: AbortSignal,
): Promise<void> {
  for (const seat of wait?.absent ?? []) {
    const token = ownSeatsOf(id).get(seat);
    if (token || yourSeats.includes(seat))
      await (token ? server.withToken(token) : client).ready(id, { seat, signal });
  }
}

/** Follows a game, and decides which version of it is shown. */
export function LiveGame({ client, token, game, ruleset }: Props): VNode {
  const { id } = game;
  const news = useGameNews(id, token);
  const [made, setMade] = useState(game.version);
  const latest = Math.max(made, news.version);
  const loaded = useRef<Present | null>(null);
  const now = useLatest(`${latest} ${news.refusals}`, async (signal) => {
    loaded.current = await loadPresent(client, id, { version: latest, signal }, loaded.current);
    return loaded.current;
  });
  const [past, setPast] = useState<number | null>(null);
  const then = useLatest(past === null ? null : `${past} ${now.last?.game.status}`, (signal) =>
    loadFrame(client, id, { version: past ?? 0, signal }),
  );
  useAnswer('check in', (signal) => checkIn(client, game, signal));
  const present = now.last;
  useTitle(present !== null && isYourMove(present.game) && 'Your move', game.scenarioName);
  if (!present) return <Opening what="game" error={now.error} />;

  const isPast = past !== null;
  const goTo = (wanted: number): void => setPast(wanted < present.game.version ? Math.max(0, wanted) : null);
  const scene: Scene = {
    ...(isPast ? (then.last ?? { ...present, legal: null }) : present),
    present: present.game,
    entries: present.entries,
    advance: ({ version }) => setMade((before) => Math.max(before, version)),
    isPast,
    client,
    token,
    ruleset,
  };
  const version = past ?? present.game.version;
  return (
    <SceneContext.Provider value={scene}>
      <div class="game">
        <Heading />
        <Table isLoading={isPast ? then.isBehind : now.isBehind} onPresent={() => setPast(null)}>
          <Problem error={now.error ?? then.error} />
          <Timeline version={version} onChange={goTo} />
          <Log version={version} onChoose={goTo} />
        </Table>
      </div>
    </SceneContext.Provider>
  );
}
