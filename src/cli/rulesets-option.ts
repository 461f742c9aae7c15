import { Option } from 'commander';
import type { Registry } from '../kernel/registry';
import type { Loaded } from '../plugins/load';

export interface RulesetsFlag {
  readonly rulesets?: string;
}

export function rulesetsOption(): Option {
  return new Option('--rulesets <names>', 'more games: packages, folders or files, with commas between')
    .env('TURNKEEPER_RULESETS')
    .argParser((names: string, earlier?: string) => (earlier ? `${earlier},${names}` : names));
}

export async function loadFor({ rulesets }: RulesetsFlag): Promise<Loaded> {
  const { namesIn } = await import('../plugins/find.js');
  const { loadRulesets } = await import('../plugins/load.js');
  const loaded = loadRulesets(namesIn(rulesets));
  // A bot that this command starts finds the same games in its own `turnkeeper/engine`.
  if (rulesets !== undefined) process.env.TURNKEEPER_RULESETS = rulesets;
  return loaded;
}

export async function registryFor(flag: RulesetsFlag): Promise<Registry> {
  return (await loadFor(flag)).registry;
}
