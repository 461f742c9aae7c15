import { GameState } from '../../../src/engine';
import { Random } from '../../../src/kernel/dice';
import { toldTo } from '../../../src/kernel/hiding';
import { figureOf } from '../../../src/kernel/state';
import { refusalOf } from '../../../src/match/judging';
import {
  attack,
  door,
  enter,
  fire,
  forward,
  MISS,
  pass,
  position,
  respond,
  ruleAgainst,
  scenario,
  snap,
  turn,
} from './position';

const inFog = (rows, { options = {}, ...changes } = {}) =>
  position(rows, { ...changes, options: { fog: true, ...options } });
const GUARDS_FIRST = { options: { turnkeeper: 'corpguard' }, guard: { actionPoints: 13 } };

const viewOf = (game, seat) => game.referee.view(game.state, seat);
const seenBy = (game, seat) =>
  viewOf(game, seat)
    .figures.filter((each) => each.position)
    .map(({ id }) => id);
/** The types of the last action's events that a seat, or a spectator, is told of. */
const toldOf = (game, ...seats) => game.events.flatMap((event) => toldTo(event, seats)?.type ?? []);

describe('dh.fog.sight', () => {
  test('a side sees the enemies that any of its figures sees, and a spectator sees nobody', () => {
    const game = inFog(['R> # G>', '# # #', 'L> . H>']);
    expect(seenBy(game, 'agents')).toEqual(['rif', 'lin', 'helper']);
    expect(seenBy(game, 'corpguard')).toEqual(['guard', 'helper']);
    expect(seenBy(game, null)).toEqual([]);
    expect(figureOf(viewOf(game, 'agents'), 'guard')).toMatchObject({
      status: 'HIDDEN',
      position: null,
      facing: null,
    });
  });

  test('only the side that looks is told when an enemy comes into sight, or leaves it', () => {
    const game = inFog(['R^ . G>']).play(turn('rif', 'RIGHT'));
    expect(game.events[1]).toMatchObject({
      type: 'figureSighted',
      figure: 'guard',
      position: { x: 2, y: 0 },
    });
    expect([toldOf(game, 'agents'), toldOf(game, 'corpguard'), toldOf(game)]).toEqual([
      ['figureTurned', 'figureSighted'],
      [],
      [],
    ]);
    expect(toldOf(game.play(turn('rif', 'LEFT')), 'agents')).toEqual(['figureTurned', 'figureLost']);
  });

  test('a side is not told whether it is seen', () => {
    const [watched, unwatched] = ['R< . G<', 'R< . G>'].map((row) => viewOf(inFog([row]), 'agents'));
    expect(watched).toEqual(unwatched);
  });

  test('a hidden enemy cannot be attacked, and the refusal is the same wherever it is', () => {
    const refusals = [['R> # G<'], ['G> R> #']].map((rows) => inFog(rows).refusal(fire('rif', 'guard')));
    expect(refusals).toEqual(Array(2).fill({ rule: 'dh.fog.sight', detail: 'guard is not in sight.' }));
  });

  test('a side that acts out of turn is not told which hidden figure is acting, or what it has left', () => {
    const game = inFog(['R> # G>', '. # H>'], GUARDS_FIRST);
    const refusal = () => refusalOf(game.referee, game.state, 'agents', pass('rif')).message;
    const before = refusal();
    game.play(turn('guard', 'LEFT'));
    expect([before, refusal()]).toEqual(
      Array(2).fill("It is not the agents seat's turn. The CorpGuard must act."),
    );
  });

  test('all is revealed at the end', () => {
    const game = inFog(['R> # G<'], { options: { turns: 1 } });
    while (!game.result) game.play(game.referee.passive(game.state, game.awaited.seat));
    expect(seenBy(game, null)).toEqual(['rif', 'guard']);
  });
});

describe('dh.fog.thwarted', () => {
  test('to enter where a hidden enemy stands is legal, costs the point, and shows nobody', () => {
    const game = inFog(['# # #', 'B . C', '# # #'], {
      rif: {},
      guard: { position: { x: 0, y: 1 }, facing: 90 },
    });
    expect(game.legalActions).toContainEqual(enter('rif'));
    expect(toldOf(game.play(enter('rif')), 'agents')).toEqual(['figureThwarted']);
    expect(game.figure('rif')).toMatchObject({ status: 'RESERVE', actionPointsLeft: 0 });
    expect(seenBy(game, 'agents')).toEqual([]);
    expect(game.legalActions).toEqual([pass('rif')]);
  });

  test('a shot at an enemy that only a friend sees is spent on the hidden figure in its way', () => {
    const game = inFog(['R> . . . . . . .', '. . # . H^ . G^ L<']);
    expect(seenBy(game, 'agents')).toEqual(['rif', 'lin', 'guard']);
    game.play(snap('rif', 'guard'));
    expect(game.events[0]).toMatchObject({ type: 'figureThwarted', shot: true });
    expect(game.figure('rif').hasFired).toBe(true);
  });
});

describe('dh.fog.attacks', () => {
  test('everybody hears a shot, but only a side that sees both figures sees the roll', () => {
    const game = inFog(['R> . G>']).play(fire('rif', 'guard'), MISS);
    expect(toldOf(game, 'agents')).toEqual(['shotFired', 'diceRolled', 'attackFailed']);
    expect(toldOf(game, 'corpguard')).toEqual(['shotFired', 'attackFailed']);
    expect(seenBy(game, 'corpguard')).toEqual(['guard']);
  });

  test('a defender does not learn where an unseen attacker stands, until it turns', () => {
    const [behind, beside] = [
      ['R> G>', '. .'],
      ['. G>', 'R^ .'],
    ].map((rows) => inFog(rows).play(attack('rif', 'guard', 'SWING')));
    expect(viewOf(behind, 'corpguard')).toEqual(viewOf(beside, 'corpguard'));
    expect(behind.legalActions).toEqual(beside.legalActions);
    behind.play(respond('guard', 'TURN_TO_FACE'), { location: [3, 4], blowDamage: [1] });
    expect(seenBy(behind, 'corpguard')).toEqual(['rif', 'guard']);
  });
});

describe('dh.fog.doors', () => {
  test('everybody learns that a door moves, but not who worked it', () => {
    const game = inFog(['R> . D G<'], GUARDS_FIRST).play(door('guard', 2, 0));
    expect([toldOf(game, 'corpguard'), toldOf(game, 'agents'), toldOf(game)]).toEqual([
      ['doorOperated'],
      ['doorHeard'],
      ['doorHeard'],
    ]);
    expect(viewOf(game, null).doors).toMatchObject([{ moving: true }]);
  });
});

describe('dh.fog.activation', () => {
  test('a figure that has moved is waited for, whether or not it has a shot', () => {
    for (const row of ['R< . . G<', 'R< # . G<']) {
      const game = inFog([row], GUARDS_FIRST).play(forward('guard'));
      expect(game.awaited).toEqual({ seat: 'corpguard', decision: 'CONTINUE', figure: 'guard' });
      expect(ruleAgainst(game, pass('guard'))).toBeNull();
    }
  });
});

describe('bots in fog', () => {
  const twins = [
    ['R> . . # . G<', '. . . # . .', '. . . . . C'],
    ['R> . . # G^ .', '. . . # . .', '. . . . . C'],
  ].map((rows) => GameState.create(scenario(rows, { options: { fog: true } }), new Random(1)));

  test.each(['RANDOM', 'HEURISTIC', 'SEARCH'] as const)(
    '%s plays the same wherever the hidden enemy is',
    (bot) => {
      for (const seed of [1, 2]) {
        const [one, other] = twins.map((game) => game.chooseAction(bot, { seed, iterations: 24 }));
        expect(one).toEqual(other);
      }
    },
  );

  test('SEARCH tries the hidden enemy on several squares', () => {
    const imagine = jest.spyOn(GameState.partsOf(twins[0]).referee, 'imagine');
    twins[0].chooseAction('SEARCH', { seed: 1 });
    const places = imagine.mock.results.map(({ value }) => JSON.stringify(figureOf(value, 'guard').position));
    imagine.mockRestore();
    expect(new Set(places).size).toBeGreaterThan(2);
  });

  test('the engine rates, and shows, only by what the seat knows', () => {
    const [one, other] = twins.map((game) => [
      game.ratedActions(),
      game.view('agents'),
      game.view(),
      game.prompt,
    ]);
    expect(one).toEqual(other);
  });

  test('each guess puts the hidden enemy on another square that is out of sight', () => {
    const [game] = twins;
    const guesses = [1, 2, 3, 4, 5, 6].map((seed) => GameState.from({ state: game.view('agents') }, seed));
    for (const guess of guesses) expect(guess.view('agents')).toEqual(game.view('agents'));
    const places = guesses.map((guess) =>
      JSON.stringify(figureOf(guess.view('corpguard'), 'guard').position),
    );
    expect(new Set(places).size).toBeGreaterThan(2);
  });
});
