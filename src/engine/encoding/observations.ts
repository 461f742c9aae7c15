import type { Action } from '../../kernel/actions';
import type { Encoding, Seen } from './encoding';

/** Many observations, packed so that a reader in another language takes them in without a loop. */
export interface Observations {
  /** Each observer's place among the layout's seats. */
  readonly seats: readonly number[];
  /** Base64 of little-endian 32-bit floats: for each observation, its game and then its figures. */
  readonly numbers: string;
  /** Base64 of a bit for each cell of each plane, the lowest bit first. Each observation begins a new byte. */
  readonly planes: string;
  /** The indices of each one's legal actions, in the order listed. */
  readonly legal: readonly (readonly number[])[];
  /** The actions in each one's open slots. */
  readonly open: readonly (readonly Action[])[];
}

/** Each position is written as soon as `see` gives it, so that its view dies young and costs the collector nothing. */
export function observationsOf<Item>(
  encoding: Encoding,
  items: readonly Item[],
  see: (item: Item, place: number) => Seen,
): Observations {
  const { seats, firstOpenSlot } = encoding.layout;
  const numbers = new Float32Array(items.length * encoding.numbers);
  const bits = new Uint8Array(items.length * encoding.bytes);
  const rows = items.map((item, n) => {
    const seen = see(item, n);
    encoding.write(seen, numbers.subarray(n * encoding.numbers), bits.subarray(n * encoding.bytes));
    const legal = encoding.indicesOf(seen);
    const open = seen.actions.filter((_, at) => (legal[at] ?? 0) >= firstOpenSlot);
    return { seat: seats.indexOf(seen.seat), legal, open };
  });
  return {
    seats: rows.map(({ seat }) => seat),
    numbers: Buffer.from(numbers.buffer).toString('base64'),
    planes: Buffer.from(bits.buffer).toString('base64'),
    legal: rows.map(({ legal }) => legal),
    open: rows.map(({ open }) => open),
  };
}
