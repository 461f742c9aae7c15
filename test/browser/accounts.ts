import { look } from './scenarios';
import { browser, server, signedIn } from './site';

test('a player signs up, and finds the game on another device with the key', async () => {
  const tab = await browser.open('/');
  await tab.inspect('Sign in');
  await tab.page.getByLabel('Choose a name').fill('Ada Byron ');
  await tab.press('Sign up');
  const key = await tab.field('Your key').inputValue();
  await tab.audit();
  await tab.press('I have saved it');
  await tab.link('Your account: ada-byron').waitFor();
  await tab.press('Breakout');
  await tab.page.getByLabel('Private').check();
  await tab.press('Start');
  await tab.settle();

  const phone = await browser.open('/');
  await phone.press('Sign in');
  await phone.page.getByLabel('Choose a name').fill('ada-byron');
  await phone.press('Sign up');
  await phone.page.getByRole('dialog').getByRole('alert').waitFor();
  await phone.page.getByLabel('paste your key').fill(` ${key} `);
  await phone.press('Sign in with the key');
  await phone.sees('Resume · your move', phone.region('Your games'));
  await tab.move(() => tab.option('Turn north').click());
  await server.post(`/v1/games/${tab.gameId}/resign`, {}, key).expect(200);
  await phone.sees('Lost', phone.region('Your games'));

  await phone.link('Your account: ada-byron').click();
  await phone.region('Keys').getByRole('listitem').waitFor();
  await phone.inspect('Sign out');
  await phone.press('Sign out of this browser');
  await phone.button('Sign in').waitFor();
  expect(await phone.region('Your games').count()).toBe(0);

  await server.delete('/v1/me', key).expect(200);
  await tab.sees('Your key no longer works');
});

test('an account shows its key, makes and revokes others, and is closed', async () => {
  const tab = await signedIn('bea', '/#account');
  await tab.inspect('Show my key');
  expect(await tab.page.getByRole('textbox').inputValue()).toBe(tab.key);
  await tab.press('Close');

  const keys = tab.region('Keys').getByRole('listitem');
  const first = await keys.locator('strong').textContent();
  await tab.press('Make another key');
  const second = await tab.page.getByLabel('The new key').inputValue();
  await server.get('/v1/me', second).expect(200);
  const added = keys.filter({ hasNotText: first });
  await added.waitFor();
  await tab.audit();
  await added.getByRole('button').click();
  await tab.audit();
  await tab.press('Revoke it');
  await added.waitFor({ state: 'detached' });
  await server.get('/v1/me', second).expect(401);
  await tab.press('Make another key');
  await added.waitFor();
  await tab.inspect('Revoke all others');
  await tab.press('Revoke them');
  await added.waitFor({ state: 'detached' });
  expect((await server.get('/v1/me/keys', tab.key).expect(200)).body.items).toHaveLength(1);

  await tab.inspect('Close the account');
  await tab.press('Close it for good');
  await tab.page.locator('nav').getByText('Sign in').waitFor();
  await server.get('/v1/me', tab.key).expect(401);
});

test('a rated challenge is accepted in the lobby, moves the ratings, and has a rematch', async () => {
  const [cal, dot] = [await signedIn('cal'), await signedIn('dot')];
  await cal.press('Fast Play', 'Make a challenge');
  await cal.page.getByLabel('Rated').check();
  await cal.press('Send the challenge');
  await cal.sees('A rated game needs a clock.');
  await cal.audit();
  await cal.choose('Clock', '10 minutes, and 5 seconds a turn');
  await cal.press('Send the challenge');
  await cal.sees('Waiting for anybody to accept');
  await cal.audit();
  await dot.sees('cal challenges anybody', dot.region('Challenges'));
  await dot.audit();
  await dot.press('Accept');
  for (const tab of [cal, dot]) await tab.page.locator('.force .clock.running').waitFor();
  const first = await look(server, cal.gameId);
  expect([dot.gameId, first.rated]).toEqual([first.id, true]);
  expect(await cal.button('Manage').count()).toBe(0);

  await cal.press('Resign', 'Give up the game');
  await dot.sees('You won.');
  await dot.press('Rematch');
  await cal.link('dot wants a rematch of Fast Play').waitFor();
  await cal.audit();
  await cal.press('Rematch');
  for (const tab of [cal, dot])
    await tab.page.waitForURL((url) => /game=/.test(url.hash) && !url.hash.includes(first.id));
  const accountsOf = ({ seats }) => seats.map(({ account }) => account);
  expect(accountsOf(await look(server, dot.gameId))).toEqual(accountsOf(first).reverse());

  const ratings = await cal.another('/#ratings');
  await ratings.sees('dot', ratings.page.getByRole('table'));
  expect(await ratings.page.getByRole('rowheader').allTextContents()).toEqual(['dot', 'cal']);
  await ratings.audit();
});

test('a challenge to an account reaches it on any screen, and may be declined', async () => {
  const eve = await signedIn('eve', '/#ratings');
  const fay = await signedIn('fay');
  await fay.press('Breakout', 'Make a challenge');
  await fay.choose('Opponent', 'An account');
  await fay.field("The account's name").fill('Eve');
  await fay.audit();
  await fay.press('Send the challenge');
  await eve.link('fay challenges you to Breakout').click();
  await eve.button('Decline').waitFor();
  await eve.audit();
  await eve.press('Decline');
  await fay.sees('This challenge was declined.');
});
