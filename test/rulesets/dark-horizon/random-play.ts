import { figureOf } from '../../../src/kernel/state';

const fighter = (id, side, x, y, facing) => ({
  id,
  side,
  actionPoints: 13,
  weapon: 'smg',
  position: { x, y },
  facing,
});

export const scenarios = [
  {
    ruleset: 'dark-horizon',
    name: 'Close quarters',
    map: ['..d.', '...D', '.#.C'],
    figures: [
      fighter('rif', 'agents', 0, 1, 90),
      fighter('lin', 'agents', 1, 0, 90),
      fighter('guard-1', 'corpguard', 1, 1, 270),
      fighter('guard-2', 'corpguard', 2, 1, 0),
    ],
    options: { turns: 2 },
  },
];

export function measure({ before, action, events, after }) {
  const { figure: actor, target = before.combat.attacker } = action;
  const hit = events.filter(({ type }) => type === 'damageMarked').map(({ figure }) => figure);
  const removed = events.filter(({ type }) => type === 'figureRemoved').map(({ figure }) => figure);
  const isFriend = (id) => id !== actor && id !== target;
  return {
    HIT: hit.includes(target),
    TARGET_REMOVED: removed.includes(target),
    FRIEND_HIT: hit.some(isFriend),
    FRIEND_REMOVED: removed.some(isFriend),
    SELF_HIT: hit.includes(actor),
    SELF_REMOVED: removed.includes(actor),
    expectedDamage: figureOf(after, target).damage.overall - figureOf(before, target).damage.overall,
  };
}

const COMPASS = { north: 0, east: 90, south: 180, west: 270 };

export function hintHolds({ before, action, hint: { text }, after }) {
  const [was, is] = [before, after].map((state) => figureOf(state, action.figure));
  const [, way] = /to face (north|east|south|west)/.exec(text) ?? [];
  const [, side] = /turn (left|right)/i.exec(text) ?? [];
  if (way && is.facing !== COMPASS[way]) return false;
  if (side && was.position) return is.facing === (was.facing + (side === 'left' ? 270 : 90)) % 360;
  if (action.type !== 'operateDoor') return true;
  const door = after.doors.find(
    (each) => each.position.x === action.door.x && each.position.y === action.door.y,
  );
  return (door.moving ? !door.open : door.open) === text.startsWith('Open');
}

/** The most of `use(step)` that any figure has while `periodOf(state)` stays the same, over `allowed(figure)`. */
function per(periodOf, use, allowed) {
  return (steps) => {
    const used = new Map();
    let most = 0;
    for (const step of steps) {
      const figure = figureOf(step.before, step.action.figure);
      const key = `${figure.id} ${periodOf(step.before)}`;
      used.set(key, (used.get(key) ?? 0) + use(step, figure));
      most = Math.max(most, used.get(key) / allowed(figure));
    }
    return most;
  };
}

const impulse = (state) => `${state.turn} ${state.impulse}`;
const one = () => 1;
const squares = ({ after }, { id, position: from }) => {
  const to = figureOf(after, id).position;
  return from && to ? Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) : Number(to !== null);
};
const SHEET_COST = {
  enter: 1,
  moveForward: 1,
  moveDiagonal: 1,
  closeCombat: 1,
  turn: 0.5,
  operateDoor: 0.5,
  fire: 0.5,
};
const cost = ({ action }) => SHEET_COST[action.type] ?? 0;
const rolls =
  (wanted) =>
  ({ events }, { id }) =>
    events.filter(({ purpose, roller }) => purpose === wanted && roller === id).length;

export const limits = {
  'a figure spends 1 AP in an impulse': per(impulse, cost, one),
  'a figure spends no more than its action points in a turn': per(
    ({ turn }) => turn,
    cost,
    ({ actionPoints }) => actionPoints,
  ),
  'a figure goes one square in an impulse': per(impulse, squares, one),
  'a figure shoots once in an impulse': per(impulse, rolls('toHit'), one),
  'a figure chooses one offense in an impulse': per(
    impulse,
    ({ action }) => Number(/SWING|CHOP|KICK/.test(action.move ?? '')),
    one,
  ),
};
