import { defineRuleset, type Ruleset } from '../../sdk';
import { ACTIONS, type Action } from './actions';
import * as advice from './advice';
import { evaluate } from './tactics/evaluation';
import { EVENTS } from './events';
import { sight } from './map';
import { reach } from './movement';
import { invariants } from './invariants';
import { itemName } from './names';
import { DECISIONS, ROLLS, RULES } from './rules';
import { scenarioSchema, type Scenario } from './scenarios/schema';
import { checkScenario } from './scenarios/problems';
import { breakout } from './scenarios/breakout';
import { awaited, begin, checkActor, proceed, prompt, score, seats, withdraw } from './sequence';
import { setUp } from './scenarios/set-up';
import { sideOf } from './state';
import { passive, rate } from './tactics';
import { UPGRADES } from './upgrades';
import * as view from './view';
import type { CastleChelmsford } from './vocabulary';
import * as wording from './wording';

export const castleChelmsford: Ruleset<CastleChelmsford, Action, Scenario, view.View> = defineRuleset({
  id: 'castle-chelmsford',
  credit: 'Castle Chelmsford Quick Play Rules 0.2, by Mikko Kurki-Suonio. This implementation is unofficial.',
  revision: 2,
  upgrades: UPGRADES,
  limits: {
    figures: 40,
    width: 128,
    height: 128,
    actionPoints: 10,
    actionPointsLeft: 10,
    lootTarget: 1_000_000,
    lootScored: 200_000,
    // The marker of a heap names every item in it.
    label: 15_000,
    doors: 128 ** 2,
    exits: 128 ** 2,
  },
  rules: RULES,
  rolls: ROLLS,
  dicePools: ['attackerMelee', 'defenderMelee'],
  decisions: DECISIONS,
  actions: ACTIONS,
  events: EVENTS,
  nameOf: itemName,

  scenarioSchema,
  scenarios: { breakout },
  checkScenario,

  setUp,
  seats,
  teamOf: (_state, seat) => sideOf(seat),
  withdraw,
  begin,
  proceed,
  awaited,
  prompt,
  checkActor,
  score,

  ...wording,
  costUnit: () => 'AP',

  ...view,
  invariants,
  sight,
  reach,
  ...advice,

  passive,
  evaluate,
  isQuiet: (state, start) => state.turn > start.turn && state.sideToAct === start.sideToAct,
  rate,
  optionCost: 14,
  wideSearch: true,
});
