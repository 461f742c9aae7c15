// An eight-bot round robin through the public API, with clocks and a webhook, on a keyed server that it starts itself.
// In round 4 one bot goes silent, and the server is killed and started again. It exits with 1 if anything is amiss.
//   npm run build && npx tsx examples/round-robin.ts
// The data goes in a temporary folder, unless DATABASE_URL or TURNKEEPER_DATA_DIR is set.
import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { Client, type Bot, type Game } from 'turnkeeper/client';
import { GameState } from 'turnkeeper/engine';
import { z } from 'zod';
import { LocalServer } from './local-server';

const PLAYERS = ['alpha', 'bravo', 'charlie', 'delta', 'echo', 'foxtrot', 'golf', 'hotel'];
const SILENT = 'hotel';
const TROUBLED_ROUND = 4;
const BANK_MS = 600_000;
const SCENARIO = readFileSync(join(__dirname, 'scenarios/corridor.yaml'), 'utf8');
const TAG = `round-robin-${Date.now()}`;

type Pair = readonly [agents: string, corpguard: string];

/** The circle method: one player stays put, and the others move round. */
function pairings(round: number): Pair[] {
  const turning = PLAYERS.slice(1);
  const circle = [...PLAYERS.slice(0, 1), ...turning.slice(round), ...turning.slice(0, round)];
  return circle.slice(0, PLAYERS.length / 2).map((one, table) => {
    const other = circle.at(-1 - table) ?? one;
    return round % 2 === 0 ? [one, other] : [other, one];
  });
}

/** The engine's own bot, with a share of random moves. */
function botThatBlunders(share: number): Bot {
  return (game) => GameState.from(game).chooseAction(Math.random() < share ? 'RANDOM' : 'HEURISTIC');
}

const finishedSchema = z.object({ data: z.object({ gameId: z.string(), recordHash: z.string() }) });

/** Gives a function that waits for a game's signed `game.finished` message, and gives the record's hash in it. */
async function listenForResults(
  organiser: Client,
  signal: AbortSignal,
): Promise<(id: string) => Promise<string>> {
  const listener = createServer().listen({ host: '127.0.0.1', port: 0, signal });
  await once(listener, 'listening');
  const { port } = z.object({ port: z.number() }).parse(listener.address());
  const url = `http://127.0.0.1:${port}/`;
  const webhook = new Webhook(
    (await organiser.createWebhook({ url, events: ['game.finished'], tag: TAG })).secret,
  );

  // A message may come twice, or before anybody waits for it.
  const hashes = new Map<string, string>();
  const arrivals = new EventEmitter();
  listener.on('request', async (request, response) => {
    try {
      const headers = z.record(z.string(), z.string()).parse(request.headers);
      const { data } = finishedSchema.parse(webhook.verify(await text(request), headers));
      hashes.set(data.gameId, data.recordHash);
      arrivals.emit(data.gameId, data.recordHash);
      response.writeHead(204).end();
    } catch {
      response.writeHead(400).end();
    }
  });
  return async (id) => hashes.get(id) ?? String((await once(arrivals, id))[0]);
}

async function startRound(organiser: Client, round: number): Promise<string[]> {
  // So that nobody waits ten minutes for the silent bot, its games have a bank of a second and its opponent gets more.
  const isShort = (pair: Pair): boolean => round >= TROUBLED_ROUND && pair.includes(SILENT);
  const requests = pairings(round - 1).map((pair) => ({
    scenario: SCENARIO,
    options: { turns: 1 },
    seats: [
      { seat: 'agents', account: pair[0] },
      { seat: 'corpguard', account: pair[1] },
    ],
    tags: [TAG],
    clock: { initialMs: isShort(pair) ? 1000 : BANK_MS, incrementMs: 100 },
    startPaused: isShort(pair),
  }));
  const { items } = await organiser.createGames(requests, { idempotencyKey: `${TAG}-${round}` });
  for (const { game } of items.filter(({ game }) => game.paused)) {
    for (const { seat, account } of game.seats)
      if (account !== SILENT) await organiser.addTime(game.id, { seat, ms: BANK_MS });
    await organiser.resume(game.id);
  }
  return items.map(({ game }) => game.id);
}

function accountsOf({ seats, result }: Game, won: boolean): (string | null)[] {
  return seats.filter(({ seat }) => result?.winners.includes(seat) === won).map(({ account }) => account);
}

/** Checks the server's word against the records, and prints the table. */
async function audit(organiser: Client, hashOf: (id: string) => Promise<string>): Promise<void> {
  const { items: games } = await organiser.games({ tag: TAG, status: 'FINISHED' });
  assert.equal(games.length, (PLAYERS.length * (PLAYERS.length - 1)) / 2);
  for (const game of games) {
    const record = await organiser.exportGame(game.id);
    const { valid, complete, recordHash } = await organiser.verifyGame(record);
    assert.deepEqual(
      [valid, complete, recordHash, record.result],
      [true, true, await hashOf(game.id), game.result],
    );
  }
  console.log(`${games.length} records verify, each with the hash that its webhook announced.`);

  const flagged = games
    .filter(({ result }) => result?.reason === 'TIMEOUT')
    .flatMap((game) => accountsOf(game, false));
  assert.deepEqual(flagged, Array(PLAYERS.length - TROUBLED_ROUND).fill(SILENT));
  console.log(`Lost on time: ${flagged.join(', ')}.`);

  const { items: standings } = await organiser.standings({ tag: TAG });
  const count = (player: string, won: boolean): number =>
    games.filter((game) => accountsOf(game, won).includes(player)).length;
  for (const player of PLAYERS) {
    const [wins, losses] = [count(player, true), count(player, false)];
    const expected = { player, games: PLAYERS.length - 1, wins, draws: 0, losses, points: wins };
    assert.deepEqual(
      standings.find((row) => row.player === player),
      expected,
    );
  }
  console.table(standings);
}

async function runEvent(server: LocalServer, over: AbortSignal): Promise<void> {
  await server.start();
  const anybody = new Client({ url: server.url, retryForMs: BANK_MS });
  const signUp = async (account: string): Promise<Client> =>
    anybody.withToken(await server.createKey(account));
  const [organiser, entrants] = await Promise.all([signUp('organiser'), Promise.all(PLAYERS.map(signUp))]);
  const hashOf = await listenForResults(organiser, over);

  const moves = new EventEmitter();
  const silence = new AbortController();
  over.addEventListener('abort', () => silence.abort());
  const bots = entrants.map((entrant, index) => {
    const bot = botThatBlunders(index / 16);
    const announced: Bot = (game, options) => {
      moves.emit('move', game);
      return bot(game, options);
    };
    return entrant.playMyTurns(announced, {
      tag: TAG,
      signal: PLAYERS[index] === SILENT ? silence.signal : over,
    });
  });

  const crash = async (): Promise<void> => {
    for (let seen = 0; seen < 12; seen++) await once(moves, 'move');
    await server.kill();
    console.log('The server is killed in mid-game.');
    await server.start();
    console.log('It is back.');
  };
  const rounds = async (): Promise<void> => {
    for (let round = 1; round < PLAYERS.length; round++) {
      if (round === TROUBLED_ROUND) silence.abort();
      const played = startRound(organiser, round).then((ids) => Promise.all(ids.map(hashOf)));
      await Promise.all([played, round === TROUBLED_ROUND && crash()]);
      console.log(`Round ${round} is over.`);
    }
  };
  // The bots end before the rounds do only by failing.
  await Promise.race([rounds(), Promise.all(bots)]);
  await audit(organiser, hashOf);
}

const server = new LocalServer();
const over = new AbortController();
runEvent(server, over.signal)
  .catch((error: unknown) => {
    console.error(error);
    process.exitCode = 1;
  })
  .finally(async () => {
    over.abort();
    await server.remove();
    // After a failure, a call may still be retrying.
    if (process.exitCode) process.exit();
  });
