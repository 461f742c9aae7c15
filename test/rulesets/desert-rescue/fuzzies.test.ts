import { bestRated } from '../../../src/bots/heuristic';
import { hexDistance } from '../../../src/boards/hex/geometry';
import { Random } from '../../../src/kernel/dice';
import { at } from '../../../src/kernel/schema';
import { cloneState, figureOf } from '../../../src/kernel/state';
import { ScriptedGame } from '../../support/scripted-game';
import { crowdedScenario } from './crowded';
import { column, END_TURN, eventsOf, gameOn, hex, move, ruleAgainst } from './position';

const open = (count) => Array(count).fill('2.').join(' ');
const movesOf = (game, id = 'x') => eventsOf(game, 'warriorMoved').filter(({ figure }) => figure === id);
const misses = (count) => Array(2 * count).fill(1);

describe('dr.reinforcements', () => {
  /** Six entries on a plateau from which nobody can get down, or see the Marine. */
  const plateau = (options = {}, figures = {}) =>
    gameOn([...Array(7).fill('5. 5. 5. 9. 9. 0.'), '5. 5. 5. 9. 9. 0S'], {
      entries: [0, 1, 2, 3, 4, 5].map((y) => hex(0, y)),
      options: { reinforcements: true, ...options },
      figures,
    });
  const arrivals = (game) => eventsOf(game, 'warriorArrived').map(({ figure, to }) => `${figure} ${at(to)}`);

  test('half of 2d, rounded up, each by its own die', () => {
    const game = plateau().play(END_TURN, { reinforcements: [2, 3], entry: [6, 1, 3] });
    expect(arrivals(game)).toEqual(['fuzzy-1 0,5', 'fuzzy-2 0,0', 'fuzzy-3 0,2']);
  });

  test.each([
    [5, 1],
    [6, 2],
    [10, 2],
    [11, 3],
    [16, 4],
  ])('in turn %i the least roll brings %i', (startTurn, count) => {
    const game = plateau({ startTurn }).play(END_TURN, {
      reinforcements: [1, 1],
      entry: Array(count).fill(1),
    });
    expect(arrivals(game)).toHaveLength(count);
  });

  test('a full entry sends them to the nearest free hex', () => {
    const game = plateau().play(END_TURN, { reinforcements: [4, 4], entry: [1, 1, 1, 1] });
    expect(eventsOf(game, 'warriorArrived').map(({ to }) => hexDistance(to, hex(0, 0)))).toEqual([
      0, 1, 1, 2,
    ]);
  });

  test("they stop at the scenario's limit, and take no id that is in use", () => {
    const game = plateau({ mostWarriors: 2 }, { s: { id: 'fuzzy-1' } }).play(END_TURN, {
      reinforcements: [6, 6],
      entry: [1, 2],
    });
    expect(arrivals(game)).toEqual(['fuzzy-2 0,0', 'fuzzy-3 0,1']);
  });
});

describe('dr.doctrine', () => {
  test('the seat cannot play a Fuzzy', () => {
    expect(ruleAgainst(gameOn(column('2M 2. 2x')), move('x', 0, 1))).toBe('dr.doctrine');
  });

  test('1: it goes for the Royal in sight, though a Marine is nearer', () => {
    const game = gameOn(column(`2M 2. 2x ${open(8)} 2R`)).play(END_TURN);
    expect(movesOf(game)).toMatchObject([{ target: 'r', motive: 'ROYAL_IN_SIGHT', to: hex(0, 6) }]);
  });

  test('1: or else for the nearest Marine by path', () => {
    const game = gameOn(column(`2M 2. 0. 2. 2. 2x ${open(6)} 2N`)).play(END_TURN);
    expect(movesOf(game)).toMatchObject([{ target: 'n', motive: 'NEAREST_MARINE' }]);
  });

  const nearApc = column(`2A ${open(5)} 2x ${open(9)} 2M`);

  test.each([
    ['a manned APC counts as a Marine', { aboard: ['G'] }, 'a'],
    ['with either weapon working', { aboard: ['G'], apc: { cannonWounds: 3 } }, 'a'],
    ['but not an empty one', {}, 'm'],
    ['nor one with only the Royal inside', { aboard: ['R'] }, 'm'],
    ['nor one whose weapons are wrecked', { aboard: ['G'], apc: { cannonWounds: 3, rifleWounds: 2 } }, 'm'],
    ['or out of tokens', { aboard: ['G'], apc: { tokens: 0, rifleWounds: 2 } }, 'm'],
  ])('1: %s', (_, more, target) => {
    expect(movesOf(gameOn(nearApc, more).play(END_TURN))).toMatchObject([
      { target, motive: 'NEAREST_MARINE' },
    ]);
  });

  test('1: with no other target it goes for any APC', () => {
    const game = gameOn(nearApc.slice(0, -1), { aboard: ['G'], apc: { cannonWounds: 3, rifleWounds: 2 } });
    expect(movesOf(game.play(END_TURN))).toMatchObject([{ target: 'a', motive: 'NO_ONE_ON_FOOT' }]);
  });

  test('1: once it has disarmed the APC it turns to a Marine', () => {
    const game = gameOn(column(`2A 2x ${open(5)} 2M`), { aboard: ['G'], apc: { cannonWounds: 3 } });
    game.play(END_TURN, { handToHand: [6, 6], damage: [2] });
    expect(movesOf(game)).toMatchObject([{ target: 'm', to: hex(0, 3) }]);
  });

  test('2: it uses its whole allowance rather than shoot', () => {
    const game = gameOn(column(`2M ${open(5)} 2x`)).play(END_TURN);
    expect(movesOf(game)).toMatchObject([
      { to: hex(0, 2), cost: 2, routeChoice: 'NEAREST', doctrinePoint: 2 },
    ]);
    expect(movesOf(game)[0].text).toBe('x goes for m, and moves to 0,2, as near as it can get.');
  });

  test('2: it fights hand to hand if it can get there, with every Point left', () => {
    const game = gameOn(column('2M 2. 2. 2x'), { figures: { x: { points: 3 } } }).play(END_TURN, {
      handToHand: misses(2),
    });
    expect(movesOf(game)).toMatchObject([{ to: hex(0, 1), routeChoice: 'HAND_TO_HAND', doctrinePoint: 2 }]);
    expect(eventsOf(game, 'blowStruck')).toHaveLength(2);
  });

  test('2: it shoots with a Point that is too little to climb with', () => {
    const game = gameOn(column('2M 2. 0. 2. 2. 2x')).play(END_TURN, { toHit: misses(1) });
    expect([game.figure('x').position, eventsOf(game, 'shotFired').length]).toEqual([hex(0, 3), 1]);
  });

  test('2: after a kill it goes on to the next', () => {
    const game = gameOn(column(`2N ${open(4)} 2M 2x`)).play(END_TURN, { handToHand: [6, 6], damage: [6] });
    expect(movesOf(game)).toMatchObject([{ target: 'n', to: hex(0, 4) }]);
  });

  test('3: it gives up one hex for cover, but not two', () => {
    const one = gameOn(column('2M 2. 2. 2. 2. 1. 2. 2. 2x')).play(END_TURN);
    expect(movesOf(one)).toMatchObject([{ to: hex(0, 5), routeChoice: 'COVER', doctrinePoint: 3 }]);
    expect(movesOf(gameOn(column('2M 2. 2. 2. 2. 2. 1. 2. 2x')).play(END_TURN))).toMatchObject([
      { to: hex(0, 4) },
    ]);
  });

  test.each([
    ['the Royal, who has no gun', '2R 2. 2. 2. 2. 1. 2. 2. 2x 9. 2M', 4],
    ['a gun that is too far off to hit', `2M ${open(19)} 1. 2. 2. 2x`, 19],
  ])('3: it takes no cover from %s', (_, hexes, y) => {
    expect(movesOf(gameOn(column(hexes)).play(END_TURN))).toMatchObject([
      { to: hex(0, y), routeChoice: 'NEAREST' },
    ]);
  });

  test.each(['M', 'A'])("3: on its way to the Royal it takes cover from %s's gun behind it", (gun) => {
    const game = gameOn(column(`2R 2. 2. 2. 2. 1. 2. 2. 2x 2. 2${gun}`), {
      aboard: gun === 'A' ? ['G'] : [],
    });
    expect(movesOf(game.play(END_TURN))).toMatchObject([
      { target: 'r', to: hex(0, 5), routeChoice: 'COVER' },
    ]);
  });

  test("3: it keeps out of the cannon's field, once the cannon has fired", () => {
    // With no bonus the cannon reaches 12 hexes, to 0,12. The APC is empty, so there is no gun to take cover from.
    const phase = (cannonHasFired) =>
      movesOf(
        gameOn(column(`2A ${open(15)} 2x 9. 0S`), { apc: { cannonHasFired, rangingWounds: 10 } }).play(
          END_TURN,
        ),
      );
    expect(phase(false)).toMatchObject([{ to: hex(0, 12) }]);
    expect(phase(true)).toMatchObject([{ to: hex(0, 13), routeChoice: 'SAFETY', doctrinePoint: 3 }]);
  });

  test('3: it keeps out of cover fire that it has seen rolled', () => {
    const rows = ['2. 2M 2.', ...Array(9).fill('2. 2. 2.'), '2x 2. 2.', '2. 2y 2.'];
    expect(gameOn(rows).play(END_TURN).figure('y').position).toEqual(hex(1, 7));
    const game = gameOn(rows)
      .play({ type: 'coverFire', figure: 'm', facing: 180 })
      .play(END_TURN, { coverFire: [3, 4], damage: [6] });
    expect(movesOf(game, 'y')).toMatchObject([{ routeChoice: 'SAFETY' }]);
    expect(hexDistance(game.figure('y').position, hex(1, 0))).toBe(8);
  });

  describe('4: the hidden pair', () => {
    const rows = column(`0R 0S 2. 2. 2. 2x ${open(9)} 2M`);

    test('are ignored', () => {
      const game = gameOn(rows).play(END_TURN);
      expect([movesOf(game)[0].target, game.view().pairHidden]).toEqual(['m', true]);
    });

    test('until one moves into sight', () => {
      const game = gameOn(rows).play(move('s', 0, 2));
      expect(eventsOf(game, 'pairDiscovered')).toMatchObject([{ figure: 's', seenBy: 'x' }]);
      expect(movesOf(game.play(END_TURN, { handToHand: misses(1) }))).toMatchObject([{ target: 's' }]);
    });

    test('or attacks', () => {
      const game = gameOn(column('2A 2. 2x'), { aboard: ['S'] });
      game.play(
        { type: 'fireApc', figure: 's', weapon: 'rifle', target: 'x' },
        { toHit: [1, 1], damage: [1] },
      );
      expect(eventsOf(game, 'pairDiscovered')).toMatchObject([{ figure: 's', seenBy: null }]);
    });
  });

  test('5: of equal routes it takes the first, and rolls no die', () => {
    const game = gameOn([open(9), `2M ${open(7)} 2x`, open(9)]).play(END_TURN);
    expect(movesOf(game)).toMatchObject([{ to: hex(4, 0), routeChoice: 'TIE', doctrinePoint: 5 }]);
  });

  test('the oldest acts first', () => {
    const game = gameOn(column(`2M ${open(8)} 2y 2x`)).play(END_TURN);
    expect([game.figure('x').position.y, game.figure('y').position.y]).toEqual([10, 5]);
  });

  test('sixty warriors each keep to their Points, to single steps and to empty hexes', () => {
    const { referee, state } = new ScriptedGame(crowdedScenario(60));
    const replay = cloneState(state);
    const moved = new Set();
    for (const event of referee.apply(state, END_TURN, new Random(1))) {
      if (event.type === 'warriorMoved') {
        moved.add(event.figure);
        const others = replay.figures
          .filter(({ id, position }) => position && id !== event.figure)
          .map(({ position }) => at(position));
        const hexes = [figureOf(replay, event.figure).position, ...event.path];
        expect(
          event.path.filter(
            (each, index) => others.includes(at(each)) || hexDistance(each, hexes[index]) !== 1,
          ),
        ).toEqual([]);
      }
      referee.evolve(replay, event);
      expect(replay.figures.filter(({ pointsLeft }) => pointsLeft < 0)).toEqual([]);
    }
    expect(moved.size).toBeGreaterThanOrEqual(55);
  });
});

describe('dr.doctrine.route', () => {
  test('it climbs, and never jumps', () => {
    const game = gameOn(column('0M 0. 0. 0. 0. 0. 2x')).play(END_TURN);
    expect(movesOf(game)).toMatchObject([{ to: hex(0, 4), cost: 2 }]);
  });

  test('it turns aside when the Royal comes into sight on the way', () => {
    const rows = ['2. 2M', ...Array(7).fill('5. 2.'), '2R 2.', '5. 2.', '5. 2.', '5. 2x'];
    const game = gameOn(rows, { figures: { x: { points: 3 } } }).play(END_TURN, { handToHand: misses(1) });
    expect(eventsOf(game, 'pairDiscovered')).toMatchObject([{ figure: 'r', seenBy: 'x' }]);
    expect(movesOf(game)[0].target).toBe('m');
    expect(eventsOf(game, 'blowStruck')).toMatchObject([{ target: 'r' }]);
  });

  test('it strikes a Marine who bars its way to the Royal', () => {
    const game = gameOn(column('2R 2. 1M 2x')).play(END_TURN, { handToHand: misses(2) });
    expect(eventsOf(game, 'blowStruck')).toMatchObject([{ target: 'm' }, { target: 'm' }]);
  });

  test('it takes no shot that cannot hit', () => {
    const marooned = (hexes) => gameOn(column(`2M ${open(hexes)} 0. 3x`), { weapons: [{ id: 'fuzzy-gun' }] });
    expect(eventsOf(marooned(10).play(END_TURN, { toHit: misses(2) }), 'shotFired')).toHaveLength(2);
    expect(eventsOf(marooned(11).play(END_TURN), 'shotFired')).toEqual([]);
  });
});

describe('the heuristic', () => {
  function playOut({ referee, state }) {
    const random = new Random(1);
    const types = new Set();
    while (!state.result) {
      const legal = referee.legalActions(state);
      const action = bestRated(legal, referee.ruleset.rate(state, legal), random);
      types.add(action.type);
      referee.apply(state, action, random);
    }
    return { state, types };
  }

  test('fetches the Royal and carries him home, when nobody hinders it', () => {
    const scenario = crowdedScenario(0);
    const { state, types } = playOut(
      new ScriptedGame({ ...scenario, options: { reinforcements: false, turns: 11 } }),
    );
    expect([state.result.reason, types.has('liftRoyal')]).toEqual(['RESCUE', true]);
  });

  test('drives him home if he is aboard', () => {
    const { state } = playOut(gameOn(column(`2* ${open(5)} 2A`), { aboard: ['G', 'R'] }));
    expect([state.result.reason, state.turn]).toEqual(['RESCUE', 1]);
  });

  test('values a Royal nearer home, and a dead Fuzzy', () => {
    const worth = (hexes) => {
      const { referee, state } = gameOn(column(hexes));
      return referee.ruleset.evaluate(state, 'marines');
    };
    expect(worth('2* 2R 2M 2. 2. 2.')).toBeGreaterThan(worth('2* 2. 2. 2R 2M 2.'));
    expect(worth('2* 2. 2. 2R 2M 2.')).toBeGreaterThan(worth('2* 2. 2. 2R 2M 2x'));
  });
});
