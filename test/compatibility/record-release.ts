// Keeps what this release stores and answers, for every later one to be tested against. See CONTRIBUTING.md.
//   DATABASE_URL=postgres://… npx tsx test/compatibility/record-release.ts NAME
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import request from 'supertest';
import { mutationNameOf, typeNameOf } from '../../src/api/naming';
import { chooseAction } from '../../src/bots';
import { GameState } from '../../src/engine';
import { BUILT_IN, RULESETS } from '../../src/rulesets/registry';
import { RELEASES_FOLDER } from './releases';
import { surface } from './surface';
import { eventually } from '../support/api';
import { TestServer } from '../support/server';
import { newStore } from '../support/stores';

/** Past the first snapshot. */
const UNFINISHED_MOVES = 70;
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** A record with a choice still secret could not be imported. */
const isFarEnough = (game) => game.version >= UNFINISHED_MOVES && !GameState.from(game).hasSecret;

/** Plays by the ruleset's own rating, so that the log holds its fights and not only its passes. */
async function play(api, { path, tokens }, stopAt = (game) => game.status === 'FINISHED') {
  let game = (await api.get(path)).body;
  while (game.status === 'ACTIVE' && !stopAt(game)) {
    const token = tokens[game.awaiting[0].seat];
    const action = chooseAction(
      BUILT_IN.refereeOf(game.ruleset),
      'HEURISTIC',
      (await api.get(path, token)).body.state,
      String(game.version),
    );
    ({ game } = (
      await api
        .post(`${path}/actions`, { action }, token)
        .set('Idempotency-Key', `move-${game.version}`)
        .expect(200)
    ).body);
  }
  return game;
}

async function leaveUnfinished(api, key, scenario) {
  const clock = { initialMs: WEEK_MS, incrementMs: 1000 };
  const created = await api.create({ scenario, tags: ['unfinished'], clock }, key);
  const { status } = await play(api, created, isFarEnough);
  if (status === 'FINISHED') return leaveUnfinished(api, key, scenario);
  // Paused, so that its flag has not fallen by the time that a later release opens it.
  await api.post(`${created.path}/pause`, {}, key).expect(200);
  return created;
}

async function storeGames(api, key) {
  const games = [];
  for (const { id, scenarios } of RULESETS) {
    const scenario = `${id}/${Object.keys(scenarios).at(-1)}`;
    const finished = await api.create({ scenario, tags: ['finished'] }, key);
    await play(api, finished);
    const unfinished = await leaveUnfinished(api, key, scenario);
    games.push({ ...finished, name: `${id}-finished` }, { ...unfinished, name: `${id}-unfinished` });
  }
  return games;
}

/** `exactly` marks the answers that only repeat what is stored. The rest must keep their shape. */
async function recordRequests(api, key, games) {
  const requests = [];
  const send = async (method, path, { body, token, exactly = false, headers: further } = {}) => {
    const headers = { ...(token && { authorization: `Bearer ${token}` }), ...further };
    const { status, body: answer } = await request(api.url)[method](path).set(headers).send(body);
    requests.push({ method, path, headers, body, status, answer, exactly });
    return answer;
  };
  const stored = { token: key, exactly: true };
  await send('get', '/v1/rulesets');
  await send('get', '/v1/standings?tag=finished', stored);
  await send('get', '/v1/games?tag=finished&limit=2', { token: key });
  await send('get', '/v1/me/turns', { token: key });
  const [webhook] = (await send('get', '/v1/webhooks', stored)).items;
  await send('get', `/v1/webhooks/${webhook.id}/deliveries`, stored);
  await send('get', '/v1/games/no-such-game', stored);
  for (const { id, path, tokens, game } of games) {
    const { state, status } = await send('get', path, stored);
    await send('get', `${path}?version=9`, stored);
    const { items } = await send('get', `${path}/log?limit=40`, stored);
    const query =
      'query ($id: ID!) { game(id: $id) { version result { winner } state { figures { id position { x y } } } } }';
    await send('post', '/graphql', { ...stored, body: { query, variables: { id } } });
    // The first move again, with its key: a retry from long ago must still not be played twice.
    const retry = {
      body: { action: items[1].action },
      token: tokens[items[1].seat],
      headers: { 'idempotency-key': 'move-0' },
    };
    if (status === 'FINISHED') await send('post', `${path}/actions`, retry);
    if (status === 'FINISHED') continue;

    const figure = state.figures.find(({ position }) => position).id;
    await send('get', `${path}/visibility?from=${figure}`);
    await send('get', `${path}/line-of-sight?from=${figure}&to=1,1`);
    await send('get', `${path}/reach?figure=${figure}`);
    await send('post', `${path}/resume`, { token: key, body: {} });
    const { seat, options } = (await api.get(`${path}/legal-actions`)).body;
    await send('get', `${path}/turn?odds=true&hints=true`, { token: tokens[seat] });
    await send('post', `${path}/actions/preview`, { body: options[0] });
    await send('post', '/v1/simulate', {
      body: { gameId: id, version: 0, steps: [{ action: items[1].action }], seed: 'kept' },
    });
    await send('post', `${path}/add-time`, { token: key, body: { seat, ms: 1000 } });
    const { type, ...input } = options[0].action;
    const mutation = `mutation ($id: ID!, $input: ${typeNameOf(game.ruleset, type)}Input!) {
      ${mutationNameOf(game.ruleset, type)}(gameId: $id, input: $input) { version events { type text } legalActions { seat } }
    }`;
    await send('post', '/graphql', {
      token: tokens[seat],
      body: { query: mutation, variables: { id, input } },
    });
    await send('post', `${path}/forks`, { body: { version: 0 } });
    const { scenario } = items[0].events[0].setup;
    await send('post', '/v1/games/batch', {
      token: key,
      body: { items: [{ scenario, diceMode: 'SEEDED', seed: 'kept' }] },
    });
  }
  return requests;
}

async function main([name]) {
  if (!name || !process.env.DATABASE_URL)
    throw new Error('It needs a name for the release, and DATABASE_URL.');
  const folder = join(RELEASES_FOLDER, name);
  if (existsSync(folder))
    throw new Error(`Release ${name} is recorded already, and is never recorded again.`);
  const files = { 'surface.json': JSON.stringify(surface(), null, 1) };
  for (const file of ['schema.graphql', 'openapi.yaml'])
    files[file] = readFileSync(join(__dirname, '../..', file), 'utf8');

  const store = await newStore();
  const api = await new TestServer(store.env).start();
  const listener = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  try {
    const key = await api.newKey('kept');
    const hook = {
      url: `http://127.0.0.1:${listener.address().port}/`,
      events: ['game.finished'],
      tag: 'finished',
    };
    await api.post('/v1/webhooks', hook, key).expect(201);
    const games = await storeGames(api, key);
    await eventually(
      async () => (await api.sql("SELECT 1 FROM webhook_deliveries WHERE status = 'PENDING'")).length === 0,
    );
    const listed = [];
    for (const { name: game, path, tokens } of games) {
      const { recordHash } = (await api.get(path)).body;
      files[`${game}.json`] = (await api.get(`${path}/export`)).text;
      listed.push({ name: game, path, tokens, recordHash });
    }
    files['games.json'] = JSON.stringify({ key, games: listed }, null, 1);
    const dump = execFileSync(
      'pg_dump',
      ['--rows-per-insert=200', '--no-owner', '--no-privileges', store.env.DATABASE_URL],
      { maxBuffer: 2 ** 30 },
    );
    // Without psql's own commands, any driver can run it.
    files['database.sql'] = dump.toString().replace(/^\\.*\n/gm, '');
    files['requests.json'] = JSON.stringify(await recordRequests(api, key, games));
  } finally {
    listener.close();
    await api.stop();
    await store.drop();
  }
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files))
    writeFileSync(join(folder, `${file}.gz`), gzipSync(text, { level: 9 }));
}

main(process.argv.slice(2)).catch((error) => {
  console.error(error);
  process.exit(1);
});
