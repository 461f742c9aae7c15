import type { Rule } from '../kernel/ruleset';

// A rule that is a bare text is its rulebook's own.

/** A reading of a rule that can be read in more than one way. */
export const ruling = (text: string): Rule => ({ source: 'RULING', text });

/** A rule made up where the rulebook is silent. */
export const house = (text: string): Rule => ({ source: 'HOUSE', text });
