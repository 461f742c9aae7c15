import type { z } from 'zod';
import { Random } from '../kernel/dice';
import { same } from '../kernel/invariants';
import { check, describeIssues, toIssue } from '../kernel/problems';
import type { Referee } from '../kernel/referee';
import type { State } from '../kernel/state';
import { stateViewSchema, type StateView } from '../kernel/view';
import { checkScenario, problemOfBulk } from '../scenario/check';
import { explained } from './failure';
import { requireWithinLimits } from './limits';
import { blankMatch, type Match } from './match';
import { openingState, type Opening } from './opening';
import { brokenInvariant, requirePlayable } from './position';
import type { Setup } from './setup';

/** Takes note of something in a record that could not be checked. */
export type Note = (detail: string) => void;

/**
 * The match that a stranger's record opens as. An earlier release may have taken its scenario, or set it up, as this one
 * would not, so that is no fault. The opening is then unchecked, and held to the limits alone.
 */
export function openUploaded(
  referee: Referee,
  setup: Setup,
  opening: Opening | undefined,
  note: Note,
): Match {
  const { ruleset } = referee;
  const { scenario, start } = setup;
  const bulk = problemOfBulk(scenario);
  if (bulk) throw new Error(`The scenario ${bulk.message}.`);
  const blank = explained(`The ${start ? 'starting position' : 'opening'} cannot be used.`, () => {
    requireWithinLimits(ruleset, scenario);
    if (start && !opening) requireWithinLimits(ruleset, start.state);
    const state = openingState(ruleset, setup, opening);
    requireWithinLimits(ruleset, state);
    const view = parsedBy(ruleset.viewSchema, ruleset.view(state, null));
    if (state.result !== null) throw new Error('Its game is over already.');
    if (ruleset.hasSecret?.(state)) throw new Error('It holds a secret.');
    if (start) requireShownAs(view, start.state);
    return blankMatch(referee, setup, state);
  });
  const today = checkScenario(ruleset, scenario);
  const vouched = !today.problems && isOpeningOf(referee, setup, blank.state, ruleset.setUp(today.value));
  if (today.problems)
    note(
      `Today's rules would not take its scenario, so its opening is taken as given: ${describeIssues(today.problems.map(toIssue))}`,
    );
  else if (!vouched)
    note("Today's rules would open its scenario otherwise, so its opening is taken as given.");
  // Only a fork is in play from its opening. Any other game is not until its first events.
  if (start) requirePlayable(blank.referee, blank.state, blank.state, 'The starting position');
  return blank;
}

function isOpeningOf(referee: Referee, { start }: Setup, state: State, ofScenario: State): boolean {
  const { ruleset } = referee;
  if (!start) return same(state, ofScenario);
  const shown = check(ruleset.viewSchema, start.state);
  return (
    !shown.problems &&
    same(state, referee.restore(shown.value, new Random(0))) &&
    brokenInvariant(ruleset, state, ofScenario) === null
  );
}

/** A fork's set-up shows its position too, as the release that made it did. The common part must be the opening's. */
function requireShownAs(view: StateView, shown: object): void {
  if (JSON.stringify(shown).length > 2 * JSON.stringify(view).length)
    throw new Error('It holds much that is no part of it.');
  const placesIn = ({ figures }: StateView): unknown =>
    figures.map(({ id, position, facing }) => [id, position, facing]);
  if (!same(placesIn(parsedBy(stateViewSchema, shown)), placesIn(view)))
    throw new Error("Its figures are not where the opening's are.");
}

function parsedBy(schema: z.ZodType<StateView>, view: unknown): StateView {
  const parsed = check(schema, view);
  if (parsed.problems) throw new Error(describeIssues(parsed.problems.map(toIssue)));
  return parsed.value;
}
