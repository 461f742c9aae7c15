import type { Ruleset } from '../../kernel/ruleset';
import { ACTIONS, type Action } from './actions';
import { evaluate } from './evaluation';
import { EVENTS } from './events';
import { sight } from './map';
import { reach } from './movement';
import { invariants } from './invariants';
import { DECISIONS, ROLLS, RULES } from './rules';
import { scenarioSchema, type Scenario } from './scenario';
import { checkScenario } from './scenario-problems';
import { breakout } from './scenarios/breakout';
import { awaited, begin, checkActor, proceed, prompt, score } from './sequence';
import { setUp } from './set-up';
import { SIDES } from './tables';
import { passive, rate } from './tactics';
import { restore, view, viewSchema, type View } from './view';
import type { CastleChelmsford } from './vocabulary';

export const castleChelmsford: Ruleset<CastleChelmsford, Action, Scenario, View> = {
  id: 'castle-chelmsford',
  name: 'Castle Chelmsford',
  credit: 'Castle Chelmsford Quick Play Rules 0.2, by Mikko Kurki-Suonio. This implementation is unofficial.',
  revision: 1,
  rules: RULES,
  rolls: ROLLS,
  decisions: DECISIONS,
  actions: ACTIONS,
  events: EVENTS,

  scenarioSchema,
  scenarios: { breakout },
  checkScenario,

  setUp,
  seats: () => SIDES,
  begin,
  proceed,
  awaited,
  prompt,
  checkActor,
  score,

  viewSchema,
  view,
  restore,
  invariants,
  sight,
  reach,

  passive,
  evaluate,
  rate,
  optionCost: 14,
};
