import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** What the proxy may do with a request. Each takes the client's response, and a function that gets the server's. */
export const FAULTS = {
  async none(response, ask) {
    const answer = await ask();
    response.writeHead(answer.statusCode, answer.headers).flushHeaders();
    answer.on('error', () => response.destroy()).pipe(response);
  },
  /** The server commits, and the client hears nothing. */
  async dropAnswer(response, ask) {
    await buffer(await ask());
    response.destroy();
  },
  async halfAnswer(response, ask) {
    const answer = await ask();
    const body = await buffer(answer);
    response.writeHead(answer.statusCode, answer.headers);
    response.write(body.subarray(0, body.length / 2), () => response.destroy());
  },
  async hang(_, ask) {
    (await ask()).on('error', () => {}).resume();
  },
  /** A gateway that gave up on a server which went on to commit. */
  async badGateway(response, ask) {
    await buffer(await ask());
    response.writeHead(502, { 'content-type': 'text/html' }).end('<h1>Bad Gateway</h1>');
  },
  rateLimit: (seconds) => (response) => {
    const problem = { status: 429, code: 'RATE_LIMITED', detail: 'Slow down.' };
    response.writeHead(429, { 'retry-after': seconds }).end(JSON.stringify(problem));
  },
  /** Passes a stream on as far as the middle of its second entry. */
  async cutStream(response, ask) {
    const answer = await ask();
    response.writeHead(answer.statusCode, answer.headers).flushHeaders();
    let text = '';
    for await (const chunk of answer.setEncoding('utf8')) {
      const sent = text.length;
      text += chunk;
      const cut = [...text.matchAll(/^data: .{20}/gm)][1];
      if (cut) return void response.write(text.slice(sent, cut.index + 26), () => response.destroy());
      response.write(chunk);
    }
    response.end();
  },
};

/** Stands before a test's server. `plan` gives each request's fault, and `seen` lists the requests. */
export function useProxy(server) {
  const proxy = {
    url: '',
    seen: [],
    plan: () => FAULTS.none,
    /** The next requests get these faults, one each. */
    next(...faults) {
      proxy.seen = [];
      proxy.plan = () => faults.shift();
    },
  };
  const listener = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const seen = { method, url, key: headers['idempotency-key'], at: Date.now() };
    proxy.seen.push(seen);
    const ask = async () => {
      const onward = request.pipe(forward(server.url + url, { method, headers, agent: false }));
      response.on('close', () => onward.destroy());
      onward.on('error', () => response.destroy());
      return (await once(onward, 'response'))[0];
    };
    try {
      await (proxy.plan(seen) ?? FAULTS.none)(response, ask);
    } catch {
      response.destroy();
    }
  });
  beforeAll(async () => {
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    proxy.url = `http://127.0.0.1:${listener.address().port}`;
  });
  beforeEach(() => proxy.next());
  afterAll(() => listener.close().closeAllConnections());
  return proxy;
}
