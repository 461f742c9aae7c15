import { chanceOf } from '../../../src/kernel/odds';
import { figureOf } from '../../../src/kernel/state';
import cases from '../../fixtures/dark-horizon-cases.json';
import { expectedOverAllDice, expectOddsToMatch } from '../../support/enumerate-dice';
import { ScriptedGame } from '../../support/scripted-game';
import { attack, fire, position, snap } from './position';

/** Measures what befalls a target, and one other figure under the names that `role` begins. */
function harmTo(game, target, role, other) {
  return (state, events) => {
    const hit = (id) => events.some(({ type, figure }) => type === 'damageMarked' && figure === id);
    const removed = (id) => figureOf(state, id).status === 'REMOVED';
    return {
      HIT: hit(target),
      TARGET_REMOVED: removed(target),
      expectedDamage: figureOf(state, target).damage.overall - figureOf(game.state, target).damage.overall,
      ...(other && { [`${role}_HIT`]: hit(other), [`${role}_REMOVED`]: removed(other) }),
    };
  };
}

const WOUNDED = { damage: { head: 1, torso: 3, leftArm: 3, rightLeg: 1 } };

describe('the odds of a shot equal an enumeration of the dice', () => {
  const gun = (hits, toHit) => ({
    rif: { weapon: 'gun' },
    weapons: [{ id: 'gun', toHit, hits, damage: 4, range: 2 }],
  });

  test.each([
    ['a shotgun', fire, ['R> . . G<'], {}],
    ['a snap shot at long range', snap, ['R> . . . . . G<'], {}],
    ['a wounded target', fire, ['R> . G<'], { guard: WOUNDED }],
    ['a target with servos', fire, ['R> . G<'], { guard: { ...WOUNDED, mods: ['SERVOS'] } }],
    ['a burst', fire, ['R> . . G<'], { rif: { weapon: 'smg' } }],
    ['a burst at a wounded target', snap, ['R> . . G<'], { rif: { weapon: 'smg' }, guard: WOUNDED }],
    ['a shot that cannot miss', fire, ['R> . G<'], gun('2', 2)],
    ['a shot that cannot hit', fire, ['R> . . . G<'], gun('2D6', 20)],
    ['a stray', fire, ['R> . G> M<'], { max: WOUNDED }],
    ['a stray burst', snap, ['R> . G> M<'], gun('1D2', 8)],
  ])('%s', (_, shot, rows, changes) => {
    const game = position(rows, changes);
    const action = shot('rif', 'guard');
    const friend = rows[0].includes('M') && 'max';
    expectOddsToMatch(
      game.odds(action),
      expectedOverAllDice(game, action, harmTo(game, 'guard', 'FRIEND', friend)),
    );
  });

  test('the worked case of a miss into a brawl', () => {
    const { scenario, steps } = cases.find(({ name }) => name === 'a miss into a brawl can hit the friend');
    const odds = new ScriptedGame(scenario).odds(steps[0].action);
    expect(odds).toMatchObject({ needed: 7, modifiers: [{ rule: 'dh.fire.eye', value: 2 }] });
    expect(chanceOf(odds, 'HIT')).toBeCloseTo(21 / 36, 12);
    expect(chanceOf(odds, 'FRIEND_HIT')).toBeCloseTo((15 / 36) ** 2, 12);
  });
});

describe.each([
  ['face to face', 'L> G<'],
  ['from behind', 'L> G>'],
])('the odds of a close combat %s equal an enumeration of the dice', (_, row) => {
  const start = () => position([row], { lin: { damage: { torso: 5, head: 1 } }, guard: WOUNDED });

  test.each(['CHOP', 'SIDESTEP'])("the attacker's %s, for each legal answer", (move) => {
    const game = start();
    const action = attack('lin', 'guard', move);
    const { byResponse, expectedDamage } = game.odds(action);
    expect(byResponse.map((each) => each.action)).toEqual(start().play(action).legalActions);
    let sum = 0;
    for (const { action: answer, odds } of byResponse) {
      const enumerated = expectedOverAllDice(game, [action, answer], harmTo(game, 'guard', 'SELF', 'lin'));
      expectOddsToMatch(odds, enumerated);
      sum += enumerated.expectedDamage;
    }
    expect(expectedDamage).toBeCloseTo(sum / byResponse.length, 9);
  });

  test("the defender's first answer, for each move that may be hidden", () => {
    const game = start();
    const waiting = start().play(attack('lin', 'guard', 'BLOCK'));
    const [answer] = waiting.legalActions;
    const { byResponse } = waiting.odds(answer);
    expect(byResponse).toHaveLength(6);
    for (const { action, odds } of byResponse) {
      expectOddsToMatch(
        odds,
        expectedOverAllDice(game, [action, answer], harmTo(game, 'lin', 'SELF', 'guard')),
      );
    }
  });
});
