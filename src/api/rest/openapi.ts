import { z } from 'zod';
import type { Registry } from '../../kernel/registry';
import { known } from '../../kernel/schema';
import { problemSchema } from '../fields';
import { hasBody, type Declaration, type Route } from '../operation';
import { SECTIONS } from '../operations';
import { STREAMS } from '../operations/streams';
import { alternativesOf, Components, type Json } from './components';
import { Examples } from './examples';
import { refusalResponses, refusalsOf } from './refusals';
import { placesOf } from './routes';
import { placesOfStream } from './stream';

const PROBES = {
  '/healthz': ['health', 'Answers while the process is alive.', 'application/json'],
  '/readyz': [
    'readiness',
    'Answers 200 while it can serve, and 503 while the database is away or it is shutting down.',
    'application/json',
  ],
  '/metrics': ['metrics', "Gives this instance's metrics, on loopback or to an ADMIN key.", 'text/plain'],
} as const;

function describe(components: Components, examples: Examples, operation: Declaration, route: Route): Json {
  const { input, name, description } = operation;
  const places = route.headers ? placesOfStream(operation, route) : placesOf(operation, route);
  const headers = places.idempotent ? { 'Idempotency-Key': 'idempotencyKey' } : (route.headers ?? {});
  const example = examples.of(name, input);
  const field = (key: string): z.core.$ZodType => known(input[key], 'such input');
  const parameter = (key: string, place: string, schema: z.core.$ZodType): Json => {
    const { description: about, ...json } = components.schemaOf(schema, 'input');
    return {
      name: key,
      in: place,
      required: !z.safeParse(schema, undefined).success,
      description: about ?? `The ${key}.`,
      schema: json,
      ...(key in example && { example: example[key] }),
    };
  };
  const body = route.bodyIs
    ? field(route.bodyIs)
    : z.strictObject(Object.fromEntries(places.body.map((key) => [key, field(key)])));
  const sent = route.bodyIs
    ? (example[route.bodyIs] ?? {})
    : Object.fromEntries(Object.entries(example).filter(([key]) => places.body.includes(key)));
  const schema = components.schemaOf(operation.output, 'output');
  if (route.omits) components.loosen(schema);
  const content = { [route.contentType ?? 'application/json']: { schema } };
  return {
    operationId: name,
    summary: description.replace(/(?<=\.) .*/, ''),
    description,
    parameters: [
      ...places.path.map((key) => parameter(key, 'path', field(key))),
      ...Object.entries(places.query).map(([key, schema]) => parameter(key, 'query', schema)),
      ...Object.entries(headers).map(([header, key]) => parameter(header, 'header', field(key))),
    ],
    ...(hasBody(route.method) && {
      requestBody: {
        required: !z.safeParse(body, {}).success,
        content: {
          'application/json': { schema: components.schemaOf(body, 'input'), example: sent },
          ...(route.csvIs && { 'text/csv': { schema: { type: 'string' } } }),
        },
      },
    }),
    responses: {
      [route.status ?? 200]: { description: 'Done.', content },
      ...(route.etag && { 304: { description: 'It still has the ETag in `If-None-Match`.' } }),
      ...(route.contentType === 'text/event-stream' && {
        204: { description: 'What it follows is over, and nothing is left to send.' },
      }),
      ...refusalsOf(route),
    },
  };
}

/** The whole of openapi.yaml. */
export function openApiDocument(registry: Registry): Json {
  const components = new Components(alternativesOf(registry));
  const examples = new Examples(registry);
  const paths: Record<string, Json> = {};
  for (const [tag, section] of [...Object.entries(SECTIONS), ['Streams', STREAMS] as const]) {
    for (const operation of section) {
      const { rest } = operation;
      if (!rest) continue;
      const described = describe(components, examples, operation, rest);
      (paths[rest.path] ??= {})[rest.method.toLowerCase()] = { tags: [tag], ...described };
    }
  }
  for (const [path, [operationId, description, type]] of Object.entries(PROBES)) {
    const responses = {
      200: { description: 'Done.', content: { [type]: {} } },
      '4XX': { $ref: '#/components/responses/Problem' },
    };
    paths[path] = { get: { tags: ['Operating'], operationId, summary: description, description, responses } };
  }
  const refusals = refusalResponses(components.schemaOf(problemSchema, 'output'));
  return {
    openapi: '3.1.0',
    info: {
      title: 'Turnkeeper',
      version: '1',
      description:
        'A referee for tabletop skirmish games. The API only grows: tolerate unknown fields, keywords and event types.\n\nTo try it, send `POST /v1/games`. Then give a token from its answer to Authorize, and put the `game.id` in place of the id of zeros in any other example.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    security: [{}, { bearer: [] }],
    tags: [...Object.keys(SECTIONS), 'Operating'].map((name) => ({ name })),
    paths,
    components: {
      securitySchemes: {
        bearer: {
          type: 'http',
          scheme: 'bearer',
          description: 'A seat token, an owner token or an API key.',
        },
      },
      responses: refusals,
      schemas: components.all,
    },
  };
}
