import { Random } from '../../../src/kernel/dice';
import { cloneState, figureOf } from '../../../src/kernel/state';
import { refereeOf } from '../../../src/rulesets/registry';
import { at, block, offTable, scenario, site } from './table';

const referee = refereeOf('zeo-genesis');

const options = { useCohesion: true, useImpetus: true, regroupLimit: 3 };
const sturdy = (id) => ({ id, defenses: 6, activations: 3, cohesion: 10 });

export const scenarios = [
  scenario(
    [
      at('stormer-alpha', 10, 10),
      at('tech-ops', 8.2, 10, { overloads: ['BURN', 'INHIBIT'], defenses: 0 }),
      at('hyane', 10, 11.7),
      at('trooper', 10, 14, { leader: 'alpha' }),
      at('amaroq', 12.4, 10),
      at('skerpskutter', 10, 8.2),
      at('bokujin', 14, 14),
      at('gun-buddy', 16, 14, { leader: 'bokujin' }),
      offTable('energy-outlet'),
    ],
    {
      name: 'Brawl',
      table: { width: 20, height: 20, terrain: [block(3, 3, 3, 3, 3)] },
      objectives: [site('depot', 16, 5, { securedBy: 'pact' })],
      profiles: ['stormer-alpha', 'amaroq', 'skerpskutter', 'hyane'].map(sturdy),
      options,
    },
  ),
  scenario([at('stormer-bravo', 2, 2), at('trooper', 2, 6), at('amaroq', 6, 2), at('bokujin', 6, 6)], {
    name: 'Cage',
    table: { width: 8, height: 8 },
    profiles: ['stormer-bravo', 'trooper', 'amaroq', 'bokujin'].map(sturdy),
    options,
  }),
  scenario(
    [
      at('tech-ops', 2, 2, { defenses: 2 }),
      at('hyane', 3.1, 2),
      at('stormer-bravo', 2, 3.8),
      at('skerpskutter', 7, 3),
    ],
    {
      name: 'Workshop',
      table: { width: 8, height: 8 },
      profiles: ['tech-ops', 'skerpskutter'].map(sturdy),
      options,
    },
  ),
];

/** Every outcome of the odds, as one figure sees some events. */
export function outcomesFor(id, state, events) {
  const self = figureOf(state, id);
  const groups = {
    enemy: (figure) => figure.side !== self.side,
    friend: (figure) => figure.side === self.side && figure !== self,
    self: (figure) => figure === self,
  };
  const count = (group, field, matches) =>
    events.filter((event) => matches(event) && groups[group](figureOf(state, event[field]))).length;
  const hit = (group) =>
    count(group, 'target', ({ type, hitsScored }) => type === 'strikeResolved' && hitsScored > 0) > 0;
  const removed = (group) => count(group, 'figure', ({ type }) => type === 'figureRemoved');
  const losses = removed('enemy') + count('enemy', 'figure', ({ type }) => type === 'defenseLost');
  return {
    HIT: hit('enemy'),
    DEFENSE_LOST: losses > 0,
    TARGET_REMOVED: removed('enemy') > 0,
    expectedDamage: losses,
    FRIEND_HIT: hit('friend'),
    FRIEND_REMOVED: removed('friend') > 0,
    SELF_HIT: hit('self'),
    SELF_REMOVED: removed('self') > 0,
    SELF_DEFENSE_LOST: removed('self') + count('self', 'figure', ({ type }) => type === 'defenseLost') > 0,
  };
}

const assumptions = new WeakMap();

export function measure({ before, action, events, after }) {
  if (!assumptions.has(action)) assumptions.set(action, referee.odds(before, action).assumes ?? '');
  // The suite would decline a Zeo Hunter's reroll, and let every Counterfire at an approach be rolled.
  if (/picks the reroll|is left out/.test(assumptions.get(action))) return null;
  const REPAIRED = events.some(({ purpose, faces }) => purpose === 'repair' && faces[0] >= 8);
  return { ...outcomesFor(referee.awaited(before).figure, after, events), REPAIRED };
}

const profileOf = (state, id) => state.setup.profiles[figureOf(state, id).profile];
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** Between the edges of two figures' bases, as seen from above. */
function gapBetween(state, one, other) {
  const bases = (profileOf(state, one).base + profileOf(state, other).base) / 2;
  return apart(figureOf(state, one).position, figureOf(state, other).position) - bases;
}

export function hintHolds({ before, action, hint, events, after }) {
  if (action.type !== 'move' && !/ with the |^Fire the /.test(hint.text)) return true;
  if (action.type !== 'move') return hint.text.includes(before.setup.weapons[action.weapon].name);
  // Nobody has reacted, so the figure is where it set out for.
  const promised = (words) => hint.text.split(', ').includes(words);
  const met = before.figures.filter(({ name }) => promised(`into base contact with ${name}`));
  if (met.some(({ id }) => gapBetween(after, action.figure, id) > 0.055)) return false;
  const sites = before.objectives.filter(({ name }) => promised(`to secure ${name}`));
  if (sites.length === 0) return true;
  const ended = cloneState(after);
  const stop = { type: 'endActivation', figure: action.figure };
  if (!events.some(({ type }) => type === 'actionsCompleted')) {
    // A figure that still owes an attack cannot stop yet.
    if (referee.judge(ended, stop)) return true;
    referee.apply(ended, stop, new Random(0));
  }
  const { side } = figureOf(before, action.figure);
  return sites.every(({ id }) => ended.objectives.find((each) => each.id === id).securedBy === side);
}

/** The latest activation: how it was declared, and its steps up to its end. */
function latestActivation(steps) {
  const declares = ({ type }) => type === 'modeDeclared';
  const start = steps.findLastIndex(({ events }) => events.some(declares));
  if (start < 0) return null;
  const { figure, activationMode: mode, energized } = steps[start].events.find(declares);
  const taken = steps.slice(start);
  const speed = profileOf(taken[0].after, figure).speed + (energized ? 1 : 0);
  const own = taken.flatMap(({ events }) => events).filter((event) => event.figure === figure);
  return { figure, mode, speed, taken, own };
}

const perActivation = (share) => (steps) => {
  const activation = latestActivation(steps);
  return activation ? share(activation) : 0;
};

/** The inches from where a figure stood to where it stopped, summed over the moves of its own making. */
function distanceMoved({ figure, taken }) {
  let inches = 0;
  for (const { before, events } of taken) {
    let from = figureOf(before, figure).position;
    for (const event of events.filter((each) => each.figure === figure)) {
      const to =
        event.type === 'approachInterrupted' ? event.course.path.at(-1) : (event.to ?? event.position);
      if (to && from && event.moveCause !== 'KNOCKBACK') inches += apart(from, to);
      from = to ?? from;
    }
  }
  return inches;
}

const attacks = (own, ...manners) =>
  own.filter(({ type, manner }) => type === 'weaponDeclared' && manners.includes(manner));
const countOf = (events, ...types) => events.filter(({ type }) => types.includes(type)).length;

export const limits = {
  'a figure moves at most twice its Speed in an activation, and not at all with Aimed Fire': perActivation(
    // Each move may gain 0.005" by rounding.
    (activation) =>
      distanceMoved(activation) / (activation.mode === 'AIMED_FIRE' ? 0.01 : 2 * activation.speed + 0.03),
  ),
  'a figure shoots, locks on or commands its drones once in an activation': perActivation(
    ({ own }) => attacks(own, 'SNAPSHOT', 'AIMED').length + countOf(own, 'lockedOn', 'dronesCommanded'),
  ),
  'a figure strikes three times in a Fight, once in a Charge, and in no other mode': perActivation(
    ({ own, mode }) => attacks(own, 'MELEE').length / ({ FIGHT: 3, CHARGE: 1 }[mode] ?? 0.5),
  ),
  'a figure takes three actions, or four in a Charge that reaches an enemy': perActivation(
    ({ figure, mode, taken }) => {
      const actions = taken.filter(({ action }) =>
        /^(move|shoot|melee|lockOn|repair|commandDrones)$/.test(action.type),
      );
      const last = actions.at(-1)?.before;
      const reached = () =>
        last.figures.some(
          (other) =>
            other.position &&
            other.side !== figureOf(last, figure).side &&
            gapBetween(last, figure, other.id) < 0.06,
        );
      return actions.length / (mode === 'AIMED_FIRE' ? 1 : mode === 'CHARGE' && last && reached() ? 4 : 3);
    },
  ),
  'a figure activates and reacts by token no more often between Regroups than it has tokens': (steps) => {
    const { after } = steps.at(-1);
    const paid = new Map();
    for (const { action, events } of steps) {
      if (action.spend === 'TOKEN') paid.set(action.figure, (paid.get(action.figure) ?? 0) + 1);
      const seat = events.find(({ type }) => type === 'forceRegrouped')?.seat;
      for (const { id, side } of after.figures) if (side === seat) paid.delete(id);
    }
    return Math.max(0, ...[...paid].map(([id, count]) => count / profileOf(after, id).activations));
  },
};
