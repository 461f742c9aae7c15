type Fields = Readonly<Record<string, unknown>>;

function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** Not a JSON scalar, nor a reference to an entity. */
function isSelection(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && '__typename' in value;
}

function agreeOn(a: Fields, b: Fields, names: readonly string[]): boolean {
  return names.every((name) => !(name in a && name in b) || agree(a[name], b[name]));
}

/** Whether two selections could be of one value. */
function agree(a: unknown, b: unknown): boolean {
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, at) => agree(item, b[at]));
  if (isSelection(a) && isSelection(b)) return agreeOn(a, b, Object.keys(a));
  return JSON.stringify(a) === JSON.stringify(b);
}

function idOf(item: unknown): unknown {
  return isSelection(item) ? item.id : undefined;
}

function mergeLists(held: readonly unknown[], incoming: readonly unknown[]): readonly unknown[] {
  if (agree(held, incoming)) return incoming.map((item, at) => merge(held[at], item));
  const byId = new Map(held.map((item) => [idOf(item), item]));
  byId.delete(undefined);
  return incoming.map((item) => merge(byId.get(idOf(item)), item));
}

/** The incoming value, with the fields that other queries have selected of the same thing. */
export function merge(held: unknown, incoming: unknown): unknown {
  if (isList(held) && isList(incoming)) return mergeLists(held, incoming);
  if (!isSelection(held) || !isSelection(incoming)) return incoming;
  if (!agreeOn(held, incoming, ['__typename', 'id', 'version'])) return incoming;
  const merged = Object.entries(incoming).map(([name, value]) => [name, merge(held[name], value)] as const);
  return { ...held, ...Object.fromEntries(merged) };
}
