/** Turns a hex about 0,0 by sixths of a circle, after mirroring it left to right if asked. It shares no code with src/. */
export function transformHex({ x, y }, sixths, mirrored) {
  let q = x;
  let r = y - Math.floor(x / 2);
  if (mirrored) [q, r] = [-q, q + r];
  for (let turn = 0; turn < sixths; turn++) [q, r] = [-r, q + r];
  return { x: q + 0, y: r + Math.floor(q / 2) + 0 };
}

export function everyHex(width, height) {
  return Array.from({ length: width * height }, (_, cell) => ({
    x: cell % width,
    y: Math.floor(cell / width),
  }));
}

/** The least rectangle that holds a turned or mirrored board, and where each hex goes in it. */
export function transformBoard(width, height, sixths, mirrored) {
  const moved = everyHex(width, height).map((hex) => transformHex(hex, sixths, mirrored));
  // Only a shift by an even number of columns keeps the odd ones lower.
  const left = 2 * Math.floor(Math.min(...moved.map(({ x }) => x)) / 2);
  const top = Math.min(...moved.map(({ y }) => y));
  return {
    width: Math.max(...moved.map(({ x }) => x)) - left + 1,
    height: Math.max(...moved.map(({ y }) => y)) - top + 1,
    place(hex) {
      const { x, y } = transformHex(hex, sixths, mirrored);
      return { x: x - left + 0, y: y - top + 0 };
    },
  };
}
