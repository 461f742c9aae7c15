import { chooseAction, type BotKind } from '../bots';
import type { Action } from '../kernel/actions';
import type { Checked } from '../kernel/problems';
import type { Scenario } from '../kernel/ruleset';
import type { StateView } from '../kernel/view';
import { Failure, parseOrFail, type FailureBody } from '../records/failure';
import { snapshotOf, type Snapshot } from '../records/match';
import { recordSchema, type GameRecord } from '../records/record';
import { replayRecord, type Verification } from '../records/verify';
import { readScenario } from '../rulesets/read-scenario';
import { runSimulation, type Simulated, type Simulation } from './simulation';

interface Import {
  readonly record: GameRecord;
  readonly verification: Verification;
  /** As far as the record could be followed. */
  readonly end: Snapshot | null;
}

function readImport(input: unknown): Import {
  const record = parseOrFail(recordSchema, input);
  // Postgres stores neither a NUL nor half a surrogate pair, which are all that JSON.stringify writes in this way.
  if (/(?<!\\)(\\\\)*\\u(0000|d[89a-f])/.test(JSON.stringify(record))) {
    throw new Failure('BAD_REQUEST', 'The record holds characters that cannot be stored.');
  }
  const { verification, match } = replayRecord(record);
  const { revision = Infinity } = match?.referee.ruleset ?? {};
  if (record.log.some((entry) => entry.revision > revision)) {
    throw new Failure(
      'BAD_REQUEST',
      `The record needs a later revision of the rules than this server's, ${revision}.`,
    );
  }
  return { record, verification, end: match && snapshotOf(match) };
}

/** Work that can take long enough to hold other games up. It runs in worker threads, which load this file. */
export interface Chores {
  think: { input: { bot: BotKind; view: StateView; seed: string }; output: Action };
  simulate: { input: Simulation; output: Simulated };
  verify: { input: unknown; output: Verification };
  readImport: { input: unknown; output: Import };
  readScenario: {
    input: { source: unknown; options?: Readonly<Record<string, unknown>> };
    output: Checked<Scenario>;
  };
}

export type Chore = keyof Chores;

const CHORES: { [C in Chore]: (input: Chores[C]['input']) => Chores[C]['output'] } = {
  think: ({ bot, view, seed }) => chooseAction(bot, view, seed),
  simulate: runSimulation,
  verify: (input) => replayRecord(parseOrFail(recordSchema, input)).verification,
  readImport,
  readScenario: ({ source, options }) => readScenario(source, options),
};

export interface Task<C extends Chore> {
  readonly chore: C;
  readonly input: Chores[C]['input'];
}

/** An error loses its class between threads, so a failure travels as data. */
export type Outcome<C extends Chore> =
  { readonly output: Chores[C]['output'] } | { readonly failure: FailureBody };

export default function work<C extends Chore>({ chore, input }: Task<C>): Outcome<C> {
  try {
    return { output: CHORES[chore](input) };
  } catch (error) {
    if (error instanceof Failure) return { failure: error.body };
    throw error;
  }
}
