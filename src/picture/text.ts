import { INK } from './palette';
import { tag, type Attributes, type Markup } from './svg';

/** In ems. The reader's font is not known, so these err on the wide side. */
function widthOfCharacter(character: string): number {
  if (/[ ,.:;'!|ijlftr()/]/.test(character)) return 0.36;
  if (/[MWmw]/.test(character)) return 0.98;
  if (/[A-Z]/.test(character)) return 0.72;
  return character < '\u2e80' ? 0.59 : 1.05;
}

export function widthOf(words: string, size: number): number {
  let ems = 0;
  for (const character of words) ems += widthOfCharacter(character);
  return ems * size;
}

/** As much of some words as fits in a width. */
export function fitted(words: string, size: number, width: number): string {
  if (widthOf(words, size) <= width) return words;
  let kept = '';
  let used = size;
  for (const character of words) {
    used += widthOfCharacter(character) * size;
    if (used > width) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

/** Some words on one line if they fit, or else on two. */
export function wrapped(words: string, size: number, width: number): string[] {
  const first = fitted(words, size, width);
  const gap = first.lastIndexOf(' ');
  return first === words || gap < 0
    ? [first]
    : [words.slice(0, gap), fitted(words.slice(gap + 1), size, width)];
}

/** One line of text, with `y` through its middle. */
export function text(words: string, x: number, y: number, size: number, attributes: Attributes = {}): Markup {
  return tag('text', { x, y: y + size * 0.35, 'font-size': size, fill: INK, ...attributes }, words);
}

export const CENTRED: Attributes = { 'text-anchor': 'middle' };
export const BOLD: Attributes = { 'font-weight': 700 };
/** How much wider bold text runs. */
export const BOLD_WIDTH = 1.14;

/** LOW_OBSTACLE as "Low obstacle". */
export function keywordInWords(keyword: string): string {
  return keyword.charAt(0) + keyword.slice(1).toLowerCase().replaceAll('_', ' ');
}

/** "Lin So" as LS, "Guard 12" as G12, and "scout" as Sc. */
export function initials(name: string): string {
  const words = name.replace(/^the\s+/i, '').match(/\p{L}+|\p{N}+/gu) ?? ['?'];
  if (words.length === 1 && /^[A-Z\d]{1,3}$/.test(words[0])) return words[0];
  const [first = '', second = ''] = words[0];
  const last = words.length > 1 ? (words.at(-1) ?? '') : '';
  if (/^\d+$/.test(last)) return first.toUpperCase() + last.slice(-3);
  const [ofLast] = last;
  return first.toUpperCase() + (ofLast?.toUpperCase() ?? second);
}
