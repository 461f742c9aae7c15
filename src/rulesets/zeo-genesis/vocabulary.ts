import { declareActions, known, type RollNote, type VocabularyWith } from '../../sdk';
import type { Event } from './events';
import type { DECISIONS, ROLLS, RULES } from './rules';
import type { State } from './state';
import { D10 } from './tables';

export type ZeoGenesis = VocabularyWith<State, Event, typeof RULES, typeof ROLLS, typeof DECISIONS>;

export type Play = ZeoGenesis['play'];
export type Refusal = ZeoGenesis['refusal'];

export const { figureAction, seatAction } = declareActions<ZeoGenesis>(['CONTINUE']);

export function rollD10(play: Play, purpose: ZeoGenesis['purpose'], note?: RollNote): number {
  return known(play.roll(purpose, 1, D10, note)[0], 'face');
}
