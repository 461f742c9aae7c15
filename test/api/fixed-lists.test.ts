import { withFixedListsReady } from '../../src/api/rest/fixed-lists';
import { Random } from '../../src/kernel/dice';
import { farmhouse } from '../../src/rulesets/range-cards/scenarios/farmhouse';
import { readScenario } from '../../src/rulesets/read-scenario';
import { BUILT_IN } from '../../src/rulesets/registry';
import { OPENED } from '../../src/service/games/read';
import { ReadyJson, writeJson } from '../../src/service/json/json-text';
import { useServer } from '../support/server';

const api = useServer();

test.each([...BUILT_IN.scenarios.keys()])(
  'in %s, a move shows the state as a read of the game does',
  async (scenario) => {
    const random = new Random(scenario);
    const game = await api.create({ scenario, diceMode: 'SEEDED', seed: 'lists' });
    for (let moves = 0; moves < 12; moves++) {
      const answer = await api.move(game, (options) => random.pick(options));
      const { body } = await api.get(game.path, game.tokens[answer.game.yourSeats[0]]).expect(200);
      expect(JSON.stringify(answer.game)).toBe(JSON.stringify(body));
    }
  },
);

test('a move shows a door as open, though the terrain was kept while it was shut', async () => {
  const [first, ...others] = farmhouse.figures;
  const figures = [{ ...first, position: { x: 16.48, y: 15 } }, ...others];
  const game = await api.create({ scenario: { ...farmhouse, figures } });
  const openAfter = async (type) => {
    const { state } = (await api.move(game, (options) => options.find(({ action }) => action.type === type)))
      .game;
    return state.board.terrain.filter(({ open }) => open).map(({ id }) => id);
  };
  expect(await openAfter('changeStance')).toEqual([]);
  expect(await openAfter('open')).toEqual(['west-door']);
  expect(await openAfter('close')).toEqual([]);
});

test("a move's answer has the terrain ready", () => {
  const referee = BUILT_IN.refereeOf('range-cards');
  const { state } = referee.start(readScenario(BUILT_IN, 'range-cards/farmhouse').value, new Random(0));
  const answer = () => ({ game: { id: 'terrain', state: referee.view(state, null), [OPENED]: null } });
  const [, second] = [answer(), answer()].map(withFixedListsReady);
  expect(second.game.state.board.terrain).toBeInstanceOf(ReadyJson);
  expect(writeJson(second)).toBe(JSON.stringify(answer()));
});

test.each([undefined, null, []])("a plug-in's view with %j for a board is written as it is", (board) => {
  const answer = { game: { id: `odd ${board}`, state: { board, table: Array(8).fill({}) }, [OPENED]: null } };
  expect(writeJson(withFixedListsReady(answer))).toBe(JSON.stringify(answer));
});

describe.each([
  ['a state', (table) => ({ board: {}, table }), (state) => state.table],
  ['a board', (table) => ({ board: { table } }), (state) => state.board.table],
])('a long list of %s', (part, stateWith, tableOf) => {
  let writes;
  const item = (name) => ({ toJSON: () => (writes++, name) });
  const items = [...'äbcdefgh'].map(item);
  const written = (id, table) => {
    writes = 0;
    const game = { id: `${part} ${id}`, state: stateWith(table), [OPENED]: null };
    const text = writeJson(withFixedListsReady({ game }));
    return [tableOf(JSON.parse(text).game.state)?.join(''), writes];
  };

  test('is written out only once', () => {
    expect([1, 2].map(() => written('same', [...items]))).toEqual([
      ['äbcdefgh', 8],
      ['äbcdefgh', 0],
    ]);
  });

  test('is forgotten once other games have filled the room with theirs', () => {
    written('oldest', items);
    for (let game = 0; game < 9; game++) written(`large ${game}`, Array(8).fill(item('x'.repeat(2 ** 17))));
    expect(written('oldest', items)).toEqual(['äbcdefgh', 8]);
  });

  test.each([
    ['an item is replaced', items.with(7, item('z')), 'äbcdefgz'],
    ['an item is added', [...items, item('i')], 'äbcdefghi'],
    ['an item is left out', items.slice(0, -1), 'äbcdefg'],
    ['it is left out', undefined, undefined],
  ])('is shown as it is when %s', (id, table, shown) => {
    for (const each of [items, items]) written(id, each);
    expect(written(id, table)[0]).toBe(shown);
  });
});
