import { useEffect, useState } from 'preact/hooks';

// The route is in the fragment, which a browser sends to nobody, so a token there reaches no log.

/** A link within the page, such as `#game=ID`. A part that is null is left out. */
export function linkTo(parts: Readonly<Record<string, string | null | undefined>>): string {
  const pairs = Object.entries(parts).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `${location.origin}/#${new URLSearchParams(pairs).toString()}`;
}

export function useRoute(): URLSearchParams {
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
  return new URLSearchParams(hash.slice(1));
}

export function useTitle(...parts: readonly (string | false | undefined)[]): void {
  const title = [...parts, 'Turnkeeper'].filter(Boolean).join(' · ');
  useEffect(() => {
    document.title = title;
  }, [title]);
}
