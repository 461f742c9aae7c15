import { Random } from '../../../src/kernel/dice';
import { zeoGenesis } from '../../../src/rulesets/zeo-genesis';
import { acting, activate, at, game, move, ruleAgainst, site } from './table';

describe('a state of format 1', () => {
  const ADDED = /^(modes|activationModes|lastingReactions|siteWidth|stopped|closingOn)$/;
  const charging = () =>
    acting('CHARGE', [at('trooper', 5, 5), at('amaroq', 15, 5)], {
      objectives: [site('a', 9, 9)],
      options: { secureWithin: 1.5 },
    });
  const asStored = (value, objectives) => ({
    ...JSON.parse(JSON.stringify(value, (key, part) => (ADDED.test(key) ? undefined : part))),
    [objectives]: value[objectives].map(({ id, position, securedBy, structure }) => ({
      id,
      position,
      securedBy,
      structure,
    })),
  });

  test.each([
    ['stored', (played) => zeoGenesis.upgrades[0](asStored(played.state, 'objectives'))],
    [
      'viewed',
      (played) =>
        zeoGenesis.restore(
          zeoGenesis.viewSchema.parse(asStored(played.view(), 'objectiveMarkers')),
          new Random(0),
        ),
    ],
  ])("%s in the middle of a Charge keeps its markers, and plays on under today's rules", (_how, reopen) => {
    const played = charging();
    played.state = reopen(played);
    expect(played.view().board.markers).toMatchObject([{ label: 'Objective a', radius: 1.5 }]);
    expect([2, 8].map((x) => ruleAgainst(played, move('trooper', x, 5)))).toEqual(['zg.charge', null]);
  });
});

test('an activation takes its actions from the state, where no correction can reach them', () => {
  const played = game([at('trooper', 5, 5), at('amaroq', 15, 5)]);
  played.state.setup = { ...played.state.setup, modes: [{ mode: 'FIGHT', moves: 1, shots: 0, melees: 3 }] };
  expect(played.play(activate('trooper', 'FIGHT')).view().currentActivation).toMatchObject({
    moves: 1,
    melees: 3,
  });
});
