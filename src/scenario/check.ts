import { klona } from 'klona/json';
import { check, isList, isRecord, MOST_PROBLEMS, type Checked, type Problem } from '../kernel/problems';
import type { Ruleset, Scenario } from '../kernel/ruleset';
import { parseJson, withoutJsonComments } from './json';
import { locatorOfJson, locatorOfYaml } from './locate';
import { respell } from './spelling';
import { MOST_DEPTH, parseYaml } from './yaml';

type Path = readonly PropertyKey[];

/** A hundred for each of 500 figures. It bounds the time that checking a document can take. */
const MOST_VALUES = 50_000;

/** Reads YAML or JSON text as a document for `checkScenario`, which settles what its unquoted values are. */
export function parseText(text: string): Checked<unknown> {
  const source = sourceOf(text);
  if (source.includes('\0')) {
    return { problems: [{ path: [], message: 'holds NUL characters, as UTF-16 does; save it as UTF-8' }] };
  }
  try {
    // YAML's parser reads JSON too, but a hundred times slower.
    return parseJson(source);
  } catch {
    return parseYaml(withoutJsonComments(source));
  }
}

/** Gives each problem of a text that could be read the line of its path, or of as much of the path as is there. */
export function withLines(text: string, problems: readonly Problem[]): Problem[] {
  const source = withoutJsonComments(sourceOf(text));
  const offsetOf = locatorOfJson(source) ?? locatorOfYaml(source);
  const breaks = Array.from(source.matchAll(/\n/g), ({ index }) => index);
  return problems.map((problem) => {
    const offset = offsetOf(problem.path);
    return offset === null ? problem : { ...problem, line: breaks.findLastIndex((at) => at < offset) + 2 };
  });
}

function sourceOf(text: string): string {
  return unfenced(text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n'));
}

/** A document without the Markdown fence that it was copied with. Its lines keep their numbers. */
function unfenced(text: string): string {
  const trimmed = text.trim();
  if (!trimmed.startsWith('```') || !trimmed.endsWith('\n```')) return text;
  return text.trimEnd().slice(0, -3).replace(/```.*/, '');
}

/** Why a document is not fit to be checked at all. */
export function problemOfBulk(document: unknown): Problem | null {
  let values = 0;
  const visit = (value: unknown, path: Path): Problem | null => {
    if (!isList(value) && !isRecord(value)) return null;
    if (path.length >= MOST_DEPTH) return { path: [], message: 'is nested too deeply, or holds itself' };
    // The schemas pass over this one key in silence.
    if (Object.hasOwn(value, '__proto__'))
      return { path: [...path, '__proto__'], message: 'is not a known field' };
    values += isList(value) ? value.length : Object.keys(value).length;
    if (values > MOST_VALUES) return { path, message: `takes the document past ${MOST_VALUES} values` };
    for (const [key, item] of isList(value) ? value.entries() : Object.entries(value)) {
      const problem = visit(item, [...path, key]);
      if (problem) return problem;
    }
    return null;
  };
  return visit(document, []);
}

/** Checks a scenario document against a ruleset, and gives it in its one spelling, or every problem with it. */
export function checkScenario(ruleset: Ruleset, document: unknown): Checked<Scenario> {
  const bulk = problemOfBulk(document);
  if (bulk) return { problems: [bulk] };
  const tidy = respell(ruleset.scenarioSchema, document);
  const parsed = check(ruleset.scenarioSchema, tidy);
  if (parsed.problems) {
    if (parsed.problems.length >= MOST_PROBLEMS) return parsed;
    const further = problemsOfTheRest(ruleset, tidy, parsed.problems);
    return { problems: [...parsed.problems, ...further].slice(0, MOST_PROBLEMS) };
  }
  const problems = ruleset.checkScenario(parsed.value);
  return problems.length > 0 ? { problems: problems.slice(0, MOST_PROBLEMS) } : parsed;
}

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
