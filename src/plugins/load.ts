import { relative } from 'node:path';
import { z } from 'zod';
import { isRecord } from '../kernel/problems';
import { Registry } from '../kernel/registry';
import type { Ruleset } from '../kernel/ruleset';
import { collectingNames, idSchema, typeNames } from '../kernel/schema';
import { pascalCase } from '../kernel/words';
import { BUILT_IN } from '../rulesets/registry';
import '../sdk';
import { entryOf } from './find';
import { importFile, type Compiled } from './import';

/** A package, a folder or a file, with the games that it exports. */
export interface PlugIn {
  readonly name: string;
  readonly file: string;
  readonly rulesets: readonly Ruleset[];
  readonly exports: Readonly<Record<string, unknown>>;
}

/** Plain data, from which another thread builds the same registry. */
export const sourcesSchema = z.object({
  names: z.array(z.string()),
  compiled: z.record(z.string(), z.string()),
});
export type Sources = z.infer<typeof sourcesSchema>;

export interface Loaded {
  readonly registry: Registry;
  readonly sources: Sources;
}

/** The built-in games and those of these packages, folders or files. It throws for the first that cannot be loaded. */
export function loadRulesets(names: readonly string[], compiled: Compiled = {}): Loaded {
  const plugIns = names.map((name) => loadPlugIn(name, compiled));
  return { registry: registryWith(plugIns), sources: { names: plugIns.map(({ file }) => file), compiled } };
}

export function registryWith(plugIns: readonly PlugIn[]): Registry {
  if (plugIns.length === 0) return BUILT_IN;
  const owners = new Map(BUILT_IN.ids.map((id) => [id, 'a built-in game']));
  for (const { name, rulesets } of plugIns)
    for (const { id } of rulesets) {
      const owner = owners.get(id);
      if (owner)
        throw cannotLoad(
          name,
          `Its id "${id}" is taken by ${owner}. Change the id, or leave one of them out.`,
        );
      owners.set(id, `"${name}"`);
    }
  return new Registry([...BUILT_IN.rulesets, ...plugIns.flatMap(({ rulesets }) => rulesets)]);
}

export function loadPlugIn(name: string, compiled: Compiled = {}): PlugIn {
  try {
    const file = entryOf(name);
    const [exported, schemas] = collectingNames(() => importFile(file, compiled));
    const exports = isRecord(exported) ? exported : { default: exported };
    const rulesets = rulesetsIn(exports);
    // Two packages may each name a type `Weapon`, and GraphQL has one namespace.
    const prefixes = rulesets.map(({ id }) => pascalCase(id));
    for (const schema of schemas) {
      const type = typeNames.get(schema);
      if (type && !prefixes.some((prefix) => type.name.startsWith(prefix)))
        typeNames.add(schema, { ...type, name: `${prefixes[0] ?? ''}${type.name}` });
    }
    return { name, file, rulesets, exports };
  } catch (error) {
    throw cannotLoad(name, describeThrown(error, Object.keys(compiled)), error);
  }
}

function isRuleset(value: unknown): value is Ruleset {
  return isRecord(value) && typeof value.id === 'string' && typeof value.restore === 'function';
}

function rulesetsIn(exports: Readonly<Record<string, unknown>>): Ruleset[] {
  const rulesets = [...new Set([exports.default, exports, ...Object.values(exports)].flat())].filter(
    isRuleset,
  );
  // jiti's stand-in for a module also has the members of its default export.
  const own = rulesets.length > 1 ? rulesets.filter((each: unknown) => each !== exports) : rulesets;
  if (own.length === 0)
    throw new Error('It exports no ruleset. End it with `export default defineRuleset({ … })`.');
  const misnamed = own.find(({ id }) => !idSchema.safeParse(id).success);
  if (misnamed)
    throw new Error(`Its id "${misnamed.id}" must be lower-kebab, such as "moon-duel", and at most 64 long.`);
  return own;
}

/** What was thrown and, if it came through one of these files, the line. */
export function describeThrown(error: unknown, files: readonly string[]): string {
  if (!isRecord(error) || typeof error.message !== 'string') return `It threw ${String(error)}.`;
  const frames = String(error.stack).matchAll(/^\s+at (?:.*? \()?(.+?):(\d+):\d+\)?$/gm);
  const [, file, line] = [...frames].find(([, path = '']) => files.includes(path)) ?? [];
  const message = error.message.replace(/\nRequire stack:.*/s, '').trim();
  if (!file) return message;
  const nearby = relative('.', file);
  return `${message} (${nearby.startsWith('..') ? file : nearby}:${line ?? ''})`;
}

function cannotLoad(name: string, why: string, cause?: unknown): Error {
  return new Error(`The ruleset "${name}" cannot be loaded. ${why}`, { cause });
}
