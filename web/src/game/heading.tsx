import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SeatLinks } from '../seating/seat-links';
import { Dialog } from '../ui/dialog';
import { Icon } from '../ui/icon';
import { Masthead } from '../ui/masthead';
import { useScene } from './context';

interface Props {
  isPast: boolean;
  connected: boolean;
  onResign: () => void;
}

export function Heading({ isPast, connected, onResign }: Props): VNode {
  const { game, ruleset } = useScene();
  const [dialog, setDialog] = useState<'LINKS' | 'RESIGN' | null>(null);
  const close = (): void => setDialog(null);
  const standing = !connected
    ? 'Offline'
    : isPast
      ? 'History'
      : game.result
        ? 'Finished'
        : game.paused
          ? 'Paused'
          : 'Live';
  return (
    <Masthead>
      <h1>
        {game.scenarioName} <small title={ruleset.credit}>{ruleset.name}</small>
      </h1>
      <span class="tags">
        {game.tags.map((tag, index) => (
          <span key={index}>{tag}</span>
        ))}
      </span>
      <span class={`pill ${standing.toLowerCase()}`}>{standing}</span>
      <button type="button" class="quiet" aria-label="Links" onClick={() => setDialog('LINKS')}>
        <Icon name="link" />
        <span>Links</span>
      </button>
      {game.yourSeats.length === 1 && !game.result && !isPast && (
        <button type="button" class="quiet" aria-label="Resign" onClick={() => setDialog('RESIGN')}>
          <Icon name="flag" />
          <span>Resign</span>
        </button>
      )}
      {dialog === 'LINKS' && <SeatLinks game={game} onClose={close} />}
      {dialog === 'RESIGN' && (
        <Dialog title="Resign?" onClose={close}>
          <p>This ends the game, and cannot be taken back.</p>
          <form method="dialog">
            <button>Play on</button>
            <button class="primary" onClick={onResign}>
              Give up the game
            </button>
          </form>
        </Dialog>
      )}
    </Masthead>
  );
}
