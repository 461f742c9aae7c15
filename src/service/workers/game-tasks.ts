import type { Action, Hint } from '../../kernel/actions';
import { TableDice, type TableRoll } from '../../kernel/dice';
import type { Odds, OddsWanted } from '../../kernel/odds';
import { refusalOfAct, resolve, type Command } from '../../match/commands';
import { CommittedDice } from '../../match/committed-dice';
import type { Entry, Resolution } from '../../match/entry';
import type { FailureBody } from '../../match/failure';
import type { Match } from '../../match/match';
import { publishLegalActions, type Extras, type Reader } from '../../match/publish';
import { exportRecord } from '../../match/record';
import { advice, lineOfSight, picture, reach, visibility, visibleCells } from './sight';

interface Previewed extends OddsWanted {
  readonly seat: string;
  readonly action: Action;
  readonly expectedVersion?: number;
}

export interface Preview {
  readonly legal: boolean;
  readonly refusal: FailureBody | null;
  readonly odds: Odds | null;
  readonly hint: Hint | null;
}

/** A command, with the time and the dice that it is decided by. */
export interface Decision {
  readonly command: Command;
  readonly now: number;
  /** The players' own dice, in place of the seed's. */
  readonly rolls: readonly TableRoll[] | undefined;
  readonly seed: string;
}

export function decideNow(match: Match, { command, now, rolls, seed }: Decision): Resolution {
  return resolve(
    match,
    command,
    now,
    rolls ? new TableDice(rolls) : new CommittedDice(seed, match.version + 1),
  );
}

const entriesOf: (page: string) => Entry[] = JSON.parse;

/** All that the service asks of a game's rules. Each runs on the event loop, or for a heavy game in a worker thread. */
const TASKS = {
  legalActions: (match: Match, { extras, reader }: { extras: Extras; reader: Reader }) =>
    publishLegalActions(match, extras, reader),
  preview(match: Match, { omitResponses, ...act }: Previewed): Preview {
    const refusal = refusalOfAct(match, act);
    const odds = refusal ? null : match.referee.odds(match.state, act.action, act.seat, { omitResponses });
    const hint = refusal ? null : match.referee.hint(match.state, act.action, act.seat);
    return { legal: !refusal, refusal: refusal?.body ?? null, odds, hint };
  },
  decide(match: Match, decision: Decision): Resolution {
    const { happening, state } = decideNow(match, decision);
    // The event loop has the part that never changes.
    return { happening, state: { ...state, setup: {} } };
  },
  lineOfSight,
  visibleCells,
  visibility,
  reach,
  advice,
  picture,
  /** Each page is a list of entries, as JSON. */
  record(match: Match, log: { pages: readonly string[]; seed: string | null; reader: Reader }) {
    const entries = log.pages.flatMap((page) => entriesOf(page));
    return exportRecord(match, entries, log.seed, log.reader);
  },
};

/** What each task of a table takes and gives. */
export type Signatures<Table extends Record<string, (subject: never, input: never) => unknown>> = {
  [N in keyof Table]: { input: Parameters<Table[N]>[1]; output: ReturnType<Table[N]> };
};

export type GameTasks = Signatures<typeof TASKS>;
export type GameTaskName = keyof GameTasks;

/** In this form, the type checker can match any name with its input and its output. */
export const GAME_TASKS: {
  [N in GameTaskName]: (match: Match, input: GameTasks[N]['input']) => GameTasks[N]['output'];
} = TASKS;
