/** An upright rectangle, as seen from above. */
export interface Bounds {
  readonly west: number;
  readonly east: number;
  readonly north: number;
  readonly south: number;
}

/** Bounds that are used for search after search, because V8 makes an object of every fraction that a function is handed. */
export class Box implements Bounds {
  west = 0.5;
  east = 0.5;
  north = 0.5;
  south = 0.5;

  about(x: number, y: number, reach: number): this {
    this.west = x - reach;
    this.east = x + reach;
    this.north = y - reach;
    this.south = y + reach;
    return this;
  }
}

const BANDS = 32;
const LAST = BANDS - 1;
/** So many bits make a small integer. */
const BITS = 30;
const NO_MASKS = Array.from({ length: 4 * BANDS }, () => 0);

function clamped(band: number): number {
  return band < 0 ? 0 : band > LAST ? LAST : band;
}

/**
 * Finds the things whose bounds may meet a rectangle, in their own order. The table is cut into bands each way, and each
 * band has a bit for every thing that has begun by then, and one for every thing that has not ended. Where there are too
 * many things, several in a row share a bit.
 */
export class Bands<Thing extends Bounds> {
  /** Four for each band: from the west, east, north and south. */
  private readonly masks: number[] = NO_MASKS.slice();
  private readonly scale: number = 0.5;
  private readonly shift: number = 0;
  private found = 0;
  private index = 0;

  constructor(
    readonly things: readonly Thing[],
    side: number,
  ) {
    const { masks } = this;
    const scale = (this.scale = BANDS / side);
    while (things.length > BITS << this.shift) this.shift++;
    things.forEach(({ west, east, north, south }, index) => {
      const bit = 1 << (index >> this.shift);
      this.mark(4 * clamped((west * scale) | 0), bit);
      this.mark(4 * (LAST - clamped((east * scale) | 0)) + 1, bit);
      this.mark(4 * clamped((north * scale) | 0) + 2, bit);
      this.mark(4 * (LAST - clamped((south * scale) | 0)) + 3, bit);
    });
    for (let at = 4; at < 4 * BANDS; at++) masks[at] = (masks[at] ?? 0) | (masks[at - 4] ?? 0);
  }

  /** Begins a search, which `next` goes on with. It may find some that do not meet the rectangle. */
  first({ west, east, north, south }: Box): Thing | undefined {
    const { masks, scale } = this;
    this.index = 0;
    this.found =
      (masks[4 * clamped((east * scale) | 0)] ?? 0) &
      (masks[4 * (LAST - clamped((west * scale) | 0)) + 1] ?? 0) &
      (masks[4 * clamped((south * scale) | 0) + 2] ?? 0) &
      (masks[4 * (LAST - clamped((north * scale) | 0)) + 3] ?? 0);
    return this.next();
  }

  next(): Thing | undefined {
    const bit = this.index >> this.shift;
    const rest = this.found >> bit;
    if (rest === 0) return undefined;
    this.index = Math.max(this.index, (bit + 31 - Math.clz32(rest & -rest)) << this.shift);
    return this.index < this.things.length ? this.things[this.index++] : undefined;
  }

  private mark(at: number, bit: number): void {
    this.masks[at] = (this.masks[at] ?? 0) | bit;
  }
}
