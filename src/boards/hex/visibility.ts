import type { Position } from '../../kernel/schema';
import { emptyBitset, setBit } from '../../kernel/sight';
import { slantOf, STEP_COLUMNS, STEP_SLANTS } from './geometry';
import type { HexGrid } from './grid';

/**
 * Whether a hex of one kind blocks a line that ends on a hex of another. `half` is -1 if it is nearer to the start of
 * the line, 1 if nearer to the end, and 0 in the middle.
 */
export type Blocks = (kind: number, endKind: number, half: number) => boolean;

/** The bits of the kinds that block a line before its middle, there, and after it. */
interface Masks {
  readonly before: number;
  readonly middle: number;
  readonly after: number;
}

const KINDS = 30;

function masksOf(blocks: Blocks, endKind: number): Masks {
  const maskOf = (half: number): number => {
    let mask = 0;
    for (let kind = 0; kind < KINDS; kind++) if (blocks(kind, endKind, half)) mask |= 1 << kind;
    return mask;
  };
  return { before: maskOf(-1), middle: maskOf(0), after: maskOf(1) };
}

/** The sums of `HexLine`, on a wedge that has a row for each step, with the bit of each hex's kind by its veers. */
class Wedge {
  private readonly bits: Int32Array;
  private readonly stride: number;
  /** The step at which a line was last blocked. Its neighbours mostly lie in the same shadow. */
  private shade = 1;
  /** The bits of all the kinds in it so far. Where none of them blocks, no line need be walked. */
  private met = 0;

  constructor(rows: number) {
    this.stride = (rows >> 1) + 2;
    this.bits = new Int32Array(rows * this.stride);
  }

  begin(): void {
    this.met = 0;
  }

  set(step: number, veered: number, bit: number): void {
    this.bits[step * this.stride + veered] = bit;
    this.met |= bit;
  }

  isOpen(length: number, veers: number, { before, middle, after }: Masks): boolean {
    const { bits, stride, shade, met } = this;
    if (((before | middle | after) & met) === 0) return true;
    const reach = 2 * length - veers;
    // It starts at the shade, and goes round to the first step after the last.
    let step = shade < length ? shade : 1;
    const veered = ((step * veers) / length) | 0;
    let beside = step * veers - veered * length;
    let index = step * stride + veered;
    for (let left = length - 1; left > 0; left--) {
      const mask = 2 * step < length ? before : 2 * step > length ? after : middle;
      const one = (bits[index] ?? 0) & mask;
      const other = (bits[index + 1] ?? 0) & mask;
      const isBlocked =
        (one | other) !== 0 &&
        (2 * veers === length && beside !== 0
          ? one !== 0 && other !== 0
          : (one !== 0 && 3 * beside < reach) || (other !== 0 && 3 * (length - beside) < reach));
      if (isBlocked) {
        this.shade = step;
        return false;
      }
      if (++step === length) {
        step = 1;
        index = beside = 0;
      }
      index += stride;
      beside += veers;
      if (beside >= length) {
        beside -= length;
        index++;
      }
    }
    return true;
  }
}

/**
 * A bit for every other hex to which `walkLine` meets nothing that blocks. Along a hexside, both hexes must. `kinds`
 * has a number from 0 to 29 for each cell. The board is taken in twelve wedges, in each of which lines run alike.
 */
export function visibleHexes(
  { width, height }: HexGrid,
  from: Position,
  kinds: Uint8Array,
  blocks: Blocks,
): Uint8Array {
  const seen = emptyBitset({ columns: width, rows: height });
  const masks: (Masks | undefined)[] = [];
  const wedge = new Wedge(width + height + 2);
  const [column, slant] = [from.x, slantOf(from)];
  for (let twelfth = 0; twelfth < 12; twelfth++) {
    const side = twelfth >> 1;
    const nextSide = (side + (twelfth & 1 ? 1 : 5)) % 6;
    const aheadColumns = STEP_COLUMNS[side] ?? 0;
    const aheadSlants = STEP_SLANTS[side] ?? 0;
    const veerColumns = (STEP_COLUMNS[nextSide] ?? 0) - aheadColumns;
    const veerSlants = (STEP_SLANTS[nextSide] ?? 0) - aheadSlants;
    wedge.begin();
    // Along a jagged edge, only every other row has a hex on the board.
    for (let length = 1, lastOnBoard = 0; length <= lastOnBoard + 2; length++) {
      for (let veers = 0; veers <= (length >> 1) + 1; veers++) {
        const x = column + length * aheadColumns + veers * veerColumns;
        const y = slant + length * aheadSlants + veers * veerSlants + (x >> 1);
        const kind = x >= 0 && y >= 0 && x < width && y < height ? (kinds[y * width + x] ?? 0) : -1;
        wedge.set(length, veers, kind < 0 ? 0 : 1 << kind);
        if (kind < 0 || 2 * veers > length) continue;
        lastOnBoard = length;
        // A line along the border of two wedges is the even one's.
        if (twelfth & 1 && (veers === 0 || 2 * veers === length)) continue;
        if (wedge.isOpen(length, veers, (masks[kind] ??= masksOf(blocks, kind)))) setBit(seen, y * width + x);
      }
    }
  }
  return seen;
}
