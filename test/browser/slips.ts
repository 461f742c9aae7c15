import { draw } from '../rulesets/castle-chelmsford/positions';
import { column, drawn } from '../rulesets/desert-rescue/position';
import { scenario } from '../rulesets/range-cards/skirmish';
import { look } from './scenarios';
import { actionsOf, begin, server } from './site';

/** The second click comes once the page has drawn what the first did, which is the worst moment for it. */
async function doubleClick(tab, button) {
  const { x, y, width, height } = await button.boundingBox();
  const { mouse } = tab.page;
  await tab.move(() => mouse.click(x + width / 2, y + height / 2));
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  await tab.settle();
}

const typesOf = async (game) => (await actionsOf(game)).map(({ type }) => type);

test('a double-click on "End the turn" ends one turn', async () => {
  const { game, tab } = await begin(drawn(column('2M 2. 2.')));
  await doubleClick(tab, tab.option('End the turn'));
  expect(await typesOf(game)).toEqual(['endTurn']);
});

test('a double-click does not give the order that has come into its place', async () => {
  const { game, tab } = await begin(scenario());
  const button = await tab.reveal(tab.option('Go prone'));
  await button.scrollIntoViewIfNeeded();
  await doubleClick(tab, button);
  expect(await typesOf(game)).toEqual(['changeStance']);
});

test('a second tap just after an order gives none, though it is not called double', async () => {
  const { game, tab } = await begin(drawn(column('2M 2. 2.')));
  // The page's pause after an order is the only timer of this length, and here it never ends.
  await tab.page.evaluate(() => {
    const { setTimeout: real } = window;
    window.setTimeout = (work, ms) => (ms === 300 ? 0 : real(work, ms));
  });
  await tab.option('End the turn').click();
  await tab.page.locator('main[data-version="1"]').waitFor();
  await tab.option('End the turn').dispatchEvent('click');
  expect(await tab.option('End the turn').getAttribute('aria-disabled')).toBe('true');
  expect(await typesOf(game)).toEqual(['endTurn']);
});

test('holding Enter on an enemy opens its menu, and fires nothing', async () => {
  const { game, tab } = await begin(draw(['p.g']));
  const { keyboard } = tab.page;
  await tab.page.getByRole('application').focus();
  for (let steps = 0; steps < 2; steps++) await keyboard.press('ArrowRight');
  await keyboard.down('Enter');
  await tab.menu.locator('[data-action="aimedShot"]').first().waitFor();
  await keyboard.down('Enter');
  await keyboard.press('ArrowDown');
  await keyboard.down('Enter');
  await keyboard.up('Enter');
  await tab.settle();
  expect([await typesOf(game), await tab.menu.isVisible()]).toEqual([[], true]);
});

test('a seat resigns while its move hangs', async () => {
  const { game, tab } = await begin(draw(['p.g']));
  await tab.page.route('**/actions?*', () => undefined);
  await tab.option('End the turn').click();
  await tab.press('Resign');
  await tab.sees('Resign as Prisoners?');
  await tab.press('Give up the game');
  await tab.sees('Victory for Guards', tab.orders);
  expect((await look(server, game.id)).result.reason).toBe('RESIGNATION');
});

test('a resignation that fails says so, and stays open', async () => {
  const { tab } = await begin(draw(['p.g']));
  const json = { status: 500, code: 'INTERNAL', detail: 'Something broke.' };
  await tab.page.route('**/resign', (route) => route.fulfill({ status: 500, json }));
  await tab.press('Resign', 'Give up the game');
  await tab.sees('Something broke.', tab.page.getByRole('dialog'));
  await tab.audit();
});
