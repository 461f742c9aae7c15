import { Random } from '../../src/kernel/dice';
import { same } from '../../src/kernel/invariants';
import { Referee } from '../../src/kernel/referee';
import { cloneState } from '../../src/kernel/state';
import { detailedView, publishResult } from '../../src/match/wording';
import { BUILT_IN, refereeOf } from '../../src/rulesets/registry';
import { playAtRandom, scenariosFor } from '../support/random-play';
import { scenarioOf } from '../support/scripted-game';

function start(id, name, options = {}) {
  const referee = refereeOf(id);
  const document = referee.ruleset.scenarios[name];
  const scenario = scenarioOf({ ...document, options: { ...document.options, ...options } });
  return { referee, ruleset: referee.ruleset, state: referee.start(scenario, new Random(0)).state };
}

const detailsOf = ({ referee, state }, id, viewer = null) =>
  Object.fromEntries(
    detailedView(referee, state, viewer)
      .figures.find((figure) => figure.id === id)
      .details.map(({ label, value }) => [label, value]),
  );

/** What the events of an action say that its figure paid. */
function paidFor({ action, events, before }, unit) {
  if (before.forces) {
    const paid = events.filter(
      ({ type, figure }) => /^(pointSpent|actionUsed)$/.test(type) && figure === action.figure,
    );
    const kinds = paid.map(({ spend }) => ({ TOKEN: 'token', IMPETUS: 'Impetus' })[spend] ?? 'action');
    expect(kinds.filter((kind) => kind !== unit)).toEqual([]);
    return paid.length;
  }
  const own = events.filter(({ figure }) => action.figure !== undefined && figure === action.figure);
  const leads = action.type === 'liftRoyal' || before.carriers?.leader === action.figure;
  return own.reduce((sum, { cost = 0, climbCost = 0 }) => sum + cost + (leads ? climbCost : 0), 0);
}

describe.each(BUILT_IN.ids)('in random games of %s', (id) => {
  const referee = refereeOf(id);
  let games;
  beforeAll(async () => {
    games = (await scenariosFor(referee.ruleset)).map((scenario, seed) => playAtRandom(scenario, seed, 0.3));
  });

  test("a hint's cost is what the figure then pays, and its text does not repeat it", () => {
    for (const step of games.flatMap(({ steps }) => steps)) {
      if (step.events.some(({ type }) => type === 'figureThwarted')) continue;
      const { cost, unit, text } = referee.hint(step.before, step.action);
      expect(text).not.toMatch(/\d (AP|Point)/);
      expect({ ...step.action, cost }).toEqual({ ...step.action, cost: paidFor(step, unit) });
    }
  });

  test('the end is explained, each removed figure says how it left, and the words are no part of the state', () => {
    for (const { end } of games) {
      const { text, scores } = publishResult(referee.ruleset, end);
      expect(text).not.toMatch(/^The game is over|undefined|null/);
      expect(scores.map(({ label }) => label)).not.toContain('Score');
      const view = detailedView(referee, end, null);
      for (const { status, details } of view.figures)
        if (status === 'REMOVED') expect(details[0].label).toBe('Left the board');
      const restored = (shown) => referee.restore(shown, new Random(0));
      expect(same(restored(view), restored(referee.view(end, null)))).toBe(true);
    }
  });
});

test.each([
  ['dark-horizon', 'fast-play', { turns: 3 }, /preventing that for 3 turns/],
  ['castle-chelmsford', 'breakout', { lootTarget: 7, escapeShare: 1 }, /(\d) of the \1 escape.*loot worth 7/],
  ['desert-rescue', 'scenario-a', { turns: 9 }, /within 9 turns/],
  ['range-cards', 'farmhouse', { rounds: 1 }, /After 1 round,/],
  [
    'zeo-genesis',
    'the-duel',
    {},
    /^A side wins by leaving the enemy no figure on the table. Once.* more Defenses wins.$/,
  ],
  [
    'zeo-genesis',
    'secure-victory',
    { regroupQuota: 2 },
    /Cohesion to 0, or by holding 3 objectives.*their 2 Regroups/,
  ],
])('the briefing of %s/%s follows the options %j', (id, name, options, words) => {
  const { ruleset, state } = start(id, name, options);
  expect(ruleset.briefing(state)).toMatch(words);
});

test('a prisoner who escaped, one who fell and one who surrendered each say so', () => {
  const game = start('castle-chelmsford', 'breakout', { seatEach: true });
  const [first, second, third] = game.state.figures.filter(({ side }) => side === 'prisoners');
  game.state.setup = {
    ...game.state.setup,
    profiles: [...game.state.setup.profiles, { id: 'pass-key', use: 'KEY', value: 0 }],
  };
  const storage = [{ id: 'pass-key-2', profile: 'pass-key', rounds: 0 }];
  Object.assign(first, { status: 'REMOVED', escaped: true, storage });
  Object.assign(second, { status: 'REMOVED', wounds: second.health });
  game.referee.withdraw(game.state, [third.id], 'RESIGNATION', new Random(0));
  expect(detailsOf(game, first.id)).toMatchObject({ 'Left the board': 'Escaped', Carries: 'pass key' });
  expect(detailsOf(game, second.id)['Left the board']).toBe('Fallen');
  expect(detailsOf(game, third.id)['Left the board']).toBe('Surrendered');
});

test("details are not written on the figures of a plug-in's view, which it may show to another seat", () => {
  const { ruleset, state } = start('dark-horizon', 'fast-play');
  const kept = ruleset.view(state, null);
  const details = (_state, _figure, viewer) => [{ label: 'For', value: viewer }];
  const referee = new Referee({ ...ruleset, id: 'plug-in', view: () => kept, details });
  const views = ['agents', 'corpguard'].map((seat) => detailedView(referee, state, seat));
  expect(views.map(({ figures }) => figures[0].details[0].value)).toEqual(['agents', 'corpguard']);
});

test.each([...BUILT_IN.scenarios])(
  'each view of %s has figures of its own to take details',
  (_id, document) => {
    const referee = refereeOf(document.ruleset);
    const { state } = referee.start(scenarioOf(document), new Random(0));
    const before = structuredClone(state);
    detailedView(referee, state, null);
    expect(state).toEqual(before);
    expect(referee.view(state, null).figures.filter(({ details }) => details)).toEqual([]);
  },
);

test('a game that ends outside its rules names the seat that left', () => {
  const { referee, ruleset, state } = start('dark-horizon', 'fast-play');
  const textAfter = (seats, reason) => {
    const over = cloneState(state);
    referee.withdraw(over, seats, reason, new Random(0));
    return publishResult(ruleset, over).text;
  };
  expect(textAfter(['agents'], 'RESIGNATION')).toBe('The agents seat resigned.');
  expect(textAfter(['corpguard'], 'TIMEOUT')).toBe('The corpguard seat ran out of time.');
  expect(textAfter(['agents', 'corpguard'], 'NO_SHOW')).toBe(
    'The agents and corpguard seats did not turn up.',
  );
});
