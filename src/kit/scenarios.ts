import { choiceAmong, type Problem } from '../kernel/problems';

/** The problems of each item in a scenario's list, with their paths put under that item's. */
export function problemsOfEach<T>(
  key: string,
  items: readonly T[],
  problemsOf: (item: T) => Problem[],
): Problem[] {
  return items.flatMap((item, index) =>
    problemsOf(item).map(({ path, message }) => ({ path: [key, index, ...path], message })),
  );
}

/** An id, if one is given, that is not among `ids`. `what` is such as "a weapon". */
export function unknownId(
  id: string | null | undefined,
  what: string,
  ids: Iterable<string>,
  ...path: PropertyKey[]
): Problem[] {
  const choices = [...ids];
  if (id === undefined || id === null || choices.includes(id)) return [];
  return [{ path, message: `"${id}" is not ${what}${choiceAmong(id, choices)}` }];
}

/** A rulebook's table with a scenario's own lines, which replace those of the same id. */
export function overridden<T extends { readonly id: string }>(table: readonly T[], own: readonly T[]): T[] {
  return [...table.filter(({ id }) => !own.some((line) => line.id === id)), ...own];
}
