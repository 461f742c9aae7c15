import { Random } from '../../../src/kernel/dice';
import { refereeOf } from '../../../src/rulesets/registry';
import { pickAction } from '../../support/random-play';
import { scenarioOf } from '../../support/scripted-game';
import { acting, at, block, game, shoot, site, spent } from './table';

const referee = refereeOf('zeo-genesis');

function favourite(state) {
  const legal = referee.legalActions(state);
  const ratings = referee.ruleset.rate(state, legal);
  return legal[ratings.indexOf(Math.max(...ratings))];
}

describe('the heuristic', () => {
  test('walks to an objective and secures it', () => {
    const played = game([at('tech-ops', 5, 5), at('bokujin', 34, 34)], { objectives: [site('a', 5, 16)] });
    while (played.awaited.seat === 'guardcorps') played.play(favourite(played.state));
    expect(played.view().objectiveMarkers[0].securedBy).toBe('guardcorps');
  });

  test('does not throw a grenade that would catch its friends', () => {
    const played = acting('RUN_AND_GUN', [
      at('trooper', 5, 10),
      spent('amaroq', 11, 10),
      at('tech-ops', 11, 12.5),
      at('hyane', 11, 7.6),
    ]);
    const [grenade, rifle] = referee.ruleset.rate(
      played.state,
      ['gpg-grenade', 'sar-79'].map((weapon) => shoot('trooper', weapon, 'amaroq')),
    );
    expect(grenade).toBeLessThan(0);
    expect(rifle).toBeGreaterThan(0);
  });

  test('dodges out of sight of a shot that may remove it', () => {
    const played = acting('AIMED_FIRE', [at('stormer-alpha', 2, 10), at('bokujin', 25, 10)], {
      terrain: [block(21, 12, 2, 6, 5)],
    });
    played.play(shoot('alpha', 'claviger', 'bokujin')).play(favourite(played.state));
    expect(played.events.map(({ type }) => type)).toContain('attackEscaped');
  });

  test("keeps Impetus for its Zeoform, and does not spend it on a drone's Dodge", () => {
    const answer = (...others) => {
      const figures = [at('trooper', 2, 10), spent('gun-buddy', 25, 10), ...others];
      const more = { terrain: [block(21, 12, 2, 6, 5)], options: { useImpetus: true }, pact: { impetus: 1 } };
      return favourite(
        acting('AIMED_FIRE', figures, more).play(shoot('trooper', 'sar-79', 'gun-buddy')).state,
      ).type;
    };
    expect([answer(), answer(at('amaroq', 30, 30))]).toEqual(['react', 'decline']);
  });

  test.each(['guardcorps', 'pact'])('as %s, wins Secure Victory against random play', (seat) => {
    const random = new Random(seat);
    const { state } = referee.start(scenarioOf('zeo-genesis/secure-victory'), random);
    while (!state.result) {
      const action =
        referee.awaited(state).seat === seat
          ? favourite(state)
          : pickAction(referee.legalActions(state), random);
      referee.apply(state, action, random);
    }
    expect(state.result.winner).toBe(seat);
  });
});

describe('the evaluation', () => {
  test('rises with an objective, and is the same game seen from either seat', () => {
    const worth = (securedBy, seat) =>
      referee.ruleset.evaluate(
        game([at('trooper', 5, 5), at('bokujin', 30, 30)], { objectives: [site('a', 9, 9, { securedBy })] })
          .state,
        seat,
      );
    expect(worth('pact', 'pact')).toBeGreaterThan(worth(undefined, 'pact'));
    expect(worth('pact', 'pact') + worth('pact', 'guardcorps')).toBeCloseTo(1);
  });
});
