// A server that judges nothing. It stores each move with Turnkeeper's log writer, and gives answers that Turnkeeper once gave.
const { randomUUID } = require('node:crypto');
const { setFlagsFromString } = require('node:v8');
const fastify = require('fastify');
const { LogWriter } = require('../dist/src/storage/log-writer');
const { connectToPostgres } = require('../dist/src/storage/postgres');

const NO_LISTS = { tags: [], seats: [], players: [], playerKeys: [], accounts: [], agreed: [] };
const GAME = { origin: 'CREATED', private: false, rated: false, ruleset: 'none', ...NO_LISTS };

async function main() {
  // As in `turnkeeper serve`.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const database = await connectToPostgres(process.env.DATABASE_URL);
  const writer = new LogWriter(database.lane('commands'), () => undefined);
  const versions = new Map();
  let answers;
  let moves = 0;

  const move = async (kind, gameId, action) => {
    const answer = answers[kind][moves++ % answers[kind].length];
    const events = answer.events.map(({ text, ruleset, ...stored }) => stored);
    const version = versions.get(gameId) + 1;
    versions.set(gameId, version);
    const entry = { version, at: new Date().toISOString(), by: 'SEAT', action, events, revision: 1 };
    if (!(await writer.append({ gameId, ...entry }))) throw new Error('A move was not stored.');
    return answer;
  };

  await fastify({ bodyLimit: 2 ** 24 })
    .post('/answers', async ({ body }) => Object.keys((answers = body)))
    .post('/v1/games', async () => {
      const id = randomUUID();
      await writer.insertGames([{ id, ...GAME }], []);
      versions.set(id, 0);
      return { game: { id }, seats: [] };
    })
    .get('/v1/games/:id/legal-actions', async () => answers.rest[0].legalActions)
    .post('/v1/games/:id/actions', ({ params, query, body }) =>
      move(query.omit ? 'lean' : 'rest', params.id, body.action),
    )
    .post('/graphql', async ({ body: { variables } }) => ({
      data: { answer: await move('graphql', variables.id, variables.input) },
    }))
    .listen({ port: Number(process.env.PORT) });
}

main();
