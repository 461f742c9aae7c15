import type { Client, LogEntry } from '../api';
import { readPicture } from '../picture/read-picture';
import { isYourMove } from '../words';
import type { Frame } from './context';

export interface Present extends Frame {
  readonly entries: readonly LogEntry[];
}

interface At {
  readonly version: number;
  readonly signal: AbortSignal;
}

export async function loadFrame(client: Client, gameId: string, at: At): Promise<Frame> {
  const [game, svg] = await Promise.all([client.game(gameId, at), client.boardSvg(gameId, at)]);
  return { game, picture: readPicture(svg), legal: null };
}

async function readOn(
  client: Client,
  gameId: string,
  at: At,
  known: readonly LogEntry[],
): Promise<readonly LogEntry[]> {
  let entries = known;
  while (entries.length <= at.version)
    entries = [...entries, ...(await client.log(gameId, { ...at, after: entries.length - 1 })).items];
  return entries;
}

/** The latest version, with the reader's options and the log up to it. */
export async function loadPresent(
  client: Client,
  gameId: string,
  at: At,
  before: Present | null,
): Promise<Present> {
  const [frame, entries] = await Promise.all([
    loadFrame(client, gameId, at),
    readOn(client, gameId, at, before?.entries ?? []),
  ]);
  const { game } = frame;
  // Whatever was hidden is revealed at the end, in the earlier entries too.
  if (game.result && before && !before.game.result)
    return { ...frame, entries: await readOn(client, gameId, at, []) };
  const legal = isYourMove(game)
    ? await client.legalActions(gameId, { ...at, odds: true, hints: true })
    : null;
  return { ...frame, legal, entries };
}
