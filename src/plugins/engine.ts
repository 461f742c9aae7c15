/**
 * `turnkeeper/engine` under Node, where it also plays the games that `TURNKEEPER_RULESETS` names.
 *
 * @packageDocumentation
 */
import { setDefaultRegistry } from '../engine/registry';
import type { Registry } from '../kernel/registry';
import { namesIn } from './find';
import { loadRulesets as load } from './load';

export * from '../engine';

/** The built-in games, and those of these packages, folders or files. */
export function loadRulesets(...names: string[]): Registry {
  return load(names).registry;
}

setDefaultRegistry(() => loadRulesets(...namesIn(process.env.TURNKEEPER_RULESETS)));
