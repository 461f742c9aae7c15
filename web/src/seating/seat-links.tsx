import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Game } from '../api';
import { linkTo } from '../route';
import { Dialog } from '../ui/dialog';
import { inWords } from '../words';
import { tokensOf } from './kept';

function LinkRow({ label, link, verb }: { label: string; link: string; verb: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('Copy');
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('Copied');
    } catch {
      // A page served over plain HTTP has no clipboard.
      setOutcome('Selected');
    }
  };
  return (
    <div class="link-row">
      <label>
        {label}
        <input ref={field} readOnly value={link} />
      </label>
      <button type="button" onClick={() => void copy()}>
        {outcome}
      </button>
      <a class="button" href={link} aria-label={`${verb}: ${label}`}>
        {verb}
      </a>
    </div>
  );
}

export function SeatLinks({ game, onClose }: { game: Game; onClose: () => void }): VNode {
  const tokens = [...tokensOf(game.id)];
  return (
    <Dialog title="Links to this game" onClose={onClose}>
      {tokens.length > 0 && <p>Whoever has the link to a seat can play it.</p>}
      {tokens.map(([seat, token]) => (
        <LinkRow key={seat} label={inWords(seat)} link={linkTo(game.id, token)} verb="Play" />
      ))}
      {game.private ? (
        <p>It is private, so it has no link for spectators.</p>
      ) : (
        <LinkRow label="Spectators" link={linkTo(game.id)} verb="Watch" />
      )}
    </Dialog>
  );
}
