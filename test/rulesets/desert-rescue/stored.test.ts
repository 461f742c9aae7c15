import { Random } from '../../../src/kernel/dice';
import { desertRescue } from '../../../src/rulesets/desert-rescue';
import { column, gameOn } from './position';

const { view, viewSchema, restore, upgrades } = desertRescue;
const NEW_FIELDS = ['apcEndurance', 'turnsPerExtraWarrior', 'royalWalked', 'hasRidden'];

/** A state or a view as release 0.1.0 had it. */
const asItWas = (value) =>
  JSON.parse(
    JSON.stringify(value, function (key, field) {
      return NEW_FIELDS.includes(key) || (key === 'name' && 'flame' in this) ? undefined : field;
    }),
  );

const { state } = gameOn(column('2A 2M 2x'), { apc: { cannonWounds: 1 }, options: { startTurn: 7 } });

test('a state of format 1 gets the numbers that it was played with', () => {
  expect(upgrades[0](asItWas(state))).toEqual(state);
});

test('and so does a view from then', () => {
  expect(restore(viewSchema.parse(asItWas(view(state, null))), new Random(0))).toEqual(state);
});

test("a view shows the game's own numbers, and not those of today's tables", () => {
  const numbers = { apcEndurance: { cannon: 2, rifle: 1, ranging: 1 }, turnsPerExtraWarrior: 2 };
  const seen = view({ ...state, setup: { ...state.setup, ...numbers } }, null);
  expect([seen.figures[0].vitality, seen.extraWarriors]).toEqual([0.75, 3]);
});
