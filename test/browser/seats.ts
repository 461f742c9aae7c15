import { hall, look, SEEDED } from './scenarios';
import { begin, browser, server } from './site';

test('in fog, an unseen enemy is nowhere on the page until the game ends', async () => {
  const scenario = hall();
  const { game, tab } = await begin(scenario, { options: { fog: true } });
  await tab.sees('Unseen', tab.region('Corpguard'));
  await tab.page.locator('.fog').waitFor();
  expect([await tab.figure('guard-1').count(), await tab.figure('guard-2').count()]).toEqual([1, 0]);
  await tab.audit();
  await tab.move(() => tab.option('Pass').click());
  const turn = { action: { type: 'turn', figure: 'guard-2', direction: 'LEFT' } };
  await server.post(`${game.path}/actions`, turn, game.tokens.corpguard).expect(200);
  await tab.sees('Corpguard made a move, unseen.', tab.log);
  await tab.press('Resign', 'Give up the game');
  await tab.figure('guard-2').waitFor();
  await tab.sees('Guard 2 turns', tab.log);
});

test('fog is lifted by every figure of a side, however many it has', async () => {
  // Each agent is alone in a cell of two squares, and the guard is in the last.
  const cells = 21;
  const wall = '#'.repeat(2 * cells + 1);
  const row = `${'#.'.repeat(cells)}#`;
  const {
    figures: [agent, guard],
    ...rest
  } = hall();
  const figures = Array.from({ length: cells }, (_, index) => ({
    ...(index < cells - 1 ? agent : guard),
    id: `figure-${index}`,
    position: { x: 2 * index + 1, y: 1 },
    facing: 'south',
  }));
  const map = [wall, row, row, wall, '#ABC'.padEnd(wall.length, '#')];
  const { tab } = await begin({ ...rest, map, figures }, { options: { fog: true } });
  const isShaded = await tab.page
    .locator('.fog')
    .evaluate(
      (fog, all) => all.map(({ position }) => fog.isPointInFill({ x: position.x + 0.5, y: 2.5 })),
      figures,
    );
  expect(isShaded).toEqual(figures.map(({ side }) => side === 'corpguard'));
});

test('an option gives each prisoner a seat, and they play as a team', async () => {
  const tab = await browser.open('/');
  await tab.press('Breakout');
  await tab.page.getByText('Options').click();
  await tab.page.getByLabel('Seat each').check();
  await tab.page.getByRole('combobox', { name: 'Birch' }).waitFor();
  await tab.audit();
  await tab.press('Start');
  await tab.sees('You · of the Prisoners · to move', tab.region('Ash'));
  await tab.sees('Heuristic bot · of the Prisoners', tab.region('Birch'));
  await tab.press('Resign', 'Give up the game');
  await tab.sees(/You are out, and the others play on|You lost/, tab.orders);
});

test("in a plug-in whose seats decide at once, another's choice leaves an open menu alone", async () => {
  const game = await server.create({ scenario: 'magpies/garden', ...SEEDED });
  const tab = await browser.sit(game, 'blue');
  const fly = (figure, to) =>
    server
      .post(`${game.path}/actions`, { action: { type: 'fly', figure, to } }, game.tokens[figure])
      .expect(200);
  await tab.clickAt({ x: 5, y: 4 });
  await fly('red', { x: 3, y: 1 });
  await tab.settle(1);
  expect(await tab.log.textContent()).not.toContain('chosen 3,1');
  await tab.audit();
  await tab.move(() => tab.option('Fly to 5,4', tab.menu).click());
  await tab.sees('Waiting for Green', tab.orders);
  await fly('green', { x: 1, y: 4 });
  await tab.sees('Round 2 of 12');
  await tab.page.locator('.trails .move').nth(2).waitFor({ state: 'attached' });
  expect((await look(server, game.id)).state.figures[1].position).toEqual({ x: 5, y: 4 });
});

test('with five seats, the one row of each prisoner is whole', async () => {
  const small = { viewport: { width: 1280, height: 720 } };
  const { tab } = await begin('castle-chelmsford/breakout', { options: { seatEach: true } }, small);
  for (const name of ['Ash', 'Birch', 'Cole', 'Dunn']) {
    const list = tab.region(name).getByRole('list');
    expect(await list.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
  }
  expect(await tab.page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  await tab.audit();
});
