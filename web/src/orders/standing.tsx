import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../api';
import { Clock } from '../game/clock';
import { useScene } from '../game/context';
import { inWords, rounded, verdictOf } from '../words';

/** The button that made a move goes with it. This takes its focus, or the keyboard would start again from the top. */
function useStrandedFocus(): RefObject<HTMLHeadingElement | null> {
  const heir = useRef<HTMLHeadingElement>(null);
  const holder = useRef<Element | null>(null);
  useLayoutEffect(() => {
    const note = (): void => {
      holder.current = document.activeElement;
    };
    addEventListener('focusin', note);
    return () => removeEventListener('focusin', note);
  }, []);
  useLayoutEffect(() => {
    if (holder.current?.isConnected === false) heir.current?.focus({ preventScroll: true });
  });
  return heir;
}

function waitingForPlayers({ absent, deadline }: NonNullable<Game['checkIn']>): string {
  const who = absent.map(inWords).join(' and ');
  const time = deadline && new Date(deadline).toLocaleTimeString([], { timeStyle: 'short' });
  return `Waiting for ${who} to arrive. No clock runs yet.${time ? ` Whoever is not here by ${time} loses.` : ''}`;
}

/** Whose decision it is, or how the game ended. */
export function Standing({ isPast, onPresent }: { isPast: boolean; onPresent: () => void }): VNode {
  const { game, legal } = useScene();
  const { result } = game;
  const awaited = game.awaiting.find(({ seat }) => seat === legal?.seat) ?? game.awaiting[0];
  const heading = useStrandedFocus();
  const waiting = game.paused
    ? 'Paused'
    : `Waiting for ${game.awaiting.map(({ seat }) => inWords(seat)).join(' and ')}`;
  return (
    <header class={result ? 'standing over' : 'standing'} aria-live="polite">
      <div class="headline">
        <h2 ref={heading} tabIndex={-1}>
          {result ? verdictOf(result) : isPast ? `After move ${game.version}` : legal ? 'Your move' : waiting}
        </h2>
        {awaited && <Clock seat={awaited.seat} isStopped={isPast} />}
      </div>
      <p>{result ? inWords(result.reason) : awaited?.prompt}</p>
      {game.checkIn && !isPast && <p>{waitingForPlayers(game.checkIn)}</p>}
      {result && result.scores.length > 0 && (
        <dl class="facts">
          {result.scores.map(({ seat, value }) => (
            <div key={seat}>
              <dt>{inWords(seat)}</dt>
              <dd>{rounded(value)}</dd>
            </div>
          ))}
        </dl>
      )}
      {isPast ? (
        <button type="button" onClick={onPresent}>
          Back to the present
        </button>
      ) : (
        result && (
          <a class="button primary" href="#">
            Start another game
          </a>
        )
      )}
    </header>
  );
}
