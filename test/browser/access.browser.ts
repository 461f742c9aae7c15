import { RULESETS } from '../../src/rulesets/registry';
import { eventually } from '../support/api';
import { useServer } from '../support/server';
import { PHONE, useBrowser } from './browser';
import { hall, lastEntry, SEEDED } from './scenarios';

const server = useServer();
const browser = useBrowser(server);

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
    await tab.move(() => keyboard.press('Enter'));
    expect((await lastEntry(server, game.id)).action).toEqual({
      type: 'fire',
      figure: 'rif',
      target: 'guard-1',
    });
    expect(await hasFocus(board)).toBe(true);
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

describe('on a phone', () => {
  test('the lobby and every game fit the width', async () => {
    const tab = await browser.open('/', PHONE);
    const width = () => tab.page.evaluate(() => document.documentElement.scrollWidth);
    for (const { id, name, scenarios } of RULESETS) {
      const game = await server.create({
        scenario: `${id}/${Object.keys(scenarios).at(-1)}`,
        clock: { initialMs: 3_600_000 },
      });
      await tab.page.goto(`${server.url}/#game=${game.id}&token=${game.tokens[game.game.awaiting[0].seat]}`);
      await tab.sees(name, tab.page.getByRole('heading', { level: 1 }));
      await tab.sees('Your move');
      expect([id, await width()]).toEqual([id, PHONE.viewport.width]);
    }
    await tab.page.goto(server.url);
    await tab.sees('Resume');
    expect(await width()).toBe(PHONE.viewport.width);
  });

  /** Whether the middle of something is on the screen, and not scrolled out of its box. */
  const isInView = (locator, box) =>
    locator.evaluate((element, selector) => {
      const [own, outer] = [element, element.closest(selector)].map((each) => each.getBoundingClientRect());
      const [x, y] = [own.x + own.width / 2, own.y + own.height / 2];
      return x > outer.left && x < outer.right && y > outer.top && y < Math.min(outer.bottom, innerHeight);
    }, box);

  async function zoomedIn(game, seat?) {
    const tab = await browser.sit(game, seat, PHONE);
    await tab.button('Zoom in').tap();
    return tab;
  }

  test('a player sees the figure, its target and then the dice, all without scrolling', async () => {
    const game = await server.create({ scenario: hall(), ...SEEDED });
    const tab = await zoomedIn(game, 'agents');
    for (const id of ['rif', 'guard-1']) expect(await isInView(tab.figure(id), '.viewport')).toBe(true);
    await tab.move(() => tab.option('Fire at Guard 1').tap());
    await tab.log.locator('.die').first().waitFor();
    const [log, orders] = await Promise.all([tab.log.boundingBox(), tab.orders.boundingBox()]);
    expect(log.y).toBeLessThan(orders.y);
    await eventually(() => isInView(tab.log.locator('p').last(), 'ol'));
  });

  test('the view of a spectator follows the figure that acts', async () => {
    const game = await server.create({ scenario: hall({ guardAt: { x: 7, y: 1 } }), ...SEEDED });
    const tab = await zoomedIn(game);
    await tab.button('Zoom in').tap();
    expect(await isInView(tab.figure('guard-1'), '.viewport')).toBe(false);
    const pass = (options) => options.find(({ action }) => action.type === 'pass');
    while ((await lastEntry(server, game.id)).action?.figure !== 'guard-1') await server.move(game, pass);
    await eventually(() => isInView(tab.figure('guard-1'), '.viewport'));
  });

  test('a table with nobody on it is shown whole', async () => {
    const game = await server.create({ scenario: 'zeo-genesis/the-duel' });
    const tab = await browser.sit(game, game.game.awaiting[0].seat, PHONE);
    const { x, width } = await tab.page.locator('.viewport > svg').boundingBox();
    expect(x + width).toBeLessThan(PHONE.viewport.width);
  });

  test('a move is made by tapping a board that is zoomed in', async () => {
    const game = await server.create({ scenario: hall(), ...SEEDED });
    const tab = await browser.sit(game, 'agents', PHONE);
    const before = (await tab.figure('rif').boundingBox()).width;
    await tab.button('Zoom in').tap();
    expect((await tab.figure('rif').boundingBox()).width).toBeGreaterThan(before * 1.4);
    await tab.page.touchscreen.tap(...(await tab.pixelOf({ x: 3, y: 1 })));
    await tab.move(() => tab.option('Move forward', tab.menu).tap());
    expect((await lastEntry(server, game.id)).action).toEqual({ type: 'moveForward', figure: 'rif' });
  });
});
