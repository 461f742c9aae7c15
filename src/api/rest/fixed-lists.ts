import { LRUCache } from 'lru-cache';
import { isList, isRecord } from '../../kernel/problems';
import { isShownGame } from '../../service/games/read';
import { ReadyJson } from '../../service/json/json-text';

// Up to half of a state is lists that never change, such as terrain and the stats of weapons. Each is written as JSON only once.

const MOST_BYTES = 32 * 2 ** 20;
/** For a list's text, and for its items, which nothing else may be keeping. */
const BYTES_A_CHARACTER = 4;
/** A shorter list, or one of strings, is written more quickly than it is spliced in. */
const FEWEST_ITEMS = 8;

type Lists = Map<string, { readonly items: readonly unknown[]; readonly ready: ReadyJson }>;

/** For each game in play, by field: the long lists that have had the same items in every answer. */
const fixedLists = new LRUCache<string, { readonly ofState: Lists; readonly ofBoard: Lists }>({
  maxSize: MOST_BYTES,
  sizeCalculation: ({ ofState, ofBoard }) =>
    [...ofState.values(), ...ofBoard.values()].reduce(
      (sum, { ready }) => sum + BYTES_A_CHARACTER * ready.json.length,
      1024,
    ),
});

function longListsOf(part: object): Lists {
  const lists: Lists = new Map();
  // The figures are made anew for every answer.
  for (const [field, items] of Object.entries(part))
    if (field !== 'figures' && isList(items) && items.length >= FEWEST_ITEMS && isRecord(items[0]))
      lists.set(field, { items, ready: new ReadyJson(JSON.stringify(items)) });
  return lists;
}

/** No item of a state is ever changed, so the same items give the same text. A list that has others is forgotten. */
function withReady(part: object, lists: Lists): Record<string, unknown> {
  const copy: Record<string, unknown> = { ...part };
  for (const [field, { items, ready }] of lists) {
    const now = copy[field];
    if (isList(now) && now.length === items.length && now.every((item, at) => item === items[at]))
      copy[field] = ready;
    else lists.delete(field);
  }
  return copy;
}

/** The same answer, with its game's fixed lists ready. */
export function withFixedListsReady(answer: unknown): unknown {
  if (!isRecord(answer) || !isShownGame(answer.game) || !isRecord(answer.game.state)) return answer;
  const { game } = answer;
  const { board } = game.state;
  // Nothing has checked a plug-in's view, and its move is committed by now.
  if (!isRecord(board)) return answer;
  let lists = fixedLists.get(game.id);
  if (!lists)
    fixedLists.set(game.id, (lists = { ofState: longListsOf(game.state), ofBoard: longListsOf(board) }));
  if (lists.ofState.size + lists.ofBoard.size === 0) return answer;
  const state = withReady(game.state, lists.ofState);
  state.board = withReady(board, lists.ofBoard);
  return { ...answer, game: { ...game, state } };
}
