import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram } from './browser';
import { hall, look } from './scenarios';
import { actionsOf, server } from './site';

const firefox = findProgram('FIREFOX', 'firefox-esr', 'firefox');

(firefox ? test : test.skip)(
  'a whole game is played against a bot, from the lobby to the result',
  async () => {
    const scenario = JSON.stringify({ ...hall(), options: { turns: 1, turnkeeper: 'agents' } });
    // Puppeteer ships as ES modules, which Jest would have to transform.
    const { stdout } = await promisify(execFile)(process.execPath, [
      join(__dirname, 'firefox-game.mjs'),
      firefox,
      server.url,
      scenario,
    ]);
    const { gameId, headline, faults } = JSON.parse(stdout);
    const { result } = await look(server, gameId);
    expect(faults).toEqual([]);
    expect(headline).toMatch(new RegExp(`^Victory for .*${result.winner}`, 'i'));
    expect((await actionsOf({ id: gameId }))[0]).toEqual({ type: 'fire', figure: 'rif', target: 'guard-1' });
  },
);
