import { hexDistance } from '../../../src/boards/hex/geometry';
import { figureOf } from '../../../src/kernel/state';
import { column, drawn } from './position';

const rows = [
  '2* 2* 2. 2. 2. 1. 2. 2. 2.',
  '2* 2* 2A 2M 2R 1. 2. 2x 2.',
  '2* 2* 2. 2N 2S 2y 0. 2. 2.',
  '2* 2* 2F 2% 2. 1. 0. 3. 2z',
  '2* 2* 2. 2. 2. 2. 2. 2. 2.',
];
const more = {
  aboard: ['G', 'H'],
  figures: {
    f: { weapon: 'flamethrower' },
    n: { weapon: 'smartgun' },
    y: { endurance: 30 },
    r: { endurance: 20 },
  },
  entries: [3, 4, 5, 6, 7, 8].map((x) => ({ x, y: 4 })),
  options: { turns: 5, reinforcements: true, mostWarriors: 8 },
};
const apart = drawn(rows, more);
const carried = drawn(rows.with(1, rows[1].replace('R', '.')), {
  ...more,
  aboard: ['G', 'R'],
  carriers: { leader: 's', partner: 'n' },
});

// Here the carriers can do little but set the Royal down.
const pinned = drawn(['2M 9.', '2N 9.', '2. 9.'], { aboard: ['R'], carriers: { leader: 'n', partner: 'm' } });

// And here a second pair waits to take him on, past a trench.
const relay = drawn(
  column('2N 2M 2. 2K 2L 2. 0. 2. 2. 2. 2. 2. 2. 2. 2*').map((hex) => `${hex} 2.`),
  {
    aboard: ['R'],
    carriers: { leader: 'm', partner: 'n' },
    options: { turns: 3 },
  },
);

export const scenarios = [apart, carried, pinned, relay];

const ofType = (events, ...types) => events.filter(({ type }) => types.includes(type));
const royalOf = ({ figures }) => figures.find(({ role }) => role === 'ROYAL');
const levelAt = ({ setup }, { x, y }) => Number(setup.board.levels[y][x]);
const isSteep = (state, from, to) => Math.abs(levelAt(state, from) - levelAt(state, to)) > 1;
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A limit on the steps of the last turn, up to and including its end. */
const inATurn = (used) => (steps) =>
  used(steps.slice(steps.slice(0, -1).findLastIndex(({ action }) => action.type === 'endTurn') + 1));

/** How far a step took a figure that was on the board before and after it. */
function hexesGone({ before, after }, id) {
  const [from, to] = [before, after].map((state) => figureOf(state, id).position);
  return from && to ? hexDistance(from, to) : 0;
}

const carriersIn = (turn) =>
  new Set(
    turn.flatMap(({ before, after }) =>
      [before, after].flatMap(({ carriers }) => Object.values(carriers ?? {})),
    ),
  );

/** What the sheet charges each figure for a step, read from where it went and what it attacked with. */
function charges({ before, events }) {
  const places = new Map(before.figures.map(({ id, position }) => [id, position]));
  return events.flatMap(({ type, figure, to, path = [to], jumped, aimPoints = 0, weapon }) => {
    if (type === 'warriorArrived') places.set(figure, to);
    if (['shotFired', 'blowStruck', 'coverFireSet'].includes(type)) return [[figure, 1 + aimPoints]];
    if (type === 'apcFired') return [[figure, weapon === 'cannon' ? 1 : 0]];
    if (type !== 'figureMoved' && type !== 'warriorMoved') return [];
    return path.map((hex) => {
      const from = places.get(figure);
      places.set(figure, hex);
      const perHex = figure === royalOf(before).id ? 1 : 0.5;
      return [figure, perHex * hexDistance(from, hex) + Number(isSteep(before, from, hex) && !jumped)];
    });
  });
}

export const limits = {
  'a figure moves and attacks within its Points in a turn': inATurn((turn) => {
    const spent = new Map<string, number>();
    for (const [id, points] of turn.flatMap(charges)) spent.set(id, (spent.get(id) ?? 0) + points);
    return Math.max(0, ...[...spent].map(([id, points]) => points / figureOf(turn.at(-1).after, id).points));
  }),
  // A pair with 4 and 3 Points takes six steps, and passes him on four hexes more in setting him down and lifting him.
  'the Royal travels at most 10 hexes in a turn, outside the APC': inATurn(
    (turn) => sum(turn.map((step) => hexesGone(step, royalOf(step.before).id))) / 10,
  ),
  'the Royal goes with one pair in a turn, or on foot': inATurn((turn) => {
    const walked = turn.some(
      ({ before, action }) => action.type === 'move' && action.figure === royalOf(before).id,
    );
    return carriersIn(turn).size / 2 + Number(walked);
  }),
  'a carrier does nothing in its turn but walk': inATurn((turn) => {
    const carriers = carriersIn(turn);
    const deeds = turn.filter(
      ({ action }) =>
        carriers.has(action.figure) && !['move', 'liftRoyal', 'setDownRoyal'].includes(action.type),
    );
    return Math.sign(carriers.size) + deeds.length;
  }),
  'the APC goes at most 10 hexes in a turn': inATurn((turn) => {
    const apc = turn[0].before.figures.find(({ role }) => role === 'APC');
    return apc ? sum(turn.map((step) => hexesGone(step, apc.id))) / 10 : 0;
  }),
  'the APC attacks once in a turn, and not by its driver': inATurn((turn) => {
    const events = turn.flatMap((step) => step.events);
    const drivers = new Set(ofType(events, 'apcDriven').map(({ figure }) => figure));
    return sum(ofType(events, 'apcFired').map(({ figure }) => (drivers.has(figure) ? 2 : 1)));
  }),
};

export function hintHolds({ before, action, hint, events, after }) {
  const spent = (id) => figureOf(before, id).pointsLeft - figureOf(after, id).pointsLeft;
  const numberBefore = (words) => Number(new RegExp(`(\\d+) ${words}`).exec(hint.text)?.[1] ?? 0);
  switch (action.type) {
    case 'fire':
    case 'coverFire':
      return spent(action.figure) === 1 + numberBefore('Aim Point');
    case 'liftRoyal':
    case 'setDownRoyal': {
      const { leader } = before.carriers ?? after.carriers;
      const handling = leader === action.figure ? before.setup.handlingCost : 0;
      return spent(leader) === handling + numberBefore('Points? more');
    }
    case 'move':
      return hint.text.startsWith('Jump') === ofType(events, 'diceRolled').length > 0;
    default:
      return true;
  }
}

export function measure({ action, events, after }) {
  // Its dice come in the Fuzzies' phase, and combat.test.ts holds its odds to them.
  if (action.type === 'coverFire') return null;
  const hurt = ofType(events, 'figureWounded');
  const enemies = hurt.filter(({ figure }) => figureOf(after, figure).role === 'WARRIOR');
  const self = hurt.filter(({ figure }) => figure === action.figure);
  const [shell] = ofType(events, 'shellLanded');
  const isRemoved = (id) => id !== undefined && figureOf(after, id).status === 'REMOVED';
  return {
    HIT: shell ? shell.hexesAstray === 0 : enemies.length > 0,
    TARGET_REMOVED: isRemoved(action.target),
    FRIEND_HIT: enemies.length + self.length < hurt.length,
    SELF_HIT: self.length > 0,
    SELF_REMOVED: isRemoved(action.figure),
    ...(shell && { ENEMY_HIT: enemies.length > 0 }),
    expectedDamage: sum(enemies.map(({ wounds }) => wounds)),
  };
}
