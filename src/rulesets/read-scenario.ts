import {
  bareWord,
  excerpt,
  isRecord,
  MOST_PROBLEMS,
  suggestion,
  toIssue,
  type Checked,
  type Issue,
} from '../kernel/problems';
import type { Registry } from '../kernel/registry';
import type { Ruleset, Scenario } from '../kernel/ruleset';
import { checkScenario, parseText, withLines } from '../scenario/check';
import { Unquoted } from '../scenario/spelling';

/** Checked once, so that the games of a built-in scenario share one copy of it. */
const checkedBuiltIns = new WeakMap<Scenario, Checked<Scenario>>();

/**
 * Reads a built-in scenario's id, a document, or a document as YAML or JSON text, with `options` laid over its own.
 * Gives the scenario in its one spelling, or every problem with it.
 */
export function readScenario(
  registry: Registry,
  source: unknown,
  options?: Readonly<Record<string, unknown>>,
): Checked<Scenario> {
  if (typeof source !== 'string') return readDocument(registry, source, options);
  const id = source.trim();
  if (id === '') return { problems: [{ path: [], message: 'is empty' }] };
  const builtIn = registry.scenarios.get(id);
  if (builtIn) {
    if (options) return readDocument(registry, builtIn, options);
    const checked = checkedBuiltIns.get(builtIn) ?? readDocument(registry, builtIn);
    checkedBuiltIns.set(builtIn, checked);
    return checked;
  }
  if (/^[\w./-]+$/.test(id)) {
    const ids = [...registry.scenarios.keys()];
    const hint = suggestion(id, ids) || `; there are ${ids.join(', ')}`;
    return { problems: [{ path: [], message: `"${excerpt(id)}" is not a built-in scenario${hint}` }] };
  }
  const parsed = parseText(source);
  if (parsed.problems) return parsed;
  const checked = readDocument(registry, parsed.value, options);
  return checked.problems ? { problems: withLines(source, checked.problems) } : checked;
}

/** What the API and the command both say of a scenario that they are asked to validate. */
export function validationOf(
  registry: Registry,
  checked: Checked<Scenario>,
): { valid: boolean; issues: Issue[]; scenario: Record<string, unknown> | null; seats: readonly string[] } {
  if (checked.problems)
    return { valid: false, issues: checked.problems.map(toIssue), scenario: null, seats: [] };
  const { ruleset } = registry.refereeOf(checked.value.ruleset);
  const seats = ruleset.seats(ruleset.setUp(checked.value));
  return { valid: true, issues: [], scenario: { ...checked.value }, seats };
}

function readDocument(
  registry: Registry,
  document: unknown,
  options?: Readonly<Record<string, unknown>>,
): Checked<Scenario> {
  if (!isRecord(document)) {
    return {
      problems: [
        { path: [], message: 'must be a document with a ruleset, a name and the rest of a scenario' },
      ],
    };
  }
  const ruleset = rulesetNamed(registry, document.ruleset);
  if (!ruleset) {
    const message = `must be one of ${registry.ids.join(', ')}`;
    const misspelt = Object.keys(document)
      .slice(0, MOST_PROBLEMS - 1)
      .filter((key) => key !== 'ruleset' && suggestion(key, ['ruleset']));
    const keys = misspelt.map((key) => ({
      path: [key],
      message: 'is not a known field; did you mean "ruleset"?',
    }));
    return { problems: [{ path: ['ruleset'], message }, ...keys] };
  }
  const own = document.options ?? {};
  return checkScenario(
    ruleset,
    options && isRecord(own) && !(own instanceof Unquoted)
      ? { ...document, options: { ...own, ...options } }
      : document,
  );
}

function rulesetNamed({ rulesets }: Registry, name: unknown): Ruleset | undefined {
  return rulesets.find(({ id }) => typeof name === 'string' && bareWord(id) === bareWord(name));
}
