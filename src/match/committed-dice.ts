import { createHmac, randomBytes } from 'node:crypto';
import type { Dice } from '../kernel/dice';

export function newSeed(): string {
  return randomBytes(32).toString('hex');
}

/** The dice of one log entry, which anybody who has the seed can derive again. docs/proof.md fixes the algorithm. */
export class CommittedDice implements Dice {
  private counter = 0;

  constructor(
    private readonly seed: string,
    private readonly version: number,
  ) {}

  roll(_purpose: string, count: number, sides: number): number[] {
    // A draw past the last whole multiple of `sides` would favour the low faces.
    const limit = 2 ** 32 - (2 ** 32 % sides);
    const faces: number[] = [];
    while (faces.length < count) {
      const draw = createHmac('sha256', this.seed)
        .update(`${this.version}:${this.counter++}`)
        .digest()
        .readUInt32BE(0);
      if (draw < limit) faces.push(1 + (draw % sides));
    }
    return faces;
  }
}
