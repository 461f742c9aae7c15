import { SPRINT } from '../arena/support';

export const firstOption = (_, options) => options[0].action;
export const passing = (_, options) => options.find(({ action }) => action.type === 'pass').action;

/** A short game, with a client for its owner and for each seat. The agents move first. */
export async function startGame(client, request = {}) {
  const { game, ownerToken, seats } = await client.createGame({ scenario: SPRINT, ...request });
  const [agents, corpguard] = seats.map(({ token }) => client.withToken(token));
  return { id: game.id, owner: client.withToken(ownerToken), agents, corpguard };
}

export async function collect(entries) {
  const all = [];
  for await (const entry of entries) all.push(entry);
  return all;
}
