import { declareEvents, figureOf, placeFigure, positionSchema, z, type Position } from '../../../sdk';
import type { WritableFigure, WritableState } from '../state';

export const event = declareEvents<WritableState>();

export const figure = z.string().describe('The figure.');
export const target = z.string().describe('The figure that it goes for.');
export const to = positionSchema.describe('The hex reached.');
export const facing = z.int().describe('The way that it faces afterwards.');
export const cost = z.number().describe('The Points spent.');

export function spend(state: WritableState, action: { figure: string; cost: number }): WritableFigure {
  const actor = figureOf(state, action.figure);
  actor.pointsLeft -= action.cost;
  return actor;
}

export function place(piece: WritableFigure, hex: Position, way: number | null): void {
  placeFigure(piece, { x: hex.x, y: hex.y }, way);
  piece.coverAim = null;
}

export function takeOff(piece: WritableFigure, status: 'RESERVE' | 'REMOVED'): void {
  piece.status = status;
  piece.position = null;
  piece.facing = null;
  piece.coverAim = null;
}
