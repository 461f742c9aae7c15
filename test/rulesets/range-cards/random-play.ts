import { at, BACKPACK, box, scenario, soldier } from './skirmish';

const crowbar = (id) => ({ id, kind: 'CROWBAR' });

export const scenarios = [
  scenario({
    name: 'A brawl by the shed',
    terrain: [box('shed', 'BUILDING', 3, 6.5, 4, 3, 2), box('door', 'DOOR', 4, 10.5, 3, 0.3, 3)],
    ann: { wounds: 1, health: 30, roundsLoaded: 2, gear: [BACKPACK, crowbar('bar-1')] },
    bob: { ...at(6, 10), health: 30, gear: [crowbar('bar-2')] },
    others: [soldier('cy', 'red', 4, 7), soldier('di', 'blue', 6.5, 7, { weapon: 'smg' })],
    options: { rounds: 4 },
  }),
];

const figureIn = ({ figures }, id) => figures.find((figure) => figure.id === id);
const loadOf = ({ gear }, id) =>
  Math.ceil(gear.reduce((sum, { carrier, weight }) => sum + (carrier === id ? weight : 0), 0));
const spaces = (inches) => Math.ceil((inches - 0.005) / 3.5);

/** The steps of the last round, and of them those of the figure that acted last. */
function activation(steps) {
  const { before, action } = steps.at(-1);
  const round = steps.filter((step) => step.before.round === before.round);
  return {
    id: action.figure,
    start: round[0].before,
    own: round.filter((step) => step.action.figure === action.figure),
  };
}

/** What the sheet charges for a change of place, by the straight line between where the figure was and where it went. */
function costOfMoving({ before, action, events }) {
  const { position: from, stance } = figureIn(before, action.figure);
  const to = events.find(({ type }) => type === 'figureMoved')?.to;
  if (!to) return 0;
  if (action.type === 'jumpDown') return 1;
  if (action.type === 'climb') return 2 * spaces(Math.abs(to.z - from.z));
  return spaces(Math.hypot(to.x - from.x, to.y - from.y)) * (stance === 'PRONE' ? 3 : 1);
}

/** The same for any action, without the weight of what it picks up. */
function costOf(step) {
  const { before, action } = step;
  const { stance, weapon } = figureIn(before, action.figure);
  if (['endActivation', 'switchFireMode'].includes(action.type)) return 0;
  if (action.type === 'turn') return ['STANDING', 'KNEELING', 'PRONE'].indexOf(stance);
  if (['shoot', 'snapshot'].includes(action.type))
    return before.setup.weapons.find(({ id }) => id === weapon).cost;
  return costOfMoving(step) || 1;
}

const sum = (steps, measure) => steps.reduce((total, step) => total + measure(step), 0);
const count = (steps, type) => sum(steps, ({ action }) => Number(action.type === type));

export const limits = {
  'a figure spends at most 10 AP in a round, on its actions and its heaviest load'(steps) {
    const { id, start, own } = activation(steps);
    const load = Math.max(loadOf(start, id), ...own.map(({ after }) => loadOf(after, id)));
    return (sum(own, costOf) + load) / 10;
  },
  'at most half of its AP, with the load that it has had by then, go on moving'(steps) {
    const { id, start, own } = activation(steps);
    const upToLastMove = own.slice(0, own.findLastIndex(costOfMoving) + 1);
    const load = Math.max(loadOf(start, id), ...upToLastMove.map(({ before }) => loadOf(before, id)));
    return sum(upToLastMove, costOfMoving) / (Math.floor((10 - load) / 2) || 0.5);
  },
  'a figure drops gear once in a round': (steps) => count(activation(steps).own, 'dropGear'),
  'a jump is at most one space down'(steps) {
    const jumps = steps.flatMap(({ events }) => events.filter(({ motion }) => motion === 'JUMP'));
    return Math.max(0, ...jumps.map(({ from, to }) => (from.z - to.z) / 3.5));
  },
};

export function hintHolds({ before, action, hint, after }) {
  const [was, is] = [before, after].map((state) => figureIn(state, action.figure));
  const isPriced = ['move', 'climb', 'pickUpGear'].includes(action.type);
  if (isPriced && was.actionPointsLeft - is.actionPointsLeft !== hint.cost) return false;
  const stance = { 'Stand up': 'STANDING', Kneel: 'KNEELING', 'Go prone': 'PRONE' }[hint.text];
  const [, facing] = /^Turn to (\d+)°/.exec(hint.text) ?? [];
  return (!stance || is.stance === stance) && (!facing || is.facing === Number(facing));
}

export function measure({ before, action, after }) {
  const lost = (id) => (id ? figureIn(before, id).health - figureIn(after, id).health : 0);
  const removed = (id) => figureIn(after, id)?.status === 'REMOVED';
  return {
    HIT: lost(action.target) > 0,
    TARGET_REMOVED: removed(action.target),
    SELF_HIT: lost(action.figure) > 0,
    SELF_REMOVED: removed(action.figure),
    expectedDamage: lost(action.target),
  };
}
