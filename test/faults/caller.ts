import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import { PATIENCE_S } from './yard';

const RETRY_MS = 200;

/** A client of both instances that retries as the docs say, and notes all that it sees. */
export class Caller {
  /** Requests that are under way. */
  pending = new Set();
  /** Every try: `{instance, path, key, began, ended, status}`, with a null status for a lost connection. */
  tries = [];
  /** What must never happen, in words. */
  wrongs = [];
  private agent = new Agent({ keepAlive: true });
  private closed = false;

  constructor(private ports) {}

  /** One try. Null if the connection was lost. */
  async once(instance, path, { body, token, key } = {}) {
    const attempt = { instance, path, key, began: performance.now(), ended: null, status: null };
    const signal = AbortSignal.timeout(PATIENCE_S * 1000);
    const headers = {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(key && { 'idempotency-key': key }),
    };
    this.pending.add(attempt);
    try {
      const response = await this.open(
        instance,
        path,
        { method: body ? 'POST' : 'GET', headers, signal },
        body,
      );
      const answer = JSON.parse(await text(response));
      const status = (attempt.status = response.statusCode);
      const saysWhen = answer.code === 'UNAVAILABLE' && Number(response.headers['retry-after']) > 0;
      if (status >= 500 && !(status === 503 && saysWhen))
        this.wrongs.push(`${path} gave ${JSON.stringify(answer)}`);
      return { status, body: answer };
    } catch (error) {
      if (signal.aborted || !error.code) this.wrongs.push(`${path} got no proper answer: ${error.message}`);
      return null;
    } finally {
      attempt.ended = performance.now();
      this.pending.delete(attempt);
      this.tries.push(attempt);
    }
  }

  /** Tries the instances in turn until one gives an answer that settles the matter. */
  async send(first, path, options?) {
    for (let instance = first; ; instance = 1 - instance) {
      const answer = await this.once(instance, path, options);
      if (answer && answer.status !== 503) return answer;
      await this.pause();
    }
  }

  /** The body of an answer that must be a success. */
  async must(first, path, options?) {
    const { status, body } = await this.send(first, path, options);
    if (status >= 300) throw new Error(`${path} gave ${JSON.stringify(body)}`);
    return body;
  }

  /** Follows a stream to its end, resuming at the other instance whenever it is cut. Gives how often it resumed. */
  async follow(first, path, onEntry) {
    let headers = {};
    let resumed = 0;
    for (let instance = first; ; instance = 1 - instance) {
      const response = await this.open(instance, path, { headers }).catch(() => null);
      if (response?.statusCode === 204) {
        response.resume();
        return resumed;
      }
      if (response) {
        if (![200, 503].includes(response.statusCode)) throw new Error(`${path} gave ${response.statusCode}`);
        if (response.statusCode === 200 && headers['last-event-id']) resumed++;
        const parser = createParser({
          onEvent({ id, data }) {
            headers = { 'last-event-id': id };
            onEntry(JSON.parse(data));
          },
        });
        response.setEncoding('utf8').on('data', (chunk) => parser.feed(chunk));
        await new Promise((resolve) => response.on('error', resolve).on('close', resolve));
      }
      await this.pause();
    }
  }

  close() {
    this.closed = true;
    this.agent.destroy();
  }

  private async pause() {
    await sleep(RETRY_MS);
    if (this.closed) throw new Error('The suite is over.');
  }

  private open(instance, path, options, body?) {
    return new Promise((resolve, reject) => {
      request({ host: '127.0.0.1', port: this.ports[instance], path, agent: this.agent, ...options }, resolve)
        .on('error', reject)
        .end(body && JSON.stringify(body));
    });
  }
}
