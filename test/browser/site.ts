import { MAGPIES } from '../support/magpies';
import { useServer } from '../support/server';
import { useBrowser } from './browser';

export const server = useServer({ TURNKEEPER_RULESETS: MAGPIES });
export const browser = useBrowser(server);

/** A game, and a tab on the seat that it awaits. */
export async function begin(scenario, more = {}, options?) {
  const game = await server.create({ scenario, diceMode: 'SEEDED', seed: 'page', ...more });
  return { game, tab: await browser.sit(game, game.game.awaiting[0].seat, options) };
}

/** What the seats have done, in order. */
export async function actionsOf({ id }) {
  return (await server.get(`/v1/games/${id}/log`).expect(200)).body.items.flatMap(
    ({ action }) => action ?? [],
  );
}

/** A tab that is signed in to a new account. */
export async function signedIn(name, path = '/') {
  const { key } = (await server.post('/v1/accounts', { name }).expect(201)).body;
  const storageState = {
    cookies: [],
    origins: [{ origin: server.url, localStorage: [{ name: 'key', value: key }] }],
  };
  return Object.assign(await browser.open(path, { storageState }), { key });
}
