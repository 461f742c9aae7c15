import { chanceOf } from '../../../src/kernel/odds';
import { fire, position, TORSO } from './position';

/** A game that was set up when the tables had other numbers. */
function storedWith(game, numbers) {
  game.state.setup = { ...game.state.setup, ...numbers };
  return game;
}

describe('a game keeps the numbers that it was set up with', () => {
  test('for what a figure can take, in its view, its odds and its fate', () => {
    const today = position(['R> . G<']);
    const { capacities } = today.state.setup;
    const frail = { ...capacities.guard, torso: 3 };
    const stored = storedWith(today.copy(), { capacities: { ...capacities, guard: frail } });
    const removal = (game) => chanceOf(game.odds(fire('rif', 'guard')), 'TARGET_REMOVED');
    expect(removal(today)).toBeCloseTo((30 / 36) * (2 / 36));
    expect(removal(stored)).toBeCloseTo((30 / 36) * (18 / 36));
    expect(stored.figure('guard').capacity).toEqual(frail);
    stored.play(fire('rif', 'guard'), { toHit: [6, 6], location: TORSO });
    expect(stored.figure('guard').status).toBe('REMOVED');
  });

  test('for the points of an impulse', () => {
    const game = storedWith(position(['R> . G<']), { impulsePoints: 2 }).passUntil(
      ({ impulse }) => impulse === 2,
    );
    expect(game.figure('rif').actionPointsLeft).toBe(2);
  });

  test('for who is engaged across a corner', () => {
    const game = position(['R> #', '# G<']);
    expect(game.figure('rif').engagedWith).toEqual([]);
    expect(storedWith(game, { cornersPart: false }).figure('rif').engagedWith).toEqual(['guard']);
  });
});
