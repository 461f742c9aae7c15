import { useEffect, useState } from 'preact/hooks';

// The route is in the fragment, which a browser sends to nobody, so a token there reaches no log.

export interface Route {
  readonly gameId: string;
  readonly token: string | null;
}

export function linkTo(gameId: string, token: string | null = null): string {
  const fragment = new URLSearchParams({ game: gameId, ...(token !== null && { token }) });
  return `${location.origin}/#${fragment.toString()}`;
}

/** Null is the lobby. */
export function useRoute(): Route | null {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = (): void => {
      setHash(location.hash);
      scrollTo(0, 0);
    };
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const fragment = new URLSearchParams(hash.slice(1));
  const gameId = fragment.get('game');
  return gameId ? { gameId, token: fragment.get('token') } : null;
}
