import { isDeepStrictEqual as isEqual } from 'node:util';
import { Random } from '../../src/kernel/dice';
import { cloneState, figureOf } from '../../src/kernel/state';
import { CommittedDice } from '../../src/match/committed-dice';
import { refereeOf } from '../../src/rulesets/registry';
import { pickAction } from '../support/random-play';

// Pairs of games in fog that differ only in what one reader cannot see. What that is, is decided here from the rules as the
// manual has them and from lines of sight, and never by the code that hides things.

const referee = refereeOf('dark-horizon');
const { ruleset } = referee;

const MAP = [
  '##########',
  'B....#...A',
  '#.#..D.#.#',
  '#....#...#',
  '#.#....#.#',
  '#....#..C#',
  '##########',
];
const FLOOR = MAP.flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === '.' ? { x, y } : [])));
const FORCES = {
  rif: 'agents',
  lin: 'agents',
  max: 'agents',
  guard: 'corpguard',
  helper: 'corpguard',
  late: 'corpguard',
};
const IN_RESERVE = ['max', 'late'];

const LEAST_STEPS = 16;
const TRIES = 12;
const MOVES = ['enter', 'moveForward', 'moveDiagonal', 'turn'];
const SEEN_ONLY = [
  'figureMoved',
  'figureTurned',
  'figureThwarted',
  'turnedToFace',
  'becameAdjacent',
  'activationLost',
  'activationEnded',
];

function isHidden(state, id, seat) {
  const figure = figureOf(state, id);
  const sees = (own) =>
    own.side === seat &&
    own.position &&
    ruleset.sight.line(state, { ...own, figure: own }, { ...figure, figure }).visible;
  return figure.side !== seat && !(figure.position && state.figures.some(sees));
}

/** All that the rules of fog let a seat, or for null a spectator, learn of a state and the events that led to it. */
function knowable({ state, events }, seat) {
  const hidden = new Set(Object.keys(FORCES).filter((id) => isHidden(state, id, seat)));
  const told = events.flatMap(({ audience, ...event }) => {
    const involvesHidden = [event.figure, event.enemy, event.roller, event.against].some((id) =>
      hidden.has(id),
    );
    if (event.by) return event.by === seat ? event : [];
    if (!involvesHidden) return event;
    if (event.type === 'doorOperated') return event.door;
    return SEEN_ONLY.includes(event.type) || event.purpose === 'toHit' ? [] : event;
  });
  return {
    told,
    figures: state.figures.map((each) =>
      hidden.has(each.id) ? [each.damage, each.status === 'REMOVED'] : each,
    ),
    met: state.newlyAdjacent.filter(({ mover, enemy }) => !hidden.has(mover) && !hidden.has(enemy)),
    active: hidden.has(state.activeFigure) ? null : state.activeFigure,
    awaited: referee.awaited(state)?.seat,
    rest: [state.turn, state.impulse, state.doors, state.combat],
  };
}

const lookAlike = ([one, other], seat) =>
  !one.state.result && isEqual(knowable(one, seat), knowable(other, seat));

function opened(figures, seed, seat) {
  const scenario = {
    ruleset: ruleset.id,
    name: 'Twin',
    map: MAP,
    figures,
    options: { fog: true, turnkeeper: seat === 'agents' ? 'corpguard' : 'agents' },
  };
  const { state, events } = referee.start(ruleset.scenarioSchema.parse(scenario), new CommittedDice(seed, 0));
  return { scenario, state, events, moves: [], rolls: [] };
}

function played(game, action, seed) {
  const state = cloneState(game.state);
  const moves = [...game.moves, { seat: referee.awaited(state).seat, action }];
  const events = referee.apply(state, action, new CommittedDice(seed, moves.length));
  return { ...game, state, events, moves, rolls: [...game.rolls, ...events.filter(({ needed }) => needed)] };
}

function setUp(seed, seat, random) {
  const squares = [...FLOOR];
  const pose = () => ({
    position: squares.splice(random.below(squares.length), 1)[0],
    facing: 90 * random.below(4),
  });
  const placed = (figure) => (IN_RESERVE.includes(figure.id) ? figure : { ...figure, ...pose() });
  const forces = Object.entries(FORCES).map(([id, side]) => ({
    id,
    side,
    actionPoints: 13,
    weapon: 'shotgun',
  }));
  const one = opened(forces.map(placed), seed, seat);
  const moved = one.scenario.figures.map((each) =>
    isHidden(one.state, each.id, seat) ? placed(each) : each,
  );
  return [one, opened(moved, seed, seat)];
}

const doNeedsDiffer = (twins) => !isEqual(...twins.map(({ rolls }) => rolls.map(({ needed }) => needed)));

/** A shot that a hidden figure has in both games, at different odds. */
function ambushIn([{ state }, other], seat) {
  const isAmbush = (shot) =>
    shot.type === 'fire' &&
    isHidden(state, shot.figure, seat) &&
    !referee.judge(other.state, shot) &&
    referee.odds(state, shot).needed !== referee.odds(other.state, shot).needed;
  return referee.legalActions(state).find(isAmbush);
}

/** One more move in each game: the same, unless it is a hidden figure's move. Null if the reader could tell them apart. */
function step([one, other], seed, seat, random) {
  const [legal, otherLegal] = [one, other].map(({ state }) => referee.legalActions(state));
  for (let tries = 0; tries < TRIES; tries++) {
    const action =
      (tries === 0 && !doNeedsDiffer([one, other]) && ambushIn([one, other], seat)) ||
      pickAction(legal, random);
    const isFree = (each, { state }) => MOVES.includes(each.type) && isHidden(state, each.figure, seat);
    const answers = otherLegal.filter((each) =>
      isFree(action, one) ? isFree(each, other) : isEqual(each, action),
    );
    if (answers.length === 0) continue;
    const next = [played(one, action, seed), played(other, random.pick(answers), seed)];
    if (lookAlike(next, seat)) return next;
  }
  return null;
}

/** They differ in moves, in places, and in what a shot needed, and the turn has just passed to the seat. */
function areTelling([one, other], seat) {
  const awaited = referee.awaited(one.state).seat;
  const placesIn = ({ state }) => state.figures.map(({ position }) => position);
  const differ =
    !isEqual(one.moves, other.moves) &&
    !isEqual(placesIn(one), placesIn(other)) &&
    doNeedsDiffer([one, other]);
  return differ && awaited === (seat ?? awaited) && awaited !== one.moves.at(-1).seat;
}

const found = new Map();

/** Two games, each `{scenario, moves, state}`, to be played with SEEDED dice. `refused` are actions that are illegal at their end. */
export function twinsFor(seed, seat) {
  const key = `${seed} ${seat}`;
  return found.get(key) ?? found.set(key, search(seed, seat)).get(key);
}

function search(seed, seat) {
  const random = new Random(seed);
  for (;;) {
    let twins = setUp(seed, seat, random);
    if (!lookAlike(twins, seat) || !ambushIn(twins, seat)) continue;
    for (let steps = 1; twins && steps < LEAST_STEPS + 8; steps++) {
      twins = step(twins, seed, seat, random);
      if (twins && steps >= LEAST_STEPS && areTelling(twins, seat))
        return { twins, ...probesOf(twins[0].state) };
    }
  }
}

function probesOf(state) {
  const ids = Object.keys(FORCES);
  const legal = referee.legalActions(state);
  const { figure } = legal[0];
  const tried = [
    ...ids
      .filter((id) => FORCES[id] !== FORCES[figure])
      .flatMap((target) => [
        { type: 'fire', figure, target },
        { type: 'closeCombat', figure, target, move: 'SWING' },
        { type: 'moveForward', figure: target },
      ]),
    ...new Map(legal.map((action) => [action.type, action])).values(),
  ];
  return { tried, refused: tried.filter((action) => referee.judge(state, action)) };
}
