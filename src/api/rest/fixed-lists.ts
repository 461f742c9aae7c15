import { LRUCache } from 'lru-cache';
import { isList, isRecord } from '../../kernel/problems';
import { isShownGame } from '../../service/games/read';
import { ReadyJson } from '../../service/json/json-text';

// Up to half of a state is tables that never change, such as the stats of weapons. Each is written as JSON only once.

const MOST_BYTES = 32 * 2 ** 20;
/** For a list's text, and for its items, which nothing else may be keeping. */
const BYTES_A_CHARACTER = 4;
/** A shorter list is written more quickly than it is spliced in. */
const FEWEST_ITEMS = 8;

type Lists = Map<string, { readonly items: readonly unknown[]; readonly ready: ReadyJson }>;

/** For each game in play, by field: the long lists of its state that have had the same items in every answer. */
const fixedLists = new LRUCache<string, Lists>({
  maxSize: MOST_BYTES,
  sizeCalculation: (lists) =>
    [...lists.values()].reduce((sum, { ready }) => sum + BYTES_A_CHARACTER * ready.json.length, 1024),
});

function remember(gameId: string, state: object): Lists {
  const lists: Lists = new Map();
  // The figures are made anew for every answer.
  for (const [field, items] of Object.entries(state))
    if (field !== 'figures' && isList(items) && items.length >= FEWEST_ITEMS)
      lists.set(field, { items, ready: new ReadyJson(JSON.stringify(items)) });
  fixedLists.set(gameId, lists);
  return lists;
}

/** The same answer, with its game's fixed lists ready. No item of a state is ever changed, so the same items give the same text. */
export function withFixedListsReady(answer: unknown): unknown {
  if (!isRecord(answer) || !isShownGame(answer.game) || !isRecord(answer.game.state)) return answer;
  const { game } = answer;
  const lists = fixedLists.get(game.id) ?? remember(game.id, game.state);
  if (lists.size === 0) return answer;
  const state: Record<string, unknown> = { ...game.state };
  for (const [field, { items, ready }] of lists) {
    const now = state[field];
    if (isList(now) && now.length === items.length && now.every((item, at) => item === items[at]))
      state[field] = ready;
    else lists.delete(field);
  }
  return { ...answer, game: { ...game, state } };
}
