import { once } from 'node:events';
import { get } from 'node:http';
import { createParser } from 'eventsource-parser';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';

// Two ways to follow a log. Each gives `entries`, which fills as they come, `ended`, and `close`.

export async function followSse(api, { path }, { after, token, headers = {} } = {}) {
  const request = get(`${api.url}${path}/stream${after === undefined ? '' : `?after=${after}`}`, {
    agent: false,
    headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) },
  });
  const [response] = await once(request, 'response');
  const entries = [];
  const ids = [];
  const parser = createParser({
    onEvent({ id, data }) {
      ids.push(id);
      entries.push(JSON.parse(data));
    },
  });
  response.setEncoding('utf8').on('data', (chunk) => parser.feed(chunk));
  response.on('error', () => undefined);
  const ended = new Promise((resolve) => response.once('close', resolve));
  return { entries, ids, response, ended, close: () => request.destroy() };
}

/** `ended` gives the errors, if there were any. */
export async function followSubscription(api, { id }, { after, token } = {}) {
  const client = createClient({
    url: `${api.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    retryAttempts: 0,
    connectionParams: token && { authorization: `Bearer ${token}` },
  });
  const query = `subscription ($id: ID!, $after: Int) {
    gameLog(gameId: $id, after: $after) { version by seat action events { type text } }
  }`;
  const entries = [];
  const ended = new Promise((resolve) => {
    client.subscribe(
      { query, variables: { id, after } },
      {
        next: ({ data, errors }) => (errors ? resolve(errors) : entries.push(data.gameLog)),
        error: resolve,
        complete: () => resolve(undefined),
      },
    );
  });
  return { entries, ended, close: () => client.dispose() };
}

export const FOLLOWERS = [
  ['server-sent events', followSse],
  ['the subscription', followSubscription],
];

export const versionsOf = (entries) => entries.map(({ version }) => version);

/** From `first` to `last`, both included. */
export const run = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
