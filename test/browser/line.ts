import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A line to a server that a test can cut, or have fall silent. Mending it leaves its old connections dead. */
export async function openLine(server) {
  const sockets = new Set();
  const upgraded = new Set();
  let state = 'UP';
  const relay = createServer((near) => {
    sockets.add(near.on('error', () => near.destroy()));
    if (state === 'CUT') near.destroy();
    if (state !== 'UP') return;
    const far = connect(Number(new URL(server.url).port), '127.0.0.1');
    sockets.add(far.on('error', () => far.destroy()));
    near.pipe(far).pipe(near);
    near.on('data', (bytes) => /^upgrade: websocket/im.test(bytes.toString('latin1')) && upgraded.add(near));
    near.on('close', () => upgraded.delete(near));
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  const drop = () => sockets.forEach((socket) => socket.destroy());
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    webSockets: () => upgraded.size,
    cut() {
      state = 'CUT';
      drop();
    },
    silence() {
      state = 'SILENT';
      for (const socket of sockets) socket.unpipe();
    },
    mend() {
      drop();
      state = 'UP';
    },
  };
}
