import { useServer } from '../support/server';
import { look } from './scenarios';
import { browser } from './site';

describe('on a server that needs keys', () => {
  const keyed = useServer({ TURNKEEPER_AUTH: 'keys' });

  async function signIn(key) {
    const tab = await browser.open('/', {}, keyed.url);
    await tab.press('Breakout', 'Start');
    await tab.sees('you need an account to start a game');
    await tab.page.getByLabel('paste your key').fill(key);
    await tab.press('Sign in with the key');
    return tab;
  }

  test('a refusal says how to get a key, which then makes games and forks', async () => {
    const tab = await signIn('tk_key_wrong');
    await tab.sees(/not a working key.*turnkeeper keys create/, tab.page.getByRole('alert'));
    await tab.page.getByLabel('Choose a name').fill('gus');
    await tab.press('Sign up');
    await tab.sees(/Signing up is closed.*turnkeeper keys create/);
    await tab.page.getByLabel('paste your key').fill(await keyed.newKey('club'));
    await tab.press('Sign in with the key');
    await tab.button('Make a challenge').waitFor();
    await tab.press('Start');
    await tab.settle();
    const first = tab.gameId;
    await tab.press('Fork from here', 'Start');
    await tab.page.waitForURL((url) => !url.hash.includes(first));
    expect(await look(keyed, tab.gameId)).toMatchObject({ owner: 'club', origin: 'FORK' });
  });

  test('an account that may only play gets its game by a challenge', async () => {
    const tab = await signIn(await keyed.newKey('hal', ['READ', 'PLAY']));
    await tab.choose('Opponent', 'Random bot (easy)');
    await tab.choose('Your side', 'Prisoners');
    await tab.press('Start');
    await tab.sees('hal · You', tab.region('Prisoners'));
  });
});
