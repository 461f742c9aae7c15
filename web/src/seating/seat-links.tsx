import type { VNode } from 'preact';
import type { Game } from '../api';
import { linkTo } from '../route';
import { useStorage } from '../storage';
import { CopyField } from '../ui/fields';
import { seatInWords, waitingForPlayers } from '../words';
import { invitationsOf, ownSeatsOf } from './kept';

/** Nothing here opens a seat, so that nobody takes another's by a slip. */
export function SeatLinks({ game }: { game: Game }): VNode {
  useStorage();
  const rowsOf = (tokens: ReadonlyMap<string, string>, heading: string): VNode[] =>
    [...tokens].map(([seat, token]) => (
      <CopyField
        key={seat}
        label={`${heading} ${seatInWords(game, seat)}`}
        text={linkTo({ game: game.id, token })}
      />
    ));
  const [own, others] = [ownSeatsOf(game.id), invitationsOf(game.id)];
  return (
    <>
      {others.size > 0 && <p>Send each player their link. Whoever opens it plays that seat.</p>}
      {others.size > 0 && game.checkIn && <p class="halt">{waitingForPlayers(game.checkIn)}</p>}
      {rowsOf(others, 'Send this to')}
      {game.private ? (
        <p>It is private, so it has no link for spectators.</p>
      ) : (
        <CopyField label="For spectators" text={linkTo({ game: game.id })} />
      )}
      {own.size > 0 && (
        <details class="fold">
          <summary>Play on from another device</summary>
          <p>Keep this to yourself: whoever has it can move, and resign, for you.</p>
          {rowsOf(own, 'Your own seat,')}
        </details>
      )}
    </>
  );
}
