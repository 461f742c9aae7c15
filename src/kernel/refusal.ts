/** Why an action is not legal. Listing actions makes many of these, so the words wait until someone reads them. */
export interface Refusal<Rule extends string = string> {
  readonly rule: Rule;
  readonly explain: () => string;
}

export function refuse<Rule extends string>(rule: Rule, explain: () => string): Refusal<Rule> {
  return { rule, explain };
}
