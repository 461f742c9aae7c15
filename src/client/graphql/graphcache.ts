import { ENTITIES, GAME_HOLDERS } from './schema-facts';

// Graphcache keys an object by its own fields alone, and so cannot tell a past game from the live one. Instead, each
// version is an entity of its own, and a field that means the live game is sent on to the latest of them.

type Fields = Readonly<Record<string, unknown>>;
type Arguments = Readonly<Record<string, string | number | boolean | object | null>>;
type KeyOf = (data: Fields) => string | null;

interface Cache {
  resolve(entity: string, field: string, args?: Arguments): unknown;
  link(entity: string, field: string, link: string): void;
}

interface Place {
  readonly parentKey: string;
  readonly fieldName: string;
}

const VERSION_KEY = /^Game:(.+)@(\d+)$/;

const keyOfGame: KeyOf = ({ id, version }) =>
  typeof id === 'string' && typeof version === 'number' ? `${id}@${version}` : null;
const keyOfEntity: KeyOf = ({ id }) => (typeof id === 'string' ? id : null);

/** The key of that game's latest version in the cache. */
function latestOf(cache: Cache, key: string): string {
  const [, id, version] = VERSION_KEY.exec(key) ?? [];
  const latest = id && cache.resolve('Query', `latest-${id}`);
  return typeof latest === 'string' && Number(VERSION_KEY.exec(latest)?.[2]) > Number(version) ? latest : key;
}

function noteVersion(game: Fields, _args: unknown, cache: Cache): void {
  const key = keyOfGame(game);
  if (key !== null) cache.link('Query', `latest-${String(game.id)}`, latestOf(cache, `Game:${key}`));
}

/** Undefined is a miss. */
function liveGames(
  _parent: unknown,
  args: Arguments,
  cache: Cache,
  { parentKey, fieldName }: Place,
): string | string[] | null | undefined {
  const held = cache.resolve(parentKey, fieldName, Object.keys(args).length > 0 ? args : undefined);
  const follow = (key: string): string => (typeof args.version === 'number' ? key : latestOf(cache, key));
  if (typeof held === 'string') return follow(held);
  if (Array.isArray(held)) return held.map(String).map(follow);
  return held === null ? null : undefined;
}

const keys: Record<string, KeyOf> = {
  ...Object.fromEntries(Object.keys(ENTITIES).map((type) => [type, keyOfEntity])),
  Game: keyOfGame,
};

/** For `cacheExchange(graphcacheConfig)`. */
export const graphcacheConfig = {
  // Any other type, a plug-in's too, is part of its parent: a figure's id is unique only within its game.
  keys: new Proxy(keys, { get: (own, type: string): KeyOf => own[type] ?? (() => null) }),
  updates: { Game: { version: noteVersion } },
  resolvers: Object.fromEntries(
    Object.entries(GAME_HOLDERS).map(([type, fields]) => [
      type,
      Object.fromEntries(fields.map((field) => [field, liveGames])),
    ]),
  ),
};
