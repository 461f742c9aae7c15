import { onceInARow } from '../../kernel/once-each';
import { clearanceFrom, type Mover } from './mover';
import { flatDistance, HAIR, lengthOf, type Body, type Vector } from './measure';
import { isAside, isFarFrom, type Prism } from './prism';

/** Another figure, as a mover must reckon with it. */
interface Bystander extends Vector {
  readonly body: Body;
  /** A distance between centres that is surely enough. */
  readonly room: number;
  /** `clearanceFrom` it for a mover on the ground. */
  readonly clearance: number;
}

/** All that a mover could run into, in the scene's order. */
export interface Obstacles {
  readonly prisms: readonly Prism[];
  readonly figures: readonly Bystander[];
}

export const obstaclesOf = onceInARow((mover: Mover): Obstacles => {
  const { scene, body: own, berth } = mover;
  const figures: Bystander[] = [];
  for (const body of scene.bodies) {
    const room = own.radius + body.radius + Math.max(0, berth?.(body) ?? 0) - HAIR / 2;
    if (body.id !== own.id)
      figures.push({ body, room, clearance: clearanceFrom(mover, body, 0), x: body.x, y: body.y });
  }
  return { prisms: scene.prisms, figures };
});

/** Those that can matter to a base whose centre stays within so many inches of a point. */
export function obstaclesNear(mover: Mover, { x, y }: Vector, inches: number): Obstacles {
  const all = obstaclesOf(mover);
  const reach = inches + mover.body.radius;
  const prisms: Prism[] = [];
  const figures: Bystander[] = [];
  for (const prism of all.prisms)
    if (
      prism.west <= x + reach &&
      prism.east >= x - reach &&
      prism.north <= y + reach &&
      prism.south >= y - reach
    )
      prisms.push(prism);
  for (const other of all.figures)
    if (lengthOf(other.x - x, other.y - y) <= inches + other.room) figures.push(other);
  return { prisms, figures };
}

/** Those that can matter to a base whose centre stays within so many inches of a segment. */
export function obstaclesAlong(mover: Mover, a: Vector, b: Vector, inches: number): Obstacles {
  const middle = { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
  const { prisms, figures } = obstaclesNear(mover, middle, flatDistance(a, b) / 2 + inches);
  return {
    prisms: prisms.filter((prism) => !isFarFrom(prism, a, b, mover.body.radius + inches)),
    figures: figures.filter((figure) => !isAside(figure, figure.room + inches, a, b)),
  };
}
