// A user's program, which scripts/test-package.js compiles and runs against the installed package.
import { ApiError, Client, isGameOf, type Bot } from 'turnkeeper/client';
import { GameState } from 'turnkeeper/engine';
import { defineRuleset } from 'turnkeeper/sdk';
import { checkRuleset } from 'turnkeeper/testing';

const bot: Bot = (game) => GameState.from(game).chooseAction('HEURISTIC');

// If the types were lost, and so `any`, these lines would compile.
// @ts-expect-error A shot needs a target.
export const incomplete: Bot<'dark-horizon'> = () => ({ type: 'fire', figure: 'rif' });
// @ts-expect-error There is no such bot.
export const unknown = (state: GameState) => state.chooseAction('PERFECT');
// @ts-expect-error A game needs more than an id.
export const empty = () => defineRuleset({ id: 'empty' });
// @ts-expect-error It takes a ruleset, and not its id.
export const unchecked = () => checkRuleset('empty');

/** Plays every seat of a plug-in's game by its first option, and gives its status at the end. */
export async function playPlugIn(url: string, scenario: string): Promise<string | undefined> {
  const client = new Client({ url });
  const { game, seats } = await client.createGame({ scenario });
  const first: Bot = (_game, options) => options[0].action;
  const [ended] = await Promise.all(seats.map(({ token }) => client.withToken(token).play(game.id, first)));
  return ended?.status;
}

/** Plays a game against a built-in opponent, and gives its record. */
export async function playOn(url: string): Promise<string> {
  const client = new Client({ url });
  const refusal: unknown = await client.ruleset('chess').catch((error: unknown) => error);
  if (!(refusal instanceof ApiError)) throw new Error('A refusal is not an ApiError.');

  const { game, seats } = await client.createGame({
    scenario: 'dark-horizon/fast-play',
    options: { turns: 1 },
    seats: [{ seat: 'corpguard', bot: 'RANDOM' }],
  });
  const ended = await client.withToken(seats[0]?.token).play(game.id, bot);
  if (!isGameOf(ended, 'dark-horizon') || ended.state.turns !== 1) throw new Error('It is another game.');
  let entries = 0;
  for await (const { version } of client.followLog(game.id)) entries = version + 1;
  if (entries !== ended.version + 1) throw new Error('The stream is not the whole log.');
  return JSON.stringify(await client.exportGame(game.id));
}
