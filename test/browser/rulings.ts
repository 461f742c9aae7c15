import { hall, look, SEEDED } from './scenarios';
import { browser, server } from './site';

test('a take-back and a draw are offered, declined and accepted', async () => {
  const game = await server.create({ scenario: hall(), ...SEEDED });
  const [agents, corpguard] = [await browser.sit(game, 'agents'), await browser.sit(game, 'corpguard')];
  await agents.move(() => agents.option('Move forward').click());
  await agents.press('Offer', 'Ask to take my last move back');
  await corpguard.sees('Agents offers to go back to move 0.');
  await corpguard.audit();
  await corpguard.press('Accept');
  await agents.sees('The game goes back', agents.log);
  expect(await agents.figure('rif').getAttribute('transform')).toBe('translate(2.5 1.5)');

  await agents.press('Offer', 'Offer to abort, with no result');
  await corpguard.press('Decline');
  await corpguard.button('Decline').waitFor({ state: 'detached' });
  await corpguard.inspect('Offer');
  await corpguard.press('Offer a draw');
  await agents.sees('Corpguard offers a draw.');
  await agents.press('Accept');
  await corpguard.sees('A draw', corpguard.orders);
});

test('the owner pauses, adds time, rewinds, replaces a link, and decides and corrects the result', async () => {
  const game = await server.create({ scenario: hall(), clock: { initialMs: 600_000 }, ...SEEDED });
  await server.move(game);
  const player = await browser.sit(game, 'corpguard');
  expect(await player.button('Manage').count()).toBe(0);
  const owner = await browser.open(`/#game=${game.id}&token=${game.ownerToken}`);
  await owner.press('Manage', 'Pause the game');
  await player.sees('Paused', player.orders);
  await player.audit();
  await owner.audit();
  await owner.inspect('Add time');
  await owner.choose('Seat', 'Corpguard');
  await owner.press('Add it');
  await player.sees(/^1[345]:\d\d$/, player.region('Corpguard'));
  await owner.press('Resume the game');
  await owner.button('Pause the game').waitFor();
  await owner.inspect('Take moves back');
  await owner.page.getByLabel('after move').fill('0');
  await owner.page.getByLabel('Why').fill('A slip');
  await owner.press('Rewind the game');
  await player.sees('A slip', player.log);

  await owner.inspect('Replace a seat’s link');
  await owner.choose('Seat', 'Corpguard');
  await owner.press('Replace it');
  await player.sees('revoked or replaced', player.page.getByRole('alert'));

  for (const [button, verdict, winner] of [
    ['Decide the game', 'Victory for Agents', 'agents'],
    ['Correct the result', 'A draw', null],
  ]) {
    await owner.inspect(button);
    await owner.choose('Result', verdict);
    await owner.page.getByLabel('Why').fill('Agreed');
    await owner.press('Record the result');
    await owner.page.locator('.standing > h2').getByText(verdict).waitFor();
    expect((await look(server, game.id)).result.winner).toBe(winner);
  }
});
