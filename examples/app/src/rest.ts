// The same API over REST, with types from openapi-typescript: npx tsx src/rest.ts [URL]
import createClient from 'openapi-fetch';
import type { paths } from './generated/rest';

const api = createClient<paths>({ baseUrl: process.argv[2] ?? 'http://127.0.0.1:4000' });

function dataOf<Data>({ data, error }: { data?: Data; error?: { detail: string } }): Data {
  if (!data) throw new Error(error?.detail);
  return data;
}

// A clock needs no `onTimeout`.
const body = { scenario: 'dark-horizon/fast-play', clock: { initialMs: 600_000 } };
const { game, seats } = dataOf(await api.POST('/v1/games', { body }));

// A board's `kind` says which fields it has.
const { board } = game.state;
if (board.kind === 'SQUARE') console.log(board.rows.join('\n'));

// A listed option is a request's body as it stands.
const params = { path: { gameId: game.id } };
const { seat, options } = dataOf(await api.GET('/v1/games/{gameId}/legal-actions', { params }));
const [option] = options;
if (option) {
  const headers = { authorization: `Bearer ${seats.find((each) => each.seat === seat)?.token}` };
  const { events } = dataOf(await api.POST('/v1/games/{gameId}/actions', { params, headers, body: option }));
  console.log(`Moved: ${events.map(({ text }) => text).join(' ')}`);
}
