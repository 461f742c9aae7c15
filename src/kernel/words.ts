import { keptLately } from './once-each';

/** Every view puts the same few keywords in words. */
const keptWords = keptLately<string>(1024);
const LONGEST_KEPT = 64;

/** A keyword, a camelCase name or an id in running text: `HIGH_KICK` is "high kick". */
export function inWords(keyword: string): string {
  const spell = (): string =>
    keyword
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .replace(/[_-]/g, ' ')
      .toLowerCase();
  return keyword.length > LONGEST_KEPT ? spell() : keptWords(keyword, spell);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.slice(-1).join()}` : items.join();
}

/** `MoonDuel`, for `moon-duel`. A name in GraphQL cannot begin with a digit, so `2nd-game` gives `_2ndGame`. */
export function pascalCase(words: string): string {
  return words.split('-').map(capitalized).join('').replace(/^\d/, '_$&');
}
