import { useServer } from '../support/server';

const server = useServer();

test('games are listed newest first on request, page by page', async () => {
  const ids = [];
  for (let count = 0; count < 3; count++) ids.unshift((await server.create()).id);
  const first = (await server.get('/v1/games?newestFirst=true&limit=2').expect(200)).body;
  const second = (await server.get(`/v1/games?newestFirst=true&cursor=${first.nextCursor}`).expect(200)).body;
  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(ids);
  expect(second.nextCursor).toBeNull();
});

test('every built-in scenario has a picture, and no other name has', async () => {
  const rulesets = (await server.get('/v1/rulesets')).body.items;
  for (const { id } of rulesets.flatMap(({ scenarios }) => scenarios)) {
    const { body } = await server
      .get(`/v1/scenarios/${id}/board.svg`)
      .expect('content-type', /svg/)
      .expect(200);
    expect(String(body)).toContain('data-board');
  }
  await server.get('/v1/scenarios/chess/opening/board.svg').expect(404);
});
