import { Failure } from '../../match/failure';

/** Things that a client holds by number. No number is given twice, so a freed one can never reach another thing. */
export class Handles<Thing> {
  private readonly things = new Map<number, Thing>();
  private last = 0;

  constructor(
    private readonly noun: string,
    private readonly most: number,
  ) {}

  add(thing: Thing): number {
    if (this.things.size >= this.most)
      throw new Failure('TOO_LARGE', `The engine holds ${this.most} ${this.noun}s, its limit. Free some.`);
    this.things.set(++this.last, thing);
    return this.last;
  }

  get(handle: number): Thing {
    const thing = this.things.get(handle);
    if (thing !== undefined) return thing;
    throw new Failure('NOT_FOUND', `There is no ${this.noun} ${handle}. It was freed, or never made.`);
  }

  /** Whether it was held. */
  free(handle: number): boolean {
    return this.things.delete(handle);
  }
}
