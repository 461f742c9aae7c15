import {
  declareEvents,
  figureOf,
  positionSchema,
  withId,
  withSymbols,
  z,
  type Namer,
  type Position,
} from '../../../sdk';
import { carriedBy } from '../equipment/gear';
import type { WritableFigure, WritableItem, WritableState } from '../state';

export const event = declareEvents<WritableState>();

export const figure = z.string().describe('The figure that acts, or that this befalls.');
export const target = z.string().describe('The other figure.');
export const weapon = z.string().describe("The weapon's id.");
export const cost = z.number().describe('The AP that it paid.');
export const door = positionSchema.describe('Where the door is.');

/** Any action, even a free one, ends the chance to charge. */
export function act(state: WritableState, action: { figure: string; cost?: number }): WritableFigure {
  const actor = figureOf(state, action.figure);
  actor.actionPointsLeft -= action.cost ?? 0;
  state.contact = null;
  return actor;
}

export function setDoor(state: WritableState, square: Position, symbol: string): void {
  state.rows = withSymbols({ ...state.setup.map, rows: state.rows }, [[square, symbol]]);
}

export function carried(owner: WritableFigure, id: string): WritableItem {
  return withId(carriedBy(owner), id);
}

/** An item in an event's text. */
export function the(name: Namer, item: string): string {
  return `the ${name(item, 'item')}`;
}
