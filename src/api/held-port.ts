import { once } from 'node:events';
import { createServer, type Server, type Socket } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';

const MOST_WAITING = 10_000;

/**
 * Takes connections from the first moment of a start, and keeps them waiting until the server is ready. A stock
 * graphql-ws client tries again 1 to 4 s after a restart has closed its socket, and gives up for good if it is refused.
 */
export class HeldPort {
  private readonly waiting: Socket[] = [];
  private readonly listener = createServer(
    { pauseOnConnect: true, allowHalfOpen: true, noDelay: true },
    (socket) => this.waiting.push(socket),
  );
  /** Node counts a connection as this listener's for as long as it lasts, so a shutdown must wait here too. */
  drained: Promise<unknown> = Promise.resolve();

  static async open({ host, port }: { host: string; port: number }): Promise<HeldPort> {
    const held = new HeldPort();
    held.listener.maxConnections = MOST_WAITING;
    // The server's own attempt reports an address that cannot be had.
    await once(held.listener.listen({ host, port }).unref(), 'listening').catch(() => undefined);
    return held;
  }

  /** Frees the port for `listen`, and gives the server the connections that have waited. */
  async handOver(server: Server, listen: () => Promise<unknown>): Promise<void> {
    // Closing would reset any that the system has queued, and Node takes one at each turn of the event loop.
    for (let count = -1; count < this.waiting.length;) {
      count = this.waiting.length;
      await nextTurn().then(nextTurn);
    }
    this.drained = new Promise((resolve) => this.listener.close(resolve));
    await listen();
    for (const socket of this.waiting.splice(0)) {
      server.emit('connection', socket);
      socket.resume();
    }
  }
}
