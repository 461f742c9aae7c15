export const PAPER = '#fbfaf6';
export const INK = '#20262f';
export const FAINT = '#636b77';
export const RULE = '#ddd9cd';
export const GOLD = '#f2b824';
export const WALL = '#414a59';
export const WOOD = '#b0712f';

/** A muted colour for a keyword that the picture does not know. The same keyword always gets the same. */
export function colourOfKeyword(keyword: string): string {
  const colours = ['#a9c3a0', '#a5c2d6', '#cdb4d1', '#d9b59c', '#9fcbc3', '#c9c68f', '#d6a9b0'];
  return colours[hashOf(keyword) % colours.length] ?? RULE;
}

export function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++)
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) >>> 0;
  return hash;
}
