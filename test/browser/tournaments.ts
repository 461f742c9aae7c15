import { readFileSync } from 'node:fs';
import { browser, server, signedIn } from './site';

const namesIn = (tab) => tab.region('Standings').getByRole('rowheader').allTextContents();

test('a judge runs an event whose tables and standings are followed live', async () => {
  const judge = await signedIn('judge', '/#tournaments');
  await judge.press('New tournament');
  await judge.field('Name').fill('Winter Open');
  await judge.field('Rounds').fill('1');
  await judge.choose('Game', 'Dark Horizon: Fast Play');
  await judge.audit();
  await judge.press('Create it');
  await judge.inspect('Add entrants');
  await judge.page.getByLabel('one on each line').fill('Zoë\n\n Yan \nXia');
  await judge.press('Add them');
  const wes = await signedIn('wes', judge.page.url());
  await wes.press('Enter as wes');
  await judge.sees('Account wes');
  await judge.audit();
  expect(await wes.button('Pair round 1').count()).toBe(0);

  await judge.press('Pair round 1', 'Start the round', 'Pause the round');
  await wes.sees('The round is paused.');
  await judge.press('Resume the round', 'Links for the players');
  const zoe = await browser.open(await judge.field('Send this to Zoë').inputValue());
  await zoe.sees('Zoë · You');
  await judge.audit();
  await judge.page.keyboard.press('Escape');

  const watcher = await wes.another(judge.page.url());
  await watcher.page.locator('.thumbnail svg').nth(1).waitFor();
  await judge.audit();
  await wes.page.getByRole('link', { name: /^Play: table/ }).click();
  await wes.press('Resign', 'Give up the game');
  await wes.link('To the tournament').waitFor();
  for (const tab of [watcher, judge]) await tab.sees(/ won$/, tab.region('Tables'));

  await judge.page.getByRole('link', { name: /^Watch: table/ }).click();
  await judge.press('Manage', 'Decide the game');
  await judge.choose('Result', 'A draw');
  await judge.page.getByLabel('Why').fill('Time');
  await judge.press('Record the result');
  await watcher.sees('Won by');
  expect((await namesIn(watcher)).at(-1)).toContain('4 wes');
  const [download] = await Promise.all([
    watcher.page.waitForEvent('download'),
    watcher.press('Standings as CSV'),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/^\uFEFF.*Zoë/s);
  await watcher.audit();
  await watcher.link('Tournaments').click();
  await watcher.sees('Finished', watcher.page.getByRole('link', { name: /^Winter Open/ }));
  await watcher.audit();
});

test('on real tables, entrants report, and a judge settles their dispute', async () => {
  const [uma, vic] = [await signedIn('uma', '/#account'), await signedIn('vic', '/#account')];
  const { id } = (await server.post('/v1/tournaments', { name: 'Club night', rounds: 2 }).expect(201)).body;
  const judge = await browser.open(`/#tournament=${id}`);
  await judge.press('Add entrants');
  const buffer = Buffer.from('Name;Account\r\nUma;uma\r\nVic;vic\r\n');
  await judge.page.getByLabel('a CSV file').setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
  await judge.press('Add them', 'Pair round 1', 'Start the round');
  for (const [tab, name] of [
    [uma, 'Uma'],
    [vic, 'Vic'],
  ]) {
    await tab.page.goto(judge.page.url());
    await tab.press('Report: table 1');
    await tab.choose('Result', `${name} won`);
    if (tab === uma) await tab.audit();
    await tab.press('Record the result');
  }
  await judge.sees('Disputed: a judge must rule.');
  await judge.audit();
  await judge.press('Rule: table 1');
  await judge.choose('Result', 'Vic won');
  for (const [name, score] of [
    ['Uma', '3'],
    ['Vic', '7'],
  ])
    await judge.field(`Score of ${name}`).fill(score);
  await judge.audit();
  await judge.press('Record the result');
  await uma.sees(/^Vic won, (3–7|7–3)$/);
  await judge.inspect('End it early');
  await judge.press('End it now');
  await uma.sees('Won by Vic.');
});

test('a judge undoes a round and changes entrants, one withdraws, and the round is paired without them', async () => {
  const { id } = (await server.post('/v1/tournaments', { name: 'Changes', registration: 'OPEN' }).expect(201))
    .body;
  const read = async () => (await server.get(`/v1/tournaments/${id}`).expect(200)).body;
  const judge = await browser.open(`/#tournament=${id}`);
  await judge.press('Add entrants');
  await judge.page.getByLabel('one on each line').fill('Abe\nBo\nCy\nDi');
  await judge.press('Add them');
  const ray = await signedIn('ray', `/#tournament=${id}`);
  await ray.press('Enter as ray');
  await judge.sees('Account ray');
  await judge.press('Pair round 1');
  await judge.sees('Bye', judge.page.getByRole('dialog'));
  await judge.audit();
  await judge.press('Start the round');
  await ray.region('Tables').waitFor();

  await judge.inspect('Undo the round');
  await judge.press('Undo it');
  for (const tab of [judge, ray]) await tab.region('Tables').waitFor({ state: 'detached' });
  expect((await read()).rounds).toEqual([]);

  await judge.inspect('Change Abe');
  await judge.field('Name').fill('Abel');
  await judge.press('Save', 'Change Bo');
  await judge.field('Sits out round 1').check();
  await judge.press('Save', 'Change Cy');
  await judge.page.getByLabel('Withdrawn').check();
  await judge.press('Save');
  await ray.inspect('Withdraw');
  await ray.press('Leave the tournament');
  await ray.button('Withdraw').waitFor({ state: 'detached' });
  const rows = judge.region('Entrants').getByRole('listitem');
  for (const row of [/^AbelChange/, /^Bosits out round 1/, /^Cywithdrawn/, /^rayAccount ray · withdrawn/])
    await rows.filter({ hasText: row }).waitFor();

  await judge.press('Pair round 1', 'Start the round');
  await judge.region('Tables').waitFor();
  const [{ tables }] = (await read()).rounds;
  expect(tables.map(({ seats }) => seats.map(({ name }) => name).sort())).toEqual([['Abel', 'Di']]);
});
