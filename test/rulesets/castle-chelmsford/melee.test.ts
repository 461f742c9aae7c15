import { act, END_TURN, leap, listed, move, position, ruleAgainst } from './positions';

const FIGHT = act('fight', { target: 'g' });
const CHARGE = act('charge', { target: 'g' });
const TIE = { attackerMelee: [3], defenderMelee: [3] };
const wounds = (game) => [game.figure('p').wounds, game.figure('g').wounds];

describe('cc.adjacent', () => {
  test('a corner parts two squares only when it is closed from both sides', () => {
    expect(ruleAgainst(position(['p#', '.g']), FIGHT)).toBeNull();
    expect(ruleAgainst(position(['p#', 'Dg']), FIGHT)).toBe('cc.adjacent');
  });
});

describe('cc.melee.reach', () => {
  test.each([
    ['ahead', ['pg'], null],
    ['ahead diagonally', ['p.', '.g'], null],
    ['at the side', ['p', 'g'], 'cc.melee.reach'],
    ['behind', ['gp'], 'cc.melee.reach'],
    ['two squares off', ['p.g'], 'cc.melee.reach'],
  ])('an enemy %s', (_, rows, rule) => {
    expect(ruleAgainst(position(rows), FIGHT)).toBe(rule);
  });

  test('a friend is not struck', () => {
    expect(ruleAgainst(position(['pqg']), act('fight', { target: 'q' }))).toBe('cc.melee.reach');
  });
});

describe('cc.melee.roll', () => {
  test('the lower roller faces a wounding roll, whoever attacked', () => {
    expect(
      wounds(position(['pg']).play(FIGHT, { attackerMelee: [4], defenderMelee: [3], wound: [5] })),
    ).toEqual([0, 1]);
    expect(
      wounds(position(['pg']).play(FIGHT, { attackerMelee: [3], defenderMelee: [4], wound: [5] })),
    ).toEqual([1, 0]);
  });

  test('a tie hurts nobody, and still costs the point', () => {
    const game = position(['pg']).play(FIGHT, TIE);
    expect([...wounds(game), game.figure('p').actionPointsLeft]).toEqual([0, 0, 3]);
  });

  test('bonus dice are not added up: the highest counts', () => {
    const game = position(['pg'], { p: { hands: ['sabre', 'sabre'] } });
    game.play(FIGHT, { attackerMelee: [3, 4, 3], defenderMelee: [5], wound: [5] });
    expect(wounds(game)).toEqual([1, 0]);
  });

  test.each([
    [['knife', 'sabre'], [], [6, 6], 3],
    [['knife'], ['sabre'], [6], 4],
    [['rifle'], ['sabre'], [6], 5],
  ])('holding %j and storing %j, it rolls %j and wounds on %i', (hands, storage, attackerMelee, needed) => {
    const game = position(['pg'], { p: { hands, storage } }).play(FIGHT, {
      attackerMelee,
      defenderMelee: [1],
      wound: [1],
    });
    expect(game.events.find(({ purpose }) => purpose === 'wound').needed).toBe(needed);
  });
});

describe('cc.melee.behind', () => {
  const answer = (accept) => act('faceAttacker', { figure: 'g', accept });
  const lost = { attackerMelee: [1], defenderMelee: [6] };

  test.each([0, 90, 180])(
    'a defender facing %i cannot hurt an attacker to its west, and is asked',
    (facing) => {
      const game = position(['pg'], { g: { facing } }).play(FIGHT, lost);
      expect(wounds(game)).toEqual([0, 0]);
      expect(game.awaited).toEqual({ seat: 'guards', decision: 'FACE_ATTACKER', figure: 'g' });
    },
  );

  test('nothing else happens until it answers', () => {
    const game = position(['pgh'], { g: { facing: 90 } }).play(FIGHT, lost);
    for (const action of [FIGHT, END_TURN, { ...answer(true), figure: 'h' }])
      expect(ruleAgainst(game, action)).toBe('cc.melee.behind');
  });

  test('once it has turned, it strikes back', () => {
    const game = position(['pg'], { g: { facing: 90 } })
      .play(FIGHT, lost)
      .play(answer(true));
    expect([game.figure('g').facing, game.awaited.seat]).toEqual([270, 'prisoners']);
    expect(wounds(game.play(FIGHT, { ...lost, wound: [6] }))).toEqual([1, 0]);
    expect(game.awaited.decision).toBe('ACT');
  });

  test('it makes the least turn towards a diagonal, or may stay as it is', () => {
    const game = position(['p.', '.g'], { g: { facing: 90 } }).play(FIGHT, lost);
    expect(game.copy().play(answer(true)).figure('g').facing).toBe(0);
    expect(game.play(answer(false)).figure('g').facing).toBe(90);
  });

  test('a defender that falls is not asked', () => {
    const game = position(['pg'], { g: { facing: 90, wounds: 1 } });
    expect(game.play(FIGHT, { attackerMelee: [6], defenderMelee: [1], wound: [6] }).awaited.decision).toBe(
      'ACT',
    );
  });
});

describe('cc.charge', () => {
  test('a move into contact earns one free blow', () => {
    const game = position(['p.g']).play(move(1, 0)).play(CHARGE, TIE);
    expect([game.figure('p').actionPointsLeft, ruleAgainst(game, CHARGE)]).toEqual([3, 'cc.charge']);
  });

  test('so do a leap, and a move and fire', () => {
    expect(ruleAgainst(position(['pT.g']).play(leap(2, 0)), CHARGE)).toBeNull();
    const shot = act('moveAndFire', { to: { x: 1, y: 0 }, weapon: 'rifle', target: 'g' });
    expect(ruleAgainst(position(['p.g']).play(shot, { attack: [1] }), CHARGE)).toBeNull();
    const deadly = position(['p.g'], { g: { wounds: 1 } }).play(shot, { attack: [6], wound: [6] });
    expect(listed(deadly, 'charge')).toEqual([]);
  });

  test('not against an enemy that was adjacent before', () => {
    const game = position(['pgh', '...']).play(move(1, 1, { facing: 90 }));
    expect(listed(game, 'charge')).toEqual([act('charge', { target: 'h' })]);
    expect(game.refusal(CHARGE)).not.toBeNull();
    expect(ruleAgainst(position(['pg', '..']).play(move(0, 1)), CHARGE)).toBe('cc.charge');
  });

  test('nor against one that the move has left at its side', () => {
    const game = position(['p..', '..g']).play(move(1, 1, { facing: 180 }));
    expect(ruleAgainst(game, CHARGE)).toBe('cc.charge');
  });

  test.each([
    ["another figure's action", [move(1, 1, { figure: 'q' })]],
    ['a free action', [act('pickItem', { item: 'gold', into: 'STORAGE' })]],
    ['the end of the turn', [END_TURN, END_TURN]],
  ])('%s ends the chance', (_, actions) => {
    const game = position(['p.g', 'q..'], {}, { floor: [['gold', 1, 0]] }).play(move(1, 0));
    for (const action of actions) game.play(action);
    expect(ruleAgainst(game, CHARGE)).toBe('cc.charge');
  });
});
