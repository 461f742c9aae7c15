import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { hasBody } from '../../src/api/operation';
import { placesOf } from '../../src/api/rest/routes';
import { placesOfStream } from '../../src/api/rest/stream';
import { sha256 } from '../../src/match/digest';
import { graphqlSchema, selectAll } from '../support/contract';

// Each transport gives all that a client could learn from a call, and whether it succeeded. A stream gives `{ok, items, close}`.

const pick = (input, names) =>
  Object.fromEntries(Object.entries(input).filter(([key]) => names.includes(key)));
const bearer = (token) => (token ? { authorization: `Bearer ${token}` } : {});

function urlOf({ url }, { path, listsOptions }, places, input) {
  const query = new URLSearchParams({
    ...pick(input, Object.keys(places.query)),
    ...(listsOptions && { odds: true, hints: true }),
  });
  return `${url}${path.replace(/\{(\w+)\}/g, (_, key) => encodeURIComponent(input[key]))}?${query}`;
}

export const REST = {
  carries: ({ rest }) => rest,

  async call(api, operation, input, token) {
    const { rest } = operation;
    const places = placesOf(operation, rest);
    const sent = rest.bodyIs ? (input[rest.bodyIs] ?? {}) : pick(input, places.body);
    const response = await fetch(urlOf(api, rest, places, input), {
      method: rest.method,
      headers: { ...bearer(token), ...(hasBody(rest.method) && { 'content-type': 'application/json' }) },
      body: hasBody(rest.method) ? JSON.stringify(sent) : undefined,
    });
    const body = await response.text();
    const { date, etag, 'content-length': length, ...headers } = Object.fromEntries(response.headers);
    // Twins have different ids. An ETag that is made from the body alone tells no more than the body does.
    const tag = etag === `"${sha256(body).slice(0, 32)}"` ? 'of the body' : etag;
    return { ok: response.ok, status: response.status, headers, tag, body };
  },

  async follow(api, stream, input, token) {
    const closing = new AbortController();
    const url = urlOf(api, stream.rest, placesOfStream(stream, stream.rest), input);
    const response = await fetch(url, { headers: bearer(token), signal: closing.signal });
    if (!response.ok) return { ok: false, items: [await response.text()], close() {} };
    const items = [];
    let rest = '';
    const write = (chunk) => {
      const events = (rest + chunk).split('\n\n');
      rest = events.pop();
      items.push(...events.filter((event) => !event.startsWith(':')));
    };
    response.body
      .pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write }))
      .catch(() => undefined);
    return { ok: true, items, close: () => closing.abort() };
  },
};

/** It selects every field. Asked of a version, a query about a game goes through the field of `Game` that does the same. */
function documentOf(kind, { name, ofGame }, input) {
  const field = graphqlSchema.getRootType(kind).getFields()[name];
  const given = field.args.filter((arg) => arg.name in input);
  const list = (args, write) => (args.length > 0 ? `(${args.map(write).join(', ')})` : '');
  const asked = (args) =>
    `${name} ${list(args, (arg) => `${arg.name}: $${arg.name}`)} ${selectAll(field.type, 'dark-horizon')}`;
  const body =
    ofGame && 'version' in input
      ? `game(id: $gameId, version: $version) { ${asked(given.filter((arg) => arg.name in ofGame.input))} }`
      : asked(given);
  return `${kind} ${list(given, (arg) => `$${arg.name}: ${arg.type}`)} { ${body} }`;
}

export const GRAPHQL = {
  carries: ({ graphql }) => graphql,

  async call(api, operation, variables, token) {
    const response = await fetch(`${api.url}/graphql`, {
      method: 'POST',
      headers: { ...bearer(token), 'content-type': 'application/json' },
      body: JSON.stringify({ query: documentOf(operation.graphql, operation, variables), variables }),
    });
    const body = await response.text();
    return { ok: !JSON.parse(body).errors, status: response.status, body };
  },

  follow(api, stream, variables, token) {
    const url = `${api.url.replace('http', 'ws')}/graphql`;
    const client = createClient({
      url,
      webSocketImpl: WebSocket,
      retryAttempts: 0,
      connectionParams: bearer(token),
    });
    const followed = { ok: true, items: [], close: () => client.dispose() };
    const keep = (result) => {
      followed.ok &&= !result.errors;
      followed.items.push(JSON.stringify(result));
    };
    const query = documentOf('subscription', stream, variables);
    client.subscribe(
      { query, variables },
      { next: keep, error: (errors) => keep({ errors }), complete() {} },
    );
    return followed;
  },
};

/** An answer as lines, without what differs between any two games: ids, credentials, cursors and times. */
export function comparable(answer) {
  const ids = new Map();
  return JSON.stringify(answer)
    .replaceAll('\\', '')
    .replace(/\b(tk|whsec)_[\w+/=-]+/g, 'CREDENTIAL')
    .replace(
      /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?<=")[0-9a-f]{12}(?=")/g,
      (id) => ids.get(id) ?? ids.set(id, `ID${ids.size}`).get(id),
    )
    .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, 'TIME')
    .replace(/-twin\d+/g, '-twin')
    .replace(/,"chargedMs":\d+/g, '')
    .replace(/"(remainingMs|ms|\w*[cC]ursor|commitment|requestId|x-request-id)":("[^"]*"|\d+)/g, '"$1"')
    .split(/(?=\{)/);
}
