import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseDocument,
  type Document,
  type ParsedNode,
} from 'yaml';
import { excerpt, isRecord, type Checked } from '../kernel/problems';
import { Unquoted } from './spelling';

/** Room for 500 figures written out in full. The parser is slow, so the rest must come as JSON. */
const MOST_TOKENS = 100_000;
/** Deeper than any scenario, and shallow enough for every recursive reader. */
export const MOST_DEPTH = 24;
/** In characters, with every alias written out. */
const MOST_EXPANDED = 2 ** 21;

const FOREIGN_COMMENT = 'A comment must begin with #';

/** Common causes of a syntax error, which the parser's own messages do not name. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/^ *\t/m, 'A tab is used to indent, in place of spaces,'],
  [/^ *\u00a0|:\u00a0/m, 'A no-break space stands in place of a plain one'],
  [/^[ \t]*\/[/*]/m, FOREIGN_COMMENT],
];

class Unreadable extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

/** Reads one YAML 1.2 document as plain data, in time that its length bounds. */
export function parseYaml(source: string): Checked<unknown> {
  const excess = excessOf(source);
  if (excess) return { problems: [{ path: [], message: excess }] };
  const lineCounter = new LineCounter();
  const { contents, errors, warnings } = compose(source, lineCounter);
  const faults = [...errors, ...warnings].slice(0, 10).map(({ code, message, pos }) => ({
    message: code === 'MULTIPLE_DOCS' ? 'A second document begins' : excerpt(message),
    offset: pos[0],
  }));
  if (faults.length > 0) faults.unshift(...slipsIn(source));
  try {
    if (faults.length === 0) return { value: new Expansion().read(contents, 0) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    faults.push(error);
  }
  return {
    problems: faults.map(({ message, offset }) => {
      const { line, col } = lineCounter.linePos(offset);
      return { path: [], message: `${message} at line ${line}, column ${col}`, line };
    }),
  };
}

function compose(source: string, lineCounter: LineCounter): Document.Parsed {
  // The library makes an Error for every fault, and their stack traces cost ten times what parsing does.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    // Its own check of keys takes quadratic time. A fixed schema keeps `N` a word under `%YAML 1.1`.
    const options = { schema: 'core', resolveKnownTags: false, merge: false, uniqueKeys: false };
    return parseDocument(source, { ...options, prettyErrors: false, lineCounter });
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function slipsIn(source: string): { message: string; offset: number }[] {
  return SLIPS.map(([pattern, message]) => ({ message, offset: source.search(pattern) })).filter(
    ({ offset }) => offset >= 0,
  );
}

/** What would keep the parser busy, found by the far quicker lexer. */
function excessOf(source: string): string | null {
  // Each escape or line within a string can cost as much as a token.
  let tokens = source.split(/[\\\n]/, MOST_TOKENS).length;
  let brackets = 0;
  let dashes = 0;
  for (const token of new Lexer().lex(source)) {
    if (token === '[' || token === '{') brackets++;
    else if (token === ']' || token === '}') brackets = Math.max(0, brackets - 1);
    else if (token === '-' || token === '?' || token === ':') dashes += brackets === 0 ? 1 : 0;
    else if (token.endsWith('\n')) dashes = 0;
    if (brackets + dashes > MOST_DEPTH) return 'is nested too deeply';
    if (++tokens > MOST_TOKENS)
      return `has more than ${MOST_TOKENS} YAML tokens; send a document this long as JSON`;
  }
  return null;
}

/** Turns nodes into data. Unlike the library's count of aliases, its bound lets 500 figures share one profile. */
class Expansion {
  private size = 0;
  /** Null while the anchored node is still being read. */
  private readonly anchors = new Map<string, { value: unknown; size: number } | null>();

  read(node: ParsedNode | null, depth: number): unknown {
    if (node === null) return null;
    const [offset] = node.range;
    if (depth > MOST_DEPTH) throw new Unreadable('The document is nested too deeply', offset);
    if (isAlias(node)) return this.readAlias(node.source, offset);
    const before = this.size++;
    if (node.anchor) this.anchors.set(node.anchor, null);
    const value = this.readValue(node, depth);
    if (node.anchor) this.anchors.set(node.anchor, { value, size: this.size - before });
    return value;
  }

  private readAlias(name: string, offset: number): unknown {
    const anchored = this.anchors.get(name);
    if (anchored === undefined) throw new Unreadable(`*${excerpt(name)} has no anchor before it`, offset);
    if (anchored === null) throw new Unreadable(`*${excerpt(name)} is inside its own anchor`, offset);
    this.size += anchored.size;
    if (this.size > MOST_EXPANDED) throw new Unreadable('Aliases make the document too large', offset);
    return anchored.value;
  }

  private readValue(node: ParsedNode, depth: number): unknown {
    if (isSeq(node)) return node.items.map((item) => this.read(item, depth + 1));
    if (isScalar(node)) {
      this.size += node.source.length;
      const { value, source } = node;
      return typeof value === 'number' || typeof value === 'boolean' ? new Unquoted(value, source) : value;
    }
    const own = new Map<string, unknown>();
    for (const { key, value } of isMap(node) ? node.items : []) {
      const [offset] = key.range;
      if (!isScalar(key)) throw new Unreadable('A key must be plain text', offset);
      this.read(key, depth);
      const name = key.source;
      if (/^\/[/*]/.test(name)) throw new Unreadable(FOREIGN_COMMENT, offset);
      if (own.has(name)) throw new Unreadable(`The key "${excerpt(name)}" is given a second time`, offset);
      own.set(name, this.read(value, depth + 1));
    }
    return Object.fromEntries(withMerged(own, node.range[0]));
  }
}

/** Fills a mapping's missing keys from those that its `<<` names, the first of them first. */
function withMerged(own: Map<string, unknown>, offset: number): Map<string, unknown> {
  const sources = own.has('<<') ? [own.get('<<')].flat() : [];
  own.delete('<<');
  for (const source of sources) {
    if (!isRecord(source) || source instanceof Unquoted)
      throw new Unreadable('<< must name a mapping, or a list of mappings,', offset);
    for (const [key, value] of Object.entries(source)) if (!own.has(key)) own.set(key, value);
  }
  return own;
}
