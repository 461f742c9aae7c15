import { defineRuleset, type Ruleset } from '../../sdk';
import { ACTIONS, type Action } from './actions';
import { checkScenario } from './scenarios/problems';
import { EVENTS } from './events';
import { sight } from './map';
import { reach } from './movement/movement';
import { invariants } from './invariants';
import { nameOf } from './names';
import { DECISIONS, ROLLS, RULES } from './rules';
import { scenarioSchema, type Scenario } from './scenarios/schema';
import { farmhouse } from './scenarios/farmhouse';
import { awaited, beginRound, checkActor, proceed, prompt } from './sequence';
import { setUp } from './scenarios/set-up';
import * as tactics from './tactics';
import { UPGRADES } from './upgrades';
import * as view from './view';
import type { RangeCards } from './vocabulary';
import * as wording from './wording';

export const rangeCards: Ruleset<RangeCards, Action, Scenario, view.View> = defineRuleset({
  id: 'range-cards',
  credit:
    'An untitled action-point game by an unknown author. This implementation and its name are unofficial.',
  revision: 2,
  upgrades: UPGRADES,
  limits: { figures: 60, terrain: 100, width: 96, height: 96 },
  rules: RULES,
  rolls: ROLLS,
  dicePools: ['toHit'],
  decisions: DECISIONS,
  actions: ACTIONS,
  events: EVENTS,

  scenarioSchema,
  scenarios: { farmhouse },
  checkScenario,

  setUp,
  seats: (state) => state.setup.seats,
  begin: (play) => beginRound(play, play.state.round),
  proceed,
  awaited,
  prompt,
  checkActor,

  nameOf,
  ...wording,
  costUnit: () => 'AP',

  ...view,
  invariants,
  sight,
  reach,

  ...tactics,
  optionCost: 100,
});
