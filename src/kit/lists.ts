import { known } from '../kernel/schema';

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

/** The first thing that passes a test, where one is known to. */
export function theFirst<Thing>(things: readonly Thing[], test: (thing: Thing) => boolean): Thing {
  return known(things.find(test), 'such thing in the list');
}

/** The thing that is known to have this id. */
export function withId<Thing extends { readonly id: string }>(things: readonly Thing[], id: string): Thing {
  for (const thing of things) if (thing.id === id) return thing;
  return known<Thing>(null, `"${id}" in the list`);
}

export function sumOf<Thing>(things: readonly Thing[], measure: (thing: Thing) => number): number {
  let sum = 0;
  for (const thing of things) sum += measure(thing);
  return sum;
}

/** The greatest measure of some things, but at least 0. */
export function mostOf<Thing>(things: readonly Thing[], measure: (thing: Thing) => number): number {
  return things.reduce((most, thing) => Math.max(most, measure(thing)), 0);
}
