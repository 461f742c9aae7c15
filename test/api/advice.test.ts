import { column, drawn } from '../rulesets/desert-rescue/position';
import { useServer } from '../support/server';

const server = useServer();
const SEEDED = { diceMode: 'SEEDED', seed: 'advice' };

const read = async (game, what) => (await server.get(`${game.path}/${what}`).expect(200)).body;
const advice = (game, figure, to) =>
  read(game, `advice?figure=${figure}&to=${typeof to === 'string' ? to : `${to.x},${to.y}`}`);

async function desert() {
  const game = await server.create({ scenario: 'desert-rescue/scenario-a', ...SEEDED });
  await server.move(game);
  return game;
}
const castle = (options?) => server.create({ scenario: 'castle-chelmsford/breakout', options, ...SEEDED });

describe('a route', () => {
  test.each([
    ['a prisoner', castle, ({ side }) => side === 'prisoners'],
    ['a Marine in the APC', desert, ({ id }) => id === 'sarge'],
    ['the APC', desert, ({ troopRole }) => troopRole === 'APC'],
  ])('takes %s to each cell of its reach, for what it says', async (_, create, isChosen) => {
    const game = await create();
    const { id } = (await read(game, '')).state.figures.find(isChosen);
    const { cells } = await read(game, `reach?figure=${id}`);
    expect(cells.length).toBeGreaterThan(5);
    for (const { x, y } of cells.filter((_, index) => index % Math.ceil(cells.length / 15) === 0)) {
      const { route } = await advice(game, id, { x, y });
      const steps = route.steps.map(({ action }) => ({ action }));
      const { body } = await server.post('/v1/simulate', { gameId: game.id, steps }).expect(200);
      expect(body.state.figures.find(isChosen).position).toEqual({ x, y });
      const paid = body.events.reduce((sum, event) => sum + (event.cost ?? 0), 0);
      expect(route.cost).toBe(paid);
    }
  });

  test('climbs down where it can afford to, and jumps only where it cannot', async () => {
    const game = await server.create({
      scenario: drawn(column('2M 0. 0. 0.'), { figures: { m: { points: 2 } } }),
    });
    const routeTo = async (y) => {
      const { steps, cost } = (await advice(game, 'm', { x: 0, y })).route;
      return [steps.map(({ action }) => action.jump), cost];
    };
    expect(await routeTo(2)).toEqual([[false, false], 2]);
    expect(await routeTo(3)).toEqual([[true, false, false], 1.5]);
  });
});

describe('a refusal', () => {
  test('says that a place is too far, or what is in it', async () => {
    const game = await castle();
    const { id, name } = game.game.state.figures[0];
    expect(await advice(game, id, { x: 0, y: 0 })).toEqual({
      route: null,
      refusals: [{ rule: 'cc.move.blocked', detail: expect.stringContaining(`${name} cannot move into`) }],
    });
    const horizon = await server.create(SEEDED);
    const [{ action }] = (await read(horizon, 'legal-actions')).options;
    expect((await advice(horizon, action.figure, { x: 0, y: 0 })).refusals).toEqual([
      { rule: 'dh.enter', detail: expect.stringContaining('can enter only at') },
    ]);
  });

  test('says why each attack is not open', async () => {
    const game = await server.create({ scenario: drawn(['2A 2. 2. 2x'], { aboard: ['M'] }) });
    expect((await advice(game, 'a', 'x')).refusals).toEqual([
      { rule: 'dr.apc.drive', detail: 'The APC has no crew of its own: name a Marine inside it.' },
    ]);
    expect((await advice(game, 'm', 'x')).refusals[0].detail).toContain('inside the APC');
  });

  test('is a 400 for a figure or a place that is not there', async () => {
    const game = await castle();
    const { id } = game.game.state.figures[0];
    for (const query of ['figure=nobody&to=1,1', `figure=${id}&to=999,1`, `figure=${id}&to=nobody`])
      await server.get(`${game.path}/advice?${query}`).expect(400);
  });
});

describe('a scenario that is checked', () => {
  const validate = async (scenario, options?) =>
    (await server.post('/v1/scenarios/validate', { scenario, options }).expect(200)).body;

  test('has the seats that its options give it', async () => {
    expect((await validate('castle-chelmsford/breakout')).seats).toEqual(['prisoners', 'guards']);
    expect((await validate('castle-chelmsford/breakout', { seatEach: true })).seats.length).toBeGreaterThan(
      2,
    );
  });

  test.each([
    [
      'YAML',
      '\uFEFFruleset: dark-horizon\r\nname: A\r\nmap: ["#"]\r\nfigures:\r\n  - id: a\r\n    sid: agents\r\n',
    ],
    [
      'JSON',
      '{"ruleset": "dark-horizon", // A note\n"name": "A",\n"map": ["#"],\n"figures": [\n{"id": "a",\n"sid": "agents"}]}',
    ],
  ])('has the line of each problem in %s, or of the part that lacks a field', async (_, text) => {
    const lines = Object.fromEntries((await validate(text)).issues.map(({ path, line }) => [path, line]));
    expect(lines).toMatchObject({ 'figures[0].sid': 6, 'figures[0].side': 5 });
  });
});
