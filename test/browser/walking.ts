import { draw } from '../rulesets/castle-chelmsford/positions';
import { column, drawn } from '../rulesets/desert-rescue/position';
import { box, scenario } from '../rulesets/range-cards/skirmish';
import { look } from './scenarios';
import { actionsOf, begin, server } from './site';

const positionOf = async (game, id) =>
  (await look(server, game.id)).state.figures.find((each) => each.id === id).position;

async function walk(tab, to, text) {
  await tab.clickAt(to);
  await tab.move(() => tab.menu.getByRole('button', { name: text }).click());
}

test('a click on a far hex walks there', async () => {
  const { game, tab } = await begin(drawn(['2M 2. 2. 2. 2.', '2. 2. 2. 2. 2.']));
  await walk(tab, { x: 4, y: 1 }, 'Go to 4,1, in 4 steps 2 Points');
  expect(await positionOf(game, 'm')).toEqual({ x: 4, y: 1 });
});

test('pointing at a hex and then opening its menu asks for advice once', async () => {
  const { tab } = await begin(drawn(['2M 2. 2. 2.']));
  const asked = [];
  tab.page.on('request', (request) => /\/advice\?/.test(request.url()) && asked.push(request.url()));
  await tab.pointAt({ x: 3, y: 0 });
  await tab.sees('3 steps', tab.page.locator('.report'));
  await tab.clickAt({ x: 3, y: 0 });
  await tab.sees('Go to 3,0', tab.menu);
  expect(asked).toHaveLength(1);
});

test('a walk stops when anything happens', async () => {
  const { game, tab } = await begin(draw(['p.D..', '#####', 'g....']));
  await walk(tab, { x: 4, y: 0 }, 'Go to 4,0');
  await tab.sees(/Stopped on the way\. p opens the door/, tab.orders);
  expect(await positionOf(game, 'p')).toEqual({ x: 2, y: 0 });
});

test('a walk leaves a jump to the player', async () => {
  const { game, tab } = await begin(drawn(column('2M 2. 0. 0.'), { figures: { m: { points: 2 } } }));
  await walk(tab, { x: 0, y: 3 }, 'Go to 0,3');
  await tab.sees('17% to be hit', tab.option('Jump to 0,2', tab.menu));
  expect(await positionOf(game, 'm')).toEqual({ x: 0, y: 1 });
});

test('the APC is driven by a click on its reach', async () => {
  const { game, tab } = await begin(drawn(['2A 2. 2. 2.'], { aboard: ['M'] }));
  await tab.clickAt({ x: 0, y: 0 });
  await walk(tab, { x: 3, y: 0 }, 'Go to 3,0');
  expect(await positionOf(game, 'a')).toEqual({ x: 3, y: 0 });
});

test('a shut door beside a figure is opened by a click on it', async () => {
  const terrain = [box('door', 'DOOR', 5.5, 9, 0.25, 2, 2)];
  const { game, tab } = await begin(scenario({ terrain }));
  await tab.clickAt({ x: 5.6, y: 10.4 });
  await tab.move(() => tab.menu.locator('[data-action="open"]').click());
  expect(await actionsOf(game)).toEqual([{ type: 'open', figure: 'ann', piece: 'door' }]);
});

test('a click on a carried Royal is one on his carrier', async () => {
  const { game, tab } = await begin(drawn(column('2R 2N 2M 2.')));
  await server.move(game, () => ({ action: { type: 'liftRoyal', figure: 'm', partner: 'n' } }));
  await tab.settle(1);
  const chosen = tab.orders.getByRole('button', { pressed: true });
  for (const [y, name] of [
    [1, 'n'],
    [2, 'm'],
  ]) {
    await tab.page.keyboard.press('Escape');
    await tab.clickAt({ x: 0, y });
    await chosen.and(tab.button(name)).waitFor();
  }
});

test('the menu of an empty hex has the move before fire that can hit nobody', async () => {
  const { tab } = await begin(drawn(['2M 2.']));
  await tab.clickAt({ x: 1, y: 0 });
  await tab.sees('0% hit', tab.menu);
  expect(await tab.menu.locator('[data-action]').first().getAttribute('data-action')).toBe('move');
});
