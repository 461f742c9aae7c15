import type { Action } from '../kernel/actions';
import { TableDice, type TableRoll } from '../kernel/dice';
import type { Odds } from '../kernel/odds';
import type { LineOfSight } from '../kernel/sight';
import type { Reach } from '../kernel/view';
import { decide, refusalOfAct, type Command, type Step } from '../records/commands';
import { CommittedDice } from '../records/committed-dice';
import type { Entry } from '../records/entry';
import type { FailureBody } from '../records/failure';
import { snapshotOf, type Match, type Snapshot } from '../records/match';
import { publishLegalActions, type Extras, type Reader } from '../records/publish';
import type { LegalActions } from '../records/published';
import type { Visibility } from '../records/sight';
import { exportRecord, type GameRecord } from '../records/record';
import { lineOfSight, picture, reach, visibility, visibleCells, type Look } from './sight';

export interface Preview {
  readonly legal: boolean;
  readonly refusal: FailureBody | null;
  readonly odds: Odds | null;
}

export interface Order {
  readonly command: Command;
  readonly now: number;
  /** The players' own dice, in place of the seed's. */
  readonly rolls: readonly TableRoll[] | undefined;
  readonly seed: string;
}

/** All that the service asks of a game's rules. Each runs on the event loop, or for a heavy game in a worker thread. */
export interface Inquiries {
  legalActions: { input: { extras: Extras; reader: Reader }; output: LegalActions };
  preview: { input: { seat: string; action: Action; expectedVersion?: number }; output: Preview };
  decide: { input: Order; output: { entry: Entry; after: Snapshot } };
  lineOfSight: { input: Look & { to: string }; output: LineOfSight };
  visibleCells: { input: Look; output: Uint8Array };
  visibility: { input: Look & { bits: Uint8Array }; output: Visibility };
  reach: { input: string; output: Reach & { readonly figure: string } };
  picture: { input: (Look & { bits: Uint8Array }) | null; output: string };
  /** Each page is a list of entries, as JSON. */
  record: { input: { pages: readonly string[]; seed: string | null; reader: Reader }; output: GameRecord };
}

export type Inquiry = keyof Inquiries;

export function obey(match: Match, { command, now, rolls, seed }: Order): Step {
  return decide(
    match,
    command,
    now,
    rolls ? new TableDice(rolls) : new CommittedDice(seed, match.version + 1),
  );
}

const entriesOf: (page: string) => Entry[] = JSON.parse;

export const INQUIRIES: {
  [Q in Inquiry]: (match: Match, input: Inquiries[Q]['input']) => Inquiries[Q]['output'];
} = {
  legalActions: (match, { extras, reader }) => publishLegalActions(match, extras, reader),
  preview(match, act) {
    const refusal = refusalOfAct(match, act);
    const odds = refusal ? null : match.referee.odds(match.state, act.action);
    return { legal: !refusal, refusal: refusal?.body ?? null, odds };
  },
  decide(match, order) {
    const step = obey(match, order);
    return { entry: step.entry, after: snapshotOf(step.match) };
  },
  lineOfSight,
  visibleCells,
  visibility,
  reach,
  picture,
  record: (match, { pages, seed, reader }) =>
    exportRecord(
      match,
      pages.flatMap((page) => entriesOf(page)),
      seed,
      reader,
    ),
};
