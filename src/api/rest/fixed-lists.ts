import { LRUCache } from 'lru-cache';
import { isList, isRecord } from '../../kernel/problems';
import { isShownGame, OPENED } from '../../service/games/read';
import { ReadyJson } from '../../service/json/json-text';

// Up to half of a state is tables that never change, such as the stats of weapons. Each is written as JSON only once.

/** Of the games' scenarios, which their tables are part of. */
const MOST_BYTES = 32 * 2 ** 20;
/** A shorter list is written more quickly than it is spliced in. */
const FEWEST_ITEMS = 8;

interface Remembered {
  readonly items: readonly unknown[];
  json?: ReadyJson;
}

/** For each game in play, by field: the long lists of its state that have had the same items in every answer. */
const fixedLists = new LRUCache<string, Map<string, Remembered>>({ maxSize: MOST_BYTES });

function longListsOf(state: object): Map<string, Remembered> {
  const lists = new Map<string, Remembered>();
  for (const [field, items] of Object.entries(state))
    if (field !== 'figures' && isList(items) && items.length >= FEWEST_ITEMS) lists.set(field, { items });
  return lists;
}

/** The same answer, with its game's fixed lists ready. No item of a state is ever changed, so the same items give the same text. */
export function withFixedListsReady(answer: unknown): unknown {
  if (!isRecord(answer) || !isShownGame(answer.game) || !isRecord(answer.game.state)) return answer;
  const { game } = answer;
  const lists = fixedLists.get(game.id);
  if (!lists) fixedLists.set(game.id, longListsOf(game.state), { size: game[OPENED].game.bytes });
  if (!lists?.size) return answer;
  const state: Record<string, unknown> = { ...game.state };
  for (const [field, list] of lists) {
    const items = state[field];
    if (
      isList(items) &&
      items.length === list.items.length &&
      items.every((item, at) => item === list.items[at])
    )
      state[field] = list.json ??= new ReadyJson(JSON.stringify(items));
    else lists.delete(field);
  }
  return { ...answer, game: { ...game, state } };
}
