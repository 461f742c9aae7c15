import { eventually } from '../support/api';
import { openLine } from './line';
import { hall, lastEntry, SEEDED } from './scenarios';
import { browser, server } from './site';

test('eight games in eight tabs share one connection, and each stays live', async () => {
  const line = await openLine(server);
  const games = await Promise.all(
    Array.from({ length: 8 }, () => server.create({ scenario: hall(), ...SEEDED })),
  );
  const tabs = [await browser.sit(games[0], 'agents', {}, line.url)];
  for (const { id, tokens } of games.slice(1))
    tabs.push(await tabs[0].another(`/#game=${id}&token=${tokens.agents}`));
  const last = tabs.at(-1);
  await last.settle(0);
  await last.move(() => last.option('Move forward').click());
  for (const game of games.slice(0, -1)) await server.move(game);
  for (const tab of tabs) await tab.settle(1);
  // On a busy machine it may just be connecting again.
  await eventually(() => line.webSockets() === 1);
  line.cut();
});

test('a browser without shared workers follows a game too', async () => {
  const game = await server.create({ scenario: hall(), ...SEEDED });
  const tab = await browser.sit(game);
  await tab.page.addInitScript(() => delete window.SharedWorker);
  await tab.page.reload();
  await tab.settle(0);
  await server.move(game);
  await tab.settle(1);
});

test('a network that drops in silence is announced, stops showing the clocks, and is caught up with', async () => {
  const line = await openLine(server);
  const game = await server.create({ scenario: hall(), clock: { initialMs: 600_000 }, ...SEEDED });
  const tab = await browser.sit(game, 'agents', {}, line.url);
  await tab.move(() => tab.option('Move forward').click());
  line.silence();
  await server.playOn(game, undefined, 4);
  await tab.sees('The connection is lost', tab.page.getByRole('alert'));
  await tab.sees('Offline');
  expect([await tab.version(), await tab.page.locator('.clock.running').count()]).toEqual([1, 0]);
  await tab.audit();
  line.mend();
  await tab.settle(5);
  await tab.page.getByRole('alert').waitFor({ state: 'detached' });
  await tab.sees((await lastEntry(server, game.id)).events[0].text, tab.log);
  expect(await tab.log.locator('.number').allTextContents()).toEqual(['0', '1', '2', '3', '4', '5']);
  line.cut();
});

test('what an outage made fail is read again after it, and its message goes', async () => {
  const line = await openLine(server);
  const game = await server.create({ scenario: hall({ name: 'Survivor' }), ...SEEDED });
  const tab = await browser.sit(game, 'agents', {}, line.url);
  const lobby = await tab.another('/#account');
  await lobby.sees('You are not signed in');
  await lobby.audit();
  await lobby.page.clock.install();
  line.cut();
  await tab.option('Move forward').click();
  await lobby.link('Turnkeeper: all games').click();
  // With the browser's date set ahead, a request has used up its retries.
  const unreachable = (each) => each.page.getByText('The server cannot be reached.').count();
  let ahead = 0;
  await eventually(async () => {
    await lobby.page.clock.setSystemTime(Date.now() + (ahead += 10_000));
    return (await unreachable(tab)) > 0 && (await unreachable(lobby)) > 0;
  });
  await lobby.audit();
  line.mend();
  await lobby.button('Fast Play').waitFor();
  await lobby.sees('Survivor', lobby.region('Your games'));
  for (const each of [tab, lobby])
    await eventually(async () => (await each.page.getByRole('alert').count()) === 0);
  await tab.move(() => tab.option('Move forward').click());
  line.cut();
});
