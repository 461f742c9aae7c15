import { z } from 'zod';
import type { Client } from '../client';

const resultSchema = z.object({ outcome: z.string(), reason: z.string(), winners: z.array(z.string()) });
const dataSchema = z.object({
  ruleset: z.string(),
  seats: z.array(z.object({ seat: z.string(), account: z.string().nullable() })),
  result: resultSchema.nullish(),
});

/** A seat that is out has lost, even in a drawn game. */
async function endingOf(
  { outcome, winners }: z.infer<typeof resultSchema>,
  own: readonly string[],
  outSeats: () => Promise<readonly string[]>,
): Promise<string> {
  if (own.some((seat) => winners.includes(seat))) return 'won';
  if (outcome === 'ABORT') return 'called off';
  if (outcome !== 'DRAW') return 'lost';
  const out = await outSeats();
  return own.every((seat) => out.includes(seat)) ? 'lost' : 'drawn';
}

/** A line for each game of the account that starts or ends. */
export async function reportGames(
  client: Client,
  name: string,
  { log, signal }: { readonly log: (line: string) => void; readonly signal: AbortSignal },
): Promise<void> {
  const { cursor } = await client.myCursor({ signal });
  for await (const { type, gameId, data } of client.myEvents({ after: cursor, signal })) {
    if (type !== 'game.started' && type !== 'game.finished') continue;
    const { ruleset, seats, result } = dataSchema.parse(data);
    const own = seats.filter(({ account }) => account === name).map(({ seat }) => seat);
    if (own.length === 0) continue;
    const outSeats = async (): Promise<readonly string[]> =>
      (await client.game(gameId ?? '', { signal })).state.out ?? [];
    const news = result
      ? `${await endingOf(result, own, outSeats)} (${result.reason})`
      : `${ruleset}, as ${own.join(' and ')}`;
    log(`Game ${gameId ?? ''}: ${news}.`);
  }
}
