import { figureOf } from '../../../src/kernel/state';
import { draw } from './positions';

const brawl = (options) =>
  draw(
    ['.p.T.#.', 'q.gT.LE', '..h..#.'],
    {
      p: {
        hands: ['revolver', 'pistol'],
        storage: ['bandage', 'bandage', 'rounds'],
        twoGun: true,
        health: 6,
        wounds: 2,
      },
      q: { hands: ['rifle:0'], storage: ['key', 'rounds', 'sabre'], health: 6 },
      g: { hands: ['sabre', 'revolver'], health: 6, facing: 90 },
      h: { storage: ['gold'], health: 6, facing: 180 },
    },
    {
      floor: [
        ['chest', 1, 0],
        ['chest', 0, 1],
        ['knife', 2, 1],
      ],
      options: { turns: 6, ...options },
    },
  );

export const scenarios = [brawl({}), brawl({ seatEach: true })];

export function measure({ action: { figure: actor }, events }) {
  const befell = (type, own) =>
    events.filter((event) => event.type === type && (event.figure === actor) === own).length;
  return {
    HIT: events.some(({ purpose, roller }) => purpose === 'wound' && roller === actor),
    TARGET_WOUNDED: befell('figureWounded', false) > 0,
    TARGET_REMOVED: befell('figureRemoved', false) > 0,
    SELF_HIT: befell('figureWounded', true) > 0,
    SELF_REMOVED: befell('figureRemoved', true) > 0,
    expectedDamage: befell('figureWounded', false),
  };
}

const COMPASS = { north: 0, east: 90, south: 180, west: 270 };

export function hintHolds({ before, action, hint: { text }, events, after }) {
  if (action.type === 'endTurn')
    return (
      after.result !== null ||
      after.sideToAct !== before.sideToAct ||
      after.prisonerToAct !== before.prisonerToAct
    );
  const [was, is] = [before, after].map((state) => figureOf(state, action.figure));
  const [, way] = /(?:facing|^Turn) (north|east|south|west)/.exec(text) ?? [];
  const [, dice] = /with (\d+) (?:die|dice)/.exec(text) ?? [];
  const receiver = figureOf(after, action.target ?? action.figure);
  const got = (place) => receiver[place].length > figureOf(before, receiver.id)[place].length;
  // What a chest holds may be too big for the free hand.
  const fits = !events.some(({ type }) => type === 'chestOpened');
  return (
    is.escaped === text.includes('escape') &&
    (!way || is.facing === COMPASS[way]) &&
    (!dice || was.actionPointsLeft - is.actionPointsLeft === Number(dice)) &&
    (!text.endsWith('into storage') || got('storage')) &&
    (!text.endsWith('into a hand') || !fits || got('hands')) &&
    (!text.startsWith('Heal') || receiver.wounds === figureOf(before, receiver.id).wounds - 1)
  );
}

const distance = (a, b) => (a && b ? Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) : 0);

/** The most that any figure uses in any one turn, of what `use(step, figure)` counts, over `allowed(figure)`. */
function perTurn(use, allowed) {
  return (steps) => {
    const used = new Map();
    let most = 0;
    for (const step of steps) {
      const figure = step.action.figure && figureOf(step.before, step.action.figure);
      if (!figure) used.clear();
      else {
        used.set(figure.id, (used.get(figure.id) ?? 0) + use(step, figure));
        most = Math.max(most, used.get(figure.id) / allowed(figure));
      }
    }
    return most;
  };
}

/** The sheet's table of actions. Every other costs 1. */
const SHEET_COST = { leap: 2, charge: 0, pickItem: 0, faceAttacker: 0 };
const points = ({ actionPoints }) => actionPoints;

export const limits = {
  'a figure spends no more than its action points in a turn': perTurn(
    ({ action }) => action.actionPoints ?? SHEET_COST[action.type] ?? 1,
    points,
  ),
  'a figure goes one square for each action point': perTurn(
    ({ after }, { id, position }) => distance(position, figureOf(after, id).position),
    points,
  ),
  'a figure strikes one blow for each action point': perTurn(
    ({ events }) => events.filter(({ purpose }) => purpose === 'attackerMelee').length,
    points,
  ),
  'a figure fires no more rounds in an action than it has loaded': (steps) => {
    const { before, action, events } = steps.at(-1);
    const fired = events.filter(({ purpose }) => purpose === 'attack').length;
    return (
      fired && fired / figureOf(before, action.figure).hands.reduce((sum, { rounds }) => sum + rounds, 0)
    );
  },
  'a figure has two hands': (steps) => {
    const { figures, setup } = steps.at(-1).after;
    const handsFor = ({ profile }) => setup.profiles.find(({ id }) => id === profile).hands;
    return Math.max(...figures.map(({ hands }) => hands.reduce((sum, item) => sum + handsFor(item), 0))) / 2;
  },
};
