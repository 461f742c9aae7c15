import type { Mover } from './mover';
import type { Body } from './measure';

/** Adds all that a mover's ways can learn of some figures. */
export function noteFigures(facts: unknown[], { body, berth }: Mover, figures: readonly Body[]): void {
  facts.push(figures.length);
  for (const other of figures)
    facts.push(other.x, other.y, other.z, other.radius, other.height, other.id === body.id, berth?.(other));
}

/** All that a mover's ways depend on. */
export function factsOf(mover: Mover): unknown[] {
  const { scene, body, budget, gait } = mover;
  const facts: unknown[] = [];
  noteFigures(facts, mover, [body]);
  facts.push(budget, gait.climb, gait.drop, gait.fall, gait.overFigures);
  noteFigures(facts, mover, scene.bodies);
  facts.push(scene.table, scene.prisms.length, ...scene.prisms);
  return facts;
}

/** Keeps the last few values, each with all the facts that it was worked out from. */
export class Recent<Value> {
  private readonly kept: { readonly facts: readonly unknown[]; readonly value: Value }[] = [];

  constructor(private readonly most: number) {}

  valueFor(facts: readonly unknown[], make: () => Value): Value {
    for (const old of this.kept)
      if (old.facts.length === facts.length && old.facts.every((fact, index) => fact === facts[index]))
        return old.value;
    const value = make();
    if (this.kept.unshift({ facts, value }) > this.most) this.kept.pop();
    return value;
  }
}
