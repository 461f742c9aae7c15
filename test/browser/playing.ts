import { Random } from '../../src/kernel/dice';
import { RULESETS } from '../../src/rulesets/registry';
import { eventually } from '../support/api';
import { hall, lastEntry, look, SEEDED, STAND_OFF } from './scenarios';
import { begin, browser, server } from './site';

const positionOf = async (id, figure) =>
  (await look(server, id)).state.figures.find((each) => each.id === figure).position;

/** A tab for each seat. */
async function seatAll(game) {
  const tabs = {};
  for (const seat of Object.keys(game.tokens)) tabs[seat] = await browser.sit(game, seat);
  return tabs;
}

/** The tab of the awaited seat, once it shows the game as it is. */
async function turnOf(game, tabs) {
  const now = await look(server, game.id);
  await tabs[now.seat].settle(now.version);
  return [tabs[now.seat], now];
}

test('a whole game of Dark Horizon is played against a bot, from the lobby to the result', async () => {
  const tab = await browser.open('/');
  await tab.button('Fast Play').click();
  await tab.page.getByLabel('Name of the player of Agents').fill('Home');
  await tab.page.getByText('Options').click();
  await tab.field('Turns').fill('1');
  // The page has no field for a seed, and the test must play the same game every time.
  await tab.page.route(
    '**/v1/games',
    (route) => route.continue({ postData: { ...route.request().postDataJSON(), ...SEEDED } }),
    { times: 1 },
  );
  await tab.button('Start').click();
  await tab.settle();
  const played = [];
  for (;;) {
    const now = await eventually(async () => {
      const game = await look(server, tab.gameId);
      return game.seat !== 'corpguard' && game;
    });
    await tab.settle(now.version);
    if (now.result) break;
    const { options } = now;
    const option =
      options.find(({ odds }) => odds) ??
      options.find(({ hint }) => /^(Enter|Move forward|Pass)$/.test(hint.text)) ??
      options[0];
    await tab.play(option, now.state);
    played.push(option.action);
  }
  const log = (await server.get(`/v1/games/${tab.gameId}/log`)).body.items;
  expect(log.filter(({ seat }) => seat === 'agents').map(({ action }) => action)).toEqual(played);
  const { result } = await look(server, tab.gameId);
  await tab.sees(
    result.winner === 'agents' ? 'Victory for Home (Agents)' : 'Victory for Heuristic bot (Corpguard)',
    tab.orders,
  );
  await tab.sees(result.text, tab.orders);
  await tab.sees(log.at(-1).events.at(-1).text, tab.log);
  for (const { label, value } of result.scores) await tab.sees(`${label}${value}`, tab.orders);
  await tab.audit();
  const first = tab.gameId;
  await tab.press('Play again', 'Start');
  await tab.page.waitForURL((url) => !url.hash.includes(first));
  await tab.sees('Turn 1 of 1');
}, 600_000);

test.each(RULESETS.map(({ id, scenarios }) => `${id}/${Object.keys(scenarios)[0]}`))(
  '%s is played for some moves, each as it was clicked',
  async (scenario) => {
    const game = await server.create({ scenario, ...SEEDED });
    const tabs = await seatAll(game);
    const random = new Random(1);
    const tried = new Set();
    for (let moves = 0; moves < 5; moves++) {
      const [tab, { options, state }] = await turnOf(game, tabs);
      const fresh = options.filter(({ action }) => !tried.has(action.type));
      const option = random.pick(fresh.length > 0 ? fresh : options);
      tried.add(option.action.type);
      await tab.play(option, state);
      expect((await lastEntry(server, game.id)).action).toEqual(option.action);
    }
    const [tab] = await turnOf(game, tabs);
    await tab.audit();
  },
);

test('a shot shows its odds on the board and in words, and its dice in the log', async () => {
  const game = await server.create({ scenario: hall(), ...SEEDED });
  const tab = await browser.sit(game, 'agents');
  const { options, state } = await look(server, game.id);
  const shot = options.find(({ action }) => action.type === 'fire');
  const hit = `${Math.round(100 * shot.odds.outcomes.find(({ name }) => name === 'HIT').probability)}%`;
  expect(await tab.page.locator('[data-target]').allTextContents()).toEqual([hit]);
  await tab.sees(`${hit} hit`, tab.option(shot.hint.text));
  await tab.page.locator('.reach:not([d=""])').waitFor();
  await tab.button('Explain the odds').first().click();
  await tab.sees(`The dice must show${shot.odds.needed}`);
  await tab.audit();

  await tab.play(shot, state);
  const rolls = (await lastEntry(server, game.id)).events.filter(({ faces }) => faces);
  await tab.sees(rolls[0].text, tab.log);
  const pips = await tab.log
    .locator('[aria-current="true"] .die')
    .evaluateAll((dice) => dice.map((die) => die.querySelectorAll('circle').length));
  expect(pips).toEqual(rolls.flatMap(({ faces }) => faces));
});

test('the odds on targets that stand together cover no figure, no name and no other odds', async () => {
  const scenario = hall({ guardAt: { x: 3, y: 2 } });
  const [rif, first, second] = scenario.figures;
  scenario.figures = [{ ...rif, position: { x: 1, y: 2 } }, first, { ...second, position: { x: 3, y: 3 } }];
  const { page } = await browser.sit(await server.create({ scenario }), 'agents');
  const boxesOf = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const badges = await boxesOf('[data-target] rect');
  const others = await boxesOf('[data-board] :is([data-figure], [data-caption]) text');
  expect([badges.length, others.length]).toEqual([2, 6]);
  const meet = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(badges.filter((badge) => [...badges, ...others].some((box) => meet(badge, box)))).toEqual([]);
});

test('an option that points off the board is listed, with no dot beyond the edge', async () => {
  const game = await server.create({ scenario: 'desert-rescue/scenario-a', ...SEEDED });
  const isOff = ({ hint }) => hint.position?.y < 0;
  const submit = ({ action, expectedVersion }) => server.move(game, () => ({ action, expectedVersion }));
  let now = await look(server, game.id);
  for (let moves = 0; !now.options.some(isOff); moves++) {
    expect(moves).toBeLessThan(30);
    await submit(now.options.find(({ hint }) => hint.position?.y === 0) ?? now.options[0]);
    now = await look(server, game.id);
  }
  const { action, hint } = now.options.find(isOff);
  const tab = await browser.sit(game, 'marines');
  await tab.button(now.state.figures.find(({ id }) => id === action.figure).name, tab.orders).click();
  await tab.reveal(tab.option(hint.text));
  const [, top] = await tab.pixelOf({ x: 0, y: 0 });
  const rows = await tab.page
    .locator('.spot')
    .evaluateAll((dots) => dots.map((dot) => dot.getBoundingClientRect().bottom));
  expect(rows.length).toBeGreaterThan(0);
  expect(Math.min(...rows)).toBeGreaterThan(top);
});

test('a secret choice is answered by a seat that cannot see it', async () => {
  const game = await server.create({ scenario: hall({ guardAt: { x: 3, y: 1 } }), ...SEEDED });
  const { agents, corpguard } = await seatAll(game);
  const { options, state } = await look(server, game.id);
  await agents.play(
    options.find(({ action }) => action.move === 'HIGH_KICK'),
    state,
  );
  await agents.sees('Waiting for Corpguard');
  await corpguard.settle(1);
  await corpguard.sees('Rif closes with Guard 1.', corpguard.log);
  expect(await corpguard.log.textContent()).not.toMatch(/high kick/i);
  await corpguard.sees(/\d% to be hit/, corpguard.option('Answer: block'));

  await corpguard.move(async () => (await corpguard.reveal(corpguard.option('Answer: block'))).click());
  for (const tab of [agents, corpguard])
    await tab.sees('Rif chose high kick, and Guard 1 chose block.', tab.log);
});

test('a reaction is answered with a dodge to a point clicked on the table', async () => {
  const game = await server.create({ scenario: STAND_OFF, ...SEEDED });
  const tabs = await seatAll(game);
  for (const wanted of [
    ({ mode }) => mode === 'AIMED_FIRE',
    ({ type, target }) => type === 'shoot' && target,
  ]) {
    const [tab, { options, state }] = await turnOf(game, tabs);
    await tab.play(
      options.find(({ action }) => wanted(action)),
      state,
    );
  }
  const [tab, { awaiting, seat }] = await turnOf(game, tabs);
  expect(awaiting[0].decision).toBe('REACT');
  await tab.sees(awaiting[0].prompt, tab.orders);
  await tab.sees('These are the odds of the attack under way', tab.orders);
  await tab.page.locator('.trails .shot').waitFor({ state: 'attached' });
  const rows = await tab.orders.locator('[data-action="react"]:visible').allTextContents();
  expect(rows[0]).toMatch(/counterfire.*% to be hit/);
  // What hits back, then what lessens the harm, and then the dodges, which here do neither.
  const kinds = (await tab.orders.locator('[data-action="react"]').allTextContents()).map(
    (row) => /counterfire|hunker down|dodge/.exec(row)[0],
  );
  expect(kinds.filter((kind, index) => kind !== kinds[index - 1])).toEqual([
    'counterfire',
    'hunker down',
    'dodge',
  ]);
  // Declining is pinned beneath them all, and they scroll behind it.
  await tab.orders.evaluate((box) => box.scrollTo(0, box.scrollHeight));
  const [last, decline] = await Promise.all(
    [tab.orders.locator('[data-action="react"]:visible').last(), tab.option('Decline')].map((row) =>
      row.boundingBox(),
    ),
  );
  expect(last.y).toBeLessThan(decline.y);
  await tab.audit();
  const riskOf = (text) => tab.option(text).locator('.odds').textContent();
  expect(await riskOf('Decline')).toMatch(/% own defense lost/);
  expect(await riskOf('React: hunker down')).not.toBe(await riskOf('Decline'));
  const from = await positionOf(game.id, seat);
  const to = { x: from.x + 1.6, y: from.y + 0.7 };
  await tab.clickAt(to);
  await tab.move(() => tab.menu.getByRole('button', { name: /dodge/i }).first().click());
  expect((await lastEntry(server, game.id)).action).toMatchObject({ type: 'react', reaction: 'DODGE', to });
});

test('a model is deployed where the table is clicked, and told where it may not be', async () => {
  const game = await server.create({ scenario: 'zeo-genesis/the-duel', ...SEEDED });
  await server.move(game, (options) => options.find(({ action }) => action.edge === 'NORTH'));
  const { seat, options } = await look(server, game.id);
  const tab = await browser.sit(game, seat);
  await tab.clickAt({ x: 8, y: 12 });
  await tab.sees('further into the', tab.menu);
  const to = { x: 24.4, y: options[0].action.to.y < 18 ? 1.5 : 34.5 };
  await tab.button('Close', tab.menu).click();
  await tab.clickAt(to);
  await tab.move(() => tab.menu.locator('[data-action="deploy"]').click());
  expect(await positionOf(game.id, options[0].action.figure)).toMatchObject(to);
});

describe('on a measured table', () => {
  async function farmhouse() {
    const game = await server.create({ scenario: 'range-cards/farmhouse', ...SEEDED });
    const { seat, state } = await look(server, game.id);
    const figure = state.figures.findLast(({ side }) => side === seat);
    const tab = await browser.sit(game, seat);
    await tab.clickAt(figure.position);
    await tab.button(figure.name, tab.orders).and(tab.page.locator('[aria-pressed="true"]')).waitFor();
    const beside = (dx, dy) => ({
      x: Math.round((figure.position.x + dx) * 10) / 10,
      y: Math.round((figure.position.y + dy) * 10) / 10,
    });
    return { game, tab, figure, beside };
  }

  test('a click anywhere in reach moves there, and one beyond it says why not', async () => {
    const { game, tab, figure, beside } = await farmhouse();
    const far = { type: 'move', figure: figure.id, to: { x: 21, y: 1 } };
    const { refusal } = (
      await server.post(`${game.path}/actions/preview`, { action: far }, game.tokens[figure.side])
    ).body;
    await tab.clickAt(far.to);
    await tab.sees(refusal.detail, tab.menu);
    expect(await tab.menu.locator('[data-action="move"]').count()).toBe(0);
    await tab.page.keyboard.press('Escape');

    const to = beside(-0.7, 3.3);
    await tab.clickAt(to);
    await tab.move(() => tab.menu.locator('[data-action="move"]').click());
    expect((await lastEntry(server, game.id)).action).toEqual({ ...far, to });
  });

  test("a form's verdict stays in sight however long the form is, and Escape closes it", async () => {
    const { tab } = await farmhouse();
    await (await tab.reveal(tab.orders.getByText('Move: your own…'))).click();
    await tab.button('Add').click();
    for (let x = 8; x < 18; x++) await tab.clickAt({ x, y: 2 });
    const [verdict, panel] = await Promise.all([
      tab.page.locator('.verdict').boundingBox(),
      tab.orders.boundingBox(),
    ]);
    expect(await tab.orders.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeGreaterThan(100);
    expect(verdict.y + verdict.height).toBeLessThan(panel.y + panel.height);
    await tab.page.keyboard.press('Escape');
    await tab.page.locator('.action-form').waitFor({ state: 'detached' });
  });

  test('a form takes a path from clicks, and numbers from the keyboard', async () => {
    const { game, tab, figure, beside } = await farmhouse();
    const openForm = async (type) => (await tab.reveal(tab.orders.getByText(`${type}: your own…`))).click();
    const confirm = async () => {
      await tab.sees('The referee allows it.');
      await tab.move(() => tab.button('Confirm').click());
      return (await lastEntry(server, game.id)).action;
    };
    await openForm('Move');
    await tab.sees('A move takes either', tab.orders);
    expect(await tab.orders.locator('.refused').count()).toBe(0);
    expect(await tab.orders.textContent()).not.toContain('`');
    await tab.button('Add').click();
    const path = [beside(-1.1, 1.7), beside(0.3, 3.2)];
    for (const point of path) await tab.clickAt(point);
    expect(await confirm()).toEqual({ type: 'move', figure: figure.id, path });

    await openForm('Turn');
    await tab.page.getByLabel('Facing').fill('400');
    await tab.sees('“Facing” must be at most 359.', tab.orders.getByRole('status'));
    await tab.audit();
    await tab.page.getByLabel('Facing').fill('217');
    expect(await confirm()).toEqual({ type: 'turn', figure: figure.id, facing: 217 });
  });
});

test('with real dice, the page asks for their faces', async () => {
  const { tab } = await begin(hall(), { diceMode: 'TABLE', seed: undefined });
  await tab.option('Fire at Guard 1').click();
  await tab.page.getByLabel('Die 1').fill('1');
  await tab.page.getByLabel('Die 2').fill('2');
  await tab.audit();
  await tab.move(() => tab.button('Send').click());
  await tab.sees('Rif rolls 1 and 2', tab.log);
});
