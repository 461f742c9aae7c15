import { readFileSync } from 'node:fs';
import { ScriptedGame } from '../../support/scripted-game';
import { END_TURN, eventsOf, hex } from './position';

/** A position in which release 0.1.0 ruled wrongly, and the actions that showed it. */
function reported(name) {
  const { create, actions } = JSON.parse(readFileSync(`test/fixtures/rulings/desert-${name}.json`, 'utf8'));
  return { game: new ScriptedGame(create.scenario), actions: actions.map(({ action }) => action) };
}

test('dr.doctrine: a manned APC is a target', () => {
  const { game } = reported('manned-apc-is-a-target');
  game.play(END_TURN, { handToHand: [6, 6, 1, 1, 1, 1], damage: [2] });
  expect(eventsOf(game, 'blowStruck')[0]).toMatchObject({ target: 'apc', aimedPart: 'CANNON' });
  expect(game.view().apc.cannonWounds).toBe(2);
});

test('dr.doctrine: a Fuzzy takes no cover from the Royal', () => {
  const { game } = reported('no-cover-from-the-royal');
  expect(game.play(END_TURN).figure('fuzzy').position).toEqual(hex(3, 8));
});

test('dr.carry: there is no relay of carriers', () => {
  const { game, actions } = reported('no-relay-of-carriers');
  const lift = actions.findIndex(({ type }) => type === 'liftRoyal');
  for (const action of actions.slice(0, lift)) game.play(action);
  expect(game.refusal(actions[lift]).rule).toBe('dr.carry');
  expect(game.figure('royal').position).toEqual(hex(3, 11));
});

test('dr.carry: carriers with 1 Point cannot set the Royal down up a cliff', () => {
  const { game, actions } = reported('set-down-up-a-cliff');
  expect(game.refusal(actions[0])).toEqual({
    rule: 'dr.carry',
    detail: 'a has 1 Point left, and needs 1.5.',
  });
});
