import { RULESETS } from '../../src/rulesets/registry';
import { eventually } from '../support/api';
import { resize } from './audit';
import { PHONE } from './browser';
import { hall, lastEntry, SEEDED, STAND_OFF } from './scenarios';
import { begin, browser, server } from './site';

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
  await tab.audit();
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

test('a board that was zoomed in for a narrow window is shown whole in a wide one', async () => {
  const { tab } = await begin('desert-rescue/scenario-a', {}, { viewport: PHONE.viewport });
  const hidden = () => tab.page.getByRole('application').evaluate((box) => box.scrollWidth - box.clientWidth);
  expect(await hidden()).toBeGreaterThan(0);
  await resize(tab.page, { width: 844, height: 390 });
  expect(await hidden()).toBe(0);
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

/** Two fingers that move apart, about a point. */
async function spread({ page }, x, y) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, gap) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: gap ? [-gap, gap].map((dx, id) => ({ x: x + dx, y, id })) : [],
    });
  await touch('touchStart', 30);
  for (const gap of [40, 50, 60]) await touch('touchMove', gap);
  await touch('touchEnd', 0);
}

test('a pinch zooms the board about the fingers, and not the page', async () => {
  const { tab } = await begin(hall(), {}, PHONE);
  const [place, other] = [
    { x: 4, y: 2 },
    { x: 5, y: 2 },
  ];
  const cell = async () => (await tab.pixelOf(other))[0] - (await tab.pixelOf(place))[0];
  const [[x, y], before] = [await tab.pixelOf(place), await cell()];
  await spread(tab, x, y);
  await eventually(async () => (await cell()) > before * 1.8);
  expect(await tab.page.evaluate(() => visualViewport.scale)).toBe(1);
  expect(Math.abs((await tab.pixelOf(place))[0] - x)).toBeLessThan(4);
});

test('a menu opens in view even when the page has been zoomed', async () => {
  const { tab } = await begin(hall(), {}, PHONE);
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
  await tab.page.getByRole('application').focus();
  await tab.page.keyboard.press('Enter');
  const overhang = await tab.menu.evaluate((menu) => {
    const { right, bottom, top } = menu.getBoundingClientRect();
    const { offsetLeft, offsetTop, width, height, scale } = visualViewport;
    return {
      scale,
      most: Math.max(right - offsetLeft - width, bottom - offsetTop - height, offsetTop - top),
    };
  });
  expect(overhang.scale).toBe(2);
  expect(overhang.most).toBeLessThan(0);
});

test('+ and − keep the middle of the view where it is', async () => {
  const { tab } = await begin('desert-rescue/scenario-a', {}, PHONE);
  const view = tab.page.getByRole('application');
  await view.evaluate((box) => box.scrollTo(250, 140));
  const middle = () => view.evaluate((box) => (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth);
  const before = await middle();
  for (const name of ['Zoom in', 'Zoom out']) {
    await tab.button(name).tap();
    expect(await middle()).toBeCloseTo(before, 2);
  }
});

test('both clocks are by the board, and so is the page after a reaction is answered', async () => {
  const game = await server.create({ scenario: STAND_OFF, clock: { initialMs: 600_000 }, ...SEEDED });
  await server.move(game, (options) => options.find(({ action }) => action.mode === 'AIMED_FIRE'));
  const shot = await server.move(game, (options) =>
    options.find(({ action }) => action.type === 'shoot' && action.target),
  );
  const tab = await browser.sit(game, shot.game.awaiting[0].seat, PHONE);
  await tab.audit();
  const answer = tab.option('React: hunker down');
  await answer.scrollIntoViewIfNeeded();
  expect(await tab.page.evaluate(() => scrollY)).toBeGreaterThan(200);
  await tab.move(() => answer.tap());
  const tops = await tab.page
    .locator('.clocks .clock, .viewport')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
  expect(tops.map((top) => top >= 0 && top < 250)).toEqual([true, true, true]);
});

test('an offer can be read without scrolling', async () => {
  const { game, tab } = await begin('dark-horizon/fast-play', {}, PHONE);
  const other = game.game.awaiting[0].seat === 'agents' ? 'corpguard' : 'agents';
  await server.post(`${game.path}/offers`, { kind: 'DRAW' }, game.tokens[other]);
  const offer = tab.page.getByRole('group', { name: 'An open offer' });
  expect(await isInView(tab.button('Accept', offer), 'main')).toBe(true);
});
