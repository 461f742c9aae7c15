import { at, cellSchema, facingOf, figureAt, isInFrontThree, placeOf, refuse } from '../../sdk';
import { doorAt } from './map';
import { COST } from './tables';
import { checkAfford, figureAction, type Play } from './vocabulary';

export const operateDoor = figureAction({
  type: 'operateDoor',
  description: 'Opens a closed door, or closes an open one, when the impulse ends. ½ AP.',
  fields: { door: cellSchema.describe("The door's square, among the figure's front three.") },
  able: (_, figure) => checkAfford(figure, COST.door),
  check(state, figure, { door: square }) {
    const door = doorAt(state, square.x, square.y);
    if (!door) return refuse('dh.door.reach', () => `There is no door at ${at(square)}.`);
    if (!isInFrontThree(placeOf(figure), facingOf(figure), square)) {
      return refuse(
        'dh.door.reach',
        () => `The door at ${at(square)} is not in ${figure.name}'s front three squares.`,
      );
    }
    if (door.moving) return refuse('dh.door.busy', () => `The door at ${at(square)} is moving already.`);
    const inTheWay = figureAt(state, square.x, square.y);
    return inTheWay
      ? refuse('dh.door.busy', () => `${inTheWay.name} stands in the door at ${at(square)}.`)
      : null;
  },
  options: (state, figure) =>
    state.doors
      .filter(({ position }) => isInFrontThree(placeOf(figure), facingOf(figure), position))
      .map(({ position }) => ({ door: { x: position.x, y: position.y } })),
  resolve: (play, figure, { door }) =>
    play.emit({ type: 'doorOperated', figure: figure.id, door, cost: COST.door }),
  cost: COST.door,
  hint: (state, _, { door }) =>
    `${doorAt(state, door.x, door.y)?.open ? 'Close' : 'Open'} the door at ${at(door)}`,
});

export function settleDoors(play: Play): void {
  for (const { position, open, moving } of play.state.doors) {
    if (!moving) continue;
    const heldOpen = figureAt(play.state, position.x, position.y) !== undefined;
    play.emit({ type: 'doorSettled', door: position, open: !open || heldOpen });
  }
}
