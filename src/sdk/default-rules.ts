import type { Rule } from '../kernel/ruleset';

/** The one decision of a game that declares none. */
export const TURN = 'TURN';

/** The rules that the defaults cite. A ruleset has those that it needs, and may word them itself under the same ids. */
export const DEFAULT_RULES = {
  orderOfPlay: {
    source: 'SHEET',
    text: 'A seat acts when the game waits for it, and only with its own figures that are in play.',
  },
  lineOfSight: {
    source: 'SHEET',
    text: 'A figure sees all round, unless a wall or another figure is in the way.',
  },
} as const satisfies Record<string, Rule>;

export type DefaultRule = keyof typeof DEFAULT_RULES;
