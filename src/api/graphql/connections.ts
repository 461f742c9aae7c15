import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocket } from '@fastify/websocket';

/** After this, a client that will not read its answers holds the shutdown up no longer. */
const GRACE_MS = 5000;
const GOING_AWAY = 1001;

/** Lets each WebSocket answer what it has accepted before a shutdown closes it. */
export class Connections {
  private readonly operations = new WeakMap<WebSocket, object>();

  /** `open` is graphql-ws's own table of the socket's operations, which each leaves once it is answered. */
  track(socket: WebSocket, open: object): void {
    this.operations.set(socket, open);
  }

  async close(server: { readonly clients: ReadonlySet<WebSocket>; close(): void }): Promise<void> {
    server.close();
    const until = Date.now() + GRACE_MS;
    while (server.clients.size > 0 && Date.now() < until) {
      for (const socket of server.clients)
        if (Object.keys(this.operations.get(socket) ?? {}).length === 0) socket.close(GOING_AWAY);
      await sleep(10);
    }
    for (const socket of server.clients) socket.terminate();
  }
}
