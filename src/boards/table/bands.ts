/** An upright rectangle, as seen from above. */
export interface Bounds {
  readonly west: number;
  readonly east: number;
  readonly north: number;
  readonly south: number;
}

const BANDS = 32;
/** So many bits make a small integer. */
const BITS = 30;
const NO_MASKS = Array.from({ length: 4 * BANDS }, () => 0);

/**
 * Finds the things whose bounds may meet a rectangle, in their own order. The table is cut into bands each way, and each
 * band has a bit for every thing that has begun by then, and one for every thing that has not ended. Where there are too
 * many things, several in a row share a bit.
 */
export class Bands<Thing extends Bounds> {
  private readonly masks: number[] = NO_MASKS.slice();
  private readonly scale: number = 0.5;
  private readonly shift: number = 0;
  private found = 0;
  private index = 0;

  constructor(
    readonly things: readonly Thing[],
    side: number,
  ) {
    this.scale = BANDS / side;
    while (things.length > BITS << this.shift) this.shift++;
    things.forEach(({ west, east, north, south }, index) => {
      const bit = 1 << (index >> this.shift);
      this.mark(this.bandOf(west), bit);
      this.mark(2 * BANDS - 1 - this.bandOf(east), bit);
      this.mark(2 * BANDS + this.bandOf(north), bit);
      this.mark(4 * BANDS - 1 - this.bandOf(south), bit);
    });
    for (let band = 1; band < 4 * BANDS; band++) if (band % BANDS > 0) this.mark(band, this.maskAt(band - 1));
  }

  /** Begins a search, which `next` goes on with. It may find some that do not meet the rectangle. */
  first(west: number, east: number, north: number, south: number): Thing | undefined {
    this.index = 0;
    this.found =
      this.maskAt(this.bandOf(east)) &
      this.maskAt(2 * BANDS - 1 - this.bandOf(west)) &
      this.maskAt(2 * BANDS + this.bandOf(south)) &
      this.maskAt(4 * BANDS - 1 - this.bandOf(north));
    return this.next();
  }

  next(): Thing | undefined {
    const bit = this.index >> this.shift;
    const rest = this.found >> bit;
    if (rest === 0) return undefined;
    this.index = Math.max(this.index, (bit + 31 - Math.clz32(rest & -rest)) << this.shift);
    return this.index < this.things.length ? this.things[this.index++] : undefined;
  }

  private bandOf(inches: number): number {
    return Math.min(BANDS - 1, Math.max(0, (inches * this.scale) | 0));
  }

  private maskAt(band: number): number {
    return this.masks[band] ?? 0;
  }

  private mark(band: number, bits: number): void {
    this.masks[band] = this.maskAt(band) | bits;
  }
}
