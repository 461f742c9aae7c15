import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SeatingForm } from '../seating/seating-form';
import { Dialog } from '../ui/dialog';
import { Icon, IconButton } from '../ui/icon';
import { useScene } from './context';

interface Props {
  version: number;
  onChange: (version: number) => void;
}

export function Timeline({ version, onChange }: Props): VNode {
  const { game, present, token } = useScene();
  const latest = present.version;
  // Held, since a live game moves on while the dialog is open.
  const [forkAt, setForkAt] = useState<number | null>(null);
  return (
    <section class="timeline panel" aria-label="History">
      <IconButton icon="first" label="To the start" idle={version === 0} onClick={() => onChange(0)} />
      <IconButton
        icon="back"
        label="One move back"
        idle={version === 0}
        onClick={() => onChange(version - 1)}
      />
      <input
        type="range"
        aria-label="Move"
        min={0}
        max={latest}
        value={version}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <IconButton
        icon="forward"
        label="One move on"
        idle={version === latest}
        onClick={() => onChange(version + 1)}
      />
      <IconButton
        icon="last"
        label="To the latest"
        idle={version === latest}
        onClick={() => onChange(latest)}
      />
      <span class="count">
        {version} / {latest}
      </span>
      <button
        type="button"
        aria-label="Fork from here"
        disabled={game.result !== null}
        onClick={() => setForkAt(version)}
      >
        <Icon name="fork" />
        <span>Fork</span>
      </button>
      {forkAt !== null && (
        <Dialog title={`Fork from move ${forkAt}`} onClose={() => setForkAt(null)}>
          <SeatingForm
            seats={game.seats.map(({ seat }) => seat)}
            ownSeat={game.yourSeats[0] ?? game.awaiting[0]?.seat}
            isPrivate={game.private}
            token={token}
            sourceOf={(arrangements) => ({ forkOf: game.id, fork: { version: forkAt, ...arrangements } })}
          />
        </Dialog>
      )}
    </section>
  );
}
