import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAccount } from '../account/account';
import { server, type Game } from '../api';
import { useLatest } from '../hooks/use-answer';
import { POLL_MS, useTick } from '../hooks/use-tick';
import { useConnected } from '../live/news';
import { Segments } from '../ui/fields';
import { usePager } from '../ui/pager';
import { Problem } from '../ui/problem';
import { Section } from '../ui/sheet';
import { GameRows, withKeptSeats } from './game-rows';

const PAGE = 12;

export function GameList(): VNode {
  const { me } = useAccount();
  const [status, setStatus] = useState<Game['status'] | ''>('');
  const { cursor, buttons } = usePager(status, 'Newer', 'Older');
  const query = { status: status || undefined, cursor, limit: PAGE, newestFirst: true };
  const { last: page, error } = useLatest(
    JSON.stringify([query, useTick(POLL_MS), useConnected()]),
    (signal) => server.games({ ...query, signal }),
  );
  // They are read as a stranger, since a key would bring its private games too.
  const games = (page?.items ?? []).map((game) =>
    withKeptSeats({
      ...game,
      yourSeats: game.seats.flatMap(({ seat, account }) => (account === me?.name ? seat : [])),
    }),
  );
  return (
    <Section
      title="Public games"
      tools={
        <Segments<typeof status>
          label="Which games"
          choices={[
            ['', 'All'],
            ['ACTIVE', 'In play'],
            ['FINISHED', 'Finished'],
          ]}
          value={status}
          onChange={setStatus}
        />
      }
    >
      <Problem error={error} />
      {page?.items.length === 0 && <p class="empty">There are none yet.</p>}
      <GameRows games={games} />
      {buttons(page?.nextCursor)}
    </Section>
  );
}
