// A round robin of two bots with accounts and two built-in ones, on a running server that lets anybody sign up.
//   npx tsx examples/round-robin.ts
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, type Bot } from 'turnkeeper/client';
import { GameState } from 'turnkeeper/engine';

const BOTS: Record<string, Bot> = {
  steady: (game) => GameState.from(game).chooseAction('HEURISTIC'),
  erratic: (game) => GameState.from(game).chooseAction(Math.random() < 0.3 ? 'RANDOM' : 'HEURISTIC'),
};

async function main(): Promise<void> {
  const { TURNKEEPER_URL: url = 'http://127.0.0.1:4000', TURNKEEPER_KEY: token } = process.env;
  const organiser = new Client({ url, token, retryForMs: 60_000 });
  const { id } = await organiser.createTournament({
    name: 'Corridor Cup',
    format: 'ROUND_ROBIN',
    registration: 'OPEN',
    autoAdvance: true,
    game: {
      scenario: readFileSync(join(__dirname, 'scenarios/corridor.yaml'), 'utf8'),
      options: { turns: 1 },
      clock: { initialMs: 60_000, incrementMs: 1000 },
    },
  });
  await organiser.addEntrants(id, [{ bot: 'RANDOM' }, { bot: 'HEURISTIC' }]);

  // Each bot's author would run this part: enter, and play whatever turns come.
  const over = new AbortController();
  for (const [name, bot] of Object.entries(BOTS)) {
    const { key } = await organiser.createAccount({ name: `${name}-${randomUUID().slice(0, 8)}` });
    const entrant = organiser.withToken(key);
    await entrant.enterTournament(id);
    entrant.playMyTurns(bot, { tag: id, signal: over.signal }).catch(fail);
  }

  await organiser.startRound(id);
  for await (const { status, standings } of organiser.tournamentUpdates(id))
    if (status === 'FINISHED') console.table(standings, ['rank', 'name', 'wins', 'losses', 'points']);
  over.abort();
}

function fail(error: unknown): never {
  console.error(error);
  process.exit(1);
}

main().catch(fail);
