import { z } from 'zod';
import type { Action } from '../../kernel/actions';
import { Random } from '../../kernel/dice';
import type { Registry } from '../../kernel/registry';
import type { Encoding } from '../encoding/encoding';
import type { GameState } from '../game-state';
import { Handles } from './handles';

const MOST_ENCODINGS = 1000;

/** A state with its own dice, since a client in another process cannot pass any. */
export interface Held {
  game: GameState;
  readonly dice: Random;
  readonly seed: string;
  clones: number;
  /** The options that were last observed, kept until the next move, which will most likely be one of them. */
  listed?: {
    readonly encoding: Encoding;
    readonly seat: string;
    readonly actions: readonly Action[];
    readonly indices: readonly number[];
  };
}

/** All that one client of the engine holds. */
export class Session {
  readonly states: Handles<Held>;
  readonly encodings: Handles<Encoding> = new Handles('encoding', MOST_ENCODINGS);

  constructor(
    readonly registry: Registry,
    mostStates: number,
  ) {
    this.states = new Handles('state', mostStates);
  }

  hold(make: (dice: Random) => GameState, seed: string | number = crypto.randomUUID()): number {
    const dice = new Random(seed);
    return this.states.add({ game: make(dice), dice, seed: String(seed), clones: 0 });
  }
}

export const handleSchema = z.int();
export const seedSchema = z.union([z.string().max(200), z.number()]).optional();
export const seatSchema = z.string().max(64);
export const actionSchema = z.looseObject({ type: z.string(), figure: z.string().optional() });
export const SCENARIO_FIELDS = {
  scenario: z.union([z.string(), z.looseObject({})]),
  options: z.record(z.string(), z.unknown()).optional(),
};
