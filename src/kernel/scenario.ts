import { klona } from 'klona/json';
import { parseDocument } from 'yaml';
import { check, isList, isRecord, MOST_PROBLEMS, type Checked } from './problems';
import type { Problem, Ruleset, Scenario } from './ruleset';
import { respell } from './spelling';

const MOST_ALIASES = 100;
/** Deeper than any scenario, and shallow enough for every recursive reader. */
const MOST_DEPTH = 24;

/** Reads YAML or JSON text as a document. */
export function parseText(text: string): Checked<unknown> {
  const source = text.replace(/^\uFEFF/, '');
  try {
    // YAML's parser reads JSON too, but a hundred times slower.
    const value: unknown = JSON.parse(source);
    return { value };
  } catch {
    return parseYaml(source);
  }
}

function parseYaml(source: string): Checked<unknown> {
  const whole = (message: string): Problem => ({
    path: [],
    message: message.split('\n')[0]?.replace(/:$/, '') ?? '',
  });
  try {
    const document = parseDocument(source, { merge: true, logLevel: 'error' });
    if (document.errors.length > 0)
      return { problems: document.errors.slice(0, 10).map((e) => whole(e.message)) };
    const value: unknown = document.toJS({ maxAliasCount: MOST_ALIASES });
    return { value };
  } catch (error) {
    return {
      problems: [
        whole(`cannot be read as YAML: ${error instanceof Error ? error.message : 'unknown cause'}`),
      ],
    };
  }
}

export function isTooDeep(value: unknown, room: number = MOST_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((item) => isTooDeep(item, room - 1));
}

/** Checks a scenario document against a ruleset, and gives it in its one spelling, or every problem with it. */
export function checkScenario(ruleset: Ruleset, document: unknown): Checked<Scenario> {
  if (isTooDeep(document))
    return { problems: [{ path: [], message: 'is nested too deeply, or holds itself' }] };
  const tidy = respell(ruleset.scenarioSchema, document);
  const parsed = check(ruleset.scenarioSchema, tidy);
  if (parsed.problems) {
    const further = problemsOfTheRest(ruleset, tidy, parsed.problems);
    return { problems: [...parsed.problems, ...further].slice(0, MOST_PROBLEMS) };
  }
  const problems = ruleset.checkScenario(parsed.value);
  return problems.length > 0 ? { problems: problems.slice(0, MOST_PROBLEMS) } : parsed;
}

type Path = readonly PropertyKey[];

/**
 * A ruleset can only check a well-formed scenario. So that the writer still hears of every problem at once, this cuts
 * the malformed parts out, checks what is left, and drops whatever the cuts themselves may have caused.
 */
function problemsOfTheRest(ruleset: Ruleset, document: unknown, malformed: readonly Problem[]): Problem[] {
  let cuts = malformed.map(({ path }) => path);
  for (let round = 0; round < 4; round++) {
    const { rest, originalPath } = without(document, cuts);
    const parsed = check(ruleset.scenarioSchema, rest);
    if (!parsed.problems) {
      const problems = ruleset.checkScenario(parsed.value).map((p) => ({ ...p, path: originalPath(p.path) }));
      return problems.filter(
        ({ path }) => !cuts.some((cut) => startsWith(cut, path) || startsWith(path, cut)),
      );
    }
    // What is left lacks something that it needs, so the part that holds it must go too.
    cuts = [...cuts, ...parsed.problems.map(({ path }) => originalPath(path).slice(0, -1))];
  }
  return [];
}

function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((key, index) => path[index] === key);
}

function without(
  document: unknown,
  cuts: readonly Path[],
): { rest: unknown; originalPath: (path: Path) => Path } {
  const isCut = new Set(cuts.map((path) => JSON.stringify(path)));
  const keptIndexes = new Map<string, number[]>();
  const prune = (value: unknown, path: Path): unknown => {
    if (!cuts.some((cut) => startsWith(cut, path))) return klona(value);
    const kept = (key: PropertyKey): boolean => !isCut.has(JSON.stringify([...path, key]));
    if (isList(value)) {
      const indexes = [...value.keys()].filter(kept);
      keptIndexes.set(JSON.stringify(path), indexes);
      return indexes.map((index) => prune(value[index], [...path, index]));
    }
    if (!isRecord(value)) return value;
    const keys = Object.keys(value).filter(kept);
    return Object.fromEntries(keys.map((key) => [key, prune(value[key], [...path, key])]));
  };
  const originalPath = (path: Path): Path =>
    path.reduce<Path>((done, key) => {
      const original = typeof key === 'number' ? keptIndexes.get(JSON.stringify(done))?.[key] : undefined;
      return [...done, original ?? key];
    }, []);
  return { rest: prune(document, []), originalPath };
}
