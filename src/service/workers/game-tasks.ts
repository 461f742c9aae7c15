import type { Action, Hint } from '../../kernel/actions';
import type { Advice } from '../../kernel/advice';
import { TableDice, type TableRoll } from '../../kernel/dice';
import type { Odds } from '../../kernel/odds';
import type { LineOfSight } from '../../kernel/sight';
import type { Reach } from '../../kernel/view';
import { refusalOfAct, resolve, type Command } from '../../match/commands';
import { CommittedDice } from '../../match/committed-dice';
import type { Entry, Resolution } from '../../match/entry';
import type { FailureBody } from '../../match/failure';
import type { Match } from '../../match/match';
import { publishLegalActions, type Extras, type Reader } from '../../match/publish';
import type { LegalActions } from '../../match/published';
import type { Visibility } from '../../match/sight';
import { exportRecord, type GameRecord } from '../../match/record';
import { advice, lineOfSight, picture, reach, visibility, visibleCells, type Look } from './sight';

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

/** All that the service asks of a game's rules. Each runs on the event loop, or for a heavy game in a worker thread. */
export interface GameTasks {
  legalActions: { input: { extras: Extras; reader: Reader }; output: LegalActions };
  preview: { input: { seat: string; action: Action; expectedVersion?: number }; output: Preview };
  decide: { input: Decision; output: Resolution };
  lineOfSight: { input: Look & { to: string }; output: LineOfSight };
  visibleCells: { input: Look; output: Uint8Array };
  visibility: { input: Look & { bits: Uint8Array }; output: Visibility };
  reach: { input: string; output: Reach & { readonly figure: string } };
  advice: { input: { seat: string; figure: string; to: string }; output: Advice };
  picture: { input: (Look & { bits: Uint8Array }) | null; output: string };
  /** Each page is a list of entries, as JSON. */
  record: { input: { pages: readonly string[]; seed: string | null; reader: Reader }; output: GameRecord };
}

export type GameTaskName = keyof GameTasks;

export function decideNow(match: Match, { command, now, rolls, seed }: Decision): Resolution {
  return resolve(
    match,
    command,
    now,
    rolls ? new TableDice(rolls) : new CommittedDice(seed, match.version + 1),
  );
}

const entriesOf: (page: string) => Entry[] = JSON.parse;

export const GAME_TASKS: {
  [N in GameTaskName]: (match: Match, input: GameTasks[N]['input']) => GameTasks[N]['output'];
} = {
  legalActions: (match, { extras, reader }) => publishLegalActions(match, extras, reader),
  preview(match, act) {
    const refusal = refusalOfAct(match, act);
    const odds = refusal ? null : match.referee.odds(match.state, act.action, act.seat);
    const hint = refusal ? null : match.referee.hint(match.state, act.action, act.seat);
    return { legal: !refusal, refusal: refusal?.body ?? null, odds, hint };
  },
  decide(match, decision) {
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
  record: (match, { pages, seed, reader }) =>
    exportRecord(
      match,
      pages.flatMap((page) => entriesOf(page)),
      seed,
      reader,
    ),
};
