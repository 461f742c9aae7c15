import { HEX_FACINGS, hexAhead } from '../../../src/boards/hex/geometry';
import { Random } from '../../../src/kernel/dice';
import { whereIs } from '../../../src/rulesets/desert-rescue/state';
import { refereeOf } from '../../../src/rulesets/registry';
import { scenariosFor } from '../../support/random-play';

const referee = refereeOf('desert-rescue');
const TYPES = ['move', 'fire', 'coverFire', 'disembark', 'drive', 'fireApc'];
const AIMS = [0, 1, 2, 3, 4];

/** All that a figure could try, with no thought of what is legal. */
function attemptsOf(state, figure) {
  const hex = figure.side === 'marines' && whereIs(state, figure);
  if (!hex) return [];
  const around = HEX_FACINGS.map((facing) => hexAhead(hex, facing));
  const targets = state.figures.filter(({ role }) => role === 'WARRIOR').map(({ id }) => id);
  const by = (type, fields) => ({ type, figure: figure.id, ...fields });
  return [
    ...around.flatMap((to) => [false, true].map((jump) => by('move', { to, jump }))),
    ...targets.flatMap((target) => AIMS.map((aim) => by('fire', { weapon: figure.weapon, target, aim }))),
    ...AIMS.flatMap((aim) => HEX_FACINGS.map((facing) => by('coverFire', { facing, aim }))),
    ...['disembark', 'drive'].flatMap((type) => around.map((to) => by(type, { to }))),
    ...targets.flatMap((target) => ['cannon', 'rifle'].map((weapon) => by('fireApc', { weapon, target }))),
  ];
}

test('the options that are listed unchecked are just those that the rules allow', async () => {
  const random = new Random('lists');
  const met = new Set();
  for (const scenario of await scenariosFor(referee.ruleset)) {
    const { state } = referee.start(scenario, random);
    for (let step = 0; step < 100 && !state.result; step++) {
      const legal = referee.legalActions(state);
      const listed = legal.filter(({ type }) => TYPES.includes(type));
      const allowed = state.figures
        .flatMap((figure) => attemptsOf(state, figure))
        .filter((action) => !referee.judge(state, action));
      expect(JSON.stringify(listed)).toBe(JSON.stringify(allowed));
      for (const { type, jump } of listed) met.add(jump ? 'jump' : type);
      referee.apply(state, random.pick(legal), random);
    }
  }
  expect(met).toEqual(new Set([...TYPES, 'jump']));
});
