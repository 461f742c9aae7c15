import type { Ruleset } from '../kernel/ruleset';
import type { State } from '../kernel/state';

/** For a ruleset that does not say. */
const DEAR_OPTION = 30;
/** What a step costs beside its options and events, in options. */
const OVERHEAD = 8;
/** With more figures than this, each option has more to look at. */
const USUAL_FIGURES = 8;

/** The measure of time where no clock may be read. Its unit is about a microsecond. */
export class Meter {
  work = 0;
  private readonly unit: number;

  constructor({ optionCost = DEAR_OPTION }: Ruleset, { figures }: State) {
    this.unit = optionCost * Math.max(1, figures.length / USUAL_FIGURES);
  }

  /** The work of a step that lists and emits this many options and events. */
  workOf(items: number): number {
    return this.unit * (OVERHEAD + items);
  }

  count(items: number): void {
    this.work += this.workOf(items);
  }
}
