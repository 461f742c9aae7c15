import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/* Exchanges to lose: what a request holds, and what shows that its answer is that of a commit. */

export const MOVE_OVER_HTTP = { request: /^POST \S+\/actions /, answer: /^HTTP\/1.1 200/ };
export const CREATION_OVER_HTTP = { request: /^POST \/v1\/games /, answer: /^HTTP\/1.1 201/ };
/** Postgres ends an answer with `Z` and its state: `I` outside a transaction, `T` inside one. */
export const GROUP_COMMIT = {
  request: /"gameId":"[^"]+","version":\d+,"at":"[^"]+","by":"SEAT"/,
  answer: /SELECT [1-9]\d*\0Z.{4}I$/,
};
export const APPEND_IN_TRANSACTION = { request: /"gameId":"[^"]+","version":\d+,"at":/, answer: /Z.{4}T$/ };
export const TRANSACTION = { request: /COMMIT\0/, answer: /COMMIT\0Z.{4}I$/ };
/** It is prepared, so it is known by its last parameters: the kind of job, and a list of accounts. */
export const JOB_CLAIM = { request: /(FLAG|BOT)\0\0[^]{2}\{/, answer: /SELECT [1-9]\d*\0Z.{4}I$/ };
export const DELIVERY_CLAIM = { ...JOB_CLAIM, request: /UPDATE webhook_deliveries SET due_at/ };

/** Passes TCP on to a loopback port, and loses answers to order. */
export class Proxy {
  private trap = null;
  private links = new Set();
  private server = createServer((client) => this.link(client));

  /** `target` gives the port, or null while nothing is there. */
  constructor(private target) {}

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  get port() {
    return this.server.address().port;
  }

  get isArmed() {
    return this.trap !== null;
  }

  /** Loses the next such answer. The connection is then `CUT`, or goes `SILENT`: neither end hears of the other again. */
  lose(exchange, how = 'CUT') {
    this.trap = { ...exchange, how };
  }

  /** As when a host vanishes. New connections get through. */
  silenceAll() {
    for (const link of this.links) link.silent = true;
  }

  cutAll() {
    for (const { cut } of this.links) cut();
  }

  async close() {
    this.cutAll();
    await once(this.server.close(), 'close');
  }

  private link(client) {
    const port = this.target();
    if (!port) return client.destroy();
    const server = connect(port, '127.0.0.1');
    const cut = () => {
      client.destroy();
      server.destroy();
      this.links.delete(link);
    };
    const link = { silent: false, cut };
    this.links.add(link);
    let asked = '';
    client.on('data', (chunk) => {
      if (link.silent) return;
      if (this.trap) asked += chunk.toString('latin1');
      server.write(chunk);
    });
    server.on('data', (chunk) => {
      if (link.silent) return;
      const { trap } = this;
      const caught = trap?.request.test(asked) && trap.answer.test(chunk.toString('latin1'));
      asked = '';
      if (!caught) return client.write(chunk);
      this.trap = null;
      if (trap.how === 'CUT') cut();
      else link.silent = true;
    });
    for (const [socket, other] of [
      [client, server],
      [server, client],
    ]) {
      socket.setNoDelay().on('error', () => undefined);
      socket.on('close', () => {
        if (!link.silent) other.end();
        if (other.destroyed) this.links.delete(link);
      });
    }
  }
}
