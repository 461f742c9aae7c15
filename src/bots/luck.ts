import type { Dice, Random } from '../kernel/dice';

/** The dice of one playout. */
export interface Fortune {
  /** For an action of this figure, or of a seat. */
  diceOf(actor: string): Dice;
}

/**
 * Dice that can be played again. Each actor has a stream for each purpose, so a figure's second shot is as lucky
 * whatever was rolled in between, and two playouts differ by their actions rather than by their dice.
 */
export class Luck {
  private readonly streams = new Map<string, number[]>();

  constructor(private readonly source: Random) {}

  replay(): Fortune {
    const used = new Map<number[], number>();
    return {
      diceOf: (actor) => ({
        roll: (purpose, count, sides) => {
          const stream = this.streamOf(`${actor} ${purpose}`);
          const start = used.get(stream) ?? 0;
          used.set(stream, start + count);
          const faces: number[] = [];
          for (let die = start; die < start + count; die++) {
            faces.push(1 + Math.floor((stream[die] ??= this.source.next()) * sides));
          }
          return faces;
        },
      }),
    };
  }

  private streamOf(key: string): number[] {
    let stream = this.streams.get(key);
    if (!stream) this.streams.set(key, (stream = []));
    return stream;
  }
}
