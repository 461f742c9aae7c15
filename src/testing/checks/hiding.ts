import assert from 'node:assert/strict';
import type { Action } from '../../kernel/actions';
import { Random } from '../../kernel/dice';
import type { GameEvent } from '../../kernel/events';
import { toldTo } from '../../kernel/hiding';
import { isRecord } from '../../kernel/problems';
import { cloneState, type State } from '../../kernel/state';
import type { Viewer } from '../../kernel/view';
import { isSame } from '../assertions';
import { sample, type Outcome, type Step } from '../play';
import type { Check, Trial } from '../trial';

// A game says twice what is secret: `conceal` takes it out of the view, and `audience` keeps it out of the log. So a
// move is played in two ways, and whoever can tell them apart by one of those must be able to by the other.

/** How many other options of its type a move is compared with. */
const RIVALS = 3;

/** One way of playing a move, as far as the first event after which its state differs from the other way's. */
interface Branch {
  readonly action: Action;
  readonly events: readonly GameEvent[];
  readonly state: State;
}

function viewersOf({ ruleset }: Trial, state: State): Viewer[] {
  return [...ruleset.seats(state), null];
}

/** Null unless the two cause events of the same types until their states part. */
function partingOf({ referee }: Trial, a: Outcome, b: Outcome): [Branch, Branch] | null {
  const [left, right] = [cloneState(a.before), cloneState(b.before)];
  for (const [index, event] of a.events.entries()) {
    const other = b.events[index];
    if (other?.type !== event.type) return null;
    referee.evolve(left, event);
    referee.evolve(right, other);
    const branch = ({ action, events }: Outcome, state: State): Branch => ({
      action,
      events: events.slice(0, index + 1),
      state,
    });
    if (!isSame({ ...left, setup: null }, { ...right, setup: null }))
      return [branch(a, left), branch(b, right)];
  }
  return null;
}

/** Where two unequal values first differ, as in `figures.0.chosen`. */
function firstDifference(a: unknown, b: unknown): string[] {
  const [left, right] = [a, b].map((each) =>
    Array.isArray(each) ? Object.fromEntries(each.entries()) : each,
  );
  if (!isRecord(left) || !isRecord(right)) return [];
  const key = Object.keys({ ...left, ...right }).find((each) => !isSame(left[each], right[each]));
  return key === undefined ? [] : [key, ...firstDifference(left[key], right[key])];
}

function assertNoLeak(trial: Trial, { before, seat }: Step, branches: [Branch, Branch]): void {
  const { referee } = trial;
  const [a, b] = branches;
  if (!referee.isHiding(a.state) || !referee.isHiding(b.state)) return;
  const move = isSame(a.action, b.action)
    ? `how the dice fell for ${JSON.stringify(a.action)}`
    : `${JSON.stringify(a.action)} from ${JSON.stringify(b.action)}`;
  for (const viewer of viewersOf(trial, before).filter((each) => each !== seat)) {
    const logOf = ({ action, events }: Branch): (GameEvent | null)[] =>
      [referee.addressed(before, action, seat), ...events].map((each) =>
        toldTo(each, viewer ? [viewer] : []),
      );
    const [log, otherLog] = [logOf(a), logOf(b)];
    const [view, otherView] = [referee.view(a.state, viewer), referee.view(b.state, viewer)];
    const telling = log.findIndex((each, index) => !isSame(each, otherLog[index]));
    const isShown = !isSame(view, otherView);
    const leak = `A leak: ${viewer ?? 'a spectator'} can tell ${move}`;
    if (isShown && telling < 0)
      assert.fail(
        `${leak} by ${firstDifference(view, otherView).join('.')} in its view, though its log keeps that secret. ` +
          'Take it out in `hiding.conceal` or, if it is no secret, tell of it in `hiding.audience`.',
      );
    if (!isShown && telling >= 0) {
      const [kind, member] = telling === 0 ? ['action', 'actionAudience'] : ['event', 'audience'];
      assert.fail(
        `${leak} by the ${kind} "${(log[telling] ?? otherLog[telling])?.type ?? ''}" in its log, though its view keeps ` +
          `that secret. Narrow it in \`hiding.${member}\` or, if it is no secret, leave it in \`hiding.conceal\`.`,
      );
    }
  }
}

export const HIDING_CHECKS: Record<string, Check> = {
  'the view and the log keep the same secrets'(trial) {
    const random = new Random('leaks');
    for (const step of trial.some(100).filter(({ before }) => trial.referee.isHiding(before))) {
      const { action } = step;
      const rivals = trial
        .listedAt(step)
        .filter(
          (other) => other.type === action.type && other.figure === action.figure && !isSame(other, action),
        );
      const seed = random.below(1e9);
      const played = trial.play(step, action, new Random(seed));
      const others = [
        ...sample(rivals, RIVALS, random).map((other) => trial.play(step, other, new Random(seed))),
        trial.play(step, action, random),
      ];
      for (const other of others) {
        const branches = partingOf(trial, played, other);
        if (branches) assertNoLeak(trial, step, branches);
      }
    }
  },

  'a concealed state awaits the same seats'(trial) {
    const { referee } = trial;
    const awaitedIn = (state: State): string =>
      referee
        .awaiting(state)
        .map(({ seat }) => seat)
        .join(', ');
    for (const { before } of trial.some(40).filter((step) => referee.isHiding(step.before)))
      for (const viewer of viewersOf(trial, before)) {
        const [whole, seen] = [before, referee.knownTo(before, viewer)].map(awaitedIn);
        assert(
          whole === seen,
          `The game awaits ${whole} but, as ${viewer ?? 'a spectator'} knows it, ${seen || 'nobody'}. ` +
            'Keep what `awaited` reads in `hiding.conceal`.',
        );
      }
  },
};

export const hidesSomething: Check = (trial) => {
  const { referee } = trial;
  const hiding = trial.steps.filter(({ before }) => referee.isHiding(before));
  const isConcealed = ({ before }: Step): boolean =>
    viewersOf(trial, before).some(
      (viewer) => !isSame(referee.view(before, viewer), referee.omniscient.view(before, viewer)),
    );
  assert(
    hiding.length === 0 || hiding.some(isConcealed),
    'A leak: everybody saw the whole state at every move. Take the secrets out in `hiding.conceal`.',
  );
};
