import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { writeJson } from '../../service/json/json-text';
import type { Service } from '../../service/service';
import { isRecord, suggestion, unwrap } from '../../kernel/problems';
import { compiledOnUse } from '../../kernel/schema';
import { sha256 } from '../../match/digest';
import { badField, Failure } from '../../match/failure';
import type { Extras } from '../../match/publish';
import { HttpRequest } from '../http';
import { hasBody, OMITTABLE, parseInput, type Operation, type Route } from '../operation';
import { OPERATIONS } from '../operations';
import { withFixedListsReady } from './fixed-lists';

const OPTION_FLAGS = {
  odds: z.boolean().optional().describe('Give each option its exact odds.'),
  hints: z.boolean().optional().describe('Give each option a label, and the place that it leads to.'),
};

const OMIT = {
  omit: z.array(z.enum(OMITTABLE)).optional().describe('Parts to leave out of the answer.'),
};
const omitSchema = compiledOnUse(z.object(OMIT));

/** Where a request carries each of an operation's inputs. */
export interface Places {
  readonly path: readonly string[];
  readonly query: z.ZodRawShape;
  readonly idempotent: boolean;
  readonly body: readonly string[];
}

/** Splits what `readQuery` gave into an operation's inputs, and the flags that shape its answer. */
export function takeExtras(given: Record<string, unknown>): {
  query: Record<string, unknown>;
  extras: Extras;
} {
  const { odds, hints, omit } = given;
  const query: Record<string, unknown> = {};
  for (const name in given) if (!(name in OPTION_FLAGS || name in OMIT)) query[name] = given[name];
  const omitted = omit === undefined ? undefined : parseInput(omitSchema(), { omit }).omit;
  const extras = {
    odds: odds === true,
    hints: hints === true,
    omitLegalActions: omitted?.includes('legalActions'),
    omitState: omitted?.includes('state'),
  };
  return { query, extras };
}

export function placesOf({ input }: Pick<Operation, 'input'>, route: Route): Places {
  const path = [...route.path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => name);
  const others = Object.entries(input).filter(([name]) => !path.includes(name) && name !== 'idempotencyKey');
  const inQuery = ([name]: [string, unknown]): boolean =>
    !hasBody(route.method) || (route.query?.includes(name) ?? false);
  return {
    path,
    query: {
      ...Object.fromEntries(
        others.filter((field) => inQuery(field) || route.alsoInQuery?.includes(field[0])),
      ),
      ...(route.listsOptions ? OPTION_FLAGS : {}),
      ...(route.omits ? OMIT : {}),
    },
    idempotent: 'idempotencyKey' in input,
    body: others.filter((field) => !inQuery(field)).map(([name]) => name),
  };
}

function numberIn(text: string): number | string {
  return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
}

/** A query string is all text. What does not read as its type stays text, for the schema to refuse. */
export function readQuery(fields: z.ZodRawShape, query: unknown): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  if (!isRecord(query)) return values;
  for (const name in query) {
    const text = query[name];
    const field = Object.hasOwn(fields, name) && fields[name];
    if (!field) throw badField(`is not a known parameter${suggestion(name, Object.keys(fields))}`, name);
    const schema = unwrap(field);
    if (schema instanceof z.ZodArray) values[name] = String(text).split(',');
    else if (typeof text !== 'string') throw badField('is given more than once', name);
    else if (schema instanceof z.ZodNumber) values[name] = numberIn(text);
    else if (!(schema instanceof z.ZodBoolean)) values[name] = text;
    else if (/^(true|false|1|0|)$/i.test(text)) values[name] = !/^(false|0)$/i.test(text);
    else throw badField('must be true or false', name);
  }
  return values;
}

function inputsOfBody(
  { bodyIs, bodyMayBe, csvIs }: Route,
  places: Places,
  sent: unknown,
): Record<string, unknown> {
  if (csvIs !== undefined && typeof sent === 'string') return { [csvIs]: sent };
  if (bodyMayBe !== undefined && !(isRecord(sent) && bodyMayBe in sent)) return { [bodyMayBe]: sent ?? '' };
  if (sent === undefined && bodyIs === 'record') throw new Failure('BAD_REQUEST', 'The body is empty.');
  const body = sent === undefined ? {} : sent;
  if (!isRecord(body)) throw new Failure('BAD_REQUEST', 'The body must be a JSON object.');
  if (bodyIs !== undefined) return { [bodyIs]: body };
  for (const name of Object.keys(body)) {
    if (places.body.includes(name)) continue;
    const elsewhere =
      name in places.query
        ? '; it goes in the query string'
        : name === 'idempotencyKey'
          ? '; send the header Idempotency-Key'
          : '';
    throw badField(`is not a known field${elsewhere || suggestion(name, places.body)}`, name);
  }
  return body;
}

type Content = Readable | ReturnType<typeof writeJson>;

function contentOf({ contentType }: Route, answer: unknown): Content {
  return answer instanceof Readable || (contentType && typeof answer === 'string')
    ? answer
    : writeJson(withFixedListsReady(answer));
}

function send(request: FastifyRequest, reply: FastifyReply, route: Route, content: Content): FastifyReply {
  // If a stream fails once it has begun, the connection is cut, so that no client takes a part for the whole.
  if (content instanceof Readable)
    return reply
      .type(`${route.contentType}; charset=utf-8`)
      .headers({ 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' })
      .send(content);
  if (route.etag && typeof content === 'string') {
    const etag = `"${sha256(content).slice(0, 32)}"`;
    reply
      .header('etag', etag)
      .header('cache-control', 'private, no-cache')
      .header('vary', 'Authorization, Origin');
    const held = request.headers['if-none-match'];
    if (held === '*' || held?.includes(etag)) return reply.status(304).send();
  }
  if (route.contentType)
    reply.header('content-security-policy', "default-src 'none'").header('x-content-type-options', 'nosniff');
  if (typeof content !== 'string')
    reply.header(
      'content-length',
      content.reduce((sum, { length }) => sum + length, 0),
    );
  return reply
    .status(route.status ?? 200)
    .type(`${route.contentType ?? 'application/json'}; charset=utf-8`)
    .send(typeof content === 'string' ? content : Readable.from(content));
}

/** As Fastify spells it. */
export function urlOf({ path }: Pick<Route, 'path'>): string {
  return path.replace(/\{(\w+)\}/g, ':$1');
}

export function addRestRoutes(app: FastifyInstance, service: Service): void {
  for (const operation of OPERATIONS) {
    const route = operation.rest;
    if (!route) continue;
    const places = placesOf(operation, route);
    const numbered = places.path.filter((name) => operation.input[name] instanceof z.ZodNumber);
    app.route<{ Params: Record<string, string> }>({
      method: route.method,
      url: urlOf(route),
      bodyLimit: route.bodyLimit,
      config: { takesText: (route.bodyMayBe ?? route.csvIs) !== undefined },
      async handler(request, reply) {
        const { query, extras } = takeExtras(readQuery(places.query, request.query));
        const body = hasBody(route.method) ? inputsOfBody(route, places, request.body) : null;
        const input: Record<string, unknown> = Object.assign(query, body, request.params);
        for (const name of numbered) input[name] = numberIn(String(input[name]));
        if (places.idempotent) input.idempotencyKey = request.headers['idempotency-key'];
        const answer = await operation.run(new HttpRequest(service, reply, extras), input);
        // A batch's answers are all made before any is sent: each socket's write would push this code out of the cache.
        const content = await Promise.resolve(contentOf(route, answer));
        return send(request, reply, route, content);
      },
    });
  }
}
