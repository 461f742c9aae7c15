/** A keyword, a camelCase name or an id in running text: `HIGH_KICK` is "high kick". */
export function inWords(keyword: string): string {
  // Views hold such words, and most need no change.
  if (/^[a-z]*$/.test(keyword)) return keyword;
  return keyword
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]/g, ' ')
    .toLowerCase();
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
