/** Why an action is not legal. Listing actions makes many of these, so the words wait until someone reads them. */
export interface Refusal<Rule extends string = string> {
  readonly rule: Rule;
  readonly explain: () => string;
}

/** Where the words are dear to make, give a function that makes them. */
export function refuse<Rule extends string>(rule: Rule, why: string | (() => string)): Refusal<Rule> {
  return { rule, explain: typeof why === 'string' ? saying(why) : why };
}

/** It stands apart, since a function that may make a closure pays for it at every call. */
function saying(words: string): () => string {
  return () => words;
}
