import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useScene, type Scene } from '../game/context';
import { Ending } from '../game/ending';
import { OpenOffer } from '../game/offers';
import { linkTo } from '../route';
import { ownSeatsOf } from '../seating/kept';
import { inWords, isYourMove, listed, verdictOf, waitingForPlayers } from '../words';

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

function headlineOf({ game, present, isPast, legal }: Scene): string {
  if (isPast) return `After move ${game.version}`;
  if (present.result) return verdictOf(present, present.result);
  if (legal) return present.yourSeats.length > 1 ? `Your move, as ${inWords(legal.seat ?? '')}` : 'Your move';
  return present.paused
    ? 'Paused'
    : `Waiting for ${listed(present.awaiting.map(({ seat }) => inWords(seat)))}`;
}

/** Whose decision it is, or how the game ended. */
export function Standing({ onPresent }: { onPresent: () => void }): VNode {
  const scene = useScene();
  const { game, present, isPast, legal, entries } = scene;
  const { result, yourSeats, awaiting } = present;
  const heading = useStrandedFocus();
  const prompts = game.awaiting.filter(({ seat }) =>
    legal ? seat === legal.seat : game.awaiting.length === 1,
  );
  const otherSeats = [...ownSeatsOf(game.id).keys()].filter(
    (seat) => !yourSeats.includes(seat) && awaiting.some((each) => each.seat === seat),
  );
  const isOut =
    !result && yourSeats.length > 0 && yourSeats.every((seat) => present.state.out?.includes(seat));
  const hasBegun = entries.some(({ seat, action }) => action && yourSeats.includes(seat ?? ''));
  return (
    <header class={result && !isPast ? 'standing over' : 'standing'} aria-live="polite">
      <h2 ref={heading} tabIndex={-1}>
        {headlineOf(scene)}
      </h2>
      {present.offers.map((offer) => (
        <OpenOffer key={offer.version} offer={offer} />
      ))}
      {prompts.map(({ seat, prompt }) => (
        <p key={seat}>{prompt}</p>
      ))}
      {isOut && <p>You are out, and the others play on.</p>}
      {present.checkIn && <p>{waitingForPlayers(present.checkIn)}</p>}
      {yourSeats.length > 0 && !hasBegun && !result && <p class="aim">{present.briefing}</p>}
      {isPast && isYourMove(present) && (
        <p class="halt">
          It is your move{present.clock && !present.checkIn && ', and your clock is running'}.
        </p>
      )}
      {isPast && (
        <button type="button" class={isYourMove(present) ? 'primary' : undefined} onClick={onPresent}>
          Back to the present
        </button>
      )}
      {otherSeats.map((seat) => (
        <a key={seat} class="button primary" href={linkTo({ game: game.id, seat })}>
          Play as {inWords(seat)}
        </a>
      ))}
      {result && !isPast && <Ending result={result} />}
    </header>
  );
}
