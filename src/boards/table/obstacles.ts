import { Bands, type Bounds } from './bands';
import type { Mover } from './mover';
import { HAIR, rangeBetween, type Body, type Vector } from './measure';
import type { Prism } from './prism';
import { bandsOf, sharesHeight } from './scene';

/** Another figure, as a mover must reckon with it. Its bounds are those that the mover's base must meet to be too near. */
export class Bystander implements Vector, Bounds {
  readonly x: number = 0.5;
  readonly y: number = 0.5;
  readonly west: number = 0.5;
  readonly east: number = 0.5;
  readonly north: number = 0.5;
  readonly south: number = 0.5;
  /** A distance between centres that is surely enough. */
  readonly room: number = 0.5;
  /** The next that is near the leg being travelled. */
  next: Bystander | null = null;
  /** The range that the mover must keep from it, which is less than the berth if it is nearer now. */
  private readonly kept: number = 0.5;

  constructor(
    readonly body: Body,
    readonly berth: number,
    private readonly own: Body,
    private readonly isPassedOver: boolean,
  ) {
    // A range is rounded, so the true one may be up to 0.005" less.
    this.kept = berth > 0 ? Math.min(berth, rangeBetween(own, body) - 0.005) : 0;
    const reach = body.radius + Math.max(0, this.kept) + HAIR;
    this.x = body.x;
    this.y = body.y;
    this.west = body.x - reach;
    this.east = body.x + reach;
    this.north = body.y - reach;
    this.south = body.y + reach;
    this.room = own.radius + reach;
  }

  /** How far apart, as seen from above, its centre and that of the mover at height `z` must stay. 0 if that passes over or under. */
  clearanceAt(z: number): number {
    const { body, own, kept } = this;
    const bases = own.radius + body.radius;
    const rise = Math.abs(body.z - z);
    if (kept > rise) return bases + Math.sqrt(kept * kept - rise * rise);
    return !this.isPassedOver && sharesHeight(z, own.height, body.z, body.z + body.height) ? bases : 0;
  }
}

/** All that a mover could run into. */
export interface Obstacles {
  readonly prisms: Bands<Prism>;
  readonly figures: Bands<Bystander>;
}

export function obstaclesOf({ scene, body: own, gait, berth }: Mover): Obstacles {
  const figures: Bystander[] = [];
  const { overFigures = false } = gait;
  for (const body of scene.bodies)
    if (body.id !== own.id) figures.push(new Bystander(body, berth?.(body) ?? 0, own, overFigures));
  return {
    prisms: bandsOf(scene),
    figures: new Bands(figures, Math.max(scene.table.width, scene.table.height)),
  };
}
