/**
 * `turnkeeper/engine`: the rules of every game, with no server, no I/O and no clock.
 *
 * @packageDocumentation
 */
import { Random, TableDice, type Dice, type TableRoll } from '../kernel/dice';
import { BUILT_IN } from '../rulesets/registry';

export { BOT_KINDS, type BotKind } from '../bots';
export type { Hint } from '../kernel/actions';
export type { Dice, TableRoll } from '../kernel/dice';
export type { Odds } from '../kernel/odds';
export type { Form } from '../kernel/lister';
export type { Registry } from '../kernel/registry';
export type { Awaited } from '../kernel/ruleset';
export type { Position } from '../kernel/schema';
export type { LineOfSight } from '../kernel/sight';
export type { PublishedResult as Result } from '../kernel/state';
export type { Reach } from '../kernel/view';
export { Failure } from '../match/failure';
export { GameState } from './game-state';
export { withRulesets } from './registry';
export type {
  Action,
  ActionInput,
  GameEvent,
  Place,
  PublishedGame,
  Refusal,
  View,
  Visibility,
} from './types';

/** The ids of the built-in scenarios, each a ruleset's id, a slash and a name. */
export const SCENARIO_IDS: readonly string[] = [...BUILT_IN.scenarios.keys()];

/** Quick dice that roll the same faces for the same seed. They are not the dice of a served game with that seed. */
export function seededDice(seed: string | number): Dice {
  return new Random(seed);
}

/** Dice that show given faces: each roll takes the next ones of its purpose. Running out is a `DICE_NEEDED` failure. */
export function tableDice(rolls: readonly TableRoll[]): Dice {
  return new TableDice(rolls);
}
