import { Random } from '../../../src/kernel/dice';
import { partsOf } from '../../../src/kernel/invariants';
import { findFigure } from '../../../src/kernel/state';
import { assertNone, type Trial } from './trial';

/** On a table, positions are kept to 0.01". */
const isAt = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < 0.015;

function positionsIn(value) {
  return partsOf(value).flatMap(([, part]) => (typeof part?.x === 'number' ? [part] : []));
}

/** Whether a position lies ahead of a figure. Columns of hexes are staggered, so 45° either way are allowed. */
function isAhead({ position, facing }, { x, y }) {
  const bearing = (Math.atan2(x - position.x, position.y - y) * 180) / Math.PI;
  return Math.abs(((bearing - facing + 540) % 360) - 180) <= 45;
}

/** Whether a position is within the bounds of something that the action names by its id, such as a door. */
function isOnNamed(view, action, { x, y }) {
  const spans = (values, value) => Math.min(...values) <= value && value <= Math.max(...values);
  return partsOf(view).some(([, part]) => {
    const corners = part?.id && Object.values(action).includes(part.id) ? positionsIn(part) : [];
    return (
      spans(
        corners.map((corner) => corner.x),
        x,
      ) &&
      spans(
        corners.map((corner) => corner.y),
        y,
      )
    );
  });
}

/** A figure that moves goes to its hint's position. Any other hint points at what the action is about. */
function leadsOrPoints(ruleset, { before, action, hint, events, after }) {
  const isThere = (position) => isAt(position, hint.position);
  const [was, is] = [before, after].map((state) => findFigure(state, action.figure));
  const moved = is?.position && !(was.position && isAt(was.position, is.position));
  // Something may move it on from there, such as a push or a fall.
  if (moved) return positionsIn([is.position, events]).some(isThere);
  if (positionsIn([action, events, before.figures]).some(isThere)) return true;
  if (is?.position && isAhead(is, hint.position)) return true;
  const view = ruleset.view(before, null);
  return positionsIn(view).some(isThere) || isOnNamed(view, action, hint.position);
}

export const HINT_CHECKS = {
  'a listed option does what its hint says'(trial: Trial) {
    const { referee, ruleset, hooks } = trial;
    const random = new Random('hints');
    // The options that the rating chose matter most, and a sample by type alone would seldom draw them.
    const chosen = trial.some(400).map((step) => ({ step, action: step.action }));
    const faults = [];
    for (const { step, action } of [...chosen, ...trial.optionsOfEachType(60, 'hints')]) {
      const hint = referee.hint(step.before, action);
      const outcome = { ...trial.playOut(step.before, action, random), hint };
      const option = `"${hint.text}", ${JSON.stringify(action)},`;
      if (hint.position && !leadsOrPoints(ruleset, outcome))
        faults.push(`${option} neither leads nor points to ${JSON.stringify(hint.position)}.`);
      if (hooks.hintHolds?.(outcome) === false) faults.push(`${option} does not do what it says.`);
    }
    assertNone(faults);
  },
};
