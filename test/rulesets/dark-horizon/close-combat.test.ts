import {
  attack,
  diagonal,
  enter,
  forward,
  HEAD,
  LEFT_ARM,
  NO_ARMS,
  pass,
  position,
  respond,
  ruleAgainst,
  TORSO,
  turn,
} from './position';

const DUEL = ['R> G<'];
const BLOW = { location: TORSO, blowDamage: [1] };
const declared = (move, rows = DUEL, changes?) => position(rows, changes).play(attack('rif', 'guard', move));
const answers = (game) => game.legalActions.map(({ move }) => move);

describe('dh.combat.adjacent', () => {
  test.each([
    ['face to face', DUEL, true],
    ['diagonally, each in the front three', ['R> .', '. G^'], true],
    ['past one corner', ['R> #', '. G<'], true],
    ['between two solid squares', ['R> #', 'D G<'], false],
    ['on the flank', ['R> G^'], false],
    ['a square apart', ['R> . G<'], false],
  ])('engaged or not: %s', (_, rows, engaged) => {
    const game = position(rows);
    expect(game.view().figures.map(({ engagedWith }) => engagedWith)).toEqual(
      engaged ? [['guard'], ['rif']] : [[], []],
    );
  });

  test('nobody fights between two solid squares', () => {
    expect(ruleAgainst(position(['R> #', '# G<']), attack('rif', 'guard', 'CHOP'))).toBe(
      'dh.combat.adjacent',
    );
  });

  test('a move or an entry makes a pair newly adjacent, unless it was adjacent just before', () => {
    const pairs = (game) => game.view().newlyAdjacent;
    const met = [{ mover: 'rif', enemy: 'guard' }];
    expect(pairs(position(['R> . G<']).play(forward('rif')))).toEqual(met);
    expect(pairs(position(['. .', 'B G<'], { rif: {} }).play(enter('rif')))).toEqual(met);
    expect(pairs(position(['R> G<', '. .']).play(diagonal('rif', 'RIGHT')))).toEqual([]);
  });
});

describe('dh.combat.facing', () => {
  test.each([
    ['on the flank', ['R^ G<'], 'guard'],
    ['two squares away', ['R> . G<'], 'guard'],
    ['that is a friend', ['R> L< G<'], 'lin'],
    ['that does not exist', DUEL, 'nobody'],
  ])('no attack on a figure %s', (_, rows, target) => {
    expect(ruleAgainst(position(rows), attack('rif', target, 'SWING'))).toBe('dh.combat.facing');
  });

  test('the target need not face its attacker', () => {
    expect(declared('SWING', ['R> .', '. G>']).awaited).toEqual({
      seat: 'corpguard',
      decision: 'RESPOND',
      figure: 'guard',
    });
  });
});

describe('dh.combat.newlyAdjacent', () => {
  test('a pair that has just met must wait for the next impulse', () => {
    const game = position(['R> . G<']).play(forward('rif')).play(pass('rif'));
    expect(ruleAgainst(game, attack('guard', 'rif', 'CHOP'))).toBe('dh.combat.newlyAdjacent');
    expect(ruleAgainst(game.play(pass('guard')), attack('rif', 'guard', 'CHOP'))).toBeNull();
  });

  test('turning to a neighbour is not meeting it', () => {
    const game = position(['R^ G<']).play(turn('rif', 'RIGHT')).play(pass('rif'));
    expect(ruleAgainst(game, attack('guard', 'rif', 'CHOP'))).toBeNull();
  });
});

describe('dh.combat.secret', () => {
  test("only the attacker's seat can tell one move from another", () => {
    const seenByOthers = (game) => ({
      views: [game.view('corpguard'), game.view(null)],
      events: game.events.map((event) => game.referee.teller.publishEvent(event, false, String)),
      odds: game.legalActions.map((action) => game.odds(action)),
    });
    expect(seenByOthers(declared('CHOP'))).toEqual(seenByOthers(declared('SIDESTEP')));
    expect(declared('CHOP').view('agents').combat.move).toBe('CHOP');
  });

  test('the answer reveals it, and so does the end of the game', () => {
    const revealed = { type: 'combatRevealed', attack: 'BLOCK' };
    expect(declared('BLOCK').play(respond('guard', 'SIDESTEP')).events[0]).toMatchObject(revealed);
    const { referee, state } = declared('BLOCK');
    const [first] = referee.end(state, { outcome: 'WIN', winner: 'agents', reason: 'RESIGNATION' });
    expect(first).toMatchObject({ ...revealed, response: null });
  });
});

describe('dh.combat.response', () => {
  test('a ready defender may strike back, and loses its activation even by defending', () => {
    const game = declared('BLOCK');
    expect(answers(game)).toEqual(['SWING', 'CHOP', 'HIGH_KICK', 'LOW_KICK', 'BLOCK', 'SIDESTEP']);
    expect(game.play(respond('guard', 'BLOCK')).view().impulse).toBe(2);
  });

  test.each([
    ['does not act in this impulse', () => declared('CHOP', DUEL, { options: { startImpulse: 2 } })],
    [
      'has acted',
      () =>
        position(DUEL, { options: { turnkeeper: 'corpguard' } })
          .play(pass('guard'))
          .play(attack('rif', 'guard', 'CHOP')),
    ],
    ['faces away', () => declared('CHOP', ['R> G^'])],
  ])('a defender that %s has no offense', (_, start) => {
    expect(ruleAgainst(start(), respond('guard', 'SWING'))).toBe('dh.combat.response');
    expect(answers(start())).toEqual(expect.arrayContaining(['BLOCK', 'SIDESTEP']));
  });

  test('nothing else happens until the defender has answered', () => {
    const game = declared('CHOP', ['R> G< H<']);
    for (const action of [pass('guard'), respond('helper', 'BLOCK')]) {
      expect(ruleAgainst(game, action)).toBe('dh.combat.response');
    }
  });
});

describe('dh.combat.turnToFace', () => {
  test.each([
    ['a flank', ['R> G^'], 270],
    ['straight behind', ['R> G>'], 270],
    ['the rear left', ['R> .', '. G>'], 0],
    ['the rear right', ['. G>', 'R> .'], 180],
  ])('attacked from %s, it takes the least turn and the blow', (_, rows, facing) => {
    const game = declared('SWING', rows).play(respond('guard', 'TURN_TO_FACE'), BLOW);
    expect(game.figure('guard')).toMatchObject({ facing, damage: { torso: 1 }, engagedWith: ['rif'] });
  });

  test('a defender that faces its attacker cannot turn', () => {
    expect(ruleAgainst(declared('SWING'), respond('guard', 'TURN_TO_FACE'))).toBe('dh.combat.turnToFace');
  });
});

describe('dh.combat.arms', () => {
  test.each([
    [false, ['BLOCK', 'SIDESTEP']],
    [true, ['HIGH_KICK', 'LOW_KICK', 'BLOCK', 'SIDESTEP']],
  ])('with armlessKicks %p, a figure without arms has %j', (armlessKicks, moves) => {
    const game = position(DUEL, { rif: NO_ARMS, guard: NO_ARMS, options: { armlessKicks } });
    expect(answers(game).filter(Boolean)).toEqual(moves);
    expect(ruleAgainst(game, attack('rif', 'guard', 'SWING'))).toBe('dh.combat.arms');
    expect(answers(game.play(attack('rif', 'guard', 'BLOCK')))).toEqual(moves);
  });
});

describe('dh.combat.defense', () => {
  describe.each([
    ['SWING', 'BLOCK', [1, 2, 3], 'SIDESTEP'],
    ['CHOP', 'BLOCK', [4, 5, 6], 'SIDESTEP'],
    ['HIGH_KICK', 'SIDESTEP', [1, 2, 3], 'BLOCK'],
    ['LOW_KICK', 'SIDESTEP', [4, 5, 6], 'BLOCK'],
  ])('%s', (offense, defense, stops, useless) => {
    const damageAfter = (answer, rolls) =>
      declared(offense).play(respond('guard', answer), rolls).figure('guard').damage.torso;

    test(`${defense} stops it on ${stops}`, () => {
      for (const face of [1, 2, 3, 4, 5, 6]) {
        const lands = !stops.includes(face);
        expect(damageAfter(defense, { defense: [face], ...(lands && BLOW) })).toBe(Number(lands));
      }
    });

    test(`${useless} rolls no die`, () => expect(damageAfter(useless, BLOW)).toBe(1));
  });

  test("an attacker's defense works against the defender's offense", () => {
    const game = declared('BLOCK').play(respond('guard', 'CHOP'), { defense: [4] });
    expect(game.figure('rif').damage.overall).toBe(0);
  });
});

describe('dh.combat.damage', () => {
  test.each([
    ['M', 'max', [1, 1, 1, 1, 2, 2]],
    ['L', 'lin', [2, 2, 2, 2, 3, 3]],
  ])('by the die, for %s (%s)', (letter, id, points) => {
    const damageOn = (face) =>
      position([`${letter}> G<`])
        .play(attack(id, 'guard', 'SWING'))
        .play(respond('guard', 'SIDESTEP'), { location: TORSO, blowDamage: [face] })
        .figure('guard').damage.torso;
    expect([1, 2, 3, 4, 5, 6].map(damageOn)).toEqual(points);
  });

  test("a figure that is removed still strikes, with the attacker's dice first", () => {
    const game = declared('SWING').play(respond('guard', 'CHOP'), {
      location: [...HEAD, ...LEFT_ARM],
      blowDamage: [6, 1],
    });
    expect([game.figure('guard').status, game.figure('rif').damage.leftArm]).toEqual(['REMOVED', 1]);
  });

  test('two figures can remove each other, and play goes on', () => {
    const game = declared('SWING', ['R> G< # L> H<']);
    game.play(respond('guard', 'CHOP'), { location: [...HEAD, ...HEAD], blowDamage: [6, 6] });
    expect(['rif', 'guard'].map((id) => game.figure(id).status)).toEqual(['REMOVED', 'REMOVED']);
    expect(game.awaited).toEqual({ seat: 'corpguard', decision: 'ACTIVATE', figure: null });
  });
});
