import { hall, lastEntry, SEEDED } from './scenarios';
import { begin, browser, server } from './site';

const hasFocus = (locator) => locator.evaluate((element) => element.contains(document.activeElement));

async function tabTo(tab, locator) {
  for (let presses = 0; !(await hasFocus(locator)); presses++) {
    expect(presses).toBeLessThan(60);
    await tab.page.keyboard.press('Tab');
  }
}

describe('from the keyboard alone', () => {
  test('a game is started', async () => {
    const tab = await browser.open('/');
    for (const name of ['Fast Play', 'Start']) {
      await tab.button(name).waitFor();
      await tabTo(tab, tab.button(name));
      await tab.page.keyboard.press('Enter');
    }
    await tab.sees('Your move');
  });

  test('the cursor moves over the board, and Enter acts on its place', async () => {
    const game = await server.create({ scenario: hall(), ...SEEDED });
    const tab = await browser.sit(game, 'agents');
    const { keyboard } = tab.page;
    const board = tab.page.getByRole('application');
    await tabTo(tab, board);
    for (let steps = 0; steps < 4; steps++) await keyboard.press('ArrowRight');
    await tab.sees('Guard 1 In sight');
    await keyboard.press('Enter');
    await tab.menu.waitFor();
    await keyboard.press('Escape');
    await tab.menu.waitFor({ state: 'detached' });
    expect(await hasFocus(board)).toBe(true);

    await keyboard.press('Enter');
    await tab.menu.waitFor();
    await keyboard.press('ArrowDown');
    await tab.move(() => keyboard.press('Enter'));
    expect((await lastEntry(server, game.id)).action).toEqual({
      type: 'fire',
      figure: 'rif',
      target: 'guard-1',
    });
    expect(await hasFocus(board)).toBe(true);
  });

  test('the cursor starts from each figure that is chosen, and ending the turn is one Tab from the board', async () => {
    const { game, tab } = await begin('castle-chelmsford/breakout');
    const [first, second] = game.game.state.figures;
    const { keyboard } = tab.page;
    const report = tab.page.locator('.report strong');
    await tab.page.getByRole('application').focus();
    await keyboard.press('ArrowUp');
    await tab.sees(`${first.position.x},${first.position.y - 1}`, report);
    await keyboard.press('n');
    await tab.button(second.name, tab.orders).and(tab.page.locator('[aria-pressed="true"]')).waitFor();
    await keyboard.press('ArrowLeft');
    await tab.sees(`${second.position.x - 1},${second.position.y}`, report);
    await keyboard.press('Tab');
    expect(await hasFocus(tab.option('End the turn'))).toBe(true);
  });

  test('an order is given without losing the focus, and the history is stepped through', async () => {
    const tab = await browser.sit(await server.create({ scenario: hall(), ...SEEDED }), 'agents');
    await tabTo(tab, tab.option('Pass'));
    await tab.move(() => tab.page.keyboard.press('Enter'));
    expect(await hasFocus(tab.orders)).toBe(true);
    await tabTo(tab, tab.page.getByRole('slider'));
    await tab.page.keyboard.press('ArrowLeft');
    await tab.sees('After move 0');
  });
});

test('sides differ in shape, on the board and beside their names', async () => {
  const tab = await browser.sit(await server.create({ scenario: hall() }));
  const shapeIn = (locator) => locator.locator('path').first().getAttribute('d');
  const markOf = (name) => shapeIn(tab.page.getByRole('region', { name }).locator('header'));
  const shapes = [await shapeIn(tab.figure('rif')), await shapeIn(tab.figure('guard-1'))];
  expect(shapes[0]).not.toBe(shapes[1]);
  expect([await markOf('Agents'), await markOf('Corpguard')]).toEqual(shapes);
});
