import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runArena } from '../../src/arena';
import { recordSchema } from '../../src/match/record';
import { replayRecord } from '../../src/match/verify';
import { loadRulesets } from '../../src/plugins/load';
import { BUILT_IN } from '../../src/rulesets/registry';
import { scenarioOf } from '../support/scripted-game';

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

export function arena(plan) {
  const usual = { games: 2, concurrency: 1, seed: 's', timeoutMs: 30_000, maxMoves: 20_000 };
  return runArena(loadRulesets([]), { ...usual, scenario: scenarioOf(SPRINT), ...plan });
}

/** The report and the records, each of which must verify. */
export async function play(bots, more = {}) {
  const records = [];
  const report = await arena({ bots, onGame: ({ record }) => records.push(record), ...more });
  expect(records).toHaveLength(report.games.length);
  records.forEach(expectToVerify);
  return { ...report, records };
}

/** The source of a bot that is a program. `onLine` has `game`, `legalActions` and `say`. */
export function program(onLine, before = '') {
  return `const fs = require('node:fs');
    const say = (message) => process.stdout.write(JSON.stringify(message) + '\\n');
    ${before}
    require('node:readline').createInterface(process.stdin).on('line', (line) => {
      const { game, legalActions } = JSON.parse(line);
      ${onLine}
    });
    say({ ready: true });`;
}

/** `pids` has spaces between them. A zombie has ended, and only waits for a parent. */
export async function expectGone(pids) {
  const list = pids.trim().split(' ').join();
  expect(list).toMatch(/^\d+(,\d+)*$/);
  const running = () =>
    spawnSync('ps', ['-o', 'stat=,args=', '-p', list])
      .stdout.toString()
      .match(/^ *[^Z ].*/gm);
  for (let tries = 0; running() && tries < 100; tries++) await sleep(100);
  expect(running()).toBeNull();
}
