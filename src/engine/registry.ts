import { Registry } from '../kernel/registry';
import type { Ruleset } from '../kernel/ruleset';
import { BUILT_IN } from '../rulesets/registry';

/** The built-in games, and these. */
export function withRulesets(...rulesets: Ruleset[]): Registry {
  return new Registry([...BUILT_IN.rulesets, ...rulesets]);
}

let build = (): Registry => BUILT_IN;
let built: Registry | undefined;

/** For a caller that hands over no registry, such as a bot that the arena runs. */
export function defaultRegistry(): Registry {
  return (built ??= build());
}

/** The engine reads no file, so its entry for Node says how plug-ins are found. */
export function setDefaultRegistry(builder: () => Registry): void {
  [build, built] = [builder, undefined];
}
