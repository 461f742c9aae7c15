import { figureOf, hundredths, isFault, placeOf, samePlace } from '../../../sdk';
import { standingAt } from '../turn/deployment';
import type { Answer, Course, FrameOf } from '../frames';
import { endOf, rollForFall, travel } from './movement';
import type { Figure } from '../state';
import { counterStrikes } from '../combat/strikes';
import type { Play } from '../vocabulary';

type Approach = FrameOf<'APPROACH'>;

function isStopped(mover: Figure, { defenses, overloads, travelled }: Approach): boolean {
  return (
    (mover.defenses === 0 && defenses > 0) ||
    mover.overloads.length > overloads ||
    !samePlace(placeOf(mover), endOf(travelled))
  );
}

/** The part of a course that is still to go. The last waypoint of `travelled` lies on one of its legs. */
function remainder(course: Course, travelled: Course): Course {
  return {
    path: course.path.slice(Math.min(travelled.path.length, course.path.length) - 1),
    cost: Math.max(0, hundredths(course.cost - travelled.cost)),
    drop: course.drop > travelled.drop ? course.drop : 0,
  };
}

/** Moves the figure on to where these figures fire at it. */
export function advanceInto(play: Play, frame: Approach, course: Course, firing: readonly Answer[]): void {
  const { drop } = remainder(course, frame.travelled);
  const droppedDown = drop >= play.state.setup.options.elevation;
  play.emit({
    type: 'approachInterrupted',
    figure: frame.figure,
    course,
    droppedDown,
    figures: firing.map(({ figure }) => figure),
  });
  rollForFall(play, figureOf(play.state, frame.figure), drop);
}

/** Once every enemy has answered: takes an approach to its next Counterfire, or to its end. */
export function continueApproach(play: Play, frame: Approach): void {
  const { state } = play;
  const mover = figureOf(state, frame.figure);
  const pending = frame.answers.filter(({ figure }) => figureOf(state, figure).position);
  const [next] = pending.flatMap(({ firesAfter }) => firesAfter ?? []).sort((a, b) => a.cost - b.cost);
  // A blast may have knocked somebody on to the place that it is making for.
  const taken = isFault(standingAt(state, mover, endOf(next ?? frame.course)));
  if (taken || isStopped(mover, frame)) play.emit({ type: 'stoodFast', figure: mover.id });
  else if (!next) travel(play, mover, remainder(frame.course, frame.travelled), 'APPROACH', frame.facing);
  else {
    const firing = pending.filter(({ firesAfter }) => firesAfter?.cost === next.cost);
    advanceInto(play, frame, next, firing);
    play.emit({ type: 'strikesAimed', strikes: counterStrikes(state, mover, firing) });
  }
}
