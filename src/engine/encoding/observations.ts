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

export function observationsOf(encoding: Encoding, positions: readonly Seen[]): Observations {
  const { seats, firstOpenSlot } = encoding.layout;
  const numbers = new Float32Array(positions.length * encoding.numbers);
  const bits = new Uint8Array(positions.length * encoding.bytes);
  positions.forEach((seen, n) =>
    encoding.write(seen, numbers.subarray(n * encoding.numbers), bits.subarray(n * encoding.bytes)),
  );
  const legal = positions.map((seen) => encoding.indicesOf(seen));
  return {
    seats: positions.map(({ seat }) => seats.indexOf(seat)),
    numbers: Buffer.from(numbers.buffer).toString('base64'),
    planes: Buffer.from(bits.buffer).toString('base64'),
    legal,
    open: positions.map(({ actions }, n) =>
      actions.filter((_, at) => (legal[n]?.[at] ?? 0) >= firstOpenSlot),
    ),
  };
}
