import { expectedOverAllDice, expectOddsToMatch } from '../../support/enumerate-dice';
import { act, aim, move, position, volley } from './positions';
import { measure } from './random-play';

function expectExactOdds(game, action) {
  expect(game.refusal(action)).toBeNull();
  const enumerated = expectedOverAllDice(game, action, (_, events) => measure({ action, events }));
  expectOddsToMatch(game.odds(action), enumerated);
}

const gunman = { p: { hands: ['revolver', 'pistol'], twoGun: true } };
const FIGHT = act('fight', { target: 'g' });

describe('the odds equal every fall of the dice, for', () => {
  test.each([
    ['an aimed shot into cover', ['p......Tg'], { g: { wounds: 1 } }, aim(3)],
    ['a shot that cannot hit', ['p......g'], {}, aim(1)],
    ['a shot that cannot wound', ['p.g'], { g: { defense: 8 } }, aim(1)],
    ['two aimed weapons', ['p....g'], gunman, aim(2, ['revolver', 'pistol'])],
    [
      'a volley that may fell its target early',
      ['p...g'],
      gunman,
      volley('revolver>g', 'pistol>g', 'revolver>g'),
    ],
    [
      'a volley at two targets',
      ['p..Tg', '...h.'],
      { ...gunman, h: { wounds: 1 } },
      volley('pistol>h', 'revolver>g', 'revolver>h'),
    ],
    [
      'a move and fire',
      ['p..Tg'],
      {},
      act('moveAndFire', { to: { x: 1, y: 0 }, weapon: 'rifle', target: 'g' }),
    ],
    [
      'a fight',
      ['pg'],
      { p: { hands: ['sabre', 'sabre'], wounds: 1 }, g: { hands: ['sabre'], wounds: 1 } },
      FIGHT,
    ],
    ['a blow from behind', ['pg'], { g: { hands: ['sabre'], facing: 90 } }, FIGHT],
  ])('%s', (_, rows, changes, action) => {
    expectExactOdds(position(rows, changes), action);
  });

  test('a charge', () => {
    expectExactOdds(
      position(['p.g'], { p: { hands: ['knife'] } }).play(move(1, 0)),
      act('charge', { target: 'g' }),
    );
  });
});

test('a volley has one number needed only where its targets share it', () => {
  const both = volley('revolver>g', 'revolver>h');
  expect(position(['p.g', '..h'], gunman).odds(both).needed).toBe(3);
  expect(position(['p..g', '.h..'], gunman).odds(both).needed).toBeNull();
});
