import { describeBlockers } from '../boards/square/sight';
import { describeFault, type Fault } from '../boards/table/fault';
import { refuse, type Refusal } from '../kernel/refusal';
import type { Position } from '../kernel/schema';
import type { Sight } from '../kernel/sight';
import { namerOf, placeOf, type FigureOf, type State } from '../kernel/state';

/** Refuses a move or a placing on a table, in the board's own words. */
export function refuseFault<Rule extends string>(state: State, rule: Rule, fault: Fault): Refusal<Rule> {
  return refuse(rule, () => describeFault(fault, namerOf(state)));
}

/** In words, the squares and the figures that hide a target from a square. */
export function whatHides<S extends State>(
  sight: Sight<S>,
  state: S,
  from: Position,
  target: FigureOf<S>,
): string {
  const line = sight.line(
    state,
    { position: from, facing: null, figure: null },
    { position: placeOf(target), figure: target },
  );
  return describeBlockers(line, namerOf(state));
}
