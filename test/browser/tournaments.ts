import { readFileSync } from 'node:fs';
import { browser, server, signedIn } from './site';

const namesIn = (tab) => tab.region('Standings').getByRole('rowheader').allTextContents();

test('a judge runs an event whose tables and standings are followed live', async () => {
  const judge = await signedIn('judge', '/#tournaments');
  await judge.press('New tournament');
  await judge.field('Name').fill('Winter Open');
  await judge.field('Rounds').fill('1');
  await judge.audit();
  await judge.press('Create it', 'Add entrants');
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
  await judge.page.keyboard.press('Escape');

  const watcher = await wes.another(judge.page.url());
  await watcher.page.locator('.thumbnail svg').nth(1).waitFor();
  await judge.audit();
  await wes.page.getByRole('link', { name: /^Play: table/ }).click();
  await wes.press('Resign', 'Give up the game');
  await wes.link('To the tournament').waitFor();
  await watcher.sees(/ won$/, watcher.region('Tables'));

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
    await tab.press('Record the result');
  }
  await judge.sees('Disputed: a judge must rule.');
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
  await judge.press('End it early', 'End it now');
  await uma.sees('Won by Vic.');
});
