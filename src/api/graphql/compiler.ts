import {
  getNamedType,
  getVariableValues,
  GraphQLError,
  isInterfaceType,
  isObjectType,
  Kind,
  visit,
  type DocumentNode,
  type ExecutionResult,
  type GraphQLNamedType,
  type GraphQLSchema,
  type SelectionNode,
  type OperationDefinitionNode,
} from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import { MOST_HELD_TEXT, weightOf } from './documents';

/** Compiling costs as much as some dozens of runs, so it waits until a document has shown that it will repay that. */
export const RUNS_BEFORE_COMPILING = 50;
const MOST_COMPILED = 256;
/** Of the fields that code is made for. An interface's own count once for each of its types. */
const MOST_FIELDS = 1500;

/** Nothing that a client wrote becomes code but names and numbers: a document with text of its own is not compiled. */
function holdsOnlyNames(document: DocumentNode): boolean {
  let plain = true;
  visit(document, {
    enter(node) {
      const special =
        node.kind === Kind.NAME &&
        node.value !== '__typename' &&
        (node.value.startsWith('__') || node.value in {});
      if (special || node.kind === Kind.STRING || node.kind === Kind.OBJECT || node.kind === Kind.DIRECTIVE)
        plain = false;
    },
  });
  return plain;
}

function isSmall(schema: GraphQLSchema, document: DocumentNode, operation: OperationDefinitionNode): boolean {
  const fragments = new Map(
    document.definitions.flatMap((each) =>
      each.kind === Kind.FRAGMENT_DEFINITION ? [[each.name.value, each]] : [],
    ),
  );
  let fields = 0;
  const count = (
    selections: readonly SelectionNode[],
    parent: GraphQLNamedType | null | undefined,
    copies: number,
  ): void => {
    for (const selection of selections) {
      if (fields > MOST_FIELDS) return;
      if (selection.kind === Kind.FIELD) {
        const times = copies * (isInterfaceType(parent) ? schema.getPossibleTypes(parent).length : 1);
        const own =
          isObjectType(parent) || isInterfaceType(parent)
            ? parent.getFields()[selection.name.value]
            : undefined;
        fields += times;
        count(selection.selectionSet?.selections ?? [], getNamedType(own?.type), times);
      } else {
        const fragment =
          selection.kind === Kind.FRAGMENT_SPREAD ? fragments.get(selection.name.value) : selection;
        const type = fragment?.typeCondition ? schema.getType(fragment.typeCondition.name.value) : parent;
        fields++;
        count(fragment?.selectionSet.selections ?? [], type, copies);
      }
    }
  };
  count(operation.selectionSet.selections, schema.getRootType(operation.operation), 1);
  return fields <= MOST_FIELDS;
}

/** A compiled query's errors have the same fields as graphql-js's, but not its methods. */
function asGraphqlError(error: GraphQLError): GraphQLError {
  const { message, path, locations, originalError = error } = error;
  return Object.assign(new GraphQLError(message, { path, originalError }), { locations });
}

function empty(object: object | null | undefined): void {
  if (object) for (const name in object) Reflect.set(object, name, null);
}

/** Compiles the valid documents that come again and again: a move's full answer has hundreds of fields. */
export class Compiler {
  private readonly runs = new WeakMap<OperationDefinitionNode, number>();
  private readonly compiled = new LRUCache<OperationDefinitionNode, CompiledQuery>({
    max: MOST_COMPILED,
    maxSize: 2 * MOST_HELD_TEXT,
    sizeCalculation: (_, operation) => weightOf(operation),
  });

  constructor(private readonly schema: GraphQLSchema) {}

  get size(): number {
    return this.compiled.size;
  }

  holds(operation: OperationDefinitionNode): boolean {
    return this.compiled.has(operation);
  }

  /** Null where graphql-js is to run it. That includes bad variables, so that they get the same words either way. */
  run(
    document: DocumentNode,
    operation: OperationDefinitionNode,
    variables: Readonly<Record<string, unknown>> | undefined,
    context: object,
  ): Promise<ExecutionResult> | null {
    const compiled = this.compiledFor(document, operation);
    if (
      !compiled ||
      getVariableValues(this.schema, operation.variableDefinitions ?? [], variables ?? {}, { maxErrors: 1 })
        .errors
    )
      return null;
    const scope = { ...context };
    return Promise.resolve(compiled.query(undefined, scope, variables)).then(({ data, errors }) => {
      const result = { data: data && { ...data }, errors: errors?.map(asGraphqlError) };
      // V8 puts the closures of a compiled mutation in its old space, where they would keep the request and its answer.
      if (!errors) [scope, data].forEach(empty);
      return result;
    });
  }

  private compiledFor(document: DocumentNode, operation: OperationDefinitionNode): CompiledQuery | undefined {
    const held = this.compiled.get(operation);
    if (held) return held;
    const runs = (this.runs.get(operation) ?? 0) + 1;
    this.runs.set(operation, runs % RUNS_BEFORE_COMPILING);
    if (
      runs < RUNS_BEFORE_COMPILING ||
      !holdsOnlyNames(document) ||
      !isSmall(this.schema, document, operation)
    )
      return undefined;
    // Every scalar already has its type, from the schema that GraphQL's was made of.
    const options = { disableLeafSerialization: true };
    const compiled = compileQuery(this.schema, document, operation.name?.value, options);
    if (isCompiledQuery(compiled)) this.compiled.set(operation, compiled);
    return this.compiled.get(operation);
  }
}
