import { declareEvents, placeFigure, z, type Position } from '../../../sdk';
import type { Frame } from '../frames';
import type { WritableFigure, WritableState } from '../state';

export const event = declareEvents<WritableState>();

export const figure = z.string().describe('The figure.');
export const seat = z.string().describe('The seat.');
export const facing = z.int().describe('Its facing afterwards.');

export function stand(model: WritableFigure, { x, y, z = 0 }: Position, faces: number): void {
  placeFigure(model, { x, y, z }, faces);
}

/** Frames are replaced and never changed, so they may share what is in them with events. */
export function replaceTop(state: WritableState, ...frames: Frame[]): void {
  state.stack.splice(-1, 1, ...frames);
}
