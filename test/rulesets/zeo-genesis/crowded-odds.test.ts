import { Random } from '../../../src/kernel/dice';
import { publishLegalActions } from '../../../src/match/publish';
import { refereeOf } from '../../../src/rulesets/registry';
import { oddsOfPaying, oddsOver, weigh } from '../../../src/rulesets/zeo-genesis/combat/forecast';
import { futuresOf } from '../../../src/rulesets/zeo-genesis/combat/futures';
import { assess } from '../../../src/rulesets/zeo-genesis/combat/harms';
import { chanceOfGoingAhead } from '../../../src/rulesets/zeo-genesis/turn/spending';
import { deepFreeze } from '../../../src/testing/assertions';
import { COSTLIEST, times } from '../../bad-input/largest';
import { scenarioOf, ScriptedGame } from '../../support/scripted-game';
import { activate, at, block, DECLINE, scenario } from './table';

const referee = refereeOf('zeo-genesis');

/** The listed options that have responses. The state is frozen, since a rehearsal shares most of it. */
function listedIn(state, extras) {
  const position = { referee, state: deepFreeze(structuredClone(state)), version: 1 };
  const { options } = publishLegalActions(position, { odds: true, ...extras });
  return options.filter(({ action, odds }) => odds && ['shoot', 'melee', 'move'].includes(action.type));
}

/** The active figure's odds under the reactions that are legal once it has really acted, with nothing shared. */
function plainResponses(before, action) {
  const state = structuredClone(before);
  const events = referee.apply(state, action, new Random('attack'));
  const models = events.find(({ type }) => type === 'weaponDeclared')?.figures.length ?? 1;
  const oddsAfter = (reaction) => weigh(action.figure, futuresOf(state, reaction));
  const byReaction = new Map();
  const declined =
    referee.awaited(state)?.decision === 'REACT'
      ? [{ action: DECLINE, odds: oddsOver(oddsAfter(null)) }]
      : [];
  for (let asked = 1; asked * models <= 64 && referee.awaited(state)?.decision === 'REACT'; asked++) {
    for (const way of referee.legalActions(state).filter(({ type }) => type === 'react')) {
      const figure = state.figures.find(({ id }) => id === way.figure);
      const goesAhead = chanceOfGoingAhead(state, figure, way.spend);
      const odds = oddsOfPaying(goesAhead, oddsAfter(way), () => oddsAfter(null));
      const unpaid = JSON.stringify({ ...way, spend: undefined });
      byReaction.set(unpaid, [...(byReaction.get(unpaid) ?? []), { action: way, odds }]);
    }
    referee.apply(state, DECLINE, new Random('attack'));
  }
  // The first Dodge stands for the others with its odds, as the first way of paying has them.
  const keyOf = ([{ action: way, odds }]) => JSON.stringify([way.figure, way.reaction, way.weapon, odds]);
  const distinct = new Map([...byReaction.values()].toReversed().map((paid) => [keyOf(paid), paid]));
  return [...declined, ...[...distinct.values()].flat()];
}

const SKILLS = ['BODYGUARD', 'WARPER', 'ZEO_HUNTER', 'HACKER', 'AMMO_HAULER'];
const ROOF = [20, 20, 24, 24].map((x, corner) => ({ x: x + 8, y: corner % 3 ? 26 : 22 }));

/** Friends and enemies round a figure with a shield, between walls. Some touch it or each other, one is at an outlet, and two can fall from a roof. */
function crowd(random) {
  const arsenal = ['hivestream-chaff', 'wide', 'sar-79', 'e-shield'];
  const model = (id, side, x, y, z = 0) => ({
    id,
    side,
    profile: 'skerpskutter',
    position: { x, y, z },
    facing: random.pick([0, 90, 180, 270]),
    arsenal,
    skills: SKILLS.filter(() => random.below(5) === 0),
  });
  const cells = times(25, (n) => [22 + 1.22 * ((n % 5) - 2), 24 + 1.22 * (Math.floor(n / 5) - 2)]);
  const walls = [
    block(19 + random.below(4), 27.2, 3, 0.3, 1 + random.below(4), 'south'),
    block(25.3, 20 + random.below(5), 0.3, 2, 1 + random.below(4), 'east'),
  ];
  const taken = cells.filter((_, n) => n !== 10 && n !== 12 && (n === 13 || random.below(4) === 0));
  return {
    ruleset: 'zeo-genesis',
    table: { width: 48, height: 48, terrain: [{ id: 'house', footprint: ROOF, height: 3 }, ...walls] },
    forces: ['red', 'blue'].map((seat) => ({ seat, impetus: 2 })),
    weapons: [{ id: 'wide', like: 'gulo', blast: 3 }],
    figures: [
      model('active', 'red', 22, 24),
      ...taken.map(([x, y], n) => model(`m${n}`, n % 4 === 3 ? 'red' : 'blue', x, y)),
      { ...model('energized', 'blue', ...cells[10]), facing: 90 },
      { id: 'outlet', side: 'blue', profile: 'energy-outlet' },
      ...times(2, (n) => model(`roof${n}`, 'blue', 28.7, 23 + 1.3 * n, 3)),
    ],
    objectives: [{ id: 'site', position: { x: 17.95, y: 24 }, structure: 'outlet', securedBy: 'blue' }],
    options: { firstPlayer: 'red' },
  };
}

const sorted = (responses) => responses.map((response) => JSON.stringify(response)).sort();

test.each(times(12, (n) => n))("crowd %i: a list's responses are those of each action played out", (n) => {
  const random = new Random(`crowd ${n}`);
  const document = crowd(random);
  // Half of the time it stands apart, so that it has to approach.
  if (n % 2) document.figures[0].position = { x: 22, y: 18, z: 0 };
  const { state } = referee.start(scenarioOf(document), random);
  const mode = ['FIGHT', 'AIMED_FIRE', 'CHARGE', 'CHARGE'][n % 4];
  referee.apply(state, { type: 'activate', figure: 'active', mode, spend: 'TOKEN' }, random);
  let compared = 0;
  while (state.activation && !state.result) {
    const listed = listedIn(state);
    expect(listedIn(state, { omitResponses: true })).toEqual(
      listed.map((option) => ({ ...option, odds: { ...option.odds, byResponse: undefined } })),
    );
    for (const { action, odds } of listed) {
      const reactions = (odds.byResponse ?? []).filter((response) => response.action.type !== 'takeLoss');
      expect(sorted(reactions)).toEqual(sorted(plainResponses(state, action)));
      compared += reactions.length;
    }
    referee.apply(
      state,
      random.pick(listed.length > 0 ? listed.map(({ action }) => action) : referee.legalActions(state)),
      random,
    );
  }
  expect(compared).toBeGreaterThan(20);
});

test('the last shot of the costliest list has every response that its preview does', () => {
  const random = new Random('costliest');
  const { state } = referee.start(scenarioOf(COSTLIEST['zeo-genesis with wide blasts']), random);
  referee.apply(state, { type: 'activate', figure: 'centre', mode: 'AIMED_FIRE', spend: 'TOKEN' }, random);
  const { action, odds } = listedIn(state).at(-1);
  expect(odds.byResponse.length).toBeGreaterThan(20);
  expect(odds).toEqual(referee.odds(state, action));
});

test.each([
  ['shoot', 'AIMED_FIRE', 20],
  ['melee', 'FIGHT', 7.4],
  ['move', 'CHARGE', 10],
])('a list whose responses nobody will read weighs one reaction to a %s', (type, mode, x) => {
  const played = new ScriptedGame(scenario([at('stormer-alpha', 5, 10), at('amaroq', x, 10)]));
  const { state } = played.play(activate('alpha', mode));
  const rule = referee.ruleset.actions.find((each) => each.type === type);
  const mostWeighed = (extras) => {
    const odds = jest.spyOn(rule, 'odds');
    listedIn(state, extras);
    const counts = odds.mock.results.map(({ value }) => value?.byResponse?.length ?? 0);
    odds.mockRestore();
    return Math.max(...counts);
  };
  expect(mostWeighed({})).toBeGreaterThan(2);
  // The other response is to decline.
  expect(mostWeighed({ omitResponses: true })).toBe(2);
});

test("a strike's chances do not depend on which strikes were weighed before it", () => {
  const random = new Random('chances');
  const { state: start } = referee.start(scenarioOf('zeo-genesis/secure-victory'), random);
  const skills = [[], ['ZEO_HUNTER'], ['SUPPORT_KILLER']];
  const state = { ...start, figures: start.figures.map((each, n) => ({ ...each, skills: skills[n % 3] })) };
  const strikes = times(400, () => ({
    figure: random.pick(state.figures).id,
    target: random.pick(state.figures).id,
    ...Object.fromEntries(['dice', 'needed', 'armor', 'damage'].map((field) => [field, 3 + random.below(2)])),
  }));
  const weigh = (some) => some.map((strike) => assess(state, strike).chances);
  const forget = () =>
    weigh(times(5000, (n) => ({ ...strikes[0], figure: state.figures[0].id, damage: 100 + n })));
  forget();
  const forwards = weigh(strikes);
  forget();
  expect(weigh(strikes.toReversed()).toReversed()).toEqual(forwards);
});
