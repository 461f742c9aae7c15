// Two crews meet among the rocks of a small moon. In a turn, one figure hops or shoots.
import {
  at,
  cellSchema,
  checkEnemy,
  declareActions,
  declareEvents,
  defineRuleset,
  enemiesOf,
  figureOf,
  figureSchema,
  idSchema,
  oddsToHit,
  onSquares,
  placeOf,
  refuse,
  removeFigure,
  rowsSchema,
  samePlace,
  sidesOf,
  startingFigureSchema,
  survivorsOf,
  z,
  type Figure,
} from 'turnkeeper/sdk';

const rules = {
  hop: 'A figure hops up to two squares, but not through rocks or other figures.',
  shoot: 'A figure shoots at an enemy that it sees. It hits on a die of 2 plus half the range, rounded down.',
  suit: 'A suit takes two hits. Then its figure is out.',
  victory: 'The last crew left wins. After the last turn, the crew with the most suit left wins.',
};
const rolls = { shot: 'to hit' };

const board = onSquares({ '.': 'FLOOR', '#': 'WALL' });

const stateSchema = z.object({
  setup: z.object({ map: rowsSchema(), turns: z.int() }),
  figures: z.array(figureSchema.extend({ suit: z.int().min(0).default(2) })),
  turn: z.int().default(1),
});

// Only events change the state.
const event = declareEvents(stateSchema);
const events = [
  event({
    type: 'hopped',
    description: 'A figure hopped.',
    fields: { figure: idSchema, to: cellSchema },
    evolve(state, { figure, to }) {
      figureOf(state, figure).position = { ...to };
    },
    text: ({ figure, to }, name) => `${name(figure)} hops to ${at(to)}.`,
  }),
  event({
    type: 'hit',
    description: 'A shot hit a figure.',
    fields: { figure: idSchema },
    evolve(state, { figure }) {
      const target = figureOf(state, figure);
      target.suit -= 1;
      if (target.suit === 0) removeFigure(target);
    },
    text: ({ figure }, name) => `${name(figure)} is hit.`,
  }),
  event({
    type: 'turnEnded',
    description: 'A turn ended.',
    fields: {},
    evolve(state) {
      state.turn += 1;
    },
    text: () => 'The turn ends.',
  }),
];

// Actions say what is legal, roll the dice and emit events.
const { figureAction, seatAction } = declareActions({ stateSchema, events, rules, rolls });

const hop = figureAction({
  type: 'hop',
  description: 'Hops up to two squares.',
  fields: { to: cellSchema },
  options: (state, figure) => board.within(state, placeOf(figure), 2).map(({ x, y }) => ({ to: { x, y } })),
  check: (state, figure, { to }) =>
    board.within(state, placeOf(figure), 2).some((square) => samePlace(square, to))
      ? null
      : refuse('hop', `${figure.name} cannot get to ${at(to)} in one hop.`),
  resolve: (play, figure, { to }) => play.emit({ type: 'hopped', figure: figure.id, to }),
});

function neededToHit(shooter: Figure, target: Figure): number {
  return 2 + Math.floor(board.distance(placeOf(shooter), placeOf(target)) / 2);
}

const shoot = figureAction({
  type: 'shoot',
  description: 'Shoots at an enemy in sight.',
  fields: { target: idSchema },
  options: (state, figure) => enemiesOf(state, figure).map(({ id }) => ({ target: id })),
  check(state, figure, action) {
    const refusal = checkEnemy(state, figure, action.target, 'shoot');
    if (refusal) return refusal;
    const target = figureOf(state, action.target);
    if (!board.sees(state, figure, target))
      return refuse('lineOfSight', `${figure.name} cannot see ${target.name}.`);
    return neededToHit(figure, target) > 6 ? refuse('shoot', `${target.name} is too far off.`) : null;
  },
  odds(state, figure, action) {
    const target = figureOf(state, action.target);
    return oddsToHit({ needed: neededToHit(figure, target), removes: target.suit === 1 });
  },
  resolve(play, figure, { target }) {
    const needed = neededToHit(figure, figureOf(play.state, target));
    const [die = 0] = play.roll('shot', 1, 6, { roller: figure.id, against: target, needed });
    if (die >= needed) play.emit({ type: 'hit', figure: target });
  },
});

const pass = seatAction({ type: 'pass', description: 'Does nothing this turn.', resolve() {} });

function suitLeft(state: { figures: readonly (Figure & { suit: number })[] }, side: string): number {
  return survivorsOf(state, side).reduce((sum, { suit }) => sum + suit, 0);
}

export default defineRuleset({
  id: 'moon-duel',
  rules,
  rolls,
  board,
  stateSchema,
  events,
  actions: [hop, shoot, pass],

  scenarioSchema: z.object({
    map: rowsSchema(),
    turns: z.int().min(1).max(200).default(40),
    figures: z.array(startingFigureSchema).min(2).max(20),
  }),
  scenarios: {
    crater: {
      map: ['.........', '..#...#..', '..#......', '....#....', '......#..', '..#...#..', '.........'],
      figures: [
        { id: 'ada', side: 'red', name: 'Ada', position: { x: 0, y: 1 } },
        { id: 'bo', side: 'red', name: 'Bo', position: { x: 0, y: 5 } },
        { id: 'cy', side: 'blue', name: 'Cy', position: { x: 8, y: 5 } },
        { id: 'dee', side: 'blue', name: 'Dee', position: { x: 8, y: 1 } },
      ],
    },
  },
  setUp: ({ map, turns, figures }) => ({ setup: { map, turns }, figures }),

  // The crews take turns.
  awaited(state) {
    const sides = sidesOf(state);
    return sides[(state.turn - 1) % sides.length] ?? '';
  },
  afterAction(play) {
    const { state } = play;
    const crews = sidesOf(state).filter((side) => suitLeft(state, side) > 0);
    if (crews.length > 1 && state.turn < state.setup.turns) return play.emit({ type: 'turnEnded' });
    const most = Math.max(...crews.map((side) => suitLeft(state, side)));
    const [winner, ...level] = crews.filter((side) => suitLeft(state, side) === most);
    const reason = crews.length > 1 ? 'LAST_TURN' : 'LAST_CREW';
    play.end(level.length > 0 ? { outcome: 'DRAW', reason } : { outcome: 'WIN', winner, reason });
  },
  score: suitLeft,
  summary: ({ turn, setup }) => `Turn ${turn} of ${setup.turns}`,
  looks: (_state, { suit }) => ({ vitality: suit / 2 }),
});
