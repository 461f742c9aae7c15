/** A game is written wrongly. Each problem names the member, and says how to mend it. */
export class DefinitionError extends Error {
  override readonly name = 'DefinitionError';

  constructor(
    id: unknown,
    readonly problems: readonly string[],
  ) {
    const subject = typeof id === 'string' ? `The ruleset "${id}"` : 'The ruleset';
    super(`${subject} is written wrongly:${problems.map((problem) => `\n- ${problem}`).join('')}`);
  }
}
