import type { Action } from '../../kernel/actions';
import { Random } from '../../kernel/dice';
import { partsOf } from '../../kernel/invariants';
import { isRecord } from '../../kernel/problems';
import type { Ruleset } from '../../kernel/ruleset';
import type { Position } from '../../kernel/schema';
import { findFigure, type Figure } from '../../kernel/state';
import type { StateView } from '../../kernel/view';
import { assertNone } from '../assertions';
import type { Outcome } from '../play';
import type { Check } from '../trial';

/** On a table, positions are kept to 0.01". */
function isAt(a: Position, b: Position): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) < 0.015;
}

function positionsIn(value: unknown): Position[] {
  return partsOf(value).flatMap(([, part]) =>
    isRecord(part) && typeof part.x === 'number' && typeof part.y === 'number'
      ? { x: part.x, y: part.y }
      : [],
  );
}

/** Whether a position lies ahead of a figure. Columns of hexes are staggered, so 45° either way are allowed. */
function isAhead({ position, facing }: Figure, { x, y }: Position): boolean {
  if (!position) return false;
  const bearing = (Math.atan2(x - position.x, position.y - y) * 180) / Math.PI;
  return Math.abs(((bearing - (facing ?? 0) + 540) % 360) - 180) <= 45;
}

/** Whether a position is within the bounds of something that the action names by its id, such as a door. */
function isOnNamed(view: StateView, action: Action, position: Position): boolean {
  const named = new Set<unknown>(Object.values(action));
  return partsOf(view).some(([, part]) => {
    const corners = isRecord(part) && part.id && named.has(part.id) ? positionsIn(part) : [];
    return (['x', 'y'] as const).every((axis) => {
      const values = corners.map((corner) => corner[axis]);
      return Math.min(...values) <= position[axis] && position[axis] <= Math.max(...values);
    });
  });
}

/** A figure that moves goes to its hint's position. Any other hint points at what the action is about. */
function leadsOrPoints(
  ruleset: Ruleset,
  { before, action, events, after }: Outcome,
  hinted: Position,
): boolean {
  const isThere = (position: Position): boolean => isAt(position, hinted);
  const [was, is] = [before, after].map((state) => findFigure(state, action.figure ?? ''));
  const moved = is?.position && !(was?.position && isAt(was.position, is.position));
  // Something may move it on from there, such as a push or a fall.
  if (moved) return positionsIn([is.position, events]).some(isThere);
  if (positionsIn([action, events, before.figures]).some(isThere)) return true;
  if (is && isAhead(is, hinted)) return true;
  const view = ruleset.view(before, null);
  return positionsIn(view).some(isThere) || isOnNamed(view, action, hinted);
}

export const HINT_CHECKS: Record<string, Check> = {
  'a listed option does what its hint says'(trial) {
    const { referee, ruleset, hooks } = trial;
    const random = new Random('hints');
    // The options that the rating chose matter most, and a sample by type alone would seldom draw them.
    const chosen = trial.some(400).map((step) => ({ step, action: step.action }));
    const faults = [];
    for (const { step, action } of [...chosen, ...trial.optionsOfEachType(60, 'hints')]) {
      // What is hidden may stop a move short, which its hint cannot know.
      if (referee.isHiding(step.before)) continue;
      const hint = referee.hint(step.before, action, step.seat);
      const outcome = { ...trial.playOut(step, action, random), hint };
      const option = `"${hint.text}", ${JSON.stringify(action)},`;
      if (hint.position && !leadsOrPoints(ruleset, outcome, hint.position))
        faults.push(`${option} neither leads nor points to ${JSON.stringify(hint.position)}.`);
      if (hooks.hintHolds?.(outcome) === false) faults.push(`${option} does not do what it says.`);
    }
    assertNone(faults);
  },
};
