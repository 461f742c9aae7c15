// Plays bot.ts against a built-in opponent on a running server, with one request a move.
//   npx tsx examples/play.ts [RANDOM | HEURISTIC | SEARCH]
import { Client } from 'turnkeeper/client';
import bot from './bot';

async function main(): Promise<void> {
  const { TURNKEEPER_URL: url = 'http://127.0.0.1:4000', TURNKEEPER_KEY: token } = process.env;
  const name = process.argv[2] ?? 'RANDOM';
  const opponent = (['RANDOM', 'HEURISTIC', 'SEARCH'] as const).find((kind) => kind === name);
  if (!opponent) throw new Error(`The opponent must be RANDOM, HEURISTIC or SEARCH, not ${name}.`);

  const client = new Client({ url, token, retryForMs: 10_000 });
  const { game, seats } = await client.createGame({
    scenario: 'dark-horizon/fast-play',
    seats: [{ seat: 'corpguard', bot: opponent }],
  });
  console.log(`Playing the agents in game ${game.id}`);

  const agents = client.withToken(seats.find(({ seat }) => seat === 'agents')?.token);
  const { result } = await agents.play(game.id, bot);
  console.log(`Winner: ${result?.winner} (${result?.reason})`);
}

main().catch((error: unknown) => {
  console.error(String(error));
  process.exitCode = 1;
});
