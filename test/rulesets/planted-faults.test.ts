import { darkHorizon } from '../../src/rulesets/dark-horizon';
import { rangeCards } from '../../src/rulesets/range-cards';
import * as hooks from './dark-horizon/random-play';
import { scenarios as brawls } from './range-cards/random-play';
import { CHECKS, Trial } from '../../src/testing';

// A check that cannot fail proves nothing, so each is shown a game with the fault that it is there to find.

let sound;

beforeAll(() => {
  sound = new Trial(darkHorizon, hooks);
});

/** The sound games under a ruleset whose fault does not change how they went. */
function trialOf(fault) {
  return new Trial({ ...darkHorizon, ...fault }, hooks, { games: sound.games });
}

/** Changes what one member of an action's or an event's declaration gives. */
function changed(list, type, member, change) {
  const alter = (rule) => ({ ...rule, [member]: (...args) => change(rule[member](...args), ...args) });
  return { [list]: darkHorizon[list].map((rule) => (rule.type === type ? alter(rule) : rule)) };
}

const hint = (type, change) => changed('actions', type, 'hint', change);
const odds = (type, change) => changed('actions', type, 'odds', change);
const text = (type, change) => changed('events', type, 'text', change);

function outcomes(type, change) {
  const within = (each) => ({
    ...each,
    outcomes: each.outcomes.flatMap(change),
    byResponse: each.byResponse?.map((response) => ({ ...response, odds: within(response.odds) })),
  });
  return odds(type, within);
}

const scaled = (name, factor) => (each) =>
  each.name === name ? { name, probability: each.probability * factor } : each;
const checkAbout = (words) => Object.entries(CHECKS).find(([name]) => name.includes(words))[1];

test.each([
  [
    'its hint says',
    'a move that ends elsewhere',
    hint('moveForward', (own, _, { position }) => ({ ...own, position })),
    /neither leads nor points/,
  ],
  [
    'its hint says',
    'a door that is pointed away from',
    hint('operateDoor', (own) => ({ ...own, text: 'Work it', position: { x: -5, y: -5 } })),
    /neither leads nor points/,
  ],
  [
    'its hint says',
    'a turn the other way',
    hint('turn', () => ({ text: 'Turn left' })),
    /does not do what it says/,
  ],
  [
    'match the dice',
    'a chance that is 0.1% out, where the dice are few',
    outcomes('closeCombat', scaled('HIT', 0.999)),
    /HIT is given as/,
  ],
  [
    'match the dice',
    'a wrong chance against a secret move',
    outcomes('respond', scaled('SELF_HIT', 0.999)),
    /SELF_HIT is given as/,
  ],
  [
    'match the dice',
    'a chance that is well out, where the dice are sampled',
    odds('fire', (own, _, { weapon }) =>
      weapon === 'smg' ? { ...own, outcomes: own.outcomes.map(scaled('HIT', 0.8)) } : own,
    ),
    /HIT is given as/,
  ],
  [
    'match the dice',
    'wrong damage',
    odds('fire', (own) => ({ ...own, expectedDamage: own.expectedDamage * 0.7 })),
    /expectedDamage is given as/,
  ],
  [
    'SELF_HIT',
    'another name for the risk',
    outcomes('closeCombat', (each) => ({ ...each, name: each.name.replace('SELF', 'ATTACKER') })),
    /has the outcome ATTACKER_HIT/,
  ],
  [
    'SELF_HIT',
    'a risk that is left out',
    outcomes('respond', (each) => (each.name.startsWith('SELF') ? [] : each)),
    /no SELF_REMOVED/,
  ],
  [
    'is mutual',
    'sight that runs only eastwards',
    {
      sight: { ...darkHorizon.sight, line: (_, from, to) => ({ visible: from.position.x < to.position.x }) },
    },
    /one-way/,
  ],
  [
    'no id',
    "a figure's id",
    text('figureMoved', (_, { figure }) => `${figure} moves.`),
    /text of figureMoved shows/,
  ],
  [
    'no id',
    'an enum key',
    hint('respond', (_, _state, _figure, { move }) => ({ text: move })),
    /hint of respond shows/,
  ],
  ['no id', 'an option key', { prompt: () => 'Mind eyeOnSnapFire.' }, /prompt shows eyeOnSnapFire/],
  [
    'no text asks',
    'a roll that needs less than nothing',
    text('attackFailed', () => 'It missed, needing -7.'),
    /needing -7/,
  ],
])('the check that has "%s" in its name finds %s', (words, _fault, fault, message) => {
  expect(() => checkAbout(words)(trialOf(fault))).toThrow(message);
});

test('odds that give a chance to a roll that no dice can make are found', () => {
  const weapons = [{ id: 'smg', toHit: 20, hits: '1', damage: 1, range: 6 }];
  const hopeful = outcomes('fire', (each) => ({ ...each, probability: 0.5 }));
  const trial = new Trial(
    { ...darkHorizon, ...hopeful, scenarios: {} },
    { scenarios: [{ ...hooks.scenarios[0], weapons }] },
  );
  expect(() => checkAbout('need more than the dice')(trial)).toThrow(/and yet can hit/);
});

test('a rule that goes by the name of a seat is found', () => {
  const score = (state, seat) => rangeCards.score(state, seat) + Number(seat === 'red');
  const trial = new Trial({ ...rangeCards, score, scenarios: {} }, { scenarios: brawls.slice(0, 1) });
  expect(() => checkAbout("seat's name")(trial)).toThrow(/value/);
});

test('the search breaks a limit that random play keeps within', () => {
  const refund = (play) => ({ state: play.state, emit: (event) => play.emit({ ...event, cost: 0 }) });
  const actions = darkHorizon.actions.map((rule) =>
    rule.type === 'turn'
      ? { ...rule, resolve: (play, ...rest) => rule.resolve(refund(play), ...rest) }
      : rule,
  );
  const spins = (steps) =>
    (steps.length - 1 - steps.findLastIndex(({ action }) => action.type !== 'turn')) / 15;
  const rate = (state, legal) =>
    darkHorizon
      .rate(state, legal)
      .map((rating, index) => (legal[index].type === 'turn' ? -Infinity : rating));
  const trial = new Trial(
    { ...darkHorizon, actions, rate, scenarios: {} },
    { ...hooks, limits: { 'at most 15 turns on the spot': spins } },
  );
  const played = trial.games.flatMap(({ steps }) =>
    steps.map((_, index) => spins(steps.slice(0, index + 1))),
  );
  expect(Math.max(...played)).toBeLessThan(1);
  expect(() => checkAbout('each limit')(trial)).toThrow(/is broken/);
});
