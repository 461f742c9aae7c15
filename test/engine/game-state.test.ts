import { GameState, SCENARIO_IDS, seededDice, tableDice } from '../../src/engine';
import { LocalGame } from '../../src/match/local-game';
import { BUILT_IN, RULESETS } from '../../src/rulesets/registry';
import { scenarios } from '../rulesets/dark-horizon/random-play';
import { scenarioOf } from '../support/scripted-game';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const failure = (code, particulars = {}) =>
  expect.objectContaining({ code, particulars: expect.objectContaining(particulars) });

describe.each(RULESETS.map(({ id }) => SCENARIO_IDS.find((name) => name.startsWith(`${id}/`))))(
  '%s',
  (id) => {
    test('is played to its end, and a clone goes its own way', () => {
      const dice = seededDice(1);
      const state = GameState.create(id, dice);
      const [start, before] = [state.clone(), state.view()];
      for (let seed = 0; !state.result; seed++) {
        for (const event of state.apply(state.chooseAction('HEURISTIC', { seed }), dice)) {
          expect(state.describe(event)).not.toBe('');
        }
      }
      expect(start.view()).toEqual(before);
      expect(state).toMatchObject({ awaited: null, prompt: null });
      expect([state.legalActions(), state.ratedActions()]).toEqual([[], []]);
      expect([0, 0.5, 1]).toContain(state.evaluate(state.seats[0]));
      expect(() => state.apply(start.legalActions()[0], dice)).toThrow(failure('GAME_FINISHED'));
      expect(GameState.from({ state: state.view(), result: state.result }).result).toEqual(state.result);
    });

    test('a state from a published game has its view, its options and their odds', () => {
      const served = new LocalGame(BUILT_IN.refereeOf(scenarioOf(id).ruleset), scenarioOf(id), 'seed');
      for (let move = 0; move < 30 && served.match.awaited; move++) {
        const { seat } = served.match.awaited;
        const game = throughJson(served.gameFor(seat));
        const state = GameState.from(game);
        const [{ action }] = state.ratedActions();
        if (move % 5 === 0) {
          const { options, forms } = served.legalActions({ odds: true });
          expect(state.view(seat)).toEqual(game.state);
          expect([{ ...state.awaited, prompt: state.prompt, deadline: null }]).toEqual(game.awaiting);
          expect(state.forms()).toEqual(forms);
          expect(state.legalActions().map((action) => [action, state.odds(action)])).toEqual(
            options.map(({ action, odds }) => [action, odds]),
          );
        }
        served.run({ type: 'act', seat, action });
      }
    });

    test('what is visible passes the test of sight', () => {
      const dice = seededDice(2);
      const state = GameState.create(id, dice);
      const onBoard = () => state.view().figures.find(({ position }) => position);
      while (!onBoard()) state.apply(state.chooseAction('HEURISTIC'), dice);
      const viewer = onBoard().id;
      const { cells } = state.visibility(viewer);
      expect(cells.length).toBeGreaterThan(0);
      for (const cell of [...cells.slice(0, 20), ...cells.slice(-20)]) {
        expect(state.lineOfSight(viewer, cell).visible).toBe(true);
      }
    });
  },
);

describe('in close quarters', () => {
  const create = () => GameState.create(scenarios[0], seededDice(0), { turnkeeper: 'agents' });
  const attack = { type: 'closeCombat', figure: 'rif', target: 'guard-1', move: 'CHOP' };

  test('check gives the rule, or what is malformed', () => {
    const state = create();
    expect(state.check(attack)).toBeNull();
    expect(state.check({ type: 'moveForward', figure: 'rif' })).toEqual({
      rule: 'dh.move.blocked',
      detail: expect.stringContaining('guard-1 at 1,1'),
    });
    expect(state.check({ ...attack, move: 'BITE' })).toEqual({
      rule: null,
      detail: expect.stringContaining('action.move'),
    });
  });

  test('a refusal, or a want of dice, changes nothing', () => {
    const state = create();
    state.apply(attack, tableDice([]));
    const before = state.view('agents');
    const respond = { type: 'respond', figure: 'guard-1', move: 'SIDESTEP' };
    expect(() => state.apply(attack, seededDice(0))).toThrow(failure('ILLEGAL_ACTION'));
    expect(() => state.apply(respond, tableDice([{ purpose: 'location', faces: [3, 4] }]))).toThrow(
      failure('DICE_NEEDED', { needed: expect.objectContaining({ purpose: 'blowDamage' }) }),
    );
    expect(state.view('agents')).toEqual(before);
  });

  test("a secret is in its own seat's view alone, and is guessed from any other", () => {
    const state = create();
    state.apply(attack, seededDice(0));
    const moveFrom = (seat, guess) =>
      GameState.from({ state: state.view(seat) }, guess).view('agents').combat.move;
    const guesses = (seat) => new Set([1, 2, 3, 4, 5, 6, 7, 8].map((guess) => moveFrom(seat, guess)));
    expect(state.hasSecret).toBe(true);
    expect(guesses('agents')).toEqual(new Set(['CHOP']));
    expect(guesses('corpguard').size).toBeGreaterThan(1);
  });

  test('writing to a view does not reach the state', () => {
    const state = create();
    const before = throughJson(state.view());
    state.view().weapons[0].damage = 99;
    state.view().figures[0].position.x = 3;
    expect(state.view()).toEqual(before);
  });

  test("sight from a position is all round, and a facing overrides a figure's own", () => {
    const state = create();
    expect(state.visibility({ x: 0, y: 0 }).figures).toEqual(['rif', 'lin']);
    expect(state.visibility({ x: 0, y: 0 }, 180).figures).toEqual(['rif']);
    expect(state.lineOfSight('rif', 'guard-2')).toMatchObject({
      visible: false,
      blockers: [{ figure: 'guard-1' }],
    });
    expect(state.lineOfSight('rif', 'guard-1', 270).rule).toBe('dh.los.arc');
    expect(state.reach('lin').cells).toContainEqual({ x: 2, y: 0, cost: 1 });
    expect(state.hint(attack).text).toBe('Fight guard-1: chop');
  });

  test.each([
    [(state) => state.view('agent'), /no seat "agent"/],
    [(state) => state.reach('riff'), /no figure "riff"; did you mean "rif"/],
    [(state) => state.lineOfSight('rif', { x: 4, y: 0 }), /to: 4,0 is off the \d+ by \d+ board/],
    [(state) => state.visibility({ x: 0.5, y: 0 }), /two whole numbers/],
    [(state) => state.visibility({ x: 0, y: 0, z: 1 }), /two whole numbers/],
    [(state) => state.visibility({ x: 0, y: 0 }, 45), /multiple of 90/],
    [(state) => state.chooseAction('CLEVER'), /RANDOM, HEURISTIC, SEARCH/],
    [(state) => state.chooseAction('SEARCH', { iterations: NaN }), /whole number/],
    [(state) => GameState.from({ state: { ...state.view(), doors: 3 } }), /state\.doors/],
    [(state) => GameState.from({ state: { ...state.view(), ruleset: 'chess' } }), /state\.ruleset/],
    [() => GameState.create('dark-horizon/fastplay', seededDice(0)), /not a built-in scenario/],
  ])('bad input is named: %#', (use, message) => {
    expect(() => use(create())).toThrow(message);
  });
});

test.each(SCENARIO_IDS)('in %s, writing to an action or an event changes nothing', (id) => {
  const scribble = (value) => {
    for (const [key, inner] of Object.entries(value)) {
      if (typeof inner === 'object' && inner) scribble(inner);
      else value[key] = 'scribbled';
    }
  };
  const dice = seededDice(1);
  const state = GameState.create(id, dice);
  const facts = () => JSON.stringify([state.view(), state.legalActions()]);
  for (let seed = 0; seed < 25 && !state.result; seed++) {
    const events = state.apply(state.chooseAction('RANDOM', { seed }), dice);
    const before = facts();
    scribble([events, state.legalActions(), state.result ? {} : state.chooseAction('RANDOM', { seed })]);
    expect(facts()).toBe(before);
  }
});
