import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse } from 'yaml';
import { runCli } from '../support/processes';
import { useServer } from '../support/server';

const api = useServer();
const folder = mkdtempSync(join(tmpdir(), 'turnkeeper-'));
afterAll(() => rmSync(folder, { recursive: true }));

const corridor = readFileSync(join(__dirname, '../../examples/scenarios/corridor.yaml'), 'utf8');
const yaml = corridor.replace('Rif Skapper', 'Zoë Müller');
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const send = (path, bytes) => api.post(path, bytes).type('application/octet-stream');

function validate(bytes) {
  const file = join(folder, 'scenario.yaml');
  writeFileSync(file, bytes);
  return runCli(['validate', file, '--json']);
}

test.each([
  ['little-endian', utf16(yaml)],
  ['big-endian', utf16(yaml).swap16()],
])('a scenario in %s UTF-16 is read alike by the server and the command', async (_, bytes) => {
  const { body } = await send('/v1/scenarios/validate', bytes).expect(200);
  expect(body.scenario.figures[0].name).toBe('Zoë Müller');
  expect(JSON.parse((await validate(bytes)).stdout)).toEqual(body);
});

test('a scenario in Latin-1 is refused with the line, and does not lose its accents', async () => {
  const bytes = Buffer.from(yaml, 'latin1');
  const cause = expect.stringContaining('is not UTF-8 at line 13');
  expect((await send('/v1/scenarios/validate', bytes).expect(400)).body.detail).toEqual(cause);
  expect(await validate(bytes)).toMatchObject({ code: 1, stderr: cause });
});

test('a request and a record may be UTF-16, as PowerShell saves them', async () => {
  const { body } = await send('/v1/games', utf16(JSON.stringify({ scenario: parse(yaml) }))).expect(201);
  const { text } = await api.get(`/v1/games/${body.game.id}/export`);
  expect((await send('/v1/verify', utf16(text.padEnd(5000)))).body.valid).toBe(true);
});
