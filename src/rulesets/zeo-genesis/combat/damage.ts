import {
  checkPath,
  facingOf,
  figureOf,
  flatDistance,
  furthestAlong,
  isFault,
  pointTowards,
  refuse,
  type Vector,
} from '../../../sdk';
import { bodyOf, gapBetween, skilledTouching } from '../battlefield';
import type { FrameOf } from '../frames';
import { moverOf, travel } from '../movement/movement';
import { forceOf, isStructure, profileOf, topFrame, type Figure, type State } from '../state';
import { DISTANCES } from '../tables';
import { figureAction, type Play } from '../vocabulary';

export function loseCohesion(play: Play, seat: string, points: number): void {
  const lost = Math.min(points, forceOf(play.state, seat).cohesion);
  if (lost > 0) play.emit({ type: 'cohesionChanged', seat, points: -lost });
}

function remove(play: Play, model: Figure): void {
  const { state } = play;
  const { cohesion, facility } = profileOf(state, model);
  const caught = state.figures.filter(
    (other) =>
      facility === 'ENERGY_OUTLET' &&
      other.position &&
      !isStructure(state, other) &&
      gapBetween(state, model, other) <= DISTANCES.outletBurst,
  );
  play.emit({ type: 'figureRemoved', figure: model.id });
  for (const { id } of caught) play.emit({ type: 'overloadGained', figure: id, overload: 'INHIBIT' });
  if (!model.reinforcement) loseCohesion(play, model.side, cohesion);
}

/** Settles the loss on top of the stack. */
export function sufferLoss(play: Play): void {
  const model = figureOf(play.state, topFrame(play.state, 'LOSS').figure);
  if (model.defenses > 0 && !isStructure(play.state, model))
    play.emit({ type: 'defenseLost', figure: model.id });
  else remove(play, model);
}

export function bodyguardsOf(state: State, id: string): Figure[] {
  const victim = figureOf(state, id);
  return isStructure(state, victim) ? [] : skilledTouching(state, victim.side, victim, 'BODYGUARD');
}

export const takeLoss = figureAction({
  type: 'takeLoss',
  description: 'A Bodyguard loses a Defense in place of a friend in base contact.',
  decisions: ['TAKE_LOSS'],
  able: (state, figure) =>
    bodyguardsOf(state, topFrame(state, 'LOSS').figure).includes(figure)
      ? null
      : refuse(
          'zg.skill.bodyguard',
          () => `${figure.name} is not a Bodyguard in base contact with the figure that was hit.`,
        ),
  resolve(play, guard) {
    play.emit({ type: 'lossTakenOver', figure: guard.id, target: topFrame(play.state, 'LOSS').figure });
    sufferLoss(play);
  },
  hint: (_state, guard) => `${guard.name} takes the loss`,
});

/** Where a push would end with nothing in its way but the edge of the table. */
function endOfPush(state: State, figure: Figure, from: Vector): Vector {
  const body = bodyOf(state, figure);
  const { width, height } = state.setup.table;
  const room = (axis: keyof Vector, size: number): number => {
    const pace = (body[axis] - from[axis]) / (flatDistance(from, body) || 1);
    return pace === 0 ? Infinity : ((pace > 0 ? size - body.radius : body.radius) - body[axis]) / pace;
  };
  return pointTowards(body, from, -Math.min(DISTANCES.knockback, room('x', width), room('y', height)));
}

export function knockBack(play: Play, frame: FrameOf<'KNOCKBACK'>): void {
  const figure = figureOf(play.state, frame.figure);
  const mover = { ...moverOf(play.state, figure, Infinity), gait: { climb: null, drop: 0 } };
  const path = [endOfPush(play.state, figure, frame.point)];
  const whole = checkPath(mover, path);
  const route = isFault(whole) ? furthestAlong(mover, path) : whole;
  if (route && route.cost > 0) travel(play, figure, route, 'KNOCKBACK', facingOf(figure));
  else play.emit({ type: 'stoodFast', figure: figure.id });
  if (isFault(whole) && (whole.fault === 'TERRAIN' || whole.fault === 'FIGURE'))
    play.emit({ type: 'overloadGained', figure: figure.id, overload: 'INHIBIT' });
}
