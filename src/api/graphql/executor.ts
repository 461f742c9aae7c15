import {
  execute,
  getNamedType,
  getOperationAST,
  getVariableValues,
  GraphQLSchema,
  isInterfaceType,
  isObjectType,
  Kind,
  OperationTypeNode,
  visit,
  type ASTNode,
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  type GraphQLNamedType,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { onceEach } from '../../kernel/once-each';
import { isList, isRecord } from '../../kernel/problems';

/** Compiling costs as much as some dozens of runs, so it waits until a document has shown that it will repay that. */
export const RUNS_BEFORE_COMPILING = 50;
/** In characters, of the valid documents that are kept. */
export const MOST_HELD_TEXT = 2 ** 19;
const MOST_COMPILED = 256;
/** Of the fields that code is made for. An interface's own count once for each of its types. */
const MOST_FIELDS = 1500;

/** Any node keeps its whole document's text and tokens alive, comments and all. */
export function weightOf({ loc }: ASTNode): number {
  return 100 + (loc?.source.body.length ?? 0);
}

/** The specification has mutations run in order, and stop when one fails. Compiled code would do neither. */
function mayChangeTwice({ operation, selectionSet: { selections } }: OperationDefinitionNode): boolean {
  return (
    operation !== OperationTypeNode.QUERY && (selections.length > 1 || selections[0]?.kind !== Kind.FIELD)
  );
}

/** Nothing that a client wrote becomes code but names and numbers: a document with text of its own is not compiled. */
function holdsOnlyNames(document: DocumentNode): boolean {
  let plain = true;
  const refuse = (): void => void (plain = false);
  visit(document, {
    StringValue: refuse,
    ObjectValue: refuse,
    Directive: refuse,
    Name({ value }) {
      if (value !== '__typename' && (value.startsWith('__') || value in {})) refuse();
    },
  });
  return plain;
}

/** The limit on a document's cost bounds this walk. */
function fieldsIn({ schema, document }: ExecutionArgs, operation: OperationDefinitionNode): number {
  const fragments = document.definitions.filter((each) => each.kind === Kind.FRAGMENT_DEFINITION);
  const byName = new Map(fragments.map((fragment) => [fragment.name.value, fragment]));
  const count = (set: SelectionSetNode | undefined, parent: GraphQLNamedType | null | undefined): number =>
    (set?.selections ?? []).reduce((sum, node) => {
      if (node.kind === Kind.FIELD) {
        const copies = isInterfaceType(parent) ? schema.getPossibleTypes(parent).length : 1;
        const fields = isObjectType(parent) || isInterfaceType(parent) ? parent.getFields() : {};
        return sum + copies * (1 + count(node.selectionSet, getNamedType(fields[node.name.value]?.type)));
      }
      const fragment = node.kind === Kind.FRAGMENT_SPREAD ? byName.get(node.name.value) : node;
      const type = fragment?.typeCondition ? schema.getType(fragment.typeCondition.name.value) : parent;
      return sum + 1 + count(fragment?.selectionSet, type);
    }, 0);
  return count(operation.selectionSet, schema.getRootType(operation.operation));
}

/** A record that was left unread counts as a list, of bytes. */
function isListless(value: unknown): boolean {
  if (isList(value) || ArrayBuffer.isView(value)) return false;
  return !isRecord(value) || Object.values(value).every(isListless);
}

const withMutationsAsQueries = onceEach(
  (schema: GraphQLSchema) =>
    new GraphQLSchema({
      ...schema.toConfig(),
      query: schema.getMutationType(),
      mutation: null,
      assumeValid: true,
    }),
);

/**
 * A lone mutation runs just as a query does. The code that graphql-jit makes to run several in order puts closures in
 * V8's old space, where they keep each request alive until a full collection.
 */
function compile(
  { schema, document }: ExecutionArgs,
  operation: OperationDefinitionNode,
): CompiledQuery | ExecutionResult {
  const fragments = document.definitions.filter(({ kind }) => kind === Kind.FRAGMENT_DEFINITION);
  return compileQuery(
    operation.operation === OperationTypeNode.MUTATION ? withMutationsAsQueries(schema) : schema,
    { ...document, definitions: [{ ...operation, operation: OperationTypeNode.QUERY }, ...fragments] },
    undefined,
    // Every scalar already has its type, from the schema that GraphQL's was made of.
    { disableLeafSerialization: true },
  );
}

/** graphql-js's `execute`, made quick for documents that come again and again: a move's answer has hundreds of fields. */
export class Executor {
  private readonly runs = new WeakMap<OperationDefinitionNode, number>();
  private readonly compiled = new LRUCache<OperationDefinitionNode, CompiledQuery>({
    max: MOST_COMPILED,
    maxSize: 2 * MOST_HELD_TEXT,
    sizeCalculation: (_, operation) => weightOf(operation),
  });

  get compiledOperations(): number {
    return this.compiled.size;
  }

  /** The document must be valid. */
  async execute(args: ExecutionArgs): Promise<ExecutionResult> {
    const { schema, document, operationName, variableValues, contextValue } = args;
    const operation = getOperationAST(document, operationName);
    const compiled = operation && (this.compiled.get(operation) ?? this.compileIfDue(args, operation));
    if (!compiled) return execute(args);
    // Compiled code takes a list for an object, and quotes a whole list for each wrong item in it.
    const definitions = operation.variableDefinitions ?? [];
    const given = variableValues ?? {};
    if (!isListless(given) && getVariableValues(schema, definitions, given, { maxErrors: 1 }).errors)
      return execute(args);
    const result = await compiled.query(undefined, contextValue, variableValues);
    // With no data, nothing has run. graphql-js then refuses in its own words, or takes a default that this did not.
    return 'data' in result ? result : execute(args);
  }

  private compileIfDue(args: ExecutionArgs, operation: OperationDefinitionNode): CompiledQuery | undefined {
    const runs = (this.runs.get(operation) ?? 0) + 1;
    this.runs.set(operation, runs % RUNS_BEFORE_COMPILING);
    if (runs < RUNS_BEFORE_COMPILING || mayChangeTwice(operation)) return undefined;
    if (!holdsOnlyNames(args.document) || fieldsIn(args, operation) > MOST_FIELDS) return undefined;
    const compiled = compile(args, operation);
    if (isCompiledQuery(compiled)) this.compiled.set(operation, compiled);
    return this.compiled.get(operation);
  }
}
