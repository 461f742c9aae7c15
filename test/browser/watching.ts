import { draw } from '../rulesets/castle-chelmsford/positions';
import { eventually } from '../support/api';
import { hall, look, SEEDED, STAND_OFF } from './scenarios';
import { browser, server } from './site';

const forward = (options) => options.find(({ action }) => action.type === 'moveForward') ?? options[0];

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
  await tab.page.getByRole('combobox', { name: 'Corpguard' }).selectOption('You');
  await tab.audit();
  await tab.button('Start').click();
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

test("the other side's whole turn is drawn: where it went, what it shot at, and who was hurt", async () => {
  const scenario = draw(['p....g', '......'], { p: { hands: ['revolver'] }, g: { defense: 1, health: 1 } });
  scenario.figures.push({ ...scenario.figures[1], id: 'h', position: { x: 5, y: 1 } });
  const game = await server.create({ scenario, diceMode: 'TABLE' });
  const tab = await browser.sit(game, 'guards');
  const play = (action, rolls?) => server.move(game, () => ({ action: { figure: 'p', ...action }, rolls }));
  for (const x of [1, 2]) await play({ type: 'move', to: { x, y: 0 } });
  const sixes = ['attack', 'wound'].map((purpose) => ({ purpose, faces: [6] }));
  await play({ type: 'aimedShot', weapons: ['revolver'], target: 'g', actionPoints: 1 }, sixes);
  await tab.settle(3);
  await tab.page.locator('[data-harmed="g"] path').waitFor();
  const lines = (kind) =>
    tab.page
      .locator(`.trails .${kind} .line`)
      .evaluateAll((all) => all.map((each) => each.getAttribute('d')));
  expect(await lines('move')).toEqual(['M0.5 0.5L1.5 0.5', 'M1.5 0.5L2.5 0.5']);
  expect(await lines('shot')).toEqual(['M2.5 0.5L5.5 0.5']);
  await tab.audit();
});

test('while an earlier move is shown, the clocks run and the page says when it is your move', async () => {
  const game = await server.create({ scenario: hall(), clock: { initialMs: 600_000 }, ...SEEDED });
  while ((await look(server, game.id)).seat === 'agents') await server.move(game, forward);
  const tab = await browser.sit(game, 'agents');
  await tab.press('To the start');
  await tab.settle(0);
  expect(await tab.page.title()).not.toContain('Your move');
  while ((await look(server, game.id)).seat !== 'agents') await server.move(game, forward);
  await tab.sees('It is your move, and your clock is running.', tab.orders);
  await eventually(async () => (await tab.page.title()).includes('Your move'));
  const clock = tab.region('Agents').locator('.clock.running');
  const first = await clock.textContent();
  await eventually(async () => (await clock.textContent()) !== first);
  expect(await tab.version()).toBe(0);
  await tab.audit();
});
