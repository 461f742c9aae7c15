import type { Entrant } from '../arena/entrant';
import { Foul, illegal, requireAction } from '../arena/player';
import { ApiError, type Client, type Selection, type Turn } from '../client';
import { isOvertaken } from '../client/errors';
import { sleep } from '../client/timing';

const WAIT_SECONDS = 30;
/** After the server has failed on a game, the others go first for this long. */
const REST_MS = 5000;
const MOST_LISTED = 50;

interface Settings extends Selection {
  readonly signal: AbortSignal;
  readonly log: (line: string) => void;
}

/** One decision at a time. The server lists the soonest deadline first, and is asked again after every move. */
export async function playTurns(client: Client, entrant: Entrant, settings: Settings): Promise<void> {
  const { owner, tag, signal, log } = settings;
  const resting = new Set<string>();
  const rest = (id: string): void => {
    resting.add(id);
    setTimeout(() => resting.delete(id), REST_MS).unref();
  };
  while (!signal.aborted) {
    let turn: Turn | undefined;
    try {
      const limit = Math.min(MOST_LISTED, resting.size + 1);
      const { items } = await client.myTurns({ owner, tag, signal, limit, odds: true, wait: WAIT_SECONDS });
      turn = items.find(({ game }) => !resting.has(game.id));
      if (turn) await playTurn(client, entrant, turn, settings);
      else if (items.length > 0) await sleep(REST_MS / 20, signal);
    } catch (error) {
      if (isOvertaken(error)) continue;
      if (!(error instanceof ApiError) || error.status < 500) throw error;
      const id = turn?.game.id;
      log(`The server failed${id ? ` on game ${id}` : ''}: ${error.detail}`);
      if (!id) await sleep(REST_MS, signal);
      else rest(id);
    }
  }
}

async function playTurn(
  client: Client,
  { name, player }: Entrant,
  { game, legalActions }: Turn,
  { signal, log }: Settings,
): Promise<void> {
  const { seat, version } = legalActions;
  if (seat === null) return;
  // A bot that no longer starts would otherwise resign every game that it has.
  await player.prepare().catch((error: unknown) => {
    throw error instanceof Foul ? new Error(`Cannot start ${name} again. ${error.message}`) : error;
  });
  try {
    const seed = crypto.randomUUID();
    const action = requireAction(await player.decide({ seat, seed, game, legalActions: () => legalActions }));
    await client
      .submitAction(
        game.id,
        { action, seat, expectedVersion: version },
        { signal, omit: ['state', 'legalActions'] },
      )
      .catch((error: unknown) => {
        const isRefused = error instanceof ApiError && [400, 413, 422].includes(error.status);
        throw isRefused ? illegal(action, error.detail, error.rule) : error;
      });
  } catch (error) {
    // Being stopped in mid-thought is no foul.
    if (!(error instanceof Foul) || signal.aborted) throw error;
    log(`Game ${game.id}: ${name} forfeits (${error.offence}). ${error.message}`);
    await client.resign(game.id, { seat, signal });
  }
}
