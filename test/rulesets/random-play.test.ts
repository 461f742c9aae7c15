import { RULESETS } from '../../src/rulesets/registry';
import { hooksFor } from '../support/random-play';
import { CHECKS, Trial } from '../../src/testing';

describe.each(RULESETS.map((ruleset) => [ruleset.id, ruleset] as const))(
  'random play of %s',
  (_id, ruleset) => {
    let trial;

    beforeAll(async () => {
      trial = new Trial(ruleset, await hooksFor(ruleset));
    });

    test.each(Object.entries(CHECKS))('%s', (_name, check) => check(trial));
  },
);
