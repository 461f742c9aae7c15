/** The one port through which chance enters the rules. */
export interface Dice {
  roll(purpose: string, count: number, sides: number): number[];
}

export interface TableRoll {
  readonly purpose: string;
  readonly faces: readonly number[];
}

/** The dice on the table ran out. */
export class DiceNeeded extends Error {
  constructor(
    readonly purpose: string,
    readonly count: number,
    readonly sides: number,
    /** What the roll is for, such as "for Rif to hit Guard 1". */
    public reason: string = `for ${purpose}`,
  ) {
    super(`${count}D${sides} needed for ${purpose}`);
  }

  get text(): string {
    return `Roll ${this.count}D${this.sides} ${this.reason}.`;
  }
}

export class ImpossibleFace extends Error {
  constructor(purpose: string, face: number, sides: number) {
    super(`A D${sides} rolled for ${purpose} cannot show ${face}.`);
  }
}

/** Dice that someone else rolled: each roll takes the next faces of its purpose. */
export class TableDice implements Dice {
  private readonly faces = new Map<string, number[]>();

  constructor(rolls: readonly TableRoll[]) {
    for (const { purpose, faces } of rolls) {
      this.faces.set(purpose, [...(this.faces.get(purpose) ?? []), ...faces]);
    }
  }

  roll(purpose: string, count: number, sides: number): number[] {
    const faces = this.faces.get(purpose)?.splice(0, count) ?? [];
    const impossible = faces.find((face) => !Number.isInteger(face) || face < 1 || face > sides);
    if (impossible !== undefined) throw new ImpossibleFace(purpose, impossible, sides);
    if (faces.length < count) throw new DiceNeeded(purpose, count - faces.length, sides);
    return faces;
  }

  get leftOver(): TableRoll[] {
    return [...this.faces]
      .filter(([, faces]) => faces.length > 0)
      .map(([purpose, faces]) => ({ purpose, faces }));
  }
}

/** A quick seeded generator (sfc32), for search and tests. It is predictable, so no live game rolls it. */
export class Random implements Dice {
  private readonly words = new Int32Array(4);

  constructor(seed: string | number) {
    const text = String(seed);
    this.words.set([0x243f6a88, 0x13198a2e, 0x299f31d0, 1]);
    for (let index = 0; index < text.length + 12; index++) {
      this.words[0] = (this.words[0] ?? 0) ^ (index < text.length ? text.charCodeAt(index) : 0);
      this.next();
    }
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    const { words } = this;
    const b = words[1] ?? 0;
    const c = words[2] ?? 0;
    const counter = words[3] ?? 0;
    const sum = ((words[0] ?? 0) + b + counter) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + sum;
    words[3] = counter + 1;
    return (sum >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  pick<T>(items: readonly T[]): T {
    const item = items[this.below(items.length)];
    if (item === undefined) throw new Error('There is nothing to pick from.');
    return item;
  }

  roll(_purpose: string, count: number, sides: number): number[] {
    const faces: number[] = [];
    for (let die = 0; die < count; die++) faces.push(1 + this.below(sides));
    return faces;
  }
}

export function total(values: readonly number[]): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum;
}
