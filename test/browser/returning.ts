import { eventually } from '../support/api';
import { hall, look } from './scenarios';
import { browser, server } from './site';

const countGames = async () => Number((await server.sql('SELECT count(*) AS games FROM games'))[0].games);

test('a private game against a bot is resumed after its tab has been closed', async () => {
  const tab = await browser.open('/');
  await tab.press('Breakout');
  await tab.page.getByLabel('Private').check();
  await tab.audit();
  await tab.press('Start');
  await tab.settle(0);
  await tab.move(() => tab.option('Turn north').click());
  const { gameId } = tab;
  const later = await tab.another('/');
  await tab.page.close();
  const resume = later.region('Your games').getByText('Resume · your move');
  await resume.waitFor();
  await later.audit();
  await resume.click();
  await later.settle(1);
  expect(later.gameId).toBe(gameId);
  await later.sees('Your move', later.orders);
});

test('a game whose answer to Start was lost is made once, and its seat is found on the next visit', async () => {
  const tab = await browser.open('/');
  const before = await countGames();
  const made = new Promise((resolve, reject) =>
    tab.page.route('**/v1/games', (route) => route.fetch().then(resolve, reject)),
  );
  await tab.press('Breakout', 'Start');
  await made;
  const later = await tab.another('/');
  await later.region('Your games').getByText('Resume').click();
  await later.sees('Your move', later.orders);
  expect(await countGames()).toBe(before + 1);
});

test("the links say whose seat is whose, and the address gives nobody's away", async () => {
  const host = await browser.open('/');
  await host.press('Fast Play');
  await host.choose('Corpguard', 'A friend, by a link');
  await host.field('Name of the player of Corpguard').fill('Bea');
  await host.choose('Clock', '10 minutes, and 5 seconds a turn');
  await host.press('Start');
  const link = await host.field('Send this to Bea (Corpguard)').inputValue();
  await host.audit();
  await host.link('Go to the game').click();
  await host.sees('Waiting for Corpguard to arrive');
  expect(await host.page.locator('.clock.running').count()).toBe(0);
  await host.press('Links');
  expect(await host.field('Send this to Bea (Corpguard)').inputValue()).toBe(link);
  expect(await host.field('Your own seat, Agents').inputValue()).not.toBe(link);
  expect(await host.page.getByRole('dialog').getByRole('link').count()).toBe(0);
  await host.page.getByText('Play on from another device').click();
  await host.audit();

  const guest = await browser.open(link);
  await guest.sees('Bea · You', guest.region('Corpguard'));
  await guest.page.locator('.force .clock.running').waitFor();
  expect(guest.page.url() + host.page.url()).not.toContain('tk_');
  await guest.page.reload();
  await guest.sees('Bea · You', guest.region('Corpguard'));

  const stranger = await browser.open(guest.page.url());
  await stranger.settle();
  expect(await stranger.button('Resign').count()).toBe(0);
});

test('two seats that are played in one browser take turns, and both have arrived', async () => {
  const tab = await browser.open('/');
  await tab.press('Breakout');
  await tab.choose('Guards', 'You');
  await tab.choose('Clock', '10 minutes, and 5 seconds a turn');
  await tab.press('Start');
  await tab.region('Prisoners').locator('.clock.running').waitFor();
  await tab.move(() => tab.option('End the turn').click());
  await tab.link('Play as Guards').click();
  await tab.sees('You · to move', tab.region('Guards'));
  expect((await look(server, tab.gameId)).checkIn).toBeNull();
});

test('a link that is cut off says to ask for it again', async () => {
  const { id, tokens } = await server.create({ scenario: hall(), private: true });
  const whole = `/#game=${id}&token=${tokens.agents}`;
  const tab = await browser.open('/');
  for (const length of [whole.length - 5, whole.indexOf('&'), 20]) {
    const opened = await tab.another(whole.slice(0, length));
    await opened.sees('Ask whoever sent it to send it again.');
    if (length === 20) await opened.audit();
  }
  for (const what of ['challenge', 'tournament']) {
    await tab.page.goto(`${server.url}/#${what}=${id.slice(0, 14)}`);
    await tab.sees(`This ${what} cannot be opened`);
    await tab.sees('ask for it again');
  }
});

test("a host is told how long the friend has, and takes the friend's seat only by choice", async () => {
  const host = await browser.open('/');
  await host.press('Fast Play');
  await host.choose('Corpguard', 'A friend, by a link');
  await host.choose('Clock', '10 minutes, and 5 seconds a turn');
  await host.press('Start');
  await host.sees(/Whoever is not here by .* loses/, host.page.getByRole('dialog'));
  const link = await host.page.getByLabel('Send this to').inputValue();
  await host.page.goto(link);
  await host.sees('This link is for the player of Corpguard');
  await host.audit();
  await host.press('Go to the game as yourself');
  await host.sees('Waiting for Corpguard to arrive');
  await host.sees('You', host.region('Agents'));
  await host.page.goto(link);
  await host.press('Play Corpguard in this browser');
  await host.sees('You', host.region('Corpguard'));
  expect(host.page.url()).not.toContain('tk_');
});

test('a game whose link was replaced is running again once the new link is opened', async () => {
  const game = await server.create({ scenario: hall(), private: true });
  const tab = await browser.sit(game, 'agents');
  const isFiledAsOver = () => tab.page.evaluate((id) => `over ${id}` in localStorage, game.id);
  const { token } = (await server.post(`${game.path}/seats/agents/token`, {}, game.ownerToken)).body;
  await tab.page.goto(`${server.url}/#`);
  await eventually(isFiledAsOver);
  await tab.page.goto(`${server.url}/#game=${game.id}&token=${token}`);
  await tab.sees('Your move', tab.orders);
  expect(await isFiledAsOver()).toBe(false);
});
