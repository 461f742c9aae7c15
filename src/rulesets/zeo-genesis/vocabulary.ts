import {
  declareActions,
  known,
  type Play as KernelPlay,
  type Refusal as KernelRefusal,
  type RollNote,
} from '../../sdk';
import type { Event } from './events';
import type { DECISIONS, ROLLS, RuleId } from './rules';
import type { State } from './state';
import { D10 } from './tables';

export interface ZeoGenesis {
  state: State;
  event: Event;
  rule: RuleId;
  purpose: keyof typeof ROLLS;
  decision: keyof typeof DECISIONS;
}

export type Play = KernelPlay<ZeoGenesis>;
export type Refusal = KernelRefusal<RuleId>;

export const { figureAction, seatAction } = declareActions<ZeoGenesis>();

export function rollD10(play: Play, purpose: ZeoGenesis['purpose'], note?: RollNote): number {
  return known(play.roll(purpose, 1, D10, note)[0], 'face');
}
