import { act, aim, ids, listed, move, position, ruleAgainst } from './positions';

const hold = (...hands) => act('changeWeapons', { hands });
const pick = (item, into) => act('pickItem', { item, into });
const give = (item, target, into) => act('giveItem', { item, target, into });
const gear = (game, id = 'p') => [ids(game.figure(id).inHands), ids(game.figure(id).inStorage)];

describe('cc.reload', () => {
  const RELOAD = act('reload', { weapon: 'revolver' });

  test('one point fills the gun, from as many packets as it takes', () => {
    const game = position(['p.g'], {
      p: { hands: ['revolver:0'], storage: ['rounds:1', 'rounds', 'rounds'] },
    }).play(RELOAD);
    expect(game.figure('p')).toMatchObject({
      actionPointsLeft: 3,
      inHands: [{ rounds: 3 }],
      inStorage: [
        { id: 'rounds-2', rounds: 2 },
        { id: 'rounds-3', rounds: 4 },
      ],
    });
  });

  test('too few rounds fill it in part', () => {
    const game = position(['p.g'], { p: { hands: ['revolver:0', 'rounds:2'] } }).play(RELOAD);
    expect(game.figure('p').inHands).toEqual([{ id: 'revolver', profile: 'revolver', rounds: 2 }]);
    expect(game.refusal(RELOAD)).toEqual({ rule: 'cc.reload', detail: 'p has no spare rounds.' });
  });

  test('a full gun, a blade and a stored gun are not reloaded', () => {
    const game = position(['p.g'], { p: { hands: ['revolver', 'sabre'], storage: ['rounds', 'pistol:0'] } });
    const rules = ['revolver', 'sabre', 'pistol'].map((weapon) =>
      ruleAgainst(game, act('reload', { weapon })),
    );
    expect(rules).toEqual(['cc.reload', 'cc.reload', 'cc.hands']);
  });
});

describe('cc.hands', () => {
  const armoury = () => position(['p.g'], { p: { storage: ['revolver', 'sabre', 'gold'] } });

  test('a stored weapon cannot be fired until a point brings it to hand', () => {
    const game = armoury();
    expect(game.refusal(aim(1, ['revolver']))).toEqual({
      rule: 'cc.hands',
      detail: 'p has the revolver in storage, not in hand.',
    });
    game.play(hold('revolver', 'sabre'));
    expect(gear(game)).toEqual([
      ['revolver', 'sabre'],
      ['rifle', 'gold'],
    ]);
    expect([game.figure('p').actionPointsLeft, ruleAgainst(game, aim(1, ['revolver']))]).toEqual([3, null]);
  });

  test.each([[['rifle', 'sabre']], [['sabre', 'sabre']], [['rifle']], [['rifle-2']]])(
    'it cannot change to %j',
    (hands) => {
      expect(ruleAgainst(armoury(), hold(...hands))).toBe('cc.hands');
    },
  );

  test('every choice of weapons is listed, and other items can be held too', () => {
    expect(listed(armoury(), 'changeWeapons').map(({ hands }) => hands)).toEqual([
      [],
      ['revolver'],
      ['sabre'],
      ['revolver', 'sabre'],
    ]);
    expect(gear(armoury().play(hold('gold', 'sabre')))[0]).toEqual(['gold', 'sabre']);
  });
});

describe('cc.items', () => {
  const use = (item, target?) => act('useItem', target ? { item, target } : { item });

  test('a remedy heals one wound of its user or an adjacent friend, once', () => {
    const game = position(['pq.g'], {
      p: { storage: ['bandage', 'bandage'], health: 3, wounds: 2 },
      q: { wounds: 1 },
    });
    game.play(use('bandage')).play(use('bandage-2', 'q'));
    expect(game.figure('p')).toMatchObject({ wounds: 1, inStorage: [], actionPointsLeft: 2 });
    expect(game.figure('q').wounds).toBe(0);
  });

  test.each([[undefined], ['q'], ['g'], ['nobody']])(
    'it is not used on %s: unhurt, too far, an enemy or unknown',
    (target) => {
      const game = position(['gp.q'], { p: { storage: ['bandage'] }, q: { wounds: 1 }, g: { wounds: 1 } });
      expect(ruleAgainst(game, use('bandage', target))).toBe('cc.items');
    },
  );

  test('a key unlocks one adjacent door at a time, the one ahead first', () => {
    const game = position(['L..', 'pLg'], { p: { storage: ['key'] } });
    expect(ruleAgainst(game, use('key', 'g'))).toBe('cc.items');
    expect(game.play(use('key')).view().board.rows.slice(0, 2)).toEqual(['L..', '.D.']);
    expect(game.play(use('key')).view().board.rows[0]).toBe('D..');
    expect([ruleAgainst(game, use('key')), ruleAgainst(game, move(1, 1))]).toEqual(['cc.items', null]);
  });

  test.each(['gold', 'rounds', 'rifle', 'key'])('%s has no use here', (item) => {
    expect(ruleAgainst(position(['pLg'], { p: { storage: ['gold', 'rounds'] } }), use(item))).toBe(
      'cc.items',
    );
  });

  test.each([
    [1, 'rounds'],
    [3, 'rifle-3'],
    [6, 'gold'],
  ])('on a %i, a chest yields %s and is gone', (face, id) => {
    const game = position(['p.g'], {}, { floor: [['chest', 0, 0]] }).play(pick('chest', 'STORAGE'), {
      loot: [face],
    });
    expect([gear(game)[1], game.view().floorItems]).toEqual([[id], []]);
  });
});

describe('cc.items.pick', () => {
  const floor = [
    ['sabre', 0, 0],
    ['rifle:0', 0, 0],
    ['chest', 0, 0],
    ['gold', 1, 0],
  ];
  const oneHandFree = () => position(['p.g'], { p: { hands: ['knife'] }, g: { hands: [] } }, { floor });

  test('it is free, into a free hand or storage', () => {
    const game = oneHandFree();
    expect(ruleAgainst(game, pick('rifle', 'HAND'))).toBe('cc.hands');
    game.play(pick('sabre', 'HAND')).play(pick('rifle', 'STORAGE'));
    expect([gear(game), game.figure('p').actionPointsLeft]).toEqual([[['knife', 'sabre'], ['rifle']], 4]);
    expect(game.figure('p').inStorage[0].rounds).toBe(0);
  });

  test('only from its own square', () => {
    expect(ruleAgainst(oneHandFree(), pick('gold', 'STORAGE'))).toBe('cc.items.pick');
  });

  test('a find that does not fit the hand goes into storage', () => {
    expect(gear(oneHandFree().play(pick('chest', 'HAND'), { loot: [4] }))).toEqual([
      ['knife', 'revolver'],
      [],
    ]);
    expect(gear(oneHandFree().play(pick('chest', 'HAND'), { loot: [3] }))).toEqual([['knife'], ['rifle-2']]);
  });
});

describe('cc.items.give', () => {
  test('the giver pays a point to pass an item to a free hand or storage', () => {
    const game = position(['qp.g'], { p: { storage: ['gold'] }, q: { hands: [] } }).play(
      give('rifle', 'q', 'HAND'),
    );
    expect(ruleAgainst(game, give('gold', 'q', 'HAND'))).toBe('cc.hands');
    game.play(give('gold', 'q', 'STORAGE'));
    expect([gear(game), gear(game, 'q')]).toEqual([
      [[], []],
      [['rifle'], ['gold']],
    ]);
    expect([game.figure('p').actionPointsLeft, game.figure('q').actionPointsLeft]).toEqual([2, 4]);
  });

  test.each([
    ['rifle', 'g'],
    ['rifle', 'r'],
    ['rifle', 'p'],
    ['gold', 'q'],
  ])('%s cannot be given to %s', (item, target) => {
    expect(ruleAgainst(position(['qpgr']), give(item, target, 'STORAGE'))).toBe('cc.items.give');
  });
});
