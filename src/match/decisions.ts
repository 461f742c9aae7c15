import { fold, type Match } from './match';
import type { StateView } from '../kernel/view';
import type { Option } from './published';
import type { RecordEntry } from './record';
import { detailedView } from './wording';

/** What a seat was asked, saw and could choose from, just before an entry's action. */
export interface DecisionFields {
  readonly decision: string;
  readonly figure: string | null;
  readonly view: StateView;
  readonly options: readonly Option[];
  /** Whether `options` holds every legal action. */
  readonly exhaustive: boolean;
}

/** A finished game's log, with each decision as its seat met it. The options are those of today's rules. */
export function* withDecisions(
  blank: Match,
  log: readonly RecordEntry[],
): Generator<RecordEntry & Partial<DecisionFields>> {
  let match = blank;
  for (const entry of log) {
    const { referee, state, version } = match;
    const awaited = entry.action && entry.seat !== null && referee.awaited(state, entry.seat);
    if (!awaited) yield entry;
    else {
      const { seat, decision, figure } = awaited;
      const known = referee.knownTo(state, seat);
      const options = referee
        .legalActions(known, seat)
        .map((action) => ({ action, expectedVersion: version }));
      const exhaustive = referee.forms(known, seat).length === 0;
      yield { ...entry, decision, figure, view: detailedView(referee, known, seat), options, exhaustive };
    }
    match = fold(match, [entry]);
  }
}
