import { merge } from './merge';
import { ENTITIES, INTERFACES } from './schema-facts';

// The few of Apollo's types that are used, written out so that this compiles without Apollo.

type Fields = Readonly<Record<string, unknown>>;

interface KeyContext {
  readonly selectionSet?: object;
  readField(name: string, from: { __ref: string }): unknown;
}

interface FieldContext {
  readonly field?: { readonly selectionSet?: object } | null;
}

/** The arguments of each `game` field. Apollo asks for the field's key, and then for that of the game within it. */
const askedFor = new WeakMap<object, Fields>();

function liveKeyOf(id: string): string {
  return `Game:${id.toLowerCase()}`;
}

/** The live game has its id for a key. A version that was asked for by number, or that comes late, is kept beside it. */
function keyOfGame(game: Fields, context: KeyContext): string | false {
  const asked = context.selectionSet && askedFor.get(context.selectionSet);
  const id = game.id ?? asked?.id;
  if (typeof id !== 'string') return false;
  const live = liveKeyOf(id);
  if (typeof asked?.version === 'number') return `${live}@${asked.version}`;
  const isLate = Number(game.version) < Number(context.readField('version', { __ref: live }));
  return isLate ? `${live}@${Number(game.version)}` : live;
}

const gameField = {
  keyArgs(args: Fields | null, { field }: FieldContext): string[] {
    if (args && field?.selectionSet) askedFor.set(field.selectionSet, args);
    return ['id', 'version'];
  },
  read(held: unknown, { args }: { args: Fields | null }): unknown {
    return typeof args?.id === 'string' && typeof args.version !== 'number'
      ? { __ref: liveKeyOf(args.id) }
      : held;
  },
};

function merging(type: string): Record<string, { merge: typeof merge }> {
  return Object.fromEntries((ENTITIES[type] ?? []).map((field) => [field, { merge }]));
}

/** For `new InMemoryCache(apolloCacheConfig)`. */
export const apolloCacheConfig = {
  // A figure's id, or a weapon's, is unique only within its game.
  dataIdFromObject: ({ __typename: type, id }: Fields): string | false =>
    typeof type === 'string' && type in ENTITIES && typeof id === 'string' && `${type}:${id}`,
  // No type has two interfaces, so in a valid document a fragment on one always applies. That holds for plug-ins too.
  possibleTypes: Object.fromEntries(INTERFACES.map((name) => [name, ['.+']])),
  typePolicies: {
    ...Object.fromEntries(Object.keys(ENTITIES).map((type) => [type, { fields: merging(type) }])),
    Game: { keyFields: keyOfGame, fields: merging('Game') },
    Query: { fields: { ...merging('Query'), game: gameField } },
  },
};
