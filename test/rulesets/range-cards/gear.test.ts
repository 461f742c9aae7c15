import { rangeCards } from '../../../src/rulesets/range-cards';
import { ann, at, AT_BOB, BACKPACK, bob, box, nextRound, refusedBy, skirmish, soldier, to } from './skirmish';

const drop = (...items) => ann('dropGear', { items });
const pickUp = (item) => ann('pickUpGear', { item });
const carried = (game) => game.view().gear.flatMap(({ id, carrier }) => (carrier === 'ann' ? id : []));
const laden = (more = {}) => skirmish({ ann: { gear: [BACKPACK] }, ...more });

describe('rc.actionPoints', () => {
  const points = (game) =>
    ['actionPoints', 'actionPointsLeft', 'movementCap'].map((field) => game.figure('ann')[field]);

  test("the sheet's example: 7 with the backpack, 10 without, and 7 again", () => {
    const game = laden();
    expect(points(game)).toEqual([7, 7, 3]);
    expect(points(game.play(drop('pack')))).toEqual([7, 6, 3]);
    expect(points(nextRound(game))).toEqual([10, 10, 5]);
    expect(points(game.play(bob('endActivation')).play(pickUp('pack')))).toEqual([7, 6, 3]);
    expect(points(nextRound(game))).toEqual([7, 7, 3]);
  });

  test('gear that the round began with is not paid for twice', () => {
    expect(points(laden().play(drop('pack')).play(pickUp('pack')))).toEqual([7, 5, 3]);
  });

  /** Bob is out of its range, so it rolls no dice. */
  const SLOW = { id: 'slow', range: 1, toHit: 4, damage: 1, magazine: 10 };
  const afterShots = (shots, more = {}) => {
    const game = skirmish({
      gear: [{ ...BACKPACK, ...at(5, 10) }],
      ann: { weapon: 'slow' },
      weapons: [SLOW],
      ...more,
    });
    for (let shot = 0; shot < shots; shot++) game.play(ann('shoot', AT_BOB));
    return game;
  };

  test.each([7, 9])('after %s AP are spent, the rest cannot pick up a 3 AP pack', (spent) => {
    const game = afterShots(spent);
    expect(game.refusal(pickUp('pack'))).toEqual({
      rule: 'rc.actionPoints',
      detail: `ann has ${10 - spent} AP left, and needs 4. That is 1 to pick up the backpack, and 3 to carry it.`,
    });
    expect(game.legalActions).not.toContainEqual(pickUp('pack'));
    expect(game.refusal(pickUp('kit'))?.rule).toBe(spent === 9 ? 'rc.actionPoints' : undefined);
  });

  test('the last 4 AP can, and then nothing can be paid for', () => {
    const game = afterShots(6);
    expect(points(game.play(pickUp('pack')))).toEqual([7, 0, 3]);
    expect(game.refusal(ann('aim', AT_BOB))).toEqual({
      rule: 'rc.actionPoints',
      detail: 'ann has 0 AP left, and needs 1.',
    });
  });

  test('what gas will take cannot pay for a load', () => {
    const game = afterShots(0, { clouds: [{ ...at(5, 10), lastRound: 1 }], options: { gasCost: 7 } });
    expect(game.refusal(pickUp('pack'))).toEqual(refusedBy('rc.actionPoints', /3 AP left after the gas/));
  });
});

describe('names', () => {
  test('an item goes by its name or its kind, even once it is used up', () => {
    const bar = { id: 'bar-1', name: 'jemmy', kind: 'CROWBAR' };
    const game = skirmish({ ann: { weapon: 'scoped-rifle', wounds: 1, gear: [BACKPACK, bar] } });
    game.play(drop('mag-1', 'bar-1', 'kit'));
    expect(game.view().board.markers.map(({ label }) => label)).toEqual([
      'rifle magazine',
      'first aid kit',
      'jemmy',
    ]);
    expect(game.figure('ann').summary).toMatch(/health, scoped rifle \(/);
    game.play(pickUp('kit')).play(ann('firstAid', { target: 'ann' }));
    expect(game.view().usedGear).toMatchObject([{ id: 'kit', carrier: null }]);
    expect(rangeCards.nameOf(game.state, 'kit', 'item')).toBe('first aid kit');
  });
});

describe('rc.gear', () => {
  test('any number of items are dropped for 1 AP, once in a round', () => {
    const game = laden().play(drop('kit', 'mag-1'));
    expect([carried(game), game.figure('ann').actionPointsLeft]).toEqual([['pack', 'grenade', 'mag-2'], 6]);
    expect(game.refusal(drop('pack'))).toEqual(refusedBy('rc.gear', /in this round already/));
    expect([drop('hat'), drop('kit', 'kit')].map((action) => laden().refusal(action).rule)).toEqual([
      'rc.gear',
      'rc.gear',
    ]);
  });

  test('one item can be taken from a backpack, and the rest comes with the backpack', () => {
    const game = laden().play(drop('pack'));
    expect(carried(game.play(pickUp('kit')))).toEqual(['kit']);
    expect(carried(game.play(pickUp('pack')))).toHaveLength(5);
    expect(game.view().gear.find(({ id }) => id === 'kit').inside).toBeNull();
  });

  test('an item must be within 1", not behind terrain, and light enough', () => {
    const refusal = (x, more = {}, weight = 1) =>
      skirmish({ gear: [{ id: 'box', kind: 'OTHER', weight, ...at(x, 10) }], ...more }).refusal(
        pickUp('box'),
      );
    expect(refusal(6.5, {}, 9)).toBeNull();
    expect(refusal(6.51)).toEqual(refusedBy('rc.gear', /1.01" from ann/));
    expect(refusal(6.5, { terrain: [box('wall', 'WALL', 5.5, 5, 0.3, 10, 3)] })).toEqual(
      refusedBy('rc.gear', /behind terrain/),
    );
    expect(refusal(6.5, {}, 9.25)).toEqual(refusedBy('rc.gear', /would cost 10 AP/));
    expect(laden().refusal(pickUp('kit'))).toEqual(
      refusedBy('rc.gear', /the first aid kit, which is not lying/),
    );
  });
});

describe('rc.firstAid', () => {
  const treat = (target) => ann('firstAid', { target });

  test('a kit gives back up to 3 health, once', () => {
    const treated = (wounds) => skirmish({ ann: { wounds, gear: [BACKPACK] } }).play(treat('ann'));
    expect([5, 1].map((wounds) => treated(wounds).figure('ann').health)).toEqual([4, 6]);
    expect(treated(5).refusal(treat('ann'))).toEqual(refusedBy('rc.firstAid', /carries no first aid kit/));
  });

  test('the patient is a hurt friend in base contact', () => {
    const game = laden({
      others: [soldier('cy', 'red', 5, 11, { wounds: 4 }), soldier('di', 'red', 5, 8.9, { wounds: 4 })],
    });
    expect(['ann', 'bob', 'di'].map((id) => game.refusal(treat(id)).detail)).toEqual([
      'ann is not hurt.',
      'bob is not a friend.',
      'di is 0.1" from ann, and not in base contact.',
    ]);
    expect(game.play(treat('cy')).figure('cy').health).toBe(5);
  });
});

describe('rc.openings', () => {
  const [open, close] = ['open', 'close'].map((type) => ann(type, { piece: 'door' }));
  const house = (door = {}, more = {}) =>
    skirmish({
      terrain: [
        box('north', 'WALL', 5.5, 0, 0.3, 9, 3),
        box('door', 'DOOR', 5.5, 9, 0.3, 2, 3, door),
        box('south', 'WALL', 5.5, 11, 0.3, 9, 3),
      ],
      ...more,
    });

  test('a door stops sight and movement until it is opened, and again once it is closed', () => {
    const game = house();
    const rules = () =>
      [ann('snapshot', AT_BOB), ann('move', to(8, 12))].map((action) => game.refusal(action)?.rule);
    expect(rules()).toEqual(['rc.sight', 'rc.table']);
    expect(rules(game.play(open))).toEqual([undefined, undefined]);
    expect(game.view().board.terrain.map((piece) => piece.open)).toEqual([false, true, false]);
    expect(rules(game.play(close))).toEqual(['rc.sight', 'rc.table']);
    expect(game.figure('ann').actionPointsLeft).toBe(8);
  });

  test('it must be in contact, unlocked, and have no figure in it or on it', () => {
    expect(house({}, { ann: at(4.94, 10) }).refusal(open)).toEqual(
      refusedBy('rc.openings', /not in contact/),
    );
    expect(house({ state: 'LOCKED' }).refusal(open)).toEqual(refusedBy('rc.openings', /is locked/));
    expect(house({ state: 'OPEN' }, { bob: at(6.2, 10) }).refusal(close)).toEqual(
      refusedBy('rc.openings', /bob could not stay/),
    );
    expect(house({}, { bob: at(5.6, 10) }).refusal(open)).toEqual(
      refusedBy('rc.openings', /bob could not stay/),
    );
    expect(house().refusal(ann('open', { piece: 'north' }))).toEqual(
      refusedBy('rc.openings', /no door or window/),
    );
  });
});
