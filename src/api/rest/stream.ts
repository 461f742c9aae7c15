import { once } from 'node:events';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { openGame, requireInLog } from '../../service/games/read';
import type { Service } from '../../service/service';
import { followLog } from '../../service/games/wait';
import { badField } from '../../match/failure';
import { failureFrom, HttpRequest } from '../http';
import { parseInput } from '../operation';
import { afterSchema } from '../operations/reading';
import { readQuery } from './routes';

const HEARTBEAT_MS = 10_000;

export const STREAM_QUERY = { after: afterSchema };
const querySchema = z.object(STREAM_QUERY);

/** A game's log as server-sent events. */
export function addStreamRoute(app: FastifyInstance, service: Service): void {
  app.get<{ Params: { gameId: string } }>(
    '/v1/games/:gameId/stream',
    { exposeHeadRoute: false, config: { isEventStream: true } },
    async (request, reply) => {
      const gameId = request.params.gameId.toLowerCase();
      const lastSeen = request.headers['last-event-id'];
      if (lastSeen && !/^\d{1,9}$/.test(String(lastSeen)))
        throw badField('must be a version', 'Last-Event-ID');
      const asked = parseInput(querySchema, readQuery(STREAM_QUERY, request.query)).after;
      // A browser that reconnects sends its first URL again, so the header is the later word.
      const after = lastSeen ? Number(lastSeen) : (asked ?? -1);
      const call = new HttpRequest(service, reply, {});
      const { match } = await openGame(call, gameId);
      requireInLog(match, after, lastSeen ? 'Last-Event-ID' : 'after');
      if (!match.awaited && after === match.version) return reply.status(204).send();

      service.fanOut.admit(call);
      const { raw } = reply.hijack();
      for (const [name, value] of Object.entries(reply.getHeaders()))
        if (value !== undefined) raw.setHeader(name, value);
      raw.writeHead(200, {
        'content-type': 'text/event-stream; charset=utf-8',
        'cache-control': 'no-store',
        'x-accel-buffering': 'no',
      });
      raw.write(': open\n\n');
      const heartbeat = setInterval(
        () => raw.writableNeedDrain || raw.write(': heartbeat\n\n'),
        HEARTBEAT_MS,
      );
      try {
        for await (const entry of followLog(call, gameId, after)) {
          if (!raw.write(`id: ${entry.version}\ndata: ${JSON.stringify(entry)}\n\n`))
            await once(raw, 'drain', { signal: call.signal });
        }
      } catch (error) {
        // As a comment, since only entries are events. The client learns the cause when it reconnects.
        if (!call.signal.aborted)
          raw.write(`: ${failureFrom(error, service.log.child({ requestId: request.id })).code}\n\n`);
      } finally {
        clearInterval(heartbeat);
        raw.end();
      }
      return reply;
    },
  );
}
