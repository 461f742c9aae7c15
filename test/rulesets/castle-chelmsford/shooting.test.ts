import Ajv from 'ajv/dist/2020';
import fc from 'fast-check';
import { act, aim, END_TURN, listed, position, ruleAgainst, volley } from './positions';

const revolver = { p: { hands: ['revolver'] } };
const twoGuns = (twoGun) => ({ p: { hands: ['revolver', 'pistol'], twoGun } });
const moveAndFire = (x, y, fields = {}) =>
  act('moveAndFire', { to: { x, y }, weapon: 'rifle', target: 'g', ...fields });

describe('cc.los', () => {
  test.each([
    ['#', 'the wall'],
    ['D', 'the door'],
    ['L', 'the door'],
    ['q', 'q'],
    ['h', 'h'],
  ])('%s blocks the line', (symbol, words) => {
    expect(position([`p${symbol}.g`]).refusal(aim(1))).toEqual({
      rule: 'cc.los',
      detail: `g is hidden from p by ${words} at 1,0.`,
    });
  });

  test.each(['T', 'd', 'E'])('%s does not', (symbol) => {
    expect(ruleAgainst(position([`p${symbol}.g`]), aim(1))).toBeNull();
  });

  test('a figure sees the half plane ahead, and not its own row', () => {
    expect(ruleAgainst(position(['p.', '..', '.g']), aim(1))).toBeNull();
    expect(ruleAgainst(position(['p.', '..', 'g.']), aim(1))).toBe('cc.los');
  });

  test('a shot is allowed just where sight says that its target is visible', () => {
    const squares = fc.shuffledSubarray([...'pgqrh####DDTT'.padEnd(36, '.')], { minLength: 36 });
    const agrees = fc.property(squares, (symbols) => {
      const game = position(symbols.join('').match(/.{6}/g));
      expect(ruleAgainst(game, aim(1))).toBe(game.lineOfSight('p', 'g').rule);
    });
    fc.assert(agrees, { seed: 1, numRuns: 400 });
  });

  test('a line through a corner is stopped only by obstacles on both sides', () => {
    expect(ruleAgainst(position(['p#', '.g']), aim(1))).toBeNull();
    expect(ruleAgainst(position(['p#', 'qg']), aim(1))).toBe('cc.los');
  });
});

describe('cc.shoot.target', () => {
  test.each(['q', 'p', 'nobody'])('%s is no target', (target) => {
    expect(ruleAgainst(position(['pq.g']), aim(1, ['rifle'], target))).toBe('cc.shoot.target');
  });

  test('nor is a fallen enemy', () => {
    const game = position(['p.g'], { ...revolver, g: { wounds: 1 } }).play(volley('revolver>g'), {
      attack: [6],
      wound: [6],
    });
    expect(game.refusal(volley('revolver>g'))).toEqual({
      rule: 'cc.shoot.target',
      detail: 'g is out of play.',
    });
  });

  test('a sabre does not shoot, but a gun does in melee', () => {
    const game = position(['pg'], { p: { hands: ['sabre', 'revolver'] } });
    expect(ruleAgainst(game, aim(1, ['sabre']))).toBe('cc.shoot.target');
    expect(ruleAgainst(game, aim(1, ['revolver']))).toBeNull();
  });
});

describe('cc.shoot.hit', () => {
  test('at 3 squares a 3 misses and a 4 hits', () => {
    const rows = ['p...', '....', '...g'];
    expect(
      position(rows)
        .play(aim(1), { attack: [3] })
        .events.map(({ text }) => text),
    ).toEqual(['p fires 1 shot from the rifle at g.', 'p rolls 3 to hit g, needing 4.', 'p misses g.']);
    expect(
      position(rows)
        .play(aim(1), { attack: [4], wound: [6] })
        .figure('g').wounds,
    ).toBe(1);
  });

  test('an aimed shot adds up a die for each point, for one round and one hit', () => {
    const game = position(['p.......g'], revolver).play(aim(3, ['revolver']), {
      attack: [3, 3, 3],
      wound: [6],
    });
    expect(game.figure('g').wounds).toBe(1);
    expect(game.figure('p')).toMatchObject({ actionPointsLeft: 1, inHands: [{ rounds: 2 }] });
  });

  test('rapid fire counts each die apart, for one point', () => {
    const game = position(['p..g'], { ...revolver, g: { health: 3 } });
    game.play(volley('revolver>g', 'revolver>g', 'revolver>g'), { attack: [4, 3, 6], wound: [6, 6] });
    expect([game.figure('g').wounds, game.figure('p').actionPointsLeft]).toEqual([2, 3]);
  });
});

describe('cc.shoot.cover', () => {
  test('a low obstacle next to the target adds 1, and sight says why', () => {
    const game = position(['p.Tg']);
    expect(game.lineOfSight('p', 'g')).toEqual({
      visible: true,
      rule: null,
      range: 4,
      obscured: true,
      blockers: [{ position: { x: 2, y: 0 }, kind: 'LOW_OBSTACLE', figure: null }],
    });
    game.play(aim(1), { attack: [4] });
    expect(game.events[1]).toMatchObject({ needed: 5, modifiers: [{ rule: 'cc.shoot.cover', value: -1 }] });
  });

  test.each([
    ['far from the target', ['pT.g'], false],
    ['behind it', ['p..gT'], false],
    ['beside the line', ['p..g', '..T.'], false],
    ['grazed at a corner', ['p..', '..T', '..g'], false],
    ['on both sides of a corner', ['p..', '..T', '.Tg'], true],
  ])('an obstacle %s', (_, rows, covered) => {
    const game = position(rows);
    expect([game.lineOfSight('p', 'g').obscured, game.odds(aim(1)).modifiers.length > 0]).toEqual([
      covered,
      covered,
    ]);
  });
});

describe('cc.shoot.declared', () => {
  test('a volley may be shared between targets', () => {
    const game = position(['p.g', '..h'], revolver).play(volley('revolver>g', 'revolver>h'), {
      attack: [1, 6],
      wound: [6],
    });
    expect([game.figure('g').wounds, game.figure('h').wounds]).toEqual([0, 1]);
  });

  test('a target that only the fall of another would uncover cannot be named', () => {
    const game = position(['p.gh'], { ...revolver, g: { wounds: 1 } });
    expect(ruleAgainst(game, volley('revolver>g', 'revolver>h'))).toBe('cc.los');
  });

  test('shots at a target that has fallen are spent without a roll', () => {
    const game = position(['p.g'], { ...revolver, g: { wounds: 1 } });
    game.play(volley('revolver>g', 'revolver>g', 'revolver>g'), { attack: [6], wound: [6] });
    expect(game.figure('p').inHands[0].rounds).toBe(0);
  });

  test.each([false, true])('with twoGun %s, the form admits just the legal volleys', (twoGun) => {
    const game = position(['p.g', '..h'], twoGuns(twoGun));
    const { schema } = game.referee.forms(game.state).find(({ type }) => type === 'rapidFire');
    const admits = new Ajv({ strict: false }).compile(schema);
    const shots = ['revolver>g', 'revolver>h', 'pistol>g', 'pistol>p'];
    let volleys = [[]];
    for (let length = 1; length <= 4; length++) {
      volleys = volleys.flatMap((some) => shots.map((shot) => [...some, shot]));
      const actions = volleys.map((each) => volley(...each));
      expect(actions.filter((action) => admits(action) !== !game.refusal(action))).toEqual([]);
    }
  });
});

describe('cc.shoot.rounds', () => {
  test('a weapon fires no more than it has loaded', () => {
    const game = position(['p.g'], { p: { hands: ['revolver:2'], storage: ['rounds'] } });
    expect(listed(game, 'rapidFire').map(({ shots }) => shots.length)).toEqual([1, 2]);
    expect(game.refusal(volley('revolver>g', 'revolver>g', 'revolver>g'))).toEqual({
      rule: 'cc.shoot.rounds',
      detail: 'The revolver has 2 rounds loaded, for 3 shots.',
    });
  });

  test('an empty one fires in no way', () => {
    const game = position(['p..g'], { p: { hands: ['rifle:0'] } });
    for (const shot of [aim(1), volley('rifle>g'), moveAndFire(1, 0)])
      expect(ruleAgainst(game, shot)).toBe('cc.shoot.rounds');
  });
});

describe('cc.shoot.twoWeapons', () => {
  test('without twoGun, either weapon fires but not both', () => {
    const game = position(['p.g'], twoGuns(false));
    expect(ruleAgainst(game, aim(1, ['revolver', 'pistol']))).toBe('cc.shoot.twoWeapons');
    expect(ruleAgainst(game, volley('revolver>g', 'pistol>g'))).toBe('cc.shoot.twoWeapons');
    expect(listed(game, 'rapidFire')).toHaveLength(3 + 2);
  });

  test('with it, each weapon rolls its own dice for the same points', () => {
    const game = position(['p....g'], twoGuns(true));
    expect(listed(game, 'rapidFire')).toHaveLength(4 * 3 - 1);
    game.play(aim(2, ['revolver', 'pistol']), { attack: [2, 3, 3, 3], wound: [5] });
    expect(game.figure('g').wounds).toBe(1);
    expect(game.figure('p')).toMatchObject({ actionPointsLeft: 2, inHands: [{ rounds: 2 }, { rounds: 1 }] });
  });

  test('one weapon named twice is not two', () => {
    expect(ruleAgainst(position(['p.g'], twoGuns(true)), aim(1, ['pistol', 'pistol']))).toBe(
      'cc.shoot.twoWeapons',
    );
  });
});

describe('cc.shoot.moving', () => {
  test('one point buys the move and a shot from the new square', () => {
    const game = position(['pD.g']).play(moveAndFire(1, 0), { attack: [3], wound: [6] });
    expect([game.figure('g').wounds, game.figure('p').actionPointsLeft]).toEqual([1, 3]);
  });

  test('the new facing decides what is seen', () => {
    expect(ruleAgainst(position(['.p.g']), moveAndFire(0, 0))).toBe('cc.los');
    const game = position(['p...', '...g']);
    expect(ruleAgainst(game, moveAndFire(1, 1, { facing: 90 }))).toBeNull();
    expect(ruleAgainst(game, moveAndFire(1, 1, { facing: 180 }))).toBe('cc.los');
  });

  test('what was in sight before the move may be hidden after it', () => {
    const game = position(['..#.', 'p..g']);
    expect(ruleAgainst(game, aim(1))).toBeNull();
    expect(game.refusal(moveAndFire(1, 0, { facing: 90 })).detail).toBe(
      'g is hidden from p by the wall at 2,0.',
    );
  });

  test('a prisoner does not fire from an exit, though a guard does', () => {
    const game = position(['pEg']);
    expect(ruleAgainst(game, moveAndFire(1, 0))).toBe('cc.shoot.moving');
    expect(
      ruleAgainst(game.play(END_TURN), moveAndFire(1, 0, { figure: 'g', weapon: 'rifle-2', target: 'p' })),
    ).toBeNull();
  });
});

describe('cc.wound', () => {
  test.each([
    [2, 0],
    [3, 1],
  ])('against Defense 4, power 2 and a roll of %i give %i wounds', (face, wounds) => {
    const game = position(['p.g']).play(aim(1), { attack: [6], wound: [face] });
    expect(game.figure('g').wounds).toBe(wounds);
    expect(game.events[2]).toMatchObject({ needed: 3, modifiers: [{ rule: 'cc.wound', value: 2 }] });
  });
});

describe('cc.removed', () => {
  test('a figure falls at its health, and drops all that it carried', () => {
    const game = position(['p.g'], { g: { wounds: 1, storage: ['key'] } }).play(aim(1), {
      attack: [6],
      wound: [6],
    });
    expect(game.figure('g')).toMatchObject({
      status: 'REMOVED',
      position: null,
      vitality: 0,
      inHands: [],
      inStorage: [],
    });
    expect(game.view().board.markers).toEqual([
      { kind: 'ITEM', label: 'rifle, key', position: { x: 2, y: 0 } },
    ]);
    expect(ruleAgainst(game.play(END_TURN), act('turn', { figure: 'g', facing: 0 }))).toBe('cc.removed');
  });
});
