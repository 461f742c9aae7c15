import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { refereeOf, RULESETS } from '../../src/rulesets/registry';
import { playthroughOf } from '../../src/testing';

export const PLAYTHROUGHS = RULESETS.flatMap((ruleset) =>
  Object.keys(ruleset.scenarios).map((name) => ({ ruleset, name })),
);

export const playthroughFile = (ruleset, name) =>
  join(__dirname, '../fixtures/playthroughs', ruleset.id, `${name}.txt`);

function renew(ruleset) {
  const folder = dirname(playthroughFile(ruleset, 'any'));
  const texts = Object.keys(ruleset.scenarios).map((name) => [name, playthroughOf(ruleset, name)]);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of texts) writeFileSync(playthroughFile(ruleset, name), text);
}

if (require.main === module) {
  const ids = process.argv.slice(2);
  (ids.length > 0 ? ids.map((id) => refereeOf(id).ruleset) : RULESETS).forEach(renew);
}
