import { once, setMaxListeners } from 'node:events';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { badField, Failure } from '../../match/failure';
import { writeJson } from '../../service/json/json-text';
import type { Service } from '../../service/service';
import { failureFrom, HttpRequest } from '../http';
import type { Declaration, Route } from '../operation';
import { STREAMS } from '../operations/streams';
import type { Streaming } from '../stream';
import { placesOf, readQuery, takeExtras, urlOf, type Places } from './routes';

const HEARTBEAT_MS = 10_000;

/** `after` may come in the URL as well as in a header. A header's own input may not. */
export function placesOfStream({ input }: Declaration, rest: Route): Places {
  const inHeaders = Object.values(rest.headers ?? {}).filter((name) => name !== 'after');
  const others = Object.entries(input).filter(([name]) => !inHeaders.includes(name));
  return placesOf({ input: Object.fromEntries(others) }, rest);
}

/** What was wrong with the place to resume from is said of the header that gave it. */
function blameLastEventId(error: unknown): never {
  const [issue] = error instanceof Failure ? (error.particulars.issues ?? []) : [];
  throw issue && ['after', 'lastEventId'].includes(issue.path)
    ? badField(issue.message, 'Last-Event-ID')
    : error;
}

async function send(reply: FastifyReply, call: HttpRequest, opened: Streaming<unknown>): Promise<void> {
  const { raw, request } = reply.hijack();
  for (const [name, value] of Object.entries(reply.getHeaders()))
    if (value !== undefined) raw.setHeader(name, value);
  raw.writeHead(200, {
    'content-type': 'text/event-stream; charset=utf-8',
    'cache-control': 'no-store',
    'x-accel-buffering': 'no',
  });
  raw.write(': open\n\n');
  const heartbeat = setInterval(() => raw.writableNeedDrain || raw.write(': heartbeat\n\n'), HEARTBEAT_MS);
  try {
    for await (const item of opened.items) {
      const head = opened.idOf ? `id: ${opened.idOf(item)}\ndata: ` : 'data: ';
      const data = writeJson(item);
      const event =
        typeof data === 'string'
          ? `${head}${data}\n\n`
          : Buffer.concat([Buffer.from(head), ...data, Buffer.from('\n\n')]);
      if (!raw.write(event)) await once(raw, 'drain', { signal: call.signal });
    }
  } catch (error) {
    // As a comment, since only items are events. The client learns the cause when it reconnects.
    if (!call.signal.aborted)
      raw.write(`: ${failureFrom(error, call.service.log.child({ requestId: request.id })).code}\n\n`);
  } finally {
    clearInterval(heartbeat);
    raw.end();
  }
}

/** Streams as server-sent events. */
export function addStreamRoutes(app: FastifyInstance, service: Service): void {
  for (const stream of STREAMS) {
    const { rest } = stream;
    if (!rest) continue;
    const places = placesOfStream(stream, rest);
    app.get<{ Params: Record<string, string> }>(
      urlOf(rest),
      { exposeHeadRoute: false, config: { isEventStream: true } },
      async (request, reply) => {
        const { query, extras } = takeExtras(readQuery(places.query, request.query));
        const input: Record<string, unknown> = Object.assign(query, request.params);
        for (const [header, name] of Object.entries(rest.headers ?? {}))
          input[name] = request.headers[header.toLowerCase()] || input[name];
        const call = new HttpRequest(service, reply, extras);
        setMaxListeners(0, call.signal);
        const opened = await stream
          .open(call, input)
          .catch(request.headers['last-event-id'] ? blameLastEventId : undefined);
        if (opened.isSpent) return reply.status(204).send();
        await send(reply, call, opened);
        return reply;
      },
    );
  }
}
