import {
  attack,
  door,
  fire,
  forward,
  HEAD,
  MISS,
  pass,
  position,
  respond,
  ruleAgainst,
  snap,
  turn,
} from './position';

const APART = ['R> L> # G< H<'];
const toTheEnd = (game) => game.passUntil((_, awaited) => !awaited);

/** Passes until `done`, and lists who passed. */
function passes(game, done) {
  const log = [];
  while (!done(game.view())) {
    const action = game.referee.ruleset.passive(game.state);
    log.push({ figure: action.figure, impulse: game.view().impulse });
    game.play(action);
  }
  return log;
}
const restOfImpulse = (game, { impulse } = game.view()) =>
  passes(game, (view) => view.impulse !== impulse).map(({ figure }) => figure);

describe('dh.initiative', () => {
  test.each([
    ['the agents roll first, and higher', [4, 4, 6, 1], 'agents'],
    ['the CorpGuard rolls higher', [6, 1, 4, 4], 'corpguard'],
    ['a tie is rolled again', [3, 4, 6, 1, 1, 1, 1, 2], 'corpguard'],
  ])('%s', (_, initiative, seat) => {
    const game = position(APART, { options: { turnkeeper: undefined } }, { initiative });
    expect([game.view().turnkeeper, game.awaited.seat]).toEqual([seat, seat]);
  });

  test('the turnkeeper changes with each turn', () => {
    const game = position(APART);
    const keeperOf = (number) => game.passUntil((view) => view.turn === number).view().turnkeeper;
    expect([1, 2, 3].map(keeperOf)).toEqual(['agents', 'corpguard', 'agents']);
  });
});

describe('dh.impulses', () => {
  const impulsesOf = (game, id) =>
    passes(game, (view) => view.turn === 2).flatMap(({ figure, impulse }) => (figure === id ? impulse : []));

  test('8 AP acts in the odd impulses, and 13 AP in all but 5 and 11', () => {
    expect(impulsesOf(position(APART), 'lin')).toEqual([1, 3, 5, 7, 9, 11, 13, 15]);
    expect(impulsesOf(position(APART), 'rif')).toEqual([1, 2, 3, 4, 6, 7, 8, 9, 10, 12, 13, 14, 15]);
  });

  test('a figure cannot act outside its impulses', () => {
    expect(ruleAgainst(position(APART, { options: { startImpulse: 2 } }), pass('lin'))).toBe('dh.impulses');
  });

  test('a scenario can give its own table', () => {
    const game = position(APART, { lin: { actionPoints: 2 }, options: { impulses: { 2: [5, 10] } } });
    expect(impulsesOf(game, 'lin')).toEqual([5, 10]);
  });
});

describe('dh.actionPoints', () => {
  test('half a point pays for a turn, but not for a move or a close combat', () => {
    const game = position(['R^ G>', '. .']).play(turn('rif', 'RIGHT'));
    expect(game.figure('rif').actionPointsLeft).toBe(0.5);
    expect(ruleAgainst(game, forward('rif'))).toBe('dh.actionPoints');
    expect(ruleAgainst(game, attack('rif', 'guard', 'CHOP'))).toBe('dh.actionPoints');
    expect(game.play(turn('rif', 'RIGHT')).figure('rif')).toMatchObject({ facing: 180, actionPointsLeft: 0 });
  });

  test('a point that is not spent is lost', () => {
    const game = position(APART).passUntil((view) => view.impulse === 2);
    expect(['rif', 'lin'].map((id) => game.figure(id).actionPointsLeft)).toEqual([1, 0]);
  });
});

describe('dh.alternate', () => {
  test('the sides alternate, with the turnkeeper first in every impulse', () => {
    const game = position(['R> L> M> # G<']);
    expect(restOfImpulse(game)).toEqual(['rif', 'guard', 'lin', 'max']);
    expect(restOfImpulse(game)).toEqual(['rif']);
    expect(restOfImpulse(game)).toEqual(['rif', 'guard', 'lin', 'max']);
  });

  test('an impulse in which nobody acts is skipped', () => {
    expect(position(['L> # G<']).play(pass('lin')).play(pass('guard')).view().impulse).toBe(3);
  });

  test('a figure that has begun is the only one to act, and has only one activation', () => {
    const game = position(APART).play(turn('lin', 'LEFT'));
    expect(game.awaited).toEqual({ seat: 'agents', decision: 'CONTINUE', figure: 'lin' });
    expect(ruleAgainst(game, pass('rif'))).toBe('dh.alternate');
    game.play(pass('lin')).play(pass('guard'));
    expect(ruleAgainst(game, pass('lin'))).toBe('dh.alternate');
  });

  test("a seat cannot act with the other's figure, or with none", () => {
    for (const id of ['guard', 'nobody']) expect(ruleAgainst(position(APART), pass(id))).toBe('dh.alternate');
  });

  test('an activation ends by itself only when there is not even a snap shot left', () => {
    expect(position(['R> . # G<']).play(forward('rif')).awaited.seat).toBe('corpguard');
    const game = position(['R> . . G<']).play(forward('rif'));
    expect(game.legalActions).toEqual([snap('rif', 'guard'), pass('rif')]);
    expect(game.play(snap('rif', 'guard'), MISS).awaited.seat).toBe('corpguard');
  });

  test("a lost activation is not its side's go", () => {
    const game = position(['R> G< # L> H<'])
      .play(attack('rif', 'guard', 'BLOCK'))
      .play(respond('guard', 'BLOCK'));
    expect(restOfImpulse(game)).toEqual(['helper', 'lin']);
  });
});

describe('dh.victory', () => {
  const win = (winner, reason) => ({ outcome: 'WIN', winner, winners: [winner], reason });

  test('an agent on C wins when the turn ends, and no sooner', () => {
    const game = toTheEnd(position(['R> C # G<']).play(forward('rif')));
    expect(game.result).toMatchObject(win('agents', 'OBJECTIVE'));
    expect(game.view()).toMatchObject({ turn: 1, impulse: 15, turnkeeper: 'agents' });
  });

  test('an agent that has left C has won nothing, and the last turn goes to the CorpGuard', () => {
    const game = position(['R> C . # G<']).play(forward('rif')).play(pass('guard')).play(forward('rif'));
    expect(toTheEnd(game).result).toMatchObject(win('corpguard', 'TURN_LIMIT'));
    expect(game.view().turn).toBe(3);
  });

  test('the goal counts in the last turn too, but not for a guard', () => {
    const last = { startTurn: 3, startImpulse: 15 };
    const agent = position(['R> C # G<'], { options: last }).play(forward('rif'));
    const guard = position(['R> # C G<'], { options: last }).play(pass('rif')).play(forward('guard'));
    expect([toTheEnd(agent).result.winner, guard.result.winner]).toEqual(['agents', 'corpguard']);
  });

  test('the loss of the last agent ends the game at once, and a moving door stays as it is', () => {
    const game = position(['R> . G<', '. D .'], { options: { turnkeeper: 'corpguard' } }).play(
      door('guard', 1, 1),
    );
    game.play(fire('guard', 'rif'), { toHit: [6, 6], hits: [1], location: HEAD });
    expect(game.result).toMatchObject(win('corpguard', 'ELIMINATION'));
    expect(game.view().doors[0].open).toBe(false);
  });

  test('the game goes on without a guard', () => {
    const game = position(['R> . G<']).play(fire('rif', 'guard'), { toHit: [6, 6], location: HEAD });
    expect(game.result).toBeNull();
    expect(toTheEnd(game).result).toEqual({
      ...win('corpguard', 'TURN_LIMIT'),
      scores: [
        { seat: 'agents', value: 1 },
        { seat: 'corpguard', value: 0 },
      ],
    });
  });
});
