import {
  getNamedType,
  GraphQLError,
  Kind,
  Lexer,
  parse,
  Source,
  TokenKind,
  typeFromAST,
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type OperationTypeNode,
  type ParseOptions,
  type SelectionSetNode,
  type ValueNode,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { onceEach } from '../../kernel/once-each';
import { excerpt } from '../../kernel/problems';
import { Failure } from '../../match/failure';
import { requireAffordableVariables, type Variable } from './variables';

// What a document may be, over HTTP and over the WebSocket alike. What it may do as it runs is its `Budget`.

export const GRAPHQL_LIMITS = {
  tokens: 15_000,
  lines: 10_000,
  depth: 12,
  aliases: 128,
  /** Of one field or operation. */
  arguments: 500,
  cost: 100_000,
} as const;

export const PARSE_OPTIONS: ParseOptions = { maxLexicalTokens: GRAPHQL_LIMITS.tokens };

/** Each unknown name is compared with every name in the schema, for a suggestion. */
export const VALIDATION_OPTIONS = { maxErrors: 10 } as const;

/** Introspection runs outside the budget, so its lists are paid for here. The standard query takes about half. */
const COSTS = { selection: 5, schema: 25_000, listInList: 5000, introspected: 20 } as const;
const SCHEMA_LISTS = new Set(['types', 'fields', 'inputFields', 'interfaces', 'possibleTypes']);
/** Of fields and fragments together. Only introspection's chains of `ofType` come near it. */
const MOST_NESTING = 48;

function refuse(cause: string): never {
  throw new Failure('BAD_REQUEST', `The document ${cause}.`);
}

/** A place in the answer. Validation compares every pair of the selections that meet in one. */
class Place {
  selections = 0;
  private readonly within = new Map<string, Place>();

  at(key: string): Place {
    const place = this.within.get(key) ?? new Place();
    this.within.set(key, place);
    return place;
  }
}

interface Position {
  readonly place: Place;
  readonly nesting: number;
  /** Of fields alone. */
  readonly depth: number;
  /** The fragments that lead here from the field above. Each is validated again by itself. */
  readonly layers: number;
  /** How many of the schema's lists this is within. Null outside introspection. */
  readonly lists: number | null;
}

/** For each operation of a document. */
type Declared = readonly {
  readonly name?: string;
  readonly type: OperationTypeNode;
  readonly variables: readonly Variable[];
}[];

/** Walks a document with its fragments written out, and stops as soon as it costs too much. */
class Costing {
  private cost = 0;
  private aliases = 0;
  private readonly fragments = new Map<string, FragmentDefinitionNode>();
  private readonly open = new Set<string>();
  private readonly used = new Set<FragmentDefinitionNode>();
  /** Of each variable, in the operation that is being walked. */
  private readonly uses = new Map<string, number>();

  constructor(private readonly schema: GraphQLSchema) {}

  check({ definitions }: DocumentNode): Declared {
    const fragments = definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION);
    const top = (): Position => ({ place: new Place(), nesting: 0, depth: 0, layers: 0, lists: null });
    for (const fragment of fragments) this.fragments.set(fragment.name.value, fragment);
    const operations = definitions.filter((each) => each.kind === Kind.OPERATION_DEFINITION);
    const declared = operations.map((operation) => {
      requireFew(operation.variableDefinitions);
      this.uses.clear();
      this.aliases = 0;
      this.walk(operation.selectionSet, top());
      return {
        name: operation.name?.value,
        type: operation.operation,
        variables: this.variablesOf(operation),
      };
    });
    for (const fragment of fragments) if (!this.used.has(fragment)) this.walk(fragment.selectionSet, top());
    return declared;
  }

  private variablesOf({ variableDefinitions = [] }: OperationDefinitionNode): Variable[] {
    return variableDefinitions.map(({ variable: { name }, type }) => ({
      name: name.value,
      type: getNamedType(typeFromAST(this.schema, type)),
      uses: this.uses.get(name.value) ?? 0,
    }));
  }

  private countUses(value: ValueNode): void {
    if (value.kind === Kind.VARIABLE)
      this.uses.set(value.name.value, 1 + (this.uses.get(value.name.value) ?? 0));
    else if (value.kind === Kind.LIST) for (const item of value.values) this.countUses(item);
    else if (value.kind === Kind.OBJECT) for (const field of value.fields) this.countUses(field.value);
  }

  private add(cost: number): void {
    this.cost += cost;
    if (this.cost > GRAPHQL_LIMITS.cost)
      refuse(`has a cost above ${GRAPHQL_LIMITS.cost}: it selects too much, or one field too often`);
  }

  private walk({ selections }: SelectionSetNode, position: Position): void {
    if (position.nesting > MOST_NESTING) refuse('is past the limit of depth');
    const inFragment = { ...position, nesting: position.nesting + 1, layers: position.layers + 1 };
    for (const selection of selections) {
      this.add(COSTS.selection);
      if (selection.kind === Kind.FIELD) this.field(selection, position);
      else if (selection.kind === Kind.INLINE_FRAGMENT) this.walk(selection.selectionSet, inFragment);
      else this.spread(selection.name.value, inFragment);
    }
  }

  private spread(name: string, position: Position): void {
    if (this.open.has(name)) refuse(`has a fragment, ${excerpt(name)}, that holds itself`);
    this.add(position.place.at('...').selections++);
    const fragment = this.fragments.get(name);
    if (!fragment) return;
    this.used.add(fragment);
    this.open.add(name);
    this.walk(fragment.selectionSet, position);
    this.open.delete(name);
  }

  private field(field: FieldNode, position: Position): void {
    const { alias, name, arguments: given = [], selectionSet } = field;
    requireFew(given);
    for (const { value } of given) this.countUses(value);
    const place = position.place.at((alias ?? name).value);
    const characters = (given.at(-1)?.loc?.end ?? 0) - (given[0]?.loc?.start ?? 0);
    this.add(place.selections++ * (1 + characters) * Math.max(1, position.layers - 2));
    const lists = this.listsWithin(field, position.lists);
    const depth = position.depth + 1;
    if (lists === null && depth > GRAPHQL_LIMITS.depth)
      refuse(`is past the limit of depth, ${GRAPHQL_LIMITS.depth}`);
    if (alias && name.value !== '__typename' && ++this.aliases > GRAPHQL_LIMITS.aliases)
      refuse(`has more than ${GRAPHQL_LIMITS.aliases} aliases`);
    if (selectionSet)
      this.walk(selectionSet, { place, nesting: position.nesting + 1, depth, layers: 0, lists });
  }

  private listsWithin({ alias, name: { value: name } }: FieldNode, lists: number | null): number | null {
    if (name === '__schema') this.add(COSTS.schema);
    if (lists === null) return name === '__schema' || name === '__type' ? 0 : null;
    this.add(alias && lists > 0 ? COSTS.listInList : COSTS.introspected);
    if (!SCHEMA_LISTS.has(name)) return lists;
    if (lists === 2) refuse("is past the limit of depth: introspection may nest two of the schema's lists");
    if (lists === 1) this.add(COSTS.listInList);
    return lists + 1;
  }
}

function requireFew(given: readonly unknown[] = []): void {
  if (given.length > GRAPHQL_LIMITS.arguments)
    refuse(`has more than ${GRAPHQL_LIMITS.arguments} arguments or variables in one place`);
}

const affordableIn = onceEach<GraphQLSchema, LRUCache<string, Declared>>(
  () => new LRUCache({ maxSize: 2 ** 21, sizeCalculation: (_, query) => query.length + 1 }),
);

/** Comes before validation, which takes quadratic time over repeated fields and cannot be stopped. Gives the operation's type. */
export function requireAffordable(
  schema: GraphQLSchema,
  { query, variables, operationName }: Partial<Record<'query' | 'variables' | 'operationName', unknown>>,
): OperationTypeNode | undefined {
  if (typeof query !== 'string') return undefined;
  const declared = affordableIn(schema).get(query) ?? checkDocument(schema, query);
  const chosen = declared.find(({ name }) => name === operationName) ?? declared[0];
  if (chosen) requireAffordableVariables(chosen.variables, variables);
  return chosen?.type;
}

function checkDocument(schema: GraphQLSchema, query: string): Declared {
  // Placing an error takes a pass over the lines before it.
  if (query.split(/\r\n?|\n/, GRAPHQL_LIMITS.lines + 1).length > GRAPHQL_LIMITS.lines)
    refuse(`has more than ${GRAPHQL_LIMITS.lines} lines`);
  if (nestingOf(query) > 2 * MOST_NESTING) refuse('is past the limit of depth');
  let document: DocumentNode;
  try {
    document = parse(query, PARSE_OPTIONS);
  } catch (error) {
    // Whoever parses it next reports it, with its place.
    if (error instanceof GraphQLError) return [];
    throw error;
  }
  const declared = new Costing(schema).check(document);
  affordableIn(schema).set(query, declared);
  return declared;
}

/** Of brackets, by the lexer alone: the parser would run out of stack. */
function nestingOf(query: string): number {
  const lexer = new Lexer(new Source(query));
  let [depth, deepest] = [0, 0];
  try {
    for (let count = 0; count <= GRAPHQL_LIMITS.tokens && lexer.advance().kind !== TokenKind.EOF; count++) {
      const { kind } = lexer.token;
      if (kind === TokenKind.BRACE_L || kind === TokenKind.BRACKET_L) deepest = Math.max(deepest, ++depth);
      else if (kind === TokenKind.BRACE_R || kind === TokenKind.BRACKET_R) depth--;
    }
  } catch {
    // The parser stops at the same fault.
  }
  return deepest;
}
