import type { VNode } from 'preact';
import { useScoped } from '../hooks/use-scoped';

interface Pager {
  readonly cursor: string | undefined;
  readonly buttons: (nextCursor: string | null | undefined) => VNode;
}

/** Steps through the pages of a list, and starts again when `list` changes. */
export function usePager(list: string, back: string, on: string): Pager {
  // One for each page that has been left behind.
  const [held, hold] = useScoped<readonly string[]>(list);
  const cursors = held ?? [];
  return {
    cursor: cursors.at(-1),
    buttons: (next) => (
      <footer>
        {cursors.length > 0 && (
          <button type="button" onClick={() => hold(cursors.slice(0, -1))}>
            {back}
          </button>
        )}
        {next && (
          <button type="button" onClick={() => hold([...new Set([...cursors, next])])}>
            {on}
          </button>
        )}
      </footer>
    ),
  };
}
