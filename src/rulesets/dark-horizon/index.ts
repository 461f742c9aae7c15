import { defineRuleset, type Ruleset } from '../../sdk';
import { ACTIONS, type Action } from './actions';
import { route } from './advice';
import { revealCombat } from './combat/close-combat';
import { EVENTS } from './events';
import { hiding } from './hiding';
import { sight } from './map';
import { reach } from './movement';
import { invariants } from './invariants';
import { DECISIONS, ROLLS, RULES } from './rules';
import { checkScenario, scenarioSchema, type Scenario } from './scenarios/schema';
import { fastPlay } from './scenarios/fast-play';
import { awaited, begin, checkActor, proceed, prompt } from './sequence';
import { setUp } from './scenarios/set-up';
import { SIDES } from './tables';
import * as tactics from './tactics';
import { UPGRADES } from './upgrades';
import * as view from './view';
import type { DarkHorizon } from './vocabulary';
import * as wording from './wording';

const PLAYERS = new Map([
  ['agents', 'The agent player'],
  ['corpguard', 'The CorpGuard player'],
]);

export const darkHorizon: Ruleset<DarkHorizon, Action, Scenario, view.View> = defineRuleset({
  id: 'dark-horizon',
  credit: 'Dark Horizon Fast Play, by APE Games. This implementation is unofficial.',
  upgrades: UPGRADES,
  limits: { goals: 256 ** 2 },
  rules: RULES,
  rolls: ROLLS,
  decisions: DECISIONS,
  actions: ACTIONS,
  events: EVENTS,
  // The seats roll for initiative.
  nameOf: (_, id) => PLAYERS.get(id),

  scenarioSchema,
  scenarios: { 'fast-play': fastPlay },
  checkScenario,

  setUp,
  seats: () => SIDES,
  begin,
  proceed,
  awaited,
  prompt,
  checkActor,

  hasSecret: (state) => state.combat !== null,
  revealSecrets: (play) => revealCombat(play, null),
  hiding,

  ...wording,
  costUnit: () => 'AP',

  ...view,
  invariants,
  sight,
  reach,
  route,

  ...tactics,
  optionCost: 1,
});
