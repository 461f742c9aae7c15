import { z } from 'zod';
import type { Registry } from '../../kernel/registry';
import { known } from '../../kernel/schema';
import { entrySchema } from '../../match/published';
import { gameIdSchema, problemSchema } from '../fields';
import { hasBody, type Operation, type Route } from '../operation';
import { SECTIONS } from '../operations';
import { Components } from './components';
import { placesOf } from './routes';
import { STREAM_QUERY } from './stream';

type Json = Record<string, unknown>;

const STREAM = {
  name: 'stream',
  description:
    'Follows a log as server-sent events. The `id` of each is its version and its `data` the entry. It resumes from `Last-Event-ID`, and ends with the game.',
  rest: { method: 'GET', path: '/v1/games/{gameId}/stream', contentType: 'text/event-stream' },
  input: { gameId: gameIdSchema, ...STREAM_QUERY },
  output: entrySchema,
} as const;

const PROBES = {
  '/healthz': ['health', 'Answers while the process is alive.', 'application/json'],
  '/readyz': [
    'readiness',
    'Answers 200 while it can serve, and 503 while the database is away or it is shutting down.',
    'application/json',
  ],
  '/metrics': ['metrics', "Gives this instance's metrics, on loopback or to an ADMIN key.", 'text/plain'],
} as const;

function describe(components: Components, operation: Omit<Operation, 'run'>, route: Route): Json {
  const { input, name, description } = operation;
  const places = placesOf(operation, route);
  const field = (key: string): z.core.$ZodType => known(input[key], 'such input');
  const parameter = (key: string, place: string, schema: z.core.$ZodType): Json => {
    const { description: about, ...json } = components.schemaOf(schema, 'input');
    return {
      name: key,
      in: place,
      required: !z.safeParse(schema, undefined).success,
      description: about ?? `The ${key}.`,
      schema: json,
    };
  };
  const body = route.bodyIs
    ? field(route.bodyIs)
    : z.strictObject(Object.fromEntries(places.body.map((key) => [key, field(key)])));
  const content = {
    [route.contentType ?? 'application/json']: { schema: components.schemaOf(operation.output, 'output') },
  };
  return {
    operationId: name,
    summary: description.replace(/(?<=\.) .*/, ''),
    description,
    parameters: [
      ...places.path.map((key) => parameter(key, 'path', field(key))),
      ...Object.entries(places.query).map(([key, schema]) => parameter(key, 'query', schema)),
      ...(places.idempotent ? [parameter('Idempotency-Key', 'header', field('idempotencyKey'))] : []),
    ],
    ...(hasBody(route.method) && {
      requestBody: {
        required: !z.safeParse(body, {}).success,
        content: { 'application/json': { schema: components.schemaOf(body, 'input') } },
      },
    }),
    responses: {
      [route.status ?? 200]: { description: 'Done.', content },
      ...(route.etag && { 304: { description: 'It still has the ETag in `If-None-Match`.' } }),
      ...(operation === STREAM && {
        204: { description: 'The game is over, and no entry is left to send.' },
      }),
      default: { $ref: '#/components/responses/Problem' },
    },
  };
}

/** The whole of openapi.yaml. */
export function openApiDocument(registry: Registry): Json {
  const components = new Components(registry);
  const paths: Record<string, Json> = {};
  const sections: Record<string, readonly Omit<Operation, 'run'>[]> = { ...SECTIONS, Streams: [STREAM] };
  for (const [tag, operations] of Object.entries(sections)) {
    for (const operation of operations) {
      const route = operation.rest;
      if (!route) continue;
      (paths[route.path] ??= {})[route.method.toLowerCase()] = {
        tags: [tag],
        ...describe(components, operation, route),
      };
    }
  }
  for (const [path, [operationId, description, type]] of Object.entries(PROBES)) {
    const responses = { 200: { description: 'Done.', content: { [type]: {} } } };
    paths[path] = { get: { tags: ['Operating'], operationId, summary: description, description, responses } };
  }
  const problem = { 'application/problem+json': { schema: components.schemaOf(problemSchema, 'output') } };
  return {
    openapi: '3.1.0',
    info: {
      title: 'Turnkeeper',
      version: '1',
      description:
        'A referee for tabletop skirmish games. The API only grows: tolerate unknown fields, keywords and event types.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    security: [{}, { bearer: [] }],
    tags: [...Object.keys(sections), 'Operating'].map((name) => ({ name })),
    paths,
    components: {
      securitySchemes: {
        bearer: {
          type: 'http',
          scheme: 'bearer',
          description: 'A seat token, an owner token or an API key.',
        },
      },
      responses: {
        Problem: {
          description: 'The request is turned down. Only after a 503 may it have taken effect.',
          content: problem,
        },
      },
      schemas: components.all,
    },
  };
}
