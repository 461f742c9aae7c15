import { existsSync } from 'node:fs';
import { Client } from '../../src/client';
import { codeBlocks } from '../support/doc-examples';
import { runScript } from '../support/processes';
import { useServer } from '../support/server';
import { FROM_SOURCES, output } from './support';

const server = useServer();

test('round-robin.ts plays its six games', async () => {
  const env = { ...FROM_SOURCES, TURNKEEPER_URL: server.url };
  const { code, stdout, stderr } = await runScript(['examples/round-robin.ts'], env);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const points = [...stdout.matchAll(/(\d+) +│$/gm)].map(([, each]) => Number(each));
  expect([points.length, points.reduce((a, b) => a + b)]).toEqual([4, 6]);
});

if (['/bin/bash', '/usr/bin/curl'].every(existsSync)) {
  test("the manual's Swiss of nine gives the standings that it shows, and can be read and finished", async () => {
    const [script] = codeBlocks('tournaments.md', 'bash');
    const stdout = await output('bash', ['-ec', script.replaceAll('127.0.0.1:4000', server.url)]);
    const [answers, sheet] = stdout.split('\uFEFF');
    expect(answers).not.toContain('"code"');
    const [shown] = codeBlocks('tournaments.md', 'csv');
    const lines = shown
      .trim()
      .split('\n')
      .map((line) => line.replace(',…', ''));
    expect(sheet.split('\r\n', lines.length).map((line, at) => line.slice(0, lines[at].length))).toEqual(
      lines,
    );

    const client = new Client({ url: server.url });
    const [{ id }] = (await client.tournaments({ status: 'RUNNING' })).items;
    for (const round of [2, 3, 4]) {
      for (const { number, seats } of (await client.startRound(id)).tables)
        await client.reportResult(id, round, number, { outcome: 'WIN', winner: seats[0].name });
    }
    const { tournament } = (await server.graphql(codeBlocks('tournaments.md', 'graphql')[0], { id })).data;
    expect([tournament.status, tournament.standings.length]).toEqual(['FINISHED', 9]);
  });
}
