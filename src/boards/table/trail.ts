import type { Vector } from './measure';

/** Five numbers for each part: the two ends of a segment, and how far about it the centre of the base was. */
export type Trail = readonly number[];

/** Notes everywhere that a piece of work puts a base. No figure that keeps clear of all that has a say in the outcome. */
class Recorder {
  private readonly numbers = Array.from({ length: 5 * 1024 }, () => 0.5);
  /** It is full, and notes nothing, until it begins. */
  private length = this.numbers.length;

  add(ax: number, ay: number, bx: number, by: number, reach: number): void {
    const { numbers, length } = this;
    if (length === numbers.length) return;
    numbers[length] = ax;
    numbers[length + 1] = ay;
    numbers[length + 2] = bx;
    numbers[length + 3] = by;
    numbers[length + 4] = reach;
    this.length = length + 5;
  }

  begin(): void {
    this.length = 0;
  }

  /** Null if it did not begin, or was too long to note. */
  end(): Trail | null {
    const { numbers, length } = this;
    this.length = numbers.length;
    return length < numbers.length ? numbers.slice(0, length) : null;
  }
}

export const trail = new Recorder();

export function comesWithin(trail: Trail, { x, y }: Vector, inches: number): boolean {
  for (let at = 0; at < trail.length; at += 5) {
    const ax = trail[at] ?? 0;
    const ay = trail[at + 1] ?? 0;
    const dx = (trail[at + 2] ?? 0) - ax;
    const dy = (trail[at + 3] ?? 0) - ay;
    const reach = (trail[at + 4] ?? 0) + inches;
    const t = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
    const east = ax + dx * t - x;
    const south = ay + dy * t - y;
    if (east * east + south * south < reach * reach) return true;
  }
  return false;
}
