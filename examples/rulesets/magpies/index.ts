// Three to six magpies raid a garden. In each round all choose a flight in secret, and then all fly at once.
import {
  at,
  cellSchema,
  counted,
  declareActions,
  declareEvents,
  defineRuleset,
  figureOf,
  figureSchema,
  idSchema,
  listed,
  onHexes,
  placeOf,
  refuse,
  removeFigure,
  repeatedIds,
  rowsSchema,
  samePlace,
  z,
  type Position,
  type StateOf,
  type WritableStateOf,
} from 'turnkeeper/sdk';

const rules = {
  flight:
    'In each round every magpie secretly chooses a hex within two, or within one if it carries three trinkets or more. It may stay where it is. Then all fly at once.',
  nest: "Nobody lands in another's nest. A magpie that lands in its own adds what it carries to its hoard.",
  snatch: 'A magpie that lands alone takes every trinket on its hex.',
  squabble: 'Magpies that land on the same hex drop all that they carry there, and flee to their nests.',
  glint: 'Before each round two dice are rolled. Each puts a trinket on the flower bed of its number.',
  victory:
    'After the last round the largest hoard wins. Equal hoards share the win, and if all are equal it is a draw.',
  out: 'A magpie whose seat is out drops what it carries, and flies away for good.',
};
const rolls = { glint: 'for the flower beds' };
const HEAVY_LOAD = 3;

const board = onHexes({ '.': 'FLOOR', '#': 'WALL' });

const stateSchema = z.object({
  setup: z.object({ map: rowsSchema(), beds: z.array(cellSchema), rounds: z.int() }),
  figures: z.array(
    figureSchema.extend({
      nest: cellSchema,
      carried: z.int().min(0).default(0),
      hoard: z.int().min(0).default(0),
      hasChosen: z.boolean().default(false),
      chosen: cellSchema.nullable().default(null).describe('Where it will fly. Null to every other seat.'),
    }),
  ),
  trinkets: z.array(cellSchema).default([]).describe('The hex of each trinket on the ground.'),
  round: z.int().default(0),
});
type State = StateOf<typeof stateSchema>;
type Magpie = State['figures'][number];

function inPlay({ figures }: State): Magpie[] {
  return figures.filter(({ status }) => status === 'ACTIVE');
}

function trinketsAt({ trinkets }: State, hex: Position): number {
  return trinkets.filter((each) => samePlace(each, hex)).length;
}

function rangeOf({ carried }: Magpie): number {
  return carried >= HEAVY_LOAD ? 1 : 2;
}

/** Every hex that a magpie may choose. */
function flightsOf(state: State, magpie: Magpie): Position[] {
  const [from, range] = [placeOf(magpie), rangeOf(magpie)];
  const hexes: Position[] = [];
  for (let x = from.x - range; x <= from.x + range; x++)
    for (let y = from.y - range; y <= from.y + range; y++) hexes.push({ x, y });
  return hexes.filter(
    (hex) =>
      board.distance(from, hex) <= range &&
      board.terrainAt(state, hex) === 'FLOOR' &&
      state.figures.every(({ id, nest }) => id === magpie.id || !samePlace(nest, hex)),
  );
}

function drop(state: WritableStateOf<typeof stateSchema>, figure: string): void {
  const magpie = figureOf(state, figure);
  for (; magpie.carried > 0; magpie.carried--) state.trinkets.push({ ...placeOf(magpie) });
}

const event = declareEvents(stateSchema);
const events = [
  event({
    type: 'roundBegan',
    description: 'A round began, with new trinkets.',
    fields: { round: z.int(), glints: z.array(cellSchema) },
    evolve(state, { round, glints }) {
      state.round = round;
      state.trinkets.push(...glints.map((hex) => ({ ...hex })));
    },
    text: ({ round, glints }) => `Round ${round}. Something glints at ${listed(glints.map(at))}.`,
  }),
  event({
    type: 'flightChosen',
    description: 'A magpie chose its flight. Only its own seat is told where to.',
    fields: { figure: idSchema, chosen: cellSchema.nullable() },
    evolve(state, { figure, chosen }) {
      Object.assign(figureOf(state, figure), { hasChosen: true, chosen: chosen && { ...chosen } });
    },
    text: ({ figure, chosen }, name) => `${name(figure)} has chosen${chosen ? ` ${at(chosen)}` : ''}.`,
  }),
  event({
    type: 'flew',
    description: "A magpie's choice was revealed.",
    fields: { figure: idSchema, to: cellSchema },
    evolve(state, { figure, to }) {
      Object.assign(figureOf(state, figure), { position: { ...to }, hasChosen: false, chosen: null });
    },
    text: ({ figure, to }, name) => `${name(figure)} lands at ${at(to)}.`,
  }),
  event({
    type: 'squabbled',
    description: 'Magpies met on one hex, dropped what they carried, and fled.',
    fields: { figures: z.array(idSchema) },
    evolve(state, { figures }) {
      for (const figure of figures) {
        drop(state, figure);
        const magpie = figureOf(state, figure);
        magpie.position = { ...magpie.nest };
      }
    },
    text: ({ figures }, name) =>
      `${listed(figures.map((id) => name(id)))} squabble, and flee to their nests.`,
  }),
  event({
    type: 'snatched',
    description: 'A magpie took the trinkets on its hex.',
    fields: { figure: idSchema, count: z.int() },
    evolve(state, { figure, count }) {
      const magpie = figureOf(state, figure);
      magpie.carried += count;
      state.trinkets = state.trinkets.filter((hex) => !samePlace(hex, placeOf(magpie)));
    },
    text: ({ figure, count }, name) => `${name(figure)} snatches ${counted(count, 'trinket')}.`,
  }),
  event({
    type: 'hoarded',
    description: 'A magpie brought trinkets home.',
    fields: { figure: idSchema, count: z.int() },
    evolve(state, { figure, count }) {
      const magpie = figureOf(state, figure);
      magpie.hoard += count;
      magpie.carried = 0;
    },
    text: ({ figure, count }, name) => `${name(figure)} hoards ${counted(count, 'trinket')}.`,
  }),
  event({
    type: 'flewAway',
    description: 'A magpie left the game.',
    fields: { figure: idSchema },
    evolve(state, { figure }) {
      drop(state, figure);
      removeFigure(Object.assign(figureOf(state, figure), { hasChosen: false, chosen: null }));
    },
    text: ({ figure }, name) => `${name(figure)} flies away.`,
  }),
];

const { figureAction } = declareActions({ stateSchema, events, rules, rolls });

const fly = figureAction({
  type: 'fly',
  description: "Secretly chooses where to land. To stay, name the magpie's own hex.",
  fields: { to: cellSchema },
  options: (state, magpie) => flightsOf(state, magpie).map((to) => ({ to })),
  check: (state, magpie, { to }) =>
    flightsOf(state, magpie).some((hex) => samePlace(hex, to))
      ? null
      : refuse('flight', `${at(to)} is not an open hex within ${rangeOf(magpie)} of ${magpie.name}.`),
  resolve: (play, { id }, { to }) => play.emit({ type: 'flightChosen', figure: id, chosen: to }),
});

/** For the bots: what it stands to gain there, shared with the rivals who could come too, and else the way to something. */
function worthOfFlight(state: State, magpie: Magpie, to: Position): number {
  const { carried, nest } = magpie;
  if (samePlace(to, nest)) return carried;
  const rivals = inPlay(state).filter(
    (other) => other.id !== magpie.id && board.distance(placeOf(other), to) <= rangeOf(other),
  );
  const mustGoHome = carried >= HEAVY_LOAD || (carried > 0 && state.round >= state.setup.rounds - 1);
  const goals = mustGoHome ? [nest] : state.trinkets;
  const gap = Math.min(9, ...goals.map((goal) => board.distance(to, goal)));
  return mustGoHome ? -gap : trinketsAt(state, to) / (1 + rivals.length * (1 + carried)) - gap / 10;
}

function likelyFlights(state: State, magpie: Magpie): Position[] {
  const worth = (to: Position): number => worthOfFlight(state, magpie, to);
  const flights = flightsOf(state, magpie);
  const best = Math.max(...flights.map(worth));
  return flights.filter((to) => worth(to) === best);
}

const GARDEN = ['###.###', '#.....#', '.......', '.......', '.......', '.......', '##...##'];
const hex = (x: number, y: number): Position => ({ x, y });
const BEDS = [hex(3, 2), hex(4, 3), hex(4, 4), hex(3, 4), hex(2, 4), hex(2, 3)];
const MAGPIES = [
  { id: 'red', name: 'Red', nest: hex(3, 0) },
  { id: 'blue', name: 'Blue', nest: hex(6, 5) },
  { id: 'green', name: 'Green', nest: hex(0, 5) },
  { id: 'purple', name: 'Purple', nest: hex(3, 6) },
  { id: 'yellow', name: 'Yellow', nest: hex(0, 2) },
  { id: 'pink', name: 'Pink', nest: hex(6, 2) },
];

export default defineRuleset({
  id: 'magpies',
  rules,
  rolls,
  dicePools: ['glint'],
  board,
  stateSchema,
  events,
  actions: [fly],

  scenarioSchema: z.object({
    map: rowsSchema(),
    beds: z.array(cellSchema).length(6).describe('The hex for each face of a die.'),
    magpies: z
      .array(z.object({ id: idSchema, name: figureSchema.shape.name, nest: cellSchema }))
      .min(3)
      .max(6),
    options: z.object({ rounds: z.int().min(1).max(50).default(12) }).prefault({}),
  }),
  scenarios: {
    garden: { map: GARDEN, beds: BEDS, magpies: MAGPIES.slice(0, 3) },
    flock: { map: GARDEN, beds: BEDS, magpies: MAGPIES },
  },
  checkScenario: ({ map, beds, magpies }) => [
    ...repeatedIds(magpies, 'magpies'),
    ...beds.flatMap((bed, index) =>
      map[bed.y]?.[bed.x] === '.' && !magpies.some(({ nest }) => samePlace(nest, bed))
        ? []
        : [{ path: ['beds', index], message: 'must be an open hex that is no nest' }],
    ),
  ],
  setUp: ({ map, beds, magpies, options: { rounds } }) => ({
    setup: { map, beds, rounds },
    figures: magpies.map((magpie) => ({ ...magpie, side: magpie.id, position: magpie.nest })),
  }),

  // A list of seats has them decide at once.
  awaited: (state) => inPlay(state).flatMap(({ side, hasChosen }) => (hasChosen ? [] : side)),
  prompt: (state, seat) => `${figureOf(state, seat).name} must choose where to fly.`,
  // This runs after every choice, and does nothing until the last.
  proceed(play) {
    const { state } = play;
    const magpies = inPlay(state);
    if (state.round > 0) {
      if (magpies.some(({ hasChosen }) => !hasChosen)) return;
      for (const magpie of magpies)
        play.emit({ type: 'flew', figure: magpie.id, to: magpie.chosen ?? placeOf(magpie) });
      const landed = magpies.map((magpie) => ({ magpie, to: placeOf(magpie) }));
      for (const { magpie, to } of landed) {
        const met = landed.flatMap((other) => (samePlace(other.to, to) ? other.magpie.id : []));
        const { id: figure, carried, nest } = magpie;
        if (met.length > 1) {
          if (met[0] === figure) play.emit({ type: 'squabbled', figures: met });
        } else if (samePlace(to, nest)) {
          if (carried > 0) play.emit({ type: 'hoarded', figure, count: carried });
        } else if (trinketsAt(state, to) > 0) {
          play.emit({ type: 'snatched', figure, count: trinketsAt(state, to) });
        }
      }
    }
    if (state.round < state.setup.rounds) {
      const glints = play.roll('glint', 2, 6).flatMap((face) => state.setup.beds[face - 1] ?? []);
      return play.emit({ type: 'roundBegan', round: state.round + 1, glints });
    }
    const most = Math.max(...magpies.map(({ hoard }) => hoard));
    const winners = magpies.filter(({ hoard }) => hoard === most).map(({ side }) => side);
    const reason = 'LAST_ROUND';
    play.end(
      winners.length < magpies.length ? { outcome: 'WIN', winners, reason } : { outcome: 'DRAW', reason },
    );
  },
  withdraw: (play, seat) => play.emit({ type: 'flewAway', figure: seat }),
  score: (state, seat) => figureOf(state, seat).hoard,

  hiding: {
    conceal: (state, viewer) => ({
      ...state,
      figures: state.figures.map((magpie) => (magpie.side === viewer ? magpie : { ...magpie, chosen: null })),
    }),
    audience: (_state, told) =>
      told.type === 'flightChosen'
        ? { seats: [told.figure], publicForm: { ...told, chosen: null } }
        : 'EVERYBODY',
    guess: (state, random) => ({
      ...state,
      figures: state.figures.map((magpie) =>
        magpie.hasChosen && !magpie.chosen
          ? { ...magpie, chosen: random.pick(likelyFlights(state, magpie)) }
          : magpie,
      ),
    }),
  },

  passive: (state, seat) => ({ type: 'fly', figure: seat, to: placeOf(figureOf(state, seat)) }),
  rate: (state, flights, seat) => flights.map(({ to }) => worthOfFlight(state, figureOf(state, seat), to)),
  evaluate(state, seat) {
    const wealth = ({ hoard, carried }: Magpie): number => hoard + 0.7 * carried;
    const rivals = inPlay(state).filter(({ side }) => side !== seat);
    return 0.5 + Math.tanh((wealth(figureOf(state, seat)) - Math.max(0, ...rivals.map(wealth))) / 5) / 2;
  },
  summary: ({ round, setup }) => `Round ${round} of ${setup.rounds}`,
  briefing: ({ setup }) =>
    `The magpie with the most trinkets in its nest after ${counted(setup.rounds, 'round')} wins. Those that still carry theirs score nothing for them.`,
  scoreLabel: () => 'Trinkets hoarded',
  looks: (_state, { carried, hoard }) => ({ summary: `Carries ${carried}, has hoarded ${hoard}` }),
  markers: (state) => [
    ...state.figures.map(({ name, side, nest }) => ({
      kind: 'OBJECTIVE',
      label: `${name}'s nest`,
      side,
      position: nest,
    })),
    ...[...new Map(state.trinkets.map((each) => [at(each), each])).values()].map((position) => ({
      kind: 'ITEM',
      label: counted(trinketsAt(state, position), 'trinket'),
      position,
    })),
  ],
});
