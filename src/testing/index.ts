/**
 * `turnkeeper/testing`: a game with scripted dice, and the suite that every ruleset must pass. It needs no test runner.
 *
 * @packageDocumentation
 */
export { CHECKS } from './checks';
export { meansOverAllDice } from './enumerate-dice';
export type { Outcome, PlayedGame, Step } from './play';
export { checkRuleset, type CheckOptions, type Finding, type Report } from './run';
export { ScriptedGame, type Faces } from './scripted-game';
export { playthroughOf } from './transcript';
export { Trial, type Check, type Hooks, type Limit, type Measured, type TrialOptions } from './trial';
