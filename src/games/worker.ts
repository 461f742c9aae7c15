import { LRUCache } from 'lru-cache';
import { chooseAction, type BotKind } from '../bots';
import type { Action } from '../kernel/actions';
import type { Checked } from '../kernel/problems';
import type { Scenario } from '../kernel/ruleset';
import type { StateView } from '../kernel/view';
import { Failure, parseOrFail, type FailureBody } from '../records/failure';
import { blankMatch, fromSnapshot, type Match, type Snapshot } from '../records/match';
import { recordSchema } from '../records/record';
import type { Setup } from '../records/setup';
import { replayRecord, type Verification } from '../records/verify';
import { readScenario } from '../rulesets/read-scenario';
import { readDocument, setRecordsAside } from './documents';
import { readImport, type Import } from './imports';
import { INQUIRIES, type Inquiries, type Inquiry } from './inquiries';
import { bytesOf } from './json-text';
import { runSimulation, type Simulated, type Simulation } from './simulation';

/** Work that can take long enough to hold other games up. It runs in worker threads, which load this file. */
export interface Chores {
  think: { input: { bot: BotKind; view: StateView; seed: string }; output: Action };
  simulate: { input: Simulation; output: Simulated };
  verify: { input: unknown; output: Verification };
  readImport: { input: { document: unknown; gameId: string }; output: Import };
  setRecordsAside: { input: { bytes: Uint8Array; mostBytes: number }; output: object };
  readScenario: {
    input: { source: unknown; options?: Readonly<Record<string, unknown>> };
    output: Checked<Scenario>;
  };
}

export type Chore = keyof Chores;

const CHORES: { [C in Chore]: (input: Chores[C]['input']) => Chores[C]['output'] } = {
  think: ({ bot, view, seed }) => chooseAction(bot, view, seed),
  simulate: runSimulation,
  verify: (input) => replayRecord(parseOrFail(recordSchema, readDocument(input))).verification,
  readImport,
  setRecordsAside,
  readScenario: ({ source, options }) => readScenario(source, options),
};

interface ChoreJob<C extends Chore> {
  readonly chore: C;
  readonly input: Chores[C]['input'];
}

interface InquiryJob<Q extends Inquiry> {
  readonly inquiry: Q;
  readonly input: Inquiries[Q]['input'];
  /** As JSON, by which a thread knows a game again. */
  readonly setup: string;
  readonly snapshot: Snapshot;
}

export type Job = ChoreJob<Chore> | InquiryJob<Inquiry>;

export interface Task {
  readonly job: Job;
  /** TEXT is the output as JSON, in bytes. A SMALL_VALUE is refused if the event loop would take long to receive it. */
  readonly form: 'VALUE' | 'SMALL_VALUE' | 'TEXT';
}

/** An error loses its class between threads, so a failure travels as data. */
export type Outcome<Output> = { readonly output: Output } | { readonly failure: FailureBody };

const SMALL_MIB = 2;
const setupOfText: (text: string) => Setup = JSON.parse;
/** Kept for the tables that a ruleset derives from a board. */
const blanks = new LRUCache<string, Match>({ max: 16, memoMethod: (text) => blankMatch(setupOfText(text)) });

function doChore<C extends Chore>({ chore, input }: ChoreJob<C>): unknown {
  return CHORES[chore](input);
}

function inquire<Q extends Inquiry>({ inquiry, input, setup, snapshot }: InquiryJob<Q>): unknown {
  return INQUIRIES[inquiry](fromSnapshot(blanks.memo(setup), snapshot), input);
}

export default function work({ job, form }: Task): Outcome<unknown> {
  try {
    const output = 'chore' in job ? doChore(job) : inquire(job);
    if (form === 'SMALL_VALUE' && JSON.stringify(output).length > SMALL_MIB * 2 ** 20)
      throw new Failure(
        'TOO_LARGE',
        `This field is more than ${SMALL_MIB} MiB as JSON. REST gives it whole.`,
      );
    return { output: form === 'TEXT' ? bytesOf(output) : output };
  } catch (error) {
    if (error instanceof Failure) return { failure: error.body };
    throw error;
  }
}
