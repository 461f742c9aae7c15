import { Random } from '../../../src/kernel/dice';
import { readScenario } from '../../../src/rulesets/read-scenario';
import { BUILT_IN } from '../../../src/rulesets/registry';
import { act, draw, END_TURN, move, position, ruleAgainst } from './positions';

const options = { seatEach: true, turns: 3 };
const seated = (rows, changes = {}) => position(rows, changes, { options });

function resign(game, seat) {
  game.referee.withdraw(game.state, [seat], 'RESIGNATION', new Random(0));
  return game;
}

describe('cc.seatEach', () => {
  test("the prisoners act one after another, and each only with its own figure and that turn's points", () => {
    const game = seated(['p...g', 'q....']);
    expect(game.referee.ruleset.seats(game.state)).toEqual(['p', 'q', 'guards']);
    expect([game.awaited.seat, ruleAgainst(game, move(1, 1, { figure: 'q' }))]).toEqual(['p', 'cc.seatEach']);
    expect([game.play(END_TURN).awaited.seat, game.figure('p').actionPointsLeft]).toEqual(['q', 0]);
    expect(game.play(END_TURN).awaited.seat).toBe('guards');
    expect([game.play(END_TURN).awaited.seat, game.view().turn]).toEqual(['p', 2]);
  });

  test('a prisoner who escapes passes the turn on, and is not asked again', () => {
    const game = seated(['pE..g', 'q....']).play(move(1, 0));
    expect(game.awaited.seat).toBe('q');
    expect(game.play(END_TURN).play(END_TURN).awaited.seat).toBe('q');
  });

  test('a prisoner who is struck from behind answers for itself', () => {
    const game = seated(['p...', 'gq..'], { g: { facing: 90 } })
      .play(END_TURN)
      .play(END_TURN);
    game.play(act('fight', { figure: 'g', target: 'q' }), { attackerMelee: [1], defenderMelee: [6] });
    expect(game.awaited).toEqual({ seat: 'q', decision: 'FACE_ATTACKER', figure: 'q' });
    expect(resign(game, 'q').awaited).toEqual({ seat: 'guards', decision: 'ACT', figure: null });
  });

  test('they win as a team', () => {
    const game = seated(['pE..g', 'qE...']).play(move(1, 0));
    expect(game.play(move(1, 1, { figure: 'q' })).result).toMatchObject({
      winner: null,
      winners: ['p', 'q'],
    });
  });

  test('a prisoner whose seat is out surrenders, drops its gear, and does not share the win', () => {
    const game = resign(seated(['p...g', 'qE...']), 'p');
    expect([game.result, game.awaited.seat, game.figure('p').status]).toEqual([null, 'q', 'REMOVED']);
    expect(game.view().floorItems).toMatchObject([{ position: { x: 0, y: 0 }, item: { profile: 'rifle' } }]);
    expect(game.play(move(1, 1, { figure: 'q' })).result).toMatchObject({ winners: ['q'], reason: 'ESCAPE' });
  });

  test('the game ends when one team is left, or when the last prisoner inside surrenders', () => {
    const rows = ['pE..g', 'q....'];
    expect(resign(seated(rows), 'guards').result).toMatchObject({
      winners: ['p', 'q'],
      reason: 'RESIGNATION',
    });
    expect(resign(resign(seated(rows), 'q'), 'p').result).toMatchObject({ winner: 'guards' });
    expect(resign(seated(rows).play(move(1, 0)), 'q').result).toMatchObject({
      winner: 'p',
      reason: 'ESCAPE',
    });
  });

  test('it seats at most seven prisoners, and none that is called as a side is', () => {
    const scenario = draw(['p........', 'g........'], {}, { options });
    const [prisoner, guard] = scenario.figures;
    const problemsWith = (ids) => {
      const prisoners = ids.map((id, x) => ({ ...prisoner, id, position: { x, y: 0 } }));
      return readScenario(BUILT_IN, { ...scenario, figures: [...prisoners, guard] }).problems;
    };
    expect(problemsWith([...'abcdefh'])).toBeUndefined();
    expect(problemsWith([...'abcdefhi'])).toMatchObject([{ path: ['options', 'seatEach'] }]);
    expect(problemsWith(['guards'])).toMatchObject([{ path: ['figures', 0, 'id'] }]);
  });
});
