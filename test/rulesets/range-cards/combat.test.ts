import fc from 'fast-check';
import { expectedOverAllDice, expectOddsToMatch } from '../../support/enumerate-dice';
import {
  ann,
  at,
  AT_BOB,
  BACKPACK,
  bob,
  box,
  by,
  nextRound,
  refusedBy,
  skirmish,
  soldier,
  to,
} from './skirmish';

const shoot = ann('shoot', AT_BOB);
const dyke = (height) => [box('dyke', 'WALL', 14, 5, 0.5, 10, height)];
const harmTo =
  (health) =>
  ({ figures: [, target] }) => ({
    HIT: target.health < health,
    TARGET_REMOVED: target.health === 0,
    expectedDamage: health - target.health,
  });

describe('rc.range', () => {
  test.each([
    [9.5, 1],
    [9.62, 1],
    [9.63, 2],
    [27.12, 6],
    [27.13, 7],
  ])('a target at x = %s is %s cards away', (x, cards) => {
    expect(skirmish({ bob: at(x, 10) }).lineOfSight('ann', 'bob').range).toBe(cards);
  });

  test('height counts', () => {
    expect(
      skirmish({ bob: at(9, 10), terrain: [box('tower', 'BUILDING', 9, 9, 2, 2, 4)] }).lineOfSight(
        'ann',
        'bob',
      ).range,
    ).toBe(2);
  });
});

describe('rc.committed', () => {
  test('a shot out of range is legal, costs its points and rounds, and rolls nothing', () => {
    const game = skirmish({ ann: { fireMode: 'THREE_ROUND' }, bob: at(27.13, 10) });
    expect(game.legalActions).toContainEqual(shoot);
    expect(game.odds(shoot)).toMatchObject({ needed: null, expectedDamage: 0 });
    expect(game.play(shoot).figure('ann')).toMatchObject({ actionPointsLeft: 8, roundsLoaded: 9 });
    expect(game.events.at(-1).text).toBe('ann misses bob, who is out of range.');
  });
});

describe('rc.sight', () => {
  test('an obscured target is at −1, and a hidden one cannot be shot', () => {
    expect(skirmish({ terrain: dyke(1) }).odds(shoot)).toMatchObject({
      needed: 5,
      modifiers: [{ rule: 'rc.sight', value: -1 }],
    });
    expect(skirmish({ terrain: dyke(2) }).refusal(shoot)).toEqual(
      refusedBy('rc.sight', /bob is hidden from ann by the wall at 14,/),
    );
  });

  test('sight is mutual: a figure that is shot at round a corner can shoot back, at −1', () => {
    const game = skirmish({
      ann: at(2, 10.6),
      bob: at(13.6, 9.6),
      terrain: [box('block', 'BUILDING', 10, 5, 3, 5, 3)],
    });
    const back = bob('shoot', { target: 'ann' });
    game.play(shoot, { toHit: [1] }).play(ann('endActivation'));
    expect(game.lineOfSight('bob', 'ann')).toMatchObject({ visible: true, obscured: true });
    expect(game.odds(back).modifiers).toEqual([{ rule: 'rc.sight', value: -1 }]);
    expect(game.play(back, { toHit: [5] }).figure('ann').health).toBe(5);
  });

  test('a friend in the way hides the target until it lies down', () => {
    const refusal = (stance) =>
      skirmish({ others: [soldier('cy', 'red', 10, 10, { stance })] }).refusal(shoot);
    expect([refusal('STANDING'), refusal('PRONE')]).toEqual([refusedBy('rc.sight', /by cy at/), null]);
  });
});

describe('rc.hit', () => {
  test('each round rolls against the weapon, and each hit does its damage', () => {
    const game = skirmish({ ann: { fireMode: 'THREE_ROUND' } }).play(shoot, { toHit: [3, 4, 6] });
    expect(game.figure('bob').health).toBe(4);
    expect(game.events.find(({ type }) => type === 'diceRolled')).toMatchObject({
      roller: 'ann',
      against: 'bob',
      needed: 4,
    });
    expect(
      skirmish({ ann: { weapon: 'scoped-rifle' } })
        .play(shoot, { toHit: [3] })
        .figure('bob').health,
    ).toBe(3);
  });

  test('the target is an enemy in the half plane ahead, its edge included', () => {
    expect([0, 359].map((facing) => skirmish({ ann: { facing } }).refusal(shoot)?.rule)).toEqual([
      undefined,
      'rc.hit',
    ]);
    expect(['ann', 'nobody'].map((target) => skirmish().refusal(ann('shoot', { target })).rule)).toEqual([
      'rc.hit',
      'rc.hit',
    ]);
  });

  test('a figure out of health is removed, and drops its gear', () => {
    const game = skirmish({
      bob: { wounds: 5, gear: [BACKPACK] },
      others: [soldier('di', 'blue', 30, 2)],
    }).play(shoot, { toHit: [4] });
    expect(game.figure('bob')).toMatchObject({ status: 'REMOVED', position: null, vitality: 0 });
    expect(game.view().board.markers).toEqual([
      { kind: 'ITEM', label: 'backpack', position: { x: 15, y: 10, z: 0 } },
    ]);
    expect(game.refusal(shoot)).toEqual(refusedBy('rc.hit', /is out of play/));
  });

  test('the odds are those of every way that the dice can fall', () => {
    const arms = fc.constantFrom(
      { fireMode: 'SINGLE' },
      { fireMode: 'THREE_ROUND' },
      { fireMode: 'AUTO', roundsLoaded: 4 },
      { weapon: 'scoped-rifle' },
      { weapon: 'pistol' },
    );
    const cases = fc.tuple(
      arms,
      fc.constantFrom('shoot', 'snapshot'),
      fc.boolean(),
      fc.boolean(),
      fc.integer({ min: 1, max: 4 }),
    );
    fc.assert(
      fc.property(cases, ([figure, type, aimed, covered, health]) => {
        const game = skirmish({ ann: figure, bob: { health }, terrain: covered ? dyke(1) : [] });
        if (aimed) game.play(ann('aim', AT_BOB));
        expectOddsToMatch(
          game.odds(ann(type, AT_BOB)),
          expectedOverAllDice(game, ann(type, AT_BOB), harmTo(health)),
        );
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe('rc.aim', () => {
  const aimed = () => skirmish({ others: [soldier('di', 'blue', 15, 15)] }).play(ann('aim', AT_BOB));

  test('it gives +1 to one shot, at that target, and does not add up', () => {
    const game = aimed();
    expect([game.odds(shoot).needed, game.odds(ann('shoot', { target: 'di' })).needed]).toEqual([3, 4]);
    expect(game.refusal(ann('aim', AT_BOB)).rule).toBe('rc.aim');
    expect(game.play(shoot, { toHit: [3] }).figure('bob').health).toBe(5);
    expect(game.odds(shoot).needed).toBe(4);
  });

  test('even a free action loses it, but waiting for the next round does not', () => {
    expect(
      aimed()
        .play(ann('turn', { facing: 91 }))
        .odds(shoot).needed,
    ).toBe(4);
    expect(nextRound(aimed()).play(bob('endActivation')).odds(shoot).needed).toBe(3);
  });
});

describe('rc.snapshot', () => {
  test('it is at −1, and the only shot after a move until the next round', () => {
    const game = skirmish().play(ann('move', to(6, 10)));
    expect(game.refusal(shoot).rule).toBe('rc.snapshot');
    expect(game.play(ann('snapshot', AT_BOB), { toHit: [4] }).figure('bob').health).toBe(6);
    expect(nextRound(game).play(bob('endActivation')).refusal(shoot)).toBeNull();
  });
});

describe('rc.fireMode', () => {
  test('a switch is free, and a shot fires the rounds of the mode or what is left', () => {
    const game = skirmish({ ann: { roundsLoaded: 8 } }).play(ann('switchFireMode', { mode: 'AUTO' }));
    expect(game.figure('ann').actionPointsLeft).toBe(10);
    game.play(shoot, { toHit: [1, 1, 1, 1, 1, 1] }).play(shoot, { toHit: [1, 1] });
    expect(game.figure('ann').roundsLoaded).toBe(0);
  });

  test('only to another mode that the weapon has', () => {
    const game = skirmish({ ann: { weapon: 'pistol' } });
    expect(['AUTO', 'SINGLE'].map((mode) => game.refusal(ann('switchFireMode', { mode })).rule)).toEqual([
      'rc.fireMode',
      'rc.fireMode',
    ]);
  });
});

describe('rc.reload', () => {
  test('an empty weapon fires again after 1 AP and a magazine', () => {
    const game = skirmish({ ann: { roundsLoaded: 0, gear: [BACKPACK] } });
    expect(game.refusal(shoot).rule).toBe('rc.reload');
    expect(game.play(ann('reload')).figure('ann')).toMatchObject({ roundsLoaded: 12, actionPointsLeft: 6 });
    expect(game.view().gear.map(({ id }) => id)).toEqual(['pack', 'grenade', 'mag-2', 'kit']);
    expect(game.refusal(ann('reload'))).toEqual(refusedBy('rc.reload', /is full/));
  });

  test('the magazine must fit', () => {
    const game = skirmish({ ann: { weapon: 'smg', roundsLoaded: 0, gear: [BACKPACK] } });
    expect(game.refusal(ann('reload'))).toEqual(refusedBy('rc.reload', /no magazine for its SMG/));
  });
});

describe('rc.throw', () => {
  const throwTo = (x, y, z?) => ann('throw', { point: at(x, y, z).position });
  const game = () =>
    skirmish({ ann: { gear: [BACKPACK] }, terrain: [box('shed', 'BUILDING', 7, 2, 2, 4, 2)] });

  test('a grenade goes to a surface in sight within 3 cards, once', () => {
    expect(game().refusal(throwTo(5, 20))).toBeNull();
    expect(game().refusal(throwTo(17, 12))).toEqual(refusedBy('rc.throw', /4 cards away/));
    expect(game().refusal(throwTo(8, 10, 1))).toEqual(refusedBy('rc.throw', /no surface/));
    expect(game().refusal(throwTo(5, 20.1))).toEqual(refusedBy('rc.throw', /no surface/));
    expect([throwTo(10, 2), throwTo(2, 10)].map((action) => game().refusal(action).rule)).toEqual([
      'rc.sight',
      'rc.hit',
    ]);
    const thrown = game().play(throwTo(8, 5.5));
    expect(thrown.view().board.markers).toMatchObject([
      { kind: 'CLOUD', position: { x: 8, y: 5.5, z: 2 }, radius: 3.5 },
    ]);
    expect(thrown.refusal(throwTo(8, 10))).toEqual(refusedBy('rc.throw', /carries no CS grenade/));
  });
});

describe('rc.gas', () => {
  const gassed = (x) => skirmish({ ann: { gear: [BACKPACK] } }).play(ann('throw', { point: { x, y: 10 } }));

  test('it obscures for this round and the next', () => {
    const game = gassed(10);
    const obscured = () => game.lineOfSight('ann', 'bob').obscured;
    expect([obscured(), obscured(nextRound(game)), obscured(nextRound(game))]).toEqual([true, true, false]);
  });

  test('the odds name it, and it does not add to cover', () => {
    const modifiers = (terrain) =>
      skirmish({ terrain, clouds: [{ ...at(10, 10), lastRound: 1 }] }).odds(shoot).modifiers;
    expect([[], dyke(1)].map(modifiers)).toEqual([
      [{ rule: 'rc.gas', value: -1 }],
      [{ rule: 'rc.sight', value: -1 }],
    ]);
  });

  test.each([
    [11, 8],
    [10.99, 10],
  ])('from x = %s it leaves a figure that starts %s AP, and its cap', (x, points) => {
    const game = gassed(x)
      .play(ann('endActivation'))
      .play(bob('turn', { facing: 0 }));
    expect(game.figure('bob')).toMatchObject({ actionPointsLeft: points, movementCap: 5 });
  });

  test('the loss counts against the first action, and walking in costs nothing', () => {
    const clouds = [{ ...at(5, 10), lastRound: 1 }];
    const laden = skirmish({ ann: { gear: [{ id: 'safe', kind: 'OTHER', weight: 7 }] }, clouds });
    expect(laden.refusal(shoot)).toEqual(refusedBy('rc.actionPoints', /1 AP left after the gas/));
    const game = skirmish({ ann: at(5, 15), clouds })
      .play(ann('move', to(5, 12)))
      .play(ann('turn', { facing: 0 }));
    expect(game.figure('ann')).toMatchObject({ inGas: true, actionPointsLeft: 9 });
  });
});

describe('rc.crowbar', () => {
  const armed = { gear: [{ id: 'bar', kind: 'CROWBAR' }] };
  const swing = ann('useCrowbar', AT_BOB);

  test('it hits an enemy in contact on a 4, for 2', () => {
    const game = skirmish({ ann: armed, bob: at(6.05, 10) });
    expectOddsToMatch(game.odds(swing), expectedOverAllDice(game, swing, harmTo(6)));
    game.play(swing, { crowbar: [3] }).play(swing, { crowbar: [4] });
    expect([game.figure('bob').health, game.figure('ann').actionPointsLeft]).toEqual([4, 7]);
    expect(skirmish({ ann: armed, bob: at(6.06, 10) }).refusal(swing)).toEqual(
      refusedBy('rc.crowbar', /0.06" from ann/),
    );
    expect(skirmish({ bob: at(6, 10) }).refusal(swing)).toEqual(
      refusedBy('rc.crowbar', /carries no crowbar/),
    );
  });

  test('it breaks a locked window for good', () => {
    const game = skirmish({
      ann: armed,
      terrain: [box('pane', 'WINDOW', 5.5, 9, 0.2, 2, 3, { state: 'LOCKED' })],
    });
    expect(game.refusal(ann('useCrowbar', { piece: 'pane', target: 'bob' })).rule).toBe('rc.crowbar');
    expect(game.play(ann('useCrowbar', { piece: 'pane' })).refusal(shoot)).toBeNull();
    expect(game.refusal(ann('close', { piece: 'pane' }))).toEqual(refusedBy('rc.openings', /is broken/));
  });
});

describe('rc.victory', () => {
  test('by elimination, at once', () => {
    expect(skirmish({ bob: { wounds: 5 } }).play(shoot, { toHit: [6] }).result).toEqual({
      outcome: 'WIN',
      winner: 'red',
      winners: ['red'],
      reason: 'ELIMINATION',
      scores: [
        { seat: 'red', value: 1 },
        { seat: 'blue', value: 0 },
      ],
    });
  });

  test('at the round limit by the figures left, with a draw if level', () => {
    const last = (others) =>
      skirmish({ others, options: { rounds: 3, startRound: 3 } })
        .play(ann('endActivation'))
        .play(bob('endActivation'));
    expect(last([]).result).toMatchObject({ outcome: 'DRAW', winner: null, reason: 'TURN_LIMIT' });
    expect(last([soldier('di', 'blue', 30, 2)]).play(by('di')('endActivation')).result).toMatchObject({
      outcome: 'WIN',
      winner: 'blue',
    });
  });
});
