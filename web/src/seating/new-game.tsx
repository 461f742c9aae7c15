import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ApiError, messageOf, server, type Client, type CreatedGame, type ForkRequest } from '../api';
import { linkTo } from '../route';
import { Dialog } from '../ui/dialog';
import { Problem } from '../ui/problem';
import { keepKey, keepTokens, keptKey, tokensOf } from './kept';
import { SeatFields, type Sitter } from './seat-fields';
import { SeatLinks } from './seat-links';

const MINUTE = 60_000;
/** Time to send the other players their links. The clocks start when all have opened the game. */
const GRACE_MS = 15 * MINUTE;
const CLOCKS = new Map<string, ForkRequest['clock']>([
  ['None', undefined],
  ['10 minutes, and 5 seconds a turn', { initialMs: 10 * MINUTE, incrementMs: 5000 }],
  ['30 minutes, and 10 seconds a turn', { initialMs: 30 * MINUTE, incrementMs: 10_000 }],
  ['A minute a decision, then pass', { perDecisionMs: MINUTE, onTimeout: 'AUTO' }],
]);

interface Props {
  title: string;
  seats: readonly string[];
  /** The seat that is offered to a person. By default, the first. */
  ownSeat?: string;
  isPrivate?: boolean;
  /** `keyed` has the API key, if one was given. */
  create: (keyed: Client | null, arrangements: Omit<ForkRequest, 'version'>) => Promise<CreatedGame>;
  onClose: () => void;
}

/** Seats a new game or a fork. With one person or none it goes straight there, and with more it gives their links. */
export function NewGame({
  title,
  seats,
  ownSeat = seats[0],
  isPrivate = false,
  create,
  onClose,
}: Props): VNode {
  const [sitters, setSitters] = useState<readonly Sitter[]>(
    seats.map((seat) => ({ seat, name: '', bot: seat === ownSeat ? undefined : 'HEURISTIC' })),
  );
  const [clock, setClock] = useState('None');
  const [hidden, setHidden] = useState(isPrivate);
  const [key, setKey] = useState(keptKey);
  const [asksKey, setAsksKey] = useState(key !== '');
  const [error, setError] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const [created, setCreated] = useState<CreatedGame | null>(null);

  const start = async (): Promise<void> => {
    const control = CLOCKS.get(clock);
    setBusy(true);
    try {
      const made = await create(key === '' ? null : server.withToken(key), {
        seats: sitters.map(({ seat, name, bot }) =>
          bot ? { seat, bot } : { seat, player: name.trim() || undefined },
        ),
        clock: control && { ...control, graceMs: GRACE_MS },
        private: hidden,
      });
      keepKey(key);
      keepTokens(made);
      // A private game of bots can be watched only by its owner.
      const [token = hidden ? made.ownerToken : null, ...others] = tokensOf(made.game.id).values();
      if (others.length > 0) setCreated(made);
      else location.assign(linkTo(made.game.id, token));
    } catch (thrown) {
      const lacksKey = thrown instanceof ApiError && ['UNAUTHENTICATED', 'FORBIDDEN'].includes(thrown.code);
      if (lacksKey) setAsksKey(true);
      setError(lacksKey && key === '' ? 'This server needs an API key to create a game.' : messageOf(thrown));
    }
    setBusy(false);
  };

  if (created) return <SeatLinks game={created.game} onClose={onClose} />;
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) void start();
        }}
      >
        {sitters.map((sitter, index) => (
          <SeatFields
            key={sitter.seat}
            sitter={sitter}
            onChange={(changed) => setSitters(sitters.with(index, changed))}
          />
        ))}
        <label>
          Clock
          <select value={clock} onChange={(event) => setClock(event.currentTarget.value)}>
            {[...CLOCKS.keys()].map((label) => (
              <option key={label}>{label}</option>
            ))}
          </select>
        </label>
        <label class="check">
          <input type="checkbox" checked={hidden} onChange={() => setHidden(!hidden)} />
          Private: only those with a seat can see it
        </label>
        {asksKey && (
          <label>
            API key
            <input
              type="password"
              autocomplete="off"
              value={key}
              onInput={(event) => setKey(event.currentTarget.value)}
            />
          </label>
        )}
        <Problem text={error} />
        <button class="primary" aria-disabled={busy}>
          Start
        </button>
      </form>
    </Dialog>
  );
}
