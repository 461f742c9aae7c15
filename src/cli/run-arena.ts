import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Presets, SingleBar } from 'cli-progress';
import { formatReport, runArena } from '../arena';
import { describeIssues, isRecord, toIssue } from '../kernel/problems';
import type { Registry } from '../kernel/registry';
import type { Scenario } from '../kernel/ruleset';
import { isBuiltIn } from '../rulesets/registry';
import { parseText } from '../scenario/check';
import { known } from '../kernel/schema';
import { readScenario } from '../rulesets/read-scenario';
import { decodeText } from '../service/json/encoding';
import { registryFor, type RulesetsFlag } from './rulesets-option';

export interface ArenaFlags extends RulesetsFlag {
  readonly scenario?: string;
  readonly options?: string;
  readonly games: number;
  readonly seed: string;
  readonly iterations?: number;
  readonly timeout: number;
  readonly maxMoves: number;
  readonly save?: string;
  readonly json?: boolean;
}

function readOptions(text: string): Record<string, unknown> {
  const parsed = parseText(text);
  if (!parsed.problems && isRecord(parsed.value)) return parsed.value;
  throw new Error('--options must be a YAML or JSON mapping, such as "turns: 2".');
}

async function loadScenario(registry: Registry, { scenario, options }: ArenaFlags): Promise<Scenario> {
  const all = [...registry.scenarios];
  const [first] = known(all.find(([, { ruleset }]) => !isBuiltIn(ruleset)) ?? all[0], 'built-in scenario');
  const name = scenario ?? first;
  const isFile = !registry.scenarios.has(name) && (existsSync(name) || /\.(ya?ml|json)$/i.test(name));
  const read = readScenario(
    registry,
    isFile ? decodeText(await readFile(name), name) : name,
    options === undefined ? undefined : readOptions(options),
  );
  if (read.problems) throw new Error(`Cannot play ${name}: ${describeIssues(read.problems.map(toIssue))}`);
  return read.value;
}

export async function runArenaCommand(bots: readonly [string, string], flags: ArenaFlags): Promise<void> {
  const { games, seed, iterations, maxMoves, save } = flags;
  const registry = await registryFor(flags);
  const scenario = await loadScenario(registry, flags);
  if (save !== undefined) await mkdir(save, { recursive: true });
  // It draws on standard error, and only if that is a terminal.
  const bar = new SingleBar(
    { format: '{bar} {value}/{total} games, {eta_formatted} left', clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(games, 0);
  const report = await runArena(registry, {
    scenario,
    bots,
    games,
    seed,
    iterations,
    maxMoves,
    timeoutMs: flags.timeout,
    async onGame(number, _, record) {
      const file = `game-${String(number).padStart(Math.max(3, String(games).length), '0')}.json`;
      if (save !== undefined) await writeFile(join(save, file), `${JSON.stringify(record)}\n`);
      bar.increment();
    },
  }).finally(() => bar.stop());
  console.log(flags.json ? JSON.stringify(report, null, 2) : formatReport(report));
}
