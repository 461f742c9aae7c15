import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

/** A webhook's target. It turns every tenth message away the first time. */
export class Receiver {
  secret;
  /** By `webhook-id`, the messages that it has accepted. */
  accepted = new Map();
  turnedAway = new Set();
  forged = [];
  private seen = new Set();
  private server = createServer((request, response) => {
    text(request).then(
      (body) => response.writeHead(this.statusFor(body, request.headers)).end(),
      () => response.destroy(),
    );
  });

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${this.server.address().port}/`;
  }

  close() {
    this.server.close();
    this.server.closeAllConnections();
  }

  private statusFor(body, headers) {
    const id = headers['webhook-id'];
    try {
      const message = new Webhook(this.secret).verify(body, headers);
      if (!this.seen.has(id) && this.seen.add(id).size % 10 === 0) {
        this.turnedAway.add(id);
        return 500;
      }
      this.accepted.set(id, message);
      return 204;
    } catch {
      this.forged.push(body);
      return 400;
    }
  }
}
