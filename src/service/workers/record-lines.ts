import type { Registry } from '../../kernel/registry';
import { withDecisions } from '../../match/decisions';
import type { Entry } from '../../match/entry';
import { Failure } from '../../match/failure';
import { fold, openMatch } from '../../match/match';
import type { Reader } from '../../match/publish';
import { exportRecord } from '../../match/record';
import { weightOf } from './cost';

/** Bounds on one game's decisions: their text, and their count times the square of the game's weight. */
const MOST = { characters: 64 * 2 ** 20, work: 5e12 } as const;

export interface StoredRecord {
  readonly gameId: string;
  /** Set if the line is to say where it lies in the list. */
  readonly cursor: string | undefined;
  readonly seed: string | null;
  readonly reader: Reader;
  readonly first: Entry;
  /** The entries after the first, as JSON. */
  readonly entries: string;
}

const entriesOf: (text: string) => Entry[] = JSON.parse;

function tooLong(gameId: string): Failure {
  return new Failure('TOO_LARGE', `The game ${gameId} is too large to give with its decisions.`);
}

function recordLine(registry: Registry, stored: StoredRecord, decisions: boolean): string {
  const { gameId, cursor, seed, reader, first } = stored;
  const entries = [first, ...entriesOf(stored.entries)];
  const blank = openMatch(registry, first);
  const match = fold(blank, entries);
  const record = { ...(cursor && { gameId, cursor }), ...exportRecord(match, entries, seed, reader) };
  if (!decisions || !record.result) return JSON.stringify(record);
  if (entries.length * weightOf(match) ** 2 > MOST.work) throw tooLong(gameId);
  const { log, ...frame } = record;
  const texts: string[] = [];
  let characters = 0;
  for (const entry of withDecisions(blank, log)) {
    const text = JSON.stringify(entry);
    if ((characters += text.length) > MOST.characters) throw tooLong(gameId);
    texts.push(text);
  }
  return `${JSON.stringify(frame).slice(0, -1)},"log":[${texts.join(',')}]}`;
}

/** A line of JSON for each game: its record or, so that it fails alone, a problem document. */
export function recordLines(
  registry: Registry,
  { games, decisions }: { games: readonly StoredRecord[]; decisions: boolean },
): Uint8Array {
  const lines = games.map((stored) => {
    const { gameId, cursor } = stored;
    try {
      return `${recordLine(registry, stored, decisions)}\n`;
    } catch (error) {
      const why = `The stored game ${gameId} cannot be opened. ${error instanceof Error ? error.message : ''}`;
      const { body } = error instanceof Failure ? error : new Failure('INTERNAL', why);
      return `${JSON.stringify({ gameId, cursor, ...body })}\n`;
    }
  });
  return new TextEncoder().encode(lines.join(''));
}
