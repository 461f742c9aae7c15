import { defineRuleset, type Ruleset } from '../../sdk';
import { ACTIONS, type Action } from './actions';
import { weaponsOf } from './combat/targeting';
import { sight } from './battlefield';
import { carryOver } from './scenarios/campaign';
import { checkScenario } from './scenarios/problems';
import { EVENTS } from './events';
import { reach } from './movement/moves';
import { passive } from './tactics/passive';
import { invariants } from './invariants';
import { DECISIONS, ROLLS, RULES } from './rules';
import { scenarioSchema, type Scenario } from './scenarios/schema';
import { patrolClash, secureVictory, theDuel } from './scenarios/saber-ridge';
import { awaited, begin, checkActor, proceed, prompt } from './turn/sequence';
import { setUp } from './scenarios/set-up';
import { fightersOf, heldBy, nameOf } from './state';
import { rate } from './tactics';
import { UPGRADES } from './upgrades';
import * as view from './view';
import type { ZeoGenesis } from './vocabulary';
import * as wording from './wording';
import { evaluate } from './tactics/worth';

export const zeoGenesis: Ruleset<ZeoGenesis, Action, Scenario, view.View> = defineRuleset({
  id: 'zeo-genesis',
  credit: 'The Saber Ridge scenarios for Zeo Genesis, by Best Hobby. This implementation is unofficial.',
  revision: 2,
  upgrades: UPGRADES,
  limits: { figures: 60, terrain: 100, width: 96, height: 96 },
  rules: RULES,
  rolls: ROLLS,
  dicePools: ['toHit', 'rerollToHit', 'armor'],
  decisions: DECISIONS,
  actions: ACTIONS,
  events: EVENTS,

  scenarioSchema,
  scenarios: { 'the-duel': theDuel, 'patrol-clash': patrolClash, 'secure-victory': secureVictory },
  checkScenario,
  carryOver,

  setUp,
  seats: (state) => state.forces.map(({ seat }) => seat),
  begin,
  proceed,
  awaited,
  prompt,
  checkActor,
  nameOf,
  score: (state, seat) => (state.objectives.length > 0 ? heldBy : fightersOf)(state, seat).length,

  ...wording,
  costUnit: (cost) => (cost === 1 ? 'action' : 'actions'),

  ...view,
  invariants,
  sight,
  reach,
  attempts: (state, figure, { id: target }) =>
    weaponsOf(state, figure, 'RANGED').map(
      ({ id }) => ({ type: 'shoot', figure: figure.id, weapon: id, target }) as const,
    ),

  optionCost: 40,
  passive,
  evaluate,
  isQuiet: ({ activation, stack }) => !activation && stack.length === 0,
  rate,
});
