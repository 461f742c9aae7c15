import { FACINGS } from '../../../src/boards/square/geometry';
import { Random } from '../../../src/kernel/dice';
import { refereeOf } from '../../../src/rulesets/registry';
import { scenariosFor } from '../../support/random-play';

const referee = refereeOf('castle-chelmsford');
const TYPES = ['move', 'leap', 'moveAndFire', 'giveItem', 'changeWeapons'];
const WAYS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y })));

/** A straight step is listed without its facing. */
function stepsFrom(from, length) {
  return WAYS.flatMap(({ x, y }) => {
    const to = { x: from.x + x * length, y: from.y + y * length };
    return x === 0 || y === 0 ? [{ to }] : FACINGS.map((facing) => ({ to, facing }));
  });
}

/** All that a figure could try, with no thought of what is legal. */
function attemptsOf({ figures, setup, sideToAct }, { id, side, position, hands, storage }) {
  if (!position || side !== sideToAct) return [];
  const carried = [...hands, ...storage];
  const weapons = carried
    .filter((item) =>
      setup.profiles.some((profile) => profile.id === item.profile && profile.use === 'WEAPON'),
    )
    .map((item) => item.id);
  const pairs = weapons.flatMap((first, index) => weapons.slice(index + 1).map((second) => [first, second]));
  const by = (type, fields) => ({ type, figure: id, ...fields });
  return [
    ...stepsFrom(position, 1).map((step) => by('move', step)),
    ...stepsFrom(position, 2).map((step) => by('leap', step)),
    ...stepsFrom(position, 1).flatMap((step) =>
      figures.flatMap((target) =>
        hands.map((gun) => by('moveAndFire', { ...step, weapon: gun.id, target: target.id })),
      ),
    ),
    ...figures.flatMap((target) =>
      carried.flatMap((item) =>
        ['HAND', 'STORAGE'].map((into) => by('giveItem', { item: item.id, target: target.id, into })),
      ),
    ),
    ...[[], ...weapons.map((weapon) => [weapon]), ...pairs].map((held) =>
      by('changeWeapons', { hands: held }),
    ),
  ];
}

test('the options that are listed unchecked are just those that the rules allow', async () => {
  const random = new Random('lists');
  const met = new Set();
  for (const scenario of await scenariosFor(referee.ruleset)) {
    const { state } = referee.start(scenario, random);
    for (let step = 0; step < 60 && !state.result; step++) {
      const legal = referee.legalActions(state);
      const listed = legal.filter(({ type }) => TYPES.includes(type));
      const allowed = state.figures
        .flatMap((figure) => attemptsOf(state, figure))
        .filter((action) => !referee.judge(state, action));
      expect(JSON.stringify(listed)).toBe(JSON.stringify(allowed));
      for (const { type } of listed) met.add(type);
      referee.apply(state, random.pick(legal), random);
    }
  }
  expect(met).toEqual(new Set(TYPES));
});
