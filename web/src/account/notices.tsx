import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLatest } from '../hooks/use-answer';
import { useConnected } from '../live/news';
import { linkTo } from '../route';
import { IconButton } from '../ui/icon';
import { isYourMove, playersOf } from '../words';
import { useAccount } from './account';

const MOST_NOTICES = 3;

/** What cannot wait until the lobby is looked at: a lost connection, a challenge, or a clock in another game. */
export function Notices({ gameId }: { gameId: string | undefined }): VNode {
  const { me, client, news } = useAccount();
  const connected = useConnected();
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  const { last } = useLatest(me && `${me.name} ${news}`, async (signal) => {
    const [games, challenges] = await Promise.all([
      client.myGames({ status: 'ACTIVE', newestFirst: true, omit: ['state'], signal }),
      client.challenges({ mine: true, signal }),
    ]);
    const timed = games.items.flatMap((game) => {
      const isAbsent = game.checkIn?.absent.some((seat) => game.yourSeats.includes(seat));
      if (game.id === gameId || !game.clock || !(isAbsent || isYourMove(game))) return [];
      const text = `${isAbsent ? 'Your game is waiting for you' : 'Your clock is running'}: ${playersOf(game)}`;
      return { id: `${game.id} ${game.version}`, text, href: linkTo({ game: game.id }) };
    });
    const invitations = challenges.items
      .filter(({ invited, accepted }) => me && invited.includes(me.name) && !accepted.includes(me.name))
      .map(({ id, challenger, scenarioName, rematchOf }) => ({
        id,
        text: `${challenger} ${rematchOf ? 'wants a rematch of' : 'challenges you to'} ${scenarioName}`,
        href: linkTo({ challenge: id }),
      }));
    return [...timed, ...invitations];
  });
  const shown = (last ?? []).filter(({ id, href }) => !dismissed.includes(id) && href !== location.href);
  return (
    <div class="notices">
      {!connected && (
        <p class="problem" role="alert">
          The connection is lost{gameId ? ', and any clock runs on' : ''}. The page will catch up when it is
          back.
        </p>
      )}
      <div role="status">
        {shown.slice(0, MOST_NOTICES).map(({ id, text, href }) => (
          <p key={id} class="toast">
            <a href={href}>{text}</a>
            <IconButton icon="close" label="Dismiss" onClick={() => setDismissed([...dismissed, id])} />
          </p>
        ))}
      </div>
    </div>
  );
}
