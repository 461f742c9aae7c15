import { useState } from 'preact/hooks';

/** State that is null again as soon as `scope` changes. */
export function useScoped<T>(scope: string): [T | null, (value: T | null) => void] {
  const [held, hold] = useState<{ scope: string; value: T | null } | null>(null);
  if (held && held.scope !== scope) hold(null);
  return [held?.scope === scope ? held.value : null, (value) => hold({ scope, value })];
}
