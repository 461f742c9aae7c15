import { useEffect, useState } from 'preact/hooks';

// What the browser keeps for this site, in all its tabs and after they close.

/** What storage refused, because it is turned off or full. It lasts until the page is closed. */
const refused = new Map<string, string>();

function stored(): [string, string][] {
  try {
    return Object.keys(localStorage).map((name) => [name, localStorage.getItem(name) ?? '']);
  } catch {
    return [];
  }
}

/** Every value whose name begins so, by the rest of its name. */
export function readAll(prefix: string): Map<string, string> {
  const found = [...stored(), ...refused].filter(([name]) => name.startsWith(prefix));
  return new Map(found.map(([name, value]) => [name.slice(prefix.length), value]));
}

export function read(name: string): string | null {
  try {
    return refused.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

/** Null removes it. Says whether it will outlast the page. */
export function write(name: string, value: string | null): boolean {
  refused.delete(name);
  try {
    if (value === null) localStorage.removeItem(name);
    else localStorage.setItem(name, value);
  } catch {
    if (value !== null) refused.set(name, value);
  }
  // The browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
  return !refused.has(name);
}

/** Draws the component again whenever any tab writes. */
export function useStorage(): void {
  const [, redraw] = useState({});
  useEffect(() => {
    const listener = (): void => redraw({});
    addEventListener('storage', listener);
    return () => removeEventListener('storage', listener);
  }, []);
}
