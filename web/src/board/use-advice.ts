import type { Advice, Figure } from '../api';
import { useScene } from '../game/context';
import { useAnswer, type Answer } from '../hooks/use-answer';
import type { Place } from '../orders/choices';
import { coordinates } from '../words';

/** How a figure can get to a place, or why it can do nothing there. It asks only on the reader's move. */
export function useAdvice(figure: Figure | null, place: Place | null, delayMs = 0): Answer<Advice> {
  const { game, legal, client } = useScene();
  const to = place?.figure?.id ?? (place ? coordinates(place.position) : '');
  const query = { version: game.version, seat: legal?.seat ?? undefined, figure: figure?.id ?? '', to };
  return useAnswer(
    legal && figure && place && place.figure !== figure ? JSON.stringify(query) : null,
    (signal) => client.advice(game.id, { ...query, signal }),
    delayMs,
  );
}
