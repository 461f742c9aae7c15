import { server, type Ruleset } from '../api';
import { useAnswer } from '../hooks/use-answer';

/** They are large, and change only with the server. */
let loading: Promise<readonly Ruleset[]> | undefined;
let loaded: readonly Ruleset[] = [];

async function load(): Promise<readonly Ruleset[]> {
  try {
    return (loaded = (await server.rulesets()).items);
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

export function useRulesets(): {
  rulesets: readonly Ruleset[];
  error: unknown;
  nameOf: (id: string) => string;
} {
  const { error } = useAnswer('rulesets', () => (loading ??= load()));
  return { rulesets: loaded, error, nameOf: (id) => loaded.find((each) => each.id === id)?.name ?? id };
}
