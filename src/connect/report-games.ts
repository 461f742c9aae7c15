import { z } from 'zod';
import type { Client } from '../client';

const dataSchema = z.object({
  ruleset: z.string(),
  seats: z.array(z.object({ seat: z.string(), account: z.string().nullable() })),
  result: z.object({ outcome: z.string(), reason: z.string(), winners: z.array(z.string()) }).nullish(),
});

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
    const won = own.some((seat) => result?.winners.includes(seat));
    const ending = won
      ? 'won'
      : result?.outcome === 'DRAW'
        ? 'drawn'
        : result?.outcome === 'ABORT'
          ? 'called off'
          : 'lost';
    const news = result ? `${ending} (${result.reason})` : `${ruleset}, as ${own.join(' and ')}`;
    log(`Game ${gameId ?? ''}: ${news}.`);
  }
}
