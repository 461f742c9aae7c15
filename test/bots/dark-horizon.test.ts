import { arena } from '../arena/support';
import { chooseAction } from '../../src/bots';
import { Random } from '../../src/kernel/dice';
import { refereeOf } from '../../src/rulesets/registry';
import { scenarioOf, ScriptedGame } from '../support/scripted-game';

const referee = refereeOf('dark-horizon');
const { ruleset } = referee;

/** The agents play by HEURISTIC and the guards stay at home. Gives the state in which an agent first stands on C. */
function walkToGoal(scenario) {
  const dice = new Random(0);
  const { state } = referee.start(scenarioOf(scenario), dice);
  const [goal] = state.setup.goals;
  while (
    !state.result &&
    !state.figures.some(({ position }) => position?.x === goal.x && position.y === goal.y)
  ) {
    const isAgent = referee.awaited(state).seat === 'agents';
    const action = isAgent
      ? chooseAction(referee, 'HEURISTIC', ruleset.view(state, 'agents'), 's')
      : ruleset.passive(state);
    referee.apply(state, action, dice);
  }
  return state;
}

describe('fast-play', () => {
  const fastPlay = ruleset.scenarios['fast-play'];
  const without = (id) => ({ ...fastPlay, figures: fastPlay.figures.filter((figure) => figure.id !== id) });

  test('Lin So reaches C within two turns and a half, even with either door walled up', () => {
    const doors = new ScriptedGame(fastPlay, { initiative: [6, 6, 1, 1] }).view().doors;
    expect(doors).toHaveLength(2);
    const walledUp = ({ position: { x, y } }) =>
      fastPlay.map.map((row, index) => (index === y ? `${row.slice(0, x)}#${row.slice(x + 1)}` : row));
    for (const map of [fastPlay.map, ...doors.map(walledUp)]) {
      const { result, turn, impulse } = walkToGoal({ ...without('rif'), map });
      expect(result?.winner ?? 'agents').toBe('agents');
      expect((turn - 1) * 15 + impulse).toBeLessThanOrEqual(2.5 * 15);
    }
  });

  test('Rif cannot win in the first turn', () => {
    expect(walkToGoal(without('lin')).turn).toBe(2);
  });

  test('HEURISTIC beats RANDOM from either side', async () => {
    const plan = { bots: ['HEURISTIC', 'RANDOM'], games: 10, seed: 's', timeoutMs: 1, maxMoves: 1000 };
    const { bots } = await arena({ ...plan, scenario: scenarioOf(fastPlay) });
    expect(bots[0].wins).toBeGreaterThanOrEqual(9);
  });
});

test("a figure rates its actions alike in a crowd, if the crowd is in nobody's way", () => {
  const random = new Random('crowd');
  const map = [...Array(6).fill('.'.repeat(12)), '#'.repeat(12), 'C'.padEnd(12, '.')];
  map[0] = map[7];
  const figure = (side, x, y) => {
    const facing = 90 * random.below(4);
    return { id: `f${x}-${y}`, side, position: { x, y }, facing, actionPoints: 8, weapon: 'smg' };
  };
  const walledOff = Array.from({ length: 10 }, (_, x) => figure('agents', 1 + x, 7));
  for (let trial = 0; trial < 20; trial++) {
    const few = Array.from({ length: 10 }, (_, x) =>
      figure(x % 2 ? 'agents' : 'corpguard', 1 + x, random.below(6)),
    );
    const [alone, crowded] = [few, [...few, ...walledOff]].map((figures) => {
      const { state } = new ScriptedGame({
        ruleset: 'dark-horizon',
        map,
        figures,
        options: { turnkeeper: 'agents' },
      });
      const legal = referee
        .legalActions(state)
        .filter((action) => few.some(({ id }) => id === action.figure));
      return { seat: referee.seatToAct(state), ratings: referee.rate(state, legal, 'agents') };
    });
    expect(alone.seat).toBe('agents');
    expect(crowded).toEqual(alone);
  }
});

describe('the evaluation', () => {
  const worth = (agent = {}, guard = {}, options = {}) => {
    const figures = [
      { id: 'lin', side: 'agents', position: { x: 1, y: 0 }, facing: 90, ...agent },
      { id: 'guard', side: 'corpguard', position: { x: 6, y: 0 }, facing: 270, ...guard },
    ].map((figure) => ({ actionPoints: 8, weapon: 'smg', ...figure }));
    const scenario = { ruleset: 'dark-horizon', name: 'Test', map: ['..D.C..'], figures };
    const { state } = new ScriptedGame({ ...scenario, options: { turnkeeper: 'agents', ...options } });
    expect(ruleset.evaluate(state, 'agents') + ruleset.evaluate(state, 'corpguard')).toBeCloseTo(1);
    return ruleset.evaluate(state, 'agents');
  };

  test('favours the side that is less hurt, and an agent who is nearer', () => {
    expect(worth({}, { damage: { torso: 4 } })).toBeGreaterThan(worth());
    expect(worth({ damage: { torso: 4 } })).toBeLessThan(worth());
    expect(worth({ position: { x: 3, y: 0 } })).toBeGreaterThan(worth());
  });

  test('gives up on agents who cannot reach C in time, or at all', () => {
    expect(worth({}, {}, { turns: 1, startImpulse: 15 })).toBe(0);
    expect(worth({ damage: { leftLeg: 4 } })).toBe(0);
  });
});
