import { Random } from '../../src/kernel/dice';
import { Referee } from '../../src/kernel/referee';
import { checkScenario } from '../../src/scenario/check';
import * as sdk from '../../src/sdk';

const { z } = sdk;
export const event = sdk.declareEvents();
export const { figureAction, seatAction } = sdk.declareActions();

export const stepped = {
  type: 'stepped',
  description: 'A figure stepped.',
  fields: { figure: sdk.idSchema, to: sdk.cellSchema },
  evolve(state, { figure, to }) {
    sdk.figureOf(state, figure).position = { ...to };
    state.turn += 1;
  },
  text: ({ figure }, name) => `${name(figure)} steps.`,
};

export const board = sdk.onSquares();

export const step = {
  type: 'step',
  description: 'Steps.',
  fields: { to: sdk.cellSchema },
  options: (state, figure) => board.within(state, figure.position, 1).map(({ x, y }) => ({ to: { x, y } })),
  resolve: (play, figure, { to }) => play.emit({ type: 'stepped', figure: figure.id, to }),
};

export const stateSchema = z.object({
  setup: z.object({ map: sdk.rowsSchema() }),
  figures: z.array(sdk.figureSchema),
  turn: z.int().max(9).default(0),
});

export const figures = [
  { id: 'fox', side: 'red', name: 'Fox', position: { x: 0, y: 0 } },
  { id: 'hen', side: 'blue', name: 'Hen', position: { x: 3, y: 1 } },
];

/** A game with only the required members, and some of them changed. */
export function tag(changes = {}) {
  return sdk.defineRuleset({
    id: 'tag',
    rules: { stepping: 'A figure steps one square.' },
    board,
    stateSchema,
    scenarioSchema: z.object({ map: sdk.rowsSchema(), figures: z.array(sdk.startingFigureSchema) }),
    scenarios: { yard: { map: ['....', '.#..'], figures } },
    setUp: (scenario) => ({ setup: { map: scenario.map }, figures: scenario.figures }),
    events: [event(stepped)],
    actions: [figureAction(step)],
    awaited: (state) => (state.turn % 2 === 0 ? 'red' : 'blue'),
    ...changes,
  });
}

export function started(ruleset) {
  const referee = new Referee(ruleset);
  const [document] = Object.values(ruleset.scenarios);
  const { state } = referee.start(checkScenario(ruleset, document).value, new Random(0));
  return { referee, state };
}
