import { Agent } from 'node:http';
import { startServer } from '../../src/api/server';
import { readSettings } from '../../src/service/settings';
import { Api } from './api';
import { newStore } from './stores';

/** A real server in this process, on a port of its own. */
export class TestServer extends Api {
  server;
  /** What it has logged, each line parsed. */
  logs = [];

  constructor(public env = {}) {
    super('');
  }

  async start() {
    const output = { write: (line) => this.logs.push(JSON.parse(line)) };
    this.server = await startServer(readSettings({ PORT: '0', ...this.env }), output);
    this.url = this.server.url;
    this.agent = new Agent({ keepAlive: true });
    return this;
  }

  async stop() {
    await this.server?.close();
    this.agent?.destroy();
  }

  /** On the same store and port, with nothing left in memory. */
  async restart() {
    await this.stop();
    this.env = { ...this.env, PORT: new URL(this.url).port };
    return this.start();
  }

  async newKey(account, scopes?) {
    return (await this.server.service.keys.create(account, scopes)).key;
  }

  sql(statement, parameters = []) {
    return this.server.service.database.rows(statement, parameters);
  }
}

/** A server on an empty store, for the tests of one file or `describe`. Any error that it logs fails them. */
export function useServer(env = {}) {
  const server = new TestServer();
  let store;
  beforeAll(async () => {
    store = await newStore();
    server.env = { ...store.env, ...env };
    await server.start();
  });
  afterAll(async () => {
    await server.stop();
    await store?.drop();
    expect(server.logs.filter(({ level }) => level >= 50)).toEqual([]);
  });
  return server;
}
