import { LRUCache } from 'lru-cache';
import { chooseAction, strengthAt, type BotKind } from '../../bots';
import type { Registry } from '../../kernel/registry';
import type { StateView } from '../../kernel/view';
import { Failure, parseOrFail, type FailureBody } from '../../match/failure';
import {
  fixedPartOf,
  fromSnapshot,
  snapshotOf,
  type FixedPart,
  type Match,
  type Snapshot,
} from '../../match/match';
import { recordSchema } from '../../match/record';
import { replayRecord } from '../../match/verify';
import { readScenario } from '../../rulesets/read-scenario';
import type { Contender } from '../../tournament/contenders';
import { pairRoundRobin, type RoundRobin } from '../../tournament/round-robin';
import { pairSwiss } from '../../tournament/swiss';
import { readEntrantList } from '../tournaments/entrant-list';
import { readDocument, setRecordsAside } from '../json/documents';
import { bytesOf } from '../json/json-text';
import { drawScenario } from './draw-scenario';
import { GAME_TASKS, type GameTaskName, type GameTasks, type Signatures } from './game-tasks';
import { readImport } from './imports';
import { recordLines } from './record-lines';
import { runSimulation } from './simulation';

interface Thinking {
  readonly bot: BotKind;
  readonly level?: number;
  readonly view: StateView;
  readonly seed: string;
  readonly seat: string;
}

/** Work that needs no stored game, and can take long enough to hold games up. */
const TASKS = {
  think: (registry: Registry, { bot, level, view, seed, seat }: Thinking) =>
    chooseAction(registry.refereeOf(view.ruleset), bot, view, seed, {
      seat,
      ...strengthAt(level),
    }),
  simulate: runSimulation,
  verify: (registry: Registry, document: unknown) =>
    replayRecord(registry, parseOrFail(recordSchema, readDocument(document))).verification,
  readImport,
  pairSwiss: (_: Registry, { contenders, seed }: { contenders: readonly Contender[]; seed: string }) =>
    pairSwiss(contenders, seed),
  pairRoundRobin: (_: Registry, input: RoundRobin) => pairRoundRobin(input),
  readEntrantList: (_: Registry, text: string) => readEntrantList(text),
  recordLines,
  drawScenario,
  setRecordsAside: (_: Registry, input: { bytes: Uint8Array; mostBytes: number }) => setRecordsAside(input),
  readScenario: (
    registry: Registry,
    input: { source: unknown; options?: Readonly<Record<string, unknown>> },
  ) => readScenario(registry, input.source, input.options),
};

type PlainTasks = Signatures<typeof TASKS>;
type PlainTaskName = keyof PlainTasks;

const PLAIN_TASKS: {
  [N in PlainTaskName]: (registry: Registry, input: PlainTasks[N]['input']) => PlainTasks[N]['output'];
} = TASKS;

interface PlainTask<N extends PlainTaskName> {
  readonly name: N;
  readonly input: PlainTasks[N]['input'];
}

interface GameTask<N extends GameTaskName> {
  readonly name: N;
  readonly input: GameTasks[N]['input'];
  /** As JSON, by which a thread knows a game again. */
  readonly setup: string;
  readonly snapshot: Snapshot;
}

/** A piece of work for a thread, as data. */
export type Task<Output> = (PlainTask<PlainTaskName> | GameTask<GameTaskName>) & {
  /** TEXT is the output as JSON, in bytes. SMALL is refused if the event loop would take long to receive it. */
  readonly form?: 'SMALL' | 'TEXT';
  /** Never set. It tells the type checker what the task gives. */
  readonly output?: Output;
};

/** An error loses its class between threads, so a failure travels as data. `error` is a bug. */
export type Outcome<Output> =
  { readonly output: Output } | { readonly failure: FailureBody } | { readonly error: unknown };

export function task<N extends PlainTaskName>(
  name: N,
  input: PlainTasks[N]['input'],
): Task<PlainTasks[N]['output']> {
  return { name, input };
}

const setupTexts = new WeakMap<object, string>();

export function gameTask<N extends GameTaskName>(
  match: Match,
  name: N,
  input: GameTasks[N]['input'],
): Task<GameTasks[N]['output']> {
  const setup = setupTexts.get(match.setup) ?? JSON.stringify(fixedPartOf(match));
  setupTexts.set(match.setup, setup);
  return { name, input, setup, snapshot: snapshotOf(match) };
}

export function asText({ output, ...task }: Task<unknown>): Task<Uint8Array> {
  return { ...task, form: 'TEXT' };
}

const SMALL_MIB = 2;
const fixedPartOfText: (text: string) => FixedPart = JSON.parse;
/** Kept for the tables that a ruleset derives from a board. */
const fixedParts = new LRUCache<string, FixedPart>({ max: 16, memoMethod: (text) => fixedPartOfText(text) });

function performPlain<N extends PlainTaskName>(registry: Registry, { name, input }: PlainTask<N>): unknown {
  return PLAIN_TASKS[name](registry, input);
}

function performOnGame<N extends GameTaskName>(
  registry: Registry,
  { name, input, setup, snapshot }: GameTask<N>,
): unknown {
  return GAME_TASKS[name](fromSnapshot(registry, fixedParts.memo(setup), snapshot), input);
}

/** What a thread does with a task. */
export function perform(registry: Registry, task: Task<unknown>): Outcome<unknown> {
  try {
    const output = 'snapshot' in task ? performOnGame(registry, task) : performPlain(registry, task);
    if (task.form === 'SMALL' && JSON.stringify(output).length > SMALL_MIB * 2 ** 20)
      throw new Failure(
        'TOO_LARGE',
        `This field is more than ${SMALL_MIB} MiB as JSON. REST gives it whole.`,
      );
    return { output: task.form === 'TEXT' ? bytesOf(output) : output };
  } catch (error) {
    return error instanceof Failure ? { failure: error.body } : { error };
  }
}
