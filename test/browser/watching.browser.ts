import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { eventually } from '../support/api';
import { useServer } from '../support/server';
import { useBrowser } from './browser';
import { hall, lastEntry, look, SEEDED, STAND_OFF } from './scenarios';

const server = useServer();
const browser = useBrowser(server);

const forward = (options) => options.find(({ action }) => action.type === 'moveForward') ?? options[0];

/** A line to the server that a test can cut. */
async function openLine() {
  const sockets = new Set();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(Number(new URL(server.url).port), '127.0.0.1');
    for (const socket of [near, far]) sockets.add(socket.on('error', () => socket.destroy()));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  return { url: `http://127.0.0.1:${relay.address().port}`, cut, mend: () => (isCut = false) };
}

test('a spectator sees each move as it is made, and is offered none', async () => {
  const game = await server.create({ scenario: hall(), ...SEEDED });
  const tab = await browser.sit(game);
  const { events } = await server.move(game, forward);
  await tab.settle(1);
  await tab.sees(events[0].text, tab.log);
  expect(await tab.figure('rif').getAttribute('transform')).toBe('translate(3.5 1.5)');
  expect(await tab.page.locator('[data-action]').count()).toBe(0);
});

test('a summary of several clauses is a heading and a list', async () => {
  const game = await server.create({ scenario: STAND_OFF });
  const { page } = await browser.sit(game);
  const clauses = await page.locator('.stage > header :is(h2, li)').allTextContents();
  expect(clauses).toHaveLength(3);
  expect(clauses.join('; ')).toBe(game.game.state.summary);
});

test('a long list of forces scrolls to the selected figure', async () => {
  const game = await server.create({ scenario: 'desert-rescue/scenario-a' });
  const [{ name, position }] = game.game.state.figures;
  const tab = await browser.sit(game, undefined, { viewport: { width: 1280, height: 600 } });
  const list = tab.page.getByRole('region', { name: 'Marines' }).getByRole('list');
  const scrolled = () => list.evaluate(({ scrollTop }) => scrollTop);
  await list.getByRole('button').last().scrollIntoViewIfNeeded();
  expect(await scrolled()).toBeGreaterThan(0);
  await tab.clickAt(position);
  await tab.sees(name, list.getByRole('button', { pressed: true }));
  expect(await scrolled()).toBe(0);
});

test('only the clock of the awaited seat runs, by the time of the server', async () => {
  const game = await server.create({ scenario: hall(), clock: { initialMs: 600_000 } });
  const tab = await browser.sit(game);
  await tab.page.clock.setSystemTime(Date.now() + 3_600_000);
  await tab.page.reload();
  const clockOf = (side) => tab.page.getByRole('region', { name: side }).getByRole('timer').textContent();
  const first = await eventually(async () => /^[7-9]:\d\d$/.exec(await clockOf('Agents'))?.[0]);
  await eventually(async () => (await clockOf('Agents')) < first);
  expect(await clockOf('Corpguard')).toBe('10:00');
});

test('opening a seat checks it in, and the page says whom the clocks wait for', async () => {
  const game = await server.create({ scenario: hall(), clock: { initialMs: 600_000, graceMs: 600_000 } });
  const tab = await browser.sit(game, 'agents');
  await tab.sees('Waiting for Corpguard to arrive');
  expect(await tab.page.locator('.clock.running').count()).toBe(0);
  await server.post(`${game.path}/ready`, {}, game.tokens.corpguard).expect(200);
  await eventually(() => tab.page.locator('.clock.running').count());
});

test('the history is scrubbed, and forked from the move that is shown', async () => {
  const game = await server.create({ scenario: hall(), ...SEEDED });
  await server.playOn(game, forward, 5);
  const tab = await browser.sit(game, 'agents');
  await tab.button('To the start').click();
  await tab.settle(0);
  expect(await tab.figure('rif').getAttribute('transform')).toBe('translate(2.5 1.5)');
  expect(await tab.page.locator('[data-action]').count()).toBe(0);
  await tab.page.getByRole('slider').fill('1');
  await tab.settle(1);
  expect(await tab.figure('rif').getAttribute('transform')).toBe('translate(3.5 1.5)');

  await server.move(game);
  await tab.sees('1 / 6');
  await tab.button('Back to the present').click();
  await tab.settle(6);
  await tab.log.locator('li').nth(2).click();
  await tab.settle(2);

  await tab.button('Fork from here').click();
  await tab.page.getByRole('combobox', { name: 'Corpguard' }).selectOption('A person');
  await tab.button('Start').click();
  await tab.page.getByRole('link', { name: 'Play: Agents' }).click();
  await tab.settle(0);
  const fork = await look(server, tab.gameId);
  expect(fork.origin).toBe('FORK');
  expect(fork.state).toEqual((await server.get(`${game.path}?version=2`)).body.state);
});

test('sight is shaded for the selected figure, and a line shows what blocks it', async () => {
  const tab = await browser.sit(await server.create({ scenario: hall() }));
  await tab.clickAt({ x: 2, y: 1 });
  await tab.button('Sight').click();
  await tab.page.locator('[data-overlay]').waitFor();
  await tab.pointAt({ x: 6, y: 1 });
  await tab.sees('Guard 1 In sight · range 4');
  expect(await tab.page.locator('.sight.clear .line').getAttribute('d')).toBe('M2.5 1.5L6.5 1.5');
  await tab.pointAt({ x: 6, y: 3 });
  await tab.sees('Guard 2 Blocked by wall at 4,2');
  expect(await tab.page.locator('.blocked .blocker').count()).toBe(1);
  await tab.button('Sight').click();
  await tab.page.locator('[data-overlay]').waitFor({ state: 'detached' });
});

test('a lost connection is announced, and the page catches up with each move once', async () => {
  const line = await openLine();
  const game = await server.create({ scenario: hall(), ...SEEDED });
  const tab = await browser.sit(game, 'agents', {}, line.url);
  await tab.move(() => tab.option('Move forward').click());
  line.cut();
  await tab.sees('The connection is lost', tab.page.getByRole('alert'));
  await server.playOn(game, undefined, 4);
  expect(await tab.version()).toBe(1);
  line.mend();
  await tab.settle(5);
  await tab.page.getByRole('alert').waitFor({ state: 'detached' });
  await tab.sees((await lastEntry(server, game.id)).events[0].text, tab.log);
  expect(await tab.log.locator('.number').allTextContents()).toEqual(['0', '1', '2', '3', '4', '5']);
  line.cut();
});
