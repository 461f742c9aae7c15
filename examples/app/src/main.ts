// npm start -- --name ann [--scenario ID] [--bot] [--random] [--url URL]
import { parseArgs } from 'node:util';
import { connect } from './connection';
import { findGame, signUp } from './lobby';
import { play } from './play';
import { person, randomPlayer } from './terminal';

const { values: flags } = parseArgs({
  options: {
    name: { type: 'string' },
    scenario: { type: 'string', default: 'dark-horizon/fast-play' },
    bot: { type: 'boolean' },
    random: { type: 'boolean' },
    url: { type: 'string', default: 'http://127.0.0.1:4000' },
  },
});

async function newKey(): Promise<string> {
  if (!flags.name) throw new Error('Give a --name to sign up, or set TURNKEEPER_KEY.');
  const key = await signUp(connect(flags.url), flags.name);
  console.log(`Signed up. To come back as ${flags.name}, set TURNKEEPER_KEY=${key}`);
  return key;
}

try {
  const client = connect(flags.url, process.env.TURNKEEPER_KEY || (await newKey()));
  const wanted = { scenario: flags.scenario, bot: flags.bot ? ('HEURISTIC' as const) : undefined };
  const gameId = await findGame(client, wanted, () => console.log('Waiting for an opponent...'));
  console.log(`Watch at ${flags.url}/#game=${gameId}`);
  await play(client, gameId, flags.random ? randomPlayer : person);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
