import { Random } from '../../src/kernel/dice';
import { MATCH_EVENTS } from '../../src/match/entry';
import { defineRuleset, figureSchema, onTable, oddsToHit, refuse, z } from '../../src/sdk';
import { SERVICE_EVENTS } from '../../src/sdk/validate';
import { event, figureAction, figures, started, stateSchema, step, stepped, tag } from './tag';

const withStep = (changes) => ({ actions: [figureAction({ ...step, ...changes })] });
const withStepped = (changes) => ({ events: [event({ ...stepped, ...changes })] });
const withState = (fields) => ({ stateSchema: stateSchema.extend(fields) });
const withYard = (changes) => ({ scenarios: { yard: { map: ['....', '.#..'], figures, ...changes } } });
const henAt = (position) => withYard({ figures: [figures[0], { ...figures[1], position }] });
const bag = z.object({
  get bags() {
    return z.array(bag);
  },
});

test.each([
  ['awaited is missing. Add a function, which gives the seat', () => ({ awaited: undefined })],
  ['setup is not a known member; did you mean "setUp"?', () => ({ setUp: undefined, setup() {} })],
  ['endIf is not a known member. Remove it.', () => ({ endIf() {} })],
  ['actions must be a list', () => ({ actions: { step } })],
  ['scenarioSchema must be a z.object({ … })', () => ({ scenarioSchema: { map: z.string() } })],
  ['id must be in lower-kebab case', () => ({ id: 'Moon Duel' })],
  ['board is missing. Add onSquares()', () => ({ board: undefined })],
  ['stateSchema is missing.', () => ({ stateSchema: undefined })],
  ['restore is missing. A view of your own needs', () => ({ view() {}, viewSchema: z.object({}) })],
  ['rules.stepping must be a text', () => ({ rules: { stepping: { text: 'Step.' } } })],
  [
    'decisions.TURN: "steping" is not a rule; did you mean "stepping"?',
    () => ({ decisions: { TURN: 'steping' } }),
  ],
  ['no action answers the decision DUCK', () => ({ decisions: { TURN: 'stepping', DUCK: 'stepping' } })],
  ['dicePools: "hit" is not one of the rolls; there are none', () => ({ dicePools: ['hit'] })],
  ['actions[0] must be what figureAction({ … })', () => ({ actions: [step] })],
  [
    'action "step": two actions have this type',
    () => ({ actions: [figureAction(step), figureAction(step)] }),
  ],
  ['action "step": chek is not a known member; did you mean "check"?', () => withStep({ chek() {} })],
  ['action "step": resolve is missing', () => withStep({ resolve: undefined })],
  ['action "step": options is missing', () => withStep({ options: undefined })],
  ['action "step": fields must be a plain object', () => withStep({ fields: z.object({}) })],
  ['action "step": the field to has no schema', () => withStep({ fields: { to: 'cell' } })],
  ['action "step": decisions: "MOVE" is not one of', () => withStep({ decisions: ['MOVE'] })],
  ['action "take-step": its type must be in camelCase', () => withStep({ type: 'take-step' })],
  ['it has secrets, but its view is the whole state', () => withStep({ secret: ['to'] })],
  ['hiding: audience is missing', () => ({ hiding: { conceal: (state) => state } })],
  ['event "stepped": fields is missing', () => withStepped({ fields: undefined })],
  [
    'event "stepped": the field text is the referee\'s own',
    () => withStepped({ fields: { text: z.string() } }),
  ],
  ['event "timedOut": every game has an event of this type', () => withStepped({ type: 'timedOut' })],
  ['event "stepped": two events have this type', () => ({ events: [event(stepped), event(stepped)] })],
  ["stateSchema: the field board is the referee's own", () => withState({ board: z.string() })],
  ['stateSchema: the field seen is a set, which JSON cannot hold', () => withState({ seen: z.set(z.int()) })],
  ['stateSchema: bag: the field bags may contain itself', () => withState({ bag })],
  ['stateSchema: the field bag may contain itself', () => withState({ bag: z.lazy(() => bag) })],
  ['stateSchema: add figures: z.array(figureSchema)', () => withState({ figures: z.array(z.object({})) })],
  ['stateSchema: this board is read from setup.table', () => ({ board: onTable() })],
  [
    'does not fit stateSchema (figures[0].air: is required',
    () => withState({ figures: z.array(figureSchema.extend({ air: z.int() })) }),
  ],
  [
    '(trun: is not a known field; did you mean "turn"?)',
    () => ({ setUp: ({ map }) => ({ setup: { map }, figures, trun: 1 }) }),
  ],
  ['scenarios is empty', () => ({ scenarios: {} })],
  ['scenarios.yard.turns: is not a known field', () => withYard({ turns: 3 })],
  ['scenarios.yard.map[1]: has "~" at 1,1', () => withYard({ map: ['....', '.~..'] })],
  ['scenarios.yard.figures[1].position: 1,1 is a wall', () => henAt({ x: 1, y: 1 })],
  ['scenarios.yard.figures[1].position: 4,0 is off the map', () => henAt({ x: 4, y: 0 })],
  ['scenarios.yard.figures[1].position: Fox is at 0,0 already', () => henAt({ x: 0, y: 0 })],
  [
    'awaited gives the seat "Red", which is not in seats; did you mean "red"?',
    () => ({ awaited: () => 'Red' }),
  ],
  ['awaited gives the seat "undefined"', () => ({ awaited() {} })],
])('as it is loaded: %s', (message, changes) => {
  expect(() => tag(changes())).toThrow(message);
});

test('every problem is named at once, under the ruleset', () => {
  expect(() => tag({ awaited: 'red', rules: [] })).toThrow(
    /^The ruleset "tag" is written wrongly:\n- rules must be .*\n- awaited must be .*$/,
  );
  expect(() => defineRuleset()).toThrow('defineRuleset takes one object');
});

const resolving = (resolve) => withStep({ resolve });

test.each([
  [
    'check of the action "step" cites "steps", which is not in rules',
    withStep({ check: () => refuse('steps', 'No.') }),
  ],
  ['check of the action "step" must return null if it is legal', withStep({ check: () => false })],
  [
    'odds of the action "step" cites "cover"',
    withStep({ odds: () => oddsToHit({ needed: 4, modifiers: [{ rule: 'cover', value: 1 }] }) }),
  ],
  ['action "step": options must return a list', withStep({ options() {} })],
  [
    'emits "steped", which is not in events; did you mean "stepped"?',
    resolving((play) => play.emit({ type: 'steped' })),
  ],
  [
    'emits a "stepped" that does not fit its fields (to: is required)',
    resolving((play) => play.emit({ type: 'stepped', figure: 'fox' })),
  ],
  ['rolls for "hit", which is not in rolls', resolving((play) => play.roll('hit', 1, 6))],
  [
    'must give play.roll a purpose, a count and the sides',
    { ...resolving((play) => play.roll('hit', 6)), rolls: { hit: 'to hit' } },
  ],
  [
    'changes state.figures in a way that its events do not',
    resolving((_, figure, { to }) => (figure.position = to)),
  ],
  [
    'the state does not fit stateSchema (turn: must be at most',
    withStepped({ evolve: (state) => (state.turn = 10) }),
  ],
  ['the figure "hen" is REMOVED', withStepped({ evolve: (state) => (state.figures[1].status = 'REMOVED') })],
  ['gives play.end a wrong verdict (outcome: is required', resolving((play) => play.end({ winner: 'red' }))],
  [
    'names the winner "fox", which is not in seats',
    resolving((play) => play.end({ outcome: 'WIN', winner: 'fox', reason: 'CAUGHT' })),
  ],
])('in play: %s', (message, changes) => {
  const { referee, state } = started(tag(changes));
  expect(() => {
    const [action] = referee.legalActions(state);
    referee.odds(state, action);
    referee.apply(state, action, new Random(0));
  }).toThrow(message);
});

test("no game may take the type of one of the service's events", () => {
  expect(SERVICE_EVENTS.toSorted()).toEqual(MATCH_EVENTS.map(({ type }) => type).sort());
});
