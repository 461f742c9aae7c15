import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { HeldPort } from '../../src/api/held-port';
import { startServer } from '../../src/api/server';
import { readSettings } from '../../src/service/settings';
import { useServer } from '../support/server';

const api = useServer();
const socketUrl = () => `${api.url.replace('http', 'ws')}/graphql`;

test('a WebSocket that arrives during a shutdown is closed in the way that is retried, and not refused', async () => {
  const slow = new WebSocket(socketUrl(), 'graphql-transport-ws');
  await once(slow, 'open');
  slow.pause();
  const restarted = api.restart();
  await api.get('/readyz').expect(503);
  const closing = once(new WebSocket(socketUrl(), 'graphql-transport-ws'), 'close');
  const [code] = await closing.finally(() => (slow.terminate(), restarted));
  expect(code).toBe(1001);
});

test('clients that arrive during a start are served once it is over, and a shutdown waits for them', async () => {
  await api.stop();
  const settings = readSettings({ ...api.env, PORT: new URL(api.url).port });
  const held = await HeldPort.open(settings);
  const client = createClient({ url: socketUrl(), webSocketImpl: WebSocket });
  const overSocket = client.iterate({ query: '{ __typename }' }).next();
  const overHttp = Array.from({ length: 20 }, async () => (await fetch(`${api.url}/readyz`)).status);
  const slow = request(`${api.url}/graphql`, { method: 'POST', headers: { expect: '100-continue' } });
  const begun = once(slow, 'continue');
  const impatient = connect(settings.port, settings.host);
  await once(impatient, 'connect');
  impatient.resetAndDestroy();

  api.server = await startServer(settings, { write: (line) => api.logs.push(JSON.parse(line)) }, held);
  expect((await overSocket).value).toEqual({ data: { __typename: 'Query' } });
  expect(await Promise.all(overHttp)).toEqual(Array(20).fill(200));
  await client.dispose();

  await begun;
  const stopped = api.stop().then(() => 'stopped');
  expect(await Promise.race([stopped, sleep(200, 'waiting')])).toBe('waiting');
  const [response] = await once(slow.end('{"query": "{ games { nodes { id } } }"}'), 'response');
  expect(await json(response)).toEqual({ data: { games: { nodes: [] } } });
  await stopped;
});
