import { parseTree, type Node, type ParseError } from 'jsonc-parser';
import { isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml';

/** Where in a text a path leads, or its longest beginning that is there. Null if none is. */
type Locator = (path: readonly PropertyKey[]) => number | null;

/** A part of a document, and where its key or its item begins. */
type Found<N> = { readonly node: N; readonly offset: number | undefined } | undefined;

function locator<N>(root: N, childOf: (node: N, key: PropertyKey) => Found<N>): Locator {
  return (path) => {
    let found: NonNullable<Found<N>> = { node: root, offset: undefined };
    for (const key of path) {
      const child = childOf(found.node, key);
      if (!child) break;
      found = child;
    }
    return found.offset ?? null;
  };
}

/** Null if the text is not JSON. */
export function locatorOfJson(source: string): Locator | null {
  if (!/^\s*[{[]/.test(source)) return null;
  const errors: ParseError[] = [];
  const root = parseTree(source, errors);
  if (errors.length > 0) return null;
  return locator<Node | undefined>(root, (node, key) => {
    if (node?.type === 'array') {
      const item = node.children?.[Number(key)];
      return item && { node: item, offset: item.offset };
    }
    const property = node?.children?.find(({ children }) => children?.[0]?.value === key);
    return property && { node: property.children?.[1], offset: property.offset };
  });
}

/** For a text that `parseYaml` has read, and so has bounded. */
export function locatorOfYaml(source: string): Locator {
  const { contents } = parseDocument(source, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  return locator<unknown>(contents, (node, key) => {
    if (isSeq(node)) {
      const item = node.items[Number(key)];
      return isNode(item) ? { node: item, offset: item.range?.[0] } : undefined;
    }
    const pair = isMap(node)
      ? node.items.find((each) => isScalar(each.key) && each.key.value === key)
      : undefined;
    return pair && isNode(pair.key) ? { node: pair.value, offset: pair.key.range?.[0] } : undefined;
  });
}
