import { Kind, type FieldNode, type GraphQLResolveInfo, type SelectionSetNode } from 'graphql';
import { SLICE_POINTS, type Budget, type Pace } from '../../service/budget';
import { isShownGame, OPENED } from '../../service/games/read';
import { isHeavy } from '../../service/workers/cost';
import { isList, isRecord } from '../../kernel/problems';
import type { Extras } from '../../match/publish';
import { OPERATIONS } from '../operations';

// A resolver's value is paid for before GraphQL writes it out, and a large one is handed over a slice at a time.

/** For each of a game's fields that has to be worked out, beside what its weight adds. */
const GAME_FIELD_POINTS = 50;
const GAME_FIELDS = new Set(OPERATIONS.filter(({ ofGame }) => ofGame).map(({ name }) => name));
/** The items of a longer list cost more, since each waits for its slice. */
const LONG_LIST = 1000;
const LONG_LIST_POINTS = 10;
const CHARACTERS_A_POINT = 32;

/** What is selected of a value, whatever its type. Null is a scalar, which goes out whole. */
type Selection = {
  /** For each field, what each of its aliases selects. */
  readonly fields: ReadonlyMap<string, readonly Selection[]>;
  readonly typeNames: number;
  readonly gameFields: number;
  /** Whether, all the way down, it takes no field twice. */
  readonly plain: boolean;
  /** What it needs worked out of any game or legal actions within it. */
  readonly extras: Extras;
} | null;

function selectionOf(nodes: readonly FieldNode[], fragments: GraphQLResolveInfo['fragments']): Selection {
  if (!nodes.some(({ selectionSet }) => selectionSet)) return null;
  const byKey = new Map<string, { name: string; same: FieldNode[] }>();
  const collect = (set: SelectionSetNode | undefined): void => {
    for (const node of set?.selections ?? []) {
      if (node.kind === Kind.INLINE_FRAGMENT) collect(node.selectionSet);
      else if (node.kind === Kind.FRAGMENT_SPREAD) collect(fragments[node.name.value]?.selectionSet);
      else {
        const key = `${(node.alias ?? node.name).value}:${node.name.value}`;
        const field = byKey.get(key) ?? { name: node.name.value, same: [] };
        field.same.push(node);
        byKey.set(key, field);
      }
    }
  };
  for (const { selectionSet } of nodes) collect(selectionSet);
  const fields = new Map<string, Selection[]>();
  for (const { name, same } of byKey.values())
    fields.set(name, [...(fields.get(name) ?? []), selectionOf(same, fragments)]);
  const gameFields = [...byKey.values()].filter(({ name }) => GAME_FIELDS.has(name)).length;
  const plain = [...fields.values()].every((aliases) => aliases.length === 1 && aliases[0]?.plain !== false);
  const within = [...fields.values()].flat().flatMap((inner) => inner?.extras ?? []);
  const extras = {
    odds: fields.has('odds') || within.some(({ odds }) => odds),
    hints: fields.has('hint') || within.some(({ hints }) => hints),
    typedActions: fields.has('typedAction') || within.some(({ typedActions }) => typedActions),
    unread:
      !['options', 'forms', 'exhaustive'].some((name) => fields.has(name)) &&
      within.every(({ unread }) => unread),
    withGames: fields.has('game') || within.some(({ withGames }) => withGames),
    omitResponses: !fields.has('byResponse') && within.every(({ omitResponses }) => omitResponses),
    omitState: !fields.has('state') && within.every(({ omitState }) => omitState),
  };
  return { fields, typeNames: fields.get('__typename')?.length ?? 0, gameFields, plain, extras };
}

const selections = new WeakMap<FieldNode, Selection>();

function selectionAt({ fieldNodes, fragments }: GraphQLResolveInfo): Selection {
  const only = fieldNodes.length === 1 ? fieldNodes[0] : undefined;
  const remembered = only && selections.get(only);
  if (remembered !== undefined) return remembered;
  const selection = selectionOf(fieldNodes, fragments);
  if (only) selections.set(only, selection);
  return selection;
}

export function extrasAt(info: GraphQLResolveInfo): Extras {
  return selectionAt(info)?.extras ?? {};
}

/** It stops counting once it is past `most`. */
function pointsOf(value: unknown, selection: Selection, most: number): number {
  if (typeof value === 'string') return 1 + Math.floor(value.length / CHARACTERS_A_POINT);
  if (typeof value !== 'object') return 1;
  let points = 1;
  if (isList(value)) {
    if (selection && value.length > LONG_LIST) points += LONG_LIST_POINTS * value.length;
    for (const item of value) {
      points += pointsOf(item, selection, most - points);
      if (points > most) break;
    }
  } else if (selection && isRecord(value)) {
    points += selection.typeNames;
    if (selection.gameFields > 0 && OPENED in value) points += GAME_FIELD_POINTS * selection.gameFields;
    for (const name in value) {
      const aliases = selection.fields.get(name);
      if (aliases) for (const inner of aliases) points += pointsOf(value[name], inner, most - points);
      if (points > most) break;
    }
  } else if (isRecord(value) && !ArrayBuffer.isView(value)) {
    for (const name in value) if ((points += pointsOf(value[name], null, most - points)) > most) break;
  }
  return points;
}

/** The same value, with promises for the items of its large lists. `wanted` has a selection for each of its aliases. */
function sliced(value: unknown, wanted: readonly Selection[], pace: Pace): unknown {
  if (wanted.includes(null)) return value;
  const points = (part: unknown): number =>
    wanted.reduce((sum, each) => sum + pointsOf(part, each, SLICE_POINTS), 0);
  if (points(value) <= SLICE_POINTS) return value;
  if (isList(value)) return value.map((item) => paced(item, points(item), wanted, pace));
  if (!isRecord(value)) return value;
  const copy = { ...value };
  for (const name in value) {
    const inner = wanted.flatMap((each) => each?.fields.get(name) ?? []);
    copy[name] = sliced(value[name], inner, pace);
  }
  return copy;
}

/** The value, or a promise of it if it must wait for a later slice. */
function paced(value: unknown, points: number, wanted: readonly Selection[], pace: Pace): unknown {
  const handOver = (): unknown => (points > SLICE_POINTS ? sliced(value, wanted, pace) : value);
  return pace.admit(points)?.then(handOver) ?? handOver();
}

/** Taken once, it is no larger than REST's answer, and mutations run one at a time. Counting it would slow every move. */
function isAnswerToLightMove(value: unknown, { parentType }: GraphQLResolveInfo): boolean {
  // Once it is compiled, its `operation` says that it is a query.
  if (parentType.name !== 'Mutation' || !isRecord(value)) return false;
  return isShownGame(value.game) && !isHeavy(value.game[OPENED].match);
}

/** Pays for a resolver's value, and gives what to hand to GraphQL in its place. */
export function metered(value: unknown, budget: Budget, info: GraphQLResolveInfo): unknown {
  const selection = selectionAt(info);
  if (selection?.plain && isAnswerToLightMove(value, info)) return value;
  const points = pointsOf(value, selection, budget.left);
  budget.spend(points);
  return paced(value, points, [selection], budget.pace);
}
