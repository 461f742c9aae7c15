import { onceInARow } from '../../kernel/once-each';
import { Bands, type Bounds } from './bands';
import { clearanceAt, keptFrom, type Mover } from './mover';
import { HAIR, type Body, type Vector } from './measure';
import type { Prism } from './prism';
import { bandsOf } from './scene';

/** Another figure, as a mover must reckon with it. */
export interface Bystander extends Vector, Bounds {
  readonly body: Body;
  /** A distance between centres that is surely enough. The bounds are that far out. */
  readonly room: number;
  /** What `keptFrom` it gives. */
  readonly kept: number;
  /** `clearanceAt` the ground. */
  readonly clearance: number;
}

/** All that a mover could run into. */
export interface Obstacles {
  readonly prisms: Bands<Prism>;
  readonly figures: Bands<Bystander>;
}

export const obstaclesOf = onceInARow((mover: Mover): Obstacles => {
  const { scene, body: own } = mover;
  const figures: Bystander[] = [];
  for (const body of scene.bodies) {
    if (body.id === own.id) continue;
    const { x, y } = body;
    const kept = keptFrom(mover, body);
    const room = own.radius + body.radius + Math.max(0, kept) + HAIR;
    const clearance = clearanceAt(mover, body, kept, 0);
    figures.push({
      body,
      room,
      kept,
      clearance,
      x,
      y,
      west: x - room,
      east: x + room,
      north: y - room,
      south: y + room,
    });
  }
  return {
    prisms: bandsOf(scene),
    figures: new Bands(figures, Math.max(scene.table.width, scene.table.height)),
  };
});
