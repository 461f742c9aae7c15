import { defineRuleset, type Ruleset } from '../../sdk';
import { ACTIONS, type Action } from './actions';
import * as advice from './advice';
import { EVENTS } from './events';
import { reach } from './movement/reach';
import { invariants } from './invariants';
import { DECISIONS, ROLLS, RULES } from './rules';
import { scenarioSchema, type Scenario } from './scenarios/schema';
import { checkScenario } from './scenarios/problems';
import { scenarioA } from './scenarios/scenario-a';
import { awaited, begin, checkActor, proceed, prompt } from './sequence';
import { setUp } from './scenarios/set-up';
import { sight } from './sight';
import { findWeapon } from './state';
import { SEAT } from './tables';
import * as tactics from './tactics';
import { UPGRADES } from './upgrades';
import { isRescued, marinesLeft } from './victory';
import * as view from './view';
import type { DesertRescue } from './vocabulary';
import * as wording from './wording';

export const desertRescue: Ruleset<DesertRescue, Action, Scenario, view.View> = defineRuleset({
  id: 'desert-rescue',
  credit:
    '"Desert Scenario A", by an unknown author, on base rules of our own. This implementation is unofficial.',
  revision: 2,
  upgrades: UPGRADES,
  // Removed warriors stay listed.
  limits: { figures: 2500, rows: 100, levels: 100 },
  rules: RULES,
  rolls: ROLLS,
  decisions: DECISIONS,
  actions: ACTIONS,
  events: EVENTS,

  scenarioSchema,
  scenarios: { 'scenario-a': scenarioA },
  checkScenario,

  setUp,
  seats: () => [SEAT],
  begin,
  proceed,
  awaited,
  prompt,
  checkActor,
  nameOf: (state, id) => findWeapon(state, id)?.name,
  score: (state) => (isRescued(state) ? marinesLeft(state) : 0),

  ...wording,
  scoreLabel: () => 'Marines who survived the rescue',
  costUnit: (cost) => (cost === 1 ? 'Point' : 'Points'),

  ...view,
  invariants,
  sight,
  reach,
  ...advice,

  ...tactics,
  isQuiet: (state, start) => state.turn > start.turn,
  optionCost: 4,
});
