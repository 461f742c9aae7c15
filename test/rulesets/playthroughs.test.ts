import { readFileSync } from 'node:fs';
import { playthroughFile, PLAYTHROUGHS } from './playthroughs';
import { playthroughOf } from '../../src/testing';

// After a change of rules, texts or tactics, renew them with `npm run playthroughs`, and read the diff.
test.each(PLAYTHROUGHS)('$ruleset.id/$name plays as it was recorded', ({ ruleset, name }) => {
  expect(playthroughOf(ruleset, name)).toBe(readFileSync(playthroughFile(ruleset, name), 'utf8'));
});
