import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Presets, SingleBar } from 'cli-progress';
import { formatLlr, formatReport, formatTimeLeft, runArena, type Progress } from '../arena';
import type { Hypotheses } from '../arena/sprt';
import { describeIssues, isRecord, toIssue } from '../kernel/problems';
import type { Registry } from '../kernel/registry';
import type { Scenario } from '../kernel/ruleset';
import { isBuiltIn } from '../rulesets/registry';
import { parseText } from '../scenario/check';
import { known } from '../kernel/schema';
import { readScenario } from '../rulesets/read-scenario';
import { decodeText } from '../service/json/encoding';
import { stopSignal } from './bot-options';
import { loadFor, type RulesetsFlag } from './rulesets-option';

export interface ArenaFlags extends RulesetsFlag {
  readonly scenario?: string;
  readonly options?: string;
  readonly games?: number;
  readonly sprt?: Hypotheses;
  readonly concurrency: number;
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
  const { sprt, games = sprt ? 100_000 : 20, concurrency, seed, iterations, maxMoves, save } = flags;
  const loaded = await loadFor(flags);
  const scenario = await loadScenario(loaded.registry, flags);
  if (save !== undefined) mkdirSync(save, { recursive: true });
  const signal = stopSignal();
  // It goes to standard error. Where that is no terminal, it is a line now and then.
  const bar = new SingleBar(
    {
      format: sprt
        ? '{value} games, {score}, {llr}'
        : '{bar} {value}/{total} games, {score}, {eta_formatted} left',
      formatTime: formatTimeLeft,
      clearOnComplete: true,
      linewrap: true,
      noTTYOutput: true,
      notTTYSchedule: 5000,
    },
    Presets.shades_classic,
  );
  const onGame = ({ number, record, score, sprt: test }: Progress): void => {
    const file = `game-${String(number).padStart(Math.max(3, String(games).length), '0')}.json`;
    if (save !== undefined) writeFileSync(join(save, file), `${JSON.stringify(record)}\n`);
    const figures = { score: `${(100 * score).toFixed(1)}%`, llr: test ? formatLlr(test) : '' };
    if (number === 1) bar.start(games, 1, figures);
    else bar.update(number, figures);
  };
  const plan = { scenario, bots, games, concurrency, sprt, seed, iterations, maxMoves, signal, onGame };
  const report = await runArena(loaded, { ...plan, timeoutMs: flags.timeout }).finally(() => bar.stop());
  console.log(flags.json ? JSON.stringify(report, null, 2) : formatReport(report));
  if (signal.aborted) process.exitCode = 130;
}
