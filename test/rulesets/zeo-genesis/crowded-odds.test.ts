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
  const aiming = referee.legalActions(state).findLast(({ mode }) => mode === 'AIMED_FIRE');
  referee.apply(state, aiming, random);
  const { options } = publishLegalActions({ referee, state, version: 1 }, { odds: true });
  return { state, shots: options.filter(({ action }) => action.type === 'shoot') };
}

test("the largest game with the sheet's weapons lists every response that a preview gives", () => {
  const { state, shots } = aimedShots(LARGEST['zeo-genesis']);
  expect(shots.length).toBeGreaterThan(10);
  for (const { action, odds } of shots) expect(odds).toEqual(referee.odds(state, action));
});

test('many blasts over a crowd list fewer responses and say so, with the same odds as a preview', () => {
  const { state, shots } = aimedShots(wideBlasts());
  expect(shots.length).toBeGreaterThan(50);
  for (const { action, odds } of [shots[0], shots.at(-1)]) {
    const { byResponse: listed, assumes, ...headline } = odds;
    const { byResponse: all, assumes: usual, ...previewed } = referee.odds(state, action);
    expect(headline).toEqual(previewed);
    expect(listed.length).toBeGreaterThan(1);
    expect(listed.length).toBeLessThan(all.length);
    expect(listed).toEqual(all.slice(0, listed.length));
    expect(assumes).toBe(
      `${usual} The list has so many shots that some responses may be left out. A preview of this one has them.`,
    );
  }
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
