import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { recordSchema } from '../../src/match/record';
import { replayRecord } from '../../src/match/verify';
import { BUILT_IN } from '../../src/rulesets/registry';

/** A folder that lasts as long as the test file, and a way to write files in it. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'turnkeeper-arena-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const write = (name, text) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  return { folder, write };
}

export function expectToVerify(record) {
  const { verification } = replayRecord(BUILT_IN, recordSchema.parse(JSON.parse(JSON.stringify(record))));
  expect(verification).toMatchObject({ problems: [], valid: true, complete: true });
}

/** Short enough for many games. The agent wins if it walks straight on. */
export const SPRINT = {
  ruleset: 'dark-horizon',
  name: 'Sprint',
  map: ['#####', 'B.C##', '#####', '#...A', '#####'],
  figures: [
    { id: 'rif', side: 'agents', actionPoints: 8, weapon: 'shotgun' },
    { id: 'guard', side: 'corpguard', actionPoints: 8, weapon: 'smg' },
  ],
  options: { turns: 1, turnkeeper: 'agents' },
};
