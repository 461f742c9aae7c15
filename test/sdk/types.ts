// Checked by `npm run typecheck`, and never run: what an editor tells the writer of a game.
import {
  cellSchema,
  declareActions,
  declareEvents,
  defineRuleset,
  figureSchema,
  idSchema,
} from 'turnkeeper/sdk';
import { onSquares, onTable, refuse, rowsSchema, startingFigureSchema, z } from 'turnkeeper/sdk';

const stateSchema = z.object({
  setup: z.object({ map: rowsSchema() }),
  figures: z.array(figureSchema.extend({ air: z.int().default(3) })),
  turn: z.int(),
});
const rules = { walking: 'A figure walks.' };
const rolls = { trip: 'to stay up' };

const event = declareEvents(stateSchema);
const events = [
  event({
    type: 'walked',
    description: 'A figure walked.',
    fields: { figure: idSchema, to: cellSchema },
    evolve(state, { to }) {
      state.turn += to.x;
      // @ts-expect-error: the state has no such field
      state.round = 1;
    },
    text: ({ figure }, name) => name(figure),
  }),
];

const { figureAction } = declareActions({ stateSchema, events, rules, rolls });

const walk = figureAction({
  type: 'walk',
  description: 'Walks.',
  fields: { to: cellSchema },
  options: (_, { air }) => [{ to: { x: air, y: 0 } }],
  // @ts-expect-error: no such rule
  check: () => refuse('running', 'No.'),
  resolve(play, figure, { to }) {
    play.emit({ type: 'walked', figure: figure.id, to });
    // @ts-expect-error: no such event
    play.emit({ type: 'ran', figure: figure.id, to });
    // @ts-expect-error: the event lacks a field
    play.emit({ type: 'walked', figure: figure.id });
    // @ts-expect-error: no such roll
    play.roll('hit', 1, 6);
    // @ts-expect-error: only evolve may change the state
    figure.air = 0;
    // @ts-expect-error: only evolve may change the state
    play.state.turn = 0;
  },
});

figureAction({
  type: 'jump',
  description: 'Jumps.',
  fields: { to: cellSchema },
  // @ts-expect-error: these are not its fields
  options: () => [{ onto: { x: 0, y: 0 } }],
  // @ts-expect-error: no such decision
  decisions: ['DODGE'],
  resolve() {},
});

const parts = {
  id: 'walkers',
  rules,
  rolls,
  stateSchema,
  events,
  actions: [walk],
  scenarioSchema: z.object({ map: rowsSchema(), figures: z.array(startingFigureSchema) }),
  scenarios: {},
};

const game = defineRuleset({
  ...parts,
  board: onSquares(),
  setUp: ({ map, figures }) => ({ setup: { map }, figures, turn: 1 }),
  awaited: ({ figures, turn }) => figures[turn]?.side ?? '',
  rate: (_, actions) => actions.map(({ to }) => to.x),
});

export function airIn(view: ReturnType<typeof game.view>): number[] {
  return view.figures.map(({ air, vitality }) => air * vitality + view.turn);
}

defineRuleset({
  ...parts,
  // @ts-expect-error: the set-up has no table
  board: onTable(),
  // @ts-expect-error: turn has no default
  setUp: ({ map, figures }) => ({ setup: { map }, figures }),
  awaited: () => 'red',
});

defineRuleset({
  ...parts,
  board: onSquares(),
  setUp: ({ map, figures }) => ({ setup: { map }, figures, turn: 1 }),
  awaited: () => 'red',
  // @ts-expect-error: misspelt
  procede() {},
});
