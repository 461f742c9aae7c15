import { TableDice } from '../../src/kernel/dice';
import { loadRulesets } from '../../src/plugins/load';
import { fly, MAGPIES, stay } from '../support/magpies';
import { scenarioOf } from '../support/scripted-game';

const { registry } = loadRulesets([MAGPIES]);
const referee = registry.refereeOf('magpies');
const BED = { x: 3, y: 2 };

/** Every new trinket falls on the bed that is two hexes from Red's nest. */
const dice = () => new TableDice([{ purpose: 'glint', faces: [1, 1] }]);

function playRounds(rounds, ...played) {
  const { state } = referee.start(scenarioOf('magpies/garden', { rounds }, registry), dice());
  for (const flights of played)
    for (const seat of ['red', 'blue', 'green']) {
      const action = flights[seat] ? fly(seat, flights[seat]) : stay(seat);
      expect(referee.judge(state, action, seat)).toBeNull();
      referee.apply(state, action, dice(), seat);
    }
  return state;
}

test('a magpie that lands alone snatches the trinkets, and wins by hoarding them', () => {
  expect(playRounds(2, { red: BED }, {}).result).toMatchObject({
    winner: 'red',
    scores: [{ value: 2 }, {}, {}],
  });
  expect(playRounds(1, { red: BED }).result).toMatchObject({ outcome: 'DRAW' });
});

test('magpies that meet drop what they carry, and flee to their nests', () => {
  const state = playRounds(5, { red: BED, blue: { x: 4, y: 4 } }, { red: BED, blue: BED });
  expect(state.figures.map(({ position, carried }) => [position, carried])).toEqual(
    state.figures.map(({ nest }) => [nest, 0]),
  );
  expect(state.trinkets).toEqual(Array(6).fill(BED));
});

test('a heavy load slows a magpie', () => {
  const state = playRounds(5, { red: BED }, { red: BED });
  expect(referee.judge(state, stay('red'), 'red')?.explain()).toBe('3,0 is not an open hex within 1 of Red.');
});
