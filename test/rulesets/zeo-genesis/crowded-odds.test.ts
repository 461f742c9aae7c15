import { Random } from '../../../src/kernel/dice';
import { publishLegalActions } from '../../../src/match/publish';
import { refereeOf } from '../../../src/rulesets/registry';
import { chancesOf } from '../../../src/rulesets/zeo-genesis/combat/strike-chances';
import { LARGEST, times, wideBlasts } from '../../bad-input/largest';
import { scenarioOf } from '../../support/scripted-game';

const referee = refereeOf('zeo-genesis');

/** The listed shots of a figure in Aimed Fire, with their odds. */
function aimedShots(document) {
  const random = new Random('crowded');
  const { state } = referee.start(scenarioOf(document), random);
  const aiming = referee.legalActions(state).find(({ mode }) => mode === 'AIMED_FIRE');
  referee.apply(state, aiming, random);
  const { options } = publishLegalActions({ referee, state, version: 1 }, { odds: true });
  return { state, shots: options.filter(({ action }) => action.type === 'shoot') };
}

const HUDDLE = {
  ruleset: 'zeo-genesis',
  table: { width: 48, height: 48 },
  forces: ['red', 'blue'].map((seat) => ({ seat, impetus: 3 })),
  options: { firstPlayer: 'red' },
  figures: [
    { id: 'amaroq', side: 'red', profile: 'amaroq', position: { x: 24, y: 20 } },
    ...times(16, (n) => ({
      id: `e${n}`,
      side: 'blue',
      profile: 'skerpskutter',
      position: { x: 22 + 1.5 * (n % 4), y: 28 + 1.5 * (n >> 2) },
    })),
  ],
};

test.each([
  ['the largest game', LARGEST['zeo-genesis']],
  ["the sheet's blasts over a huddle", HUDDLE],
])('%s: the list has every response that a preview does', (_, document) => {
  const { state, shots } = aimedShots(document);
  expect(shots.length).toBeGreaterThan(10);
  for (const { action, odds } of shots) expect(odds).toEqual(referee.odds(state, action));
});

test('a list of many wide blasts leaves out the responses of its later shots, and says so', () => {
  const { state, shots } = aimedShots(wideBlasts());
  expect(shots[0].odds).toEqual(referee.odds(state, shots[0].action));
  const { action, odds } = shots.at(-1);
  const { byResponse, assumes, ...headline } = referee.odds(state, action);
  expect(byResponse.length).toBeGreaterThan(1);
  expect(odds).toEqual({
    ...headline,
    assumes: expect.stringMatching(/some responses may be left out. A preview of this action has them.$/),
  });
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
  const weigh = (some) => some.map((strike) => chancesOf(state, strike));
  const forget = () =>
    weigh(times(5000, (n) => ({ ...strikes[0], figure: state.figures[0].id, damage: 100 + n })));
  forget();
  const forwards = weigh(strikes);
  forget();
  expect(weigh(strikes.toReversed()).toReversed()).toEqual(forwards);
});
