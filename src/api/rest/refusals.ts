import { STATUS_OF_CODE } from '../../match/failure';
import { hasBody, type Route } from '../operation';
import type { Json } from './components';

const always = (): boolean => true;
const writes = ({ method }: Route): boolean => method !== 'GET';

/** By status: its name in openapi.yaml, what it means, and which routes can give it. */
const REFUSALS: readonly (readonly [number, string, string, (route: Route) => boolean])[] = [
  [400, 'BadRequest', 'Something in the request is malformed. `issues` says where.', always],
  [401, 'Unauthenticated', 'The credential is missing, unknown or revoked.', always],
  [403, 'Forbidden', 'The credential, the Host or the Origin may not do this.', always],
  [404, 'NotFound', 'What the request names does not exist, or is private.', always],
  [409, 'Conflict', 'It cannot be done as things stand.', writes],
  [410, 'Gone', 'Events after the cursor have been pruned.', ({ path }) => path === '/v1/me/stream'],
  [413, 'TooLarge', 'The request is over a limit of size or work.', ({ method }) => hasBody(method)],
  [422, 'Unprocessable', 'The request is well formed, but breaks a rule.', writes],
  [429, 'RateLimited', 'Try again after Retry-After.', always],
];

function responseRef(name: string): Json {
  return { $ref: `#/components/responses/${name}` };
}

export function refusalsOf(route: Route): Json {
  const possible = REFUSALS.filter(([, , , applies]) => applies(route));
  return {
    ...Object.fromEntries(possible.map(([status, name]) => [status, responseRef(name)])),
    default: responseRef('Problem'),
  };
}

/** What `refusalsOf` refers to. */
export function refusalResponses(schema: Json): Json {
  const responses = REFUSALS.map(([status, name, detail]) => {
    const codes = Object.entries(STATUS_OF_CODE).flatMap(([code, its]) => (its === status ? code : []));
    const content = { 'application/problem+json': { schema, example: { status, code: codes[0], detail } } };
    return [name, { description: `${detail} Its \`code\`: ${codes.join(', ')}.`, content }] as const;
  });
  return {
    ...Object.fromEntries(responses),
    Problem: {
      description: 'The request is turned down. Only after a 503 may it have taken effect.',
      content: { 'application/problem+json': { schema } },
    },
  };
}
