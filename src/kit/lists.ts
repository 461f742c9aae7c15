/** What `make` gives for each of the first things with each of the second, in that order. */
export function combinations<A, B, Made>(
  firsts: readonly A[],
  seconds: readonly B[],
  make: (first: A, second: B) => Made,
): Made[] {
  const made: Made[] = [];
  for (const first of firsts) for (const second of seconds) made.push(make(first, second));
  return made;
}

/** `things.flatMap(make)`, which in Node costs several times as much. */
export function flatMap<Thing, Made>(
  things: readonly Thing[],
  make: (thing: Thing) => readonly Made[],
): Made[] {
  const made: Made[] = [];
  for (const thing of things) for (const each of make(thing)) made.push(each);
  return made;
}
