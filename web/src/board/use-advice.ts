import type { Advice, Figure } from '../api';
import { useScene } from '../game/context';
import { useAnswer, type Answer } from '../hooks/use-answer';
import type { Place } from '../orders/choices';
import { coordinates } from '../words';

/** The pointer asks about a place and then its menu does. They share the request, so neither may abort it. */
let latest: { readonly question: string; readonly request: Promise<Advice> } | null = null;

function shared(question: string, ask: () => Promise<Advice>): Promise<Advice> {
  if (latest?.question !== question) {
    const request = ask().catch((error: unknown) => {
      latest = null;
      throw error;
    });
    latest = { question, request };
  }
  return latest.request;
}

/** How a figure can get to a place, or why it can do nothing there. It asks only on the reader's move. */
export function useAdvice(figure: Figure | null, place: Place | null, delayMs = 0): Answer<Advice> {
  const { game, legal, client } = useScene();
  const to = place?.figure?.id ?? (place ? coordinates(place.position) : '');
  const query = { version: game.version, seat: legal?.seat ?? undefined, figure: figure?.id ?? '', to };
  const question = JSON.stringify([game.id, query]);
  return useAnswer(
    legal && figure && place && place.figure !== figure ? question : null,
    () => shared(question, () => client.advice(game.id, query)),
    delayMs,
  );
}
