import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { scenario } from '../rulesets/dark-horizon/position';
import { eventually } from '../support/api';
import { TestServer, useServer } from '../support/server';
import { onRealServers, withPostgres } from '../support/stores';

export const KEYED = { TURNKEEPER_AUTH: 'keys' };
export const HOUR = 3_600_000;

/** Rif and a guard, face to face. The agents are awaited. */
export const DUEL = scenario(['R> G<']);

/** A keyed server's accounts, by name: each one's key is there once the tests start. */
export function useKeys(api, ...accounts) {
  const keys = {};
  beforeAll(async () => {
    for (const account of accounts) keys[account] = await api.newKey(account);
  });
  return keys;
}

/** A second instance on the store of the first, for one test. */
export async function withTwin(api, use) {
  const twin = await new TestServer({ ...api.env, PORT: '0' }).start();
  await use(twin).finally(() => twin.stop());
  expect(twin.logs.filter(({ level }) => level >= 50)).toEqual([]);
}

export const past = (time) => sleep(Math.max(0, time - Date.now()) + 5);

/** Holds up the next call of a method until `release` has resolved. Resolves when that call is made. */
export function delayOnce(part, method, release) {
  const original = part[method].bind(part);
  return new Promise<void>((called) =>
    jest.spyOn(part, method).mockImplementationOnce(async (...args) => {
      called();
      await release;
      return original(...args);
    }),
  );
}

export const revoke = (api, key) => api.server.service.keys.revoke(key);

export const read = async (api, { path }, token?) => (await api.get(path, token).expect(200)).body;

export const logOf = async (api, { path }, token?) => (await read(api, { path: `${path}/log` }, token)).items;

export async function metric(api, series) {
  const lines = (await api.get('/metrics').expect(200)).text.split('\n');
  return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length) ?? 0);
}

/** Resolves when just so many long polls and streams are open. */
export const waiting = (api, count) =>
  eventually(async () => (await metric(api, 'turnkeeper_waiting_requests')) === count);

/** Runs a statement in a transaction on real Postgres. `use` gets `commit`, and `blocking` to await a rival. */
export function inOpenTransaction(api, statement, parameters, use) {
  return withPostgres(api.env.DATABASE_URL, async (client) => {
    await client.query('BEGIN');
    await client.query(statement, parameters);
    const blocked =
      'SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))';
    const blocking = () => eventually(async () => (await client.query(blocked)).rowCount);
    return use({ blocking, commit: () => client.query('COMMIT') });
  });
}

/** A graphql-ws connection. `run` gives an operation's results to its end, the last being `{errors}` or `{closed}` if it fails. */
export function connect({ url }, token?) {
  const client = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: token ? { authorization: `Bearer ${token}` } : {},
    retryAttempts: 0,
    lazy: false,
    onNonLazyError: () => undefined,
  });
  const run = (query, variables = {}, most = Infinity) =>
    new Promise((resolve) => {
      const results = [];
      client.subscribe(
        { query, variables },
        {
          next: (result) => results.push(result) >= most && resolve(results.slice()),
          error: (error) =>
            resolve([...results, Array.isArray(error) ? { errors: error } : { closed: error.code }]),
          complete: () => resolve(results),
        },
      );
    });
  return { run, close: () => Promise.resolve(client.dispose()).catch(() => undefined) };
}

/** One operation on a connection of its own. */
export function overSocket(api, token, query, variables?, most?) {
  const { run, close } = connect(api, token);
  return run(query, variables, most).finally(close);
}

export const codeOf = ({ errors }) => errors?.[0].extensions.code;

export const FOLLOW = 'subscription ($id: ID!) { gameLog(gameId: $id) { version } }';

/** A game's server-sent events, as text, once the stream has ended. */
export async function streamed({ url }, { path }, token?) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  return (await fetch(`${url}${path}/stream`, { headers })).text();
}

let signedUp = 0;

/** A new account, with a name that starts so. */
export async function signUp(api, prefix = 'player') {
  const { body } = await api.post('/v1/accounts', { name: `${prefix}-${++signedUp}` }).expect(201);
  return { name: body.account.name, key: body.key };
}

/** How many answers had each status. */
export function statusesOf(answers) {
  const counts = {};
  for (const { status } of answers) counts[status] = (counts[status] ?? 0) + 1;
  return counts;
}

/** A server and, where the store can be shared, a second instance on it. `each(n)` takes them in turn. */
export function useInstances(env) {
  let twin;
  // Before the first one's, which drops the store.
  afterAll(async () => {
    await twin?.stop();
    expect(twin?.logs.filter(({ level }) => level >= 50) ?? []).toEqual([]);
  });
  const api = useServer(env);
  beforeAll(async () => {
    if (onRealServers) twin = await new TestServer({ ...api.env, PORT: '0' }).start();
  });
  return { api, each: (index) => (index % 2 === 1 && twin) || api };
}
