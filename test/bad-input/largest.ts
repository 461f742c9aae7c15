import { Random } from '../../src/kernel/dice';
import { breakout } from '../../src/rulesets/castle-chelmsford/scenarios/breakout';
import { scenarioA } from '../../src/rulesets/desert-rescue/scenarios/scenario-a';

// Each ruleset's largest scenario: all the figures that it allows, in sight of each other on its widest board.

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const openMap = (side, corner) => times(side, (y) => (y === 0 ? corner : '.') + '.'.repeat(side - 1));

export function darkHorizon(figures = 500, side = 256) {
  return {
    ruleset: 'dark-horizon',
    map: openMap(side, 'C'),
    weapons: [{ id: 'long-gun', toHit: 10, hits: '1D2+1', damage: 2, range: 256 }],
    figures: times(figures, (n) => ({
      id: `f${n}`,
      side: n % 2 ? 'agents' : 'corpguard',
      actionPoints: 13,
      weapon: 'long-gun',
      position: { x: n >> 1, y: n % 2 ? side - 1 : 1 },
      facing: n % 2 ? 0 : 180,
    })),
    options: { turnkeeper: 'agents' },
  };
}

function castle() {
  return {
    ...breakout,
    map: openMap(128, 'E'),
    floor: [],
    figures: times(40, (n) => ({
      ...breakout.figures[0],
      id: `f${n}`,
      side: n % 2 ? 'guards' : 'prisoners',
      position: { x: 10 + 5 * (n >> 1), y: n % 2 ? 70 : 62 },
      facing: n % 2 ? 0 : 180,
      actionPoints: 10,
      twoGun: n < 8 && n % 2 === 0,
      hands: [{ item: 'revolver' }, { item: 'revolver' }],
      storage: [{ item: 'cartridges' }, { item: 'bandage' }, { item: 'sabre' }],
    })),
  };
}

function desert() {
  return {
    ...scenarioA,
    levels: times(100, () => '2'.repeat(100)),
    entries: times(6, (n) => ({ x: 99, y: 10 * n })),
    figures: [
      ...scenarioA.figures.slice(0, 2),
      { id: 'apc', role: 'APC', position: { x: 3, y: 12 } },
      ...times(29, (n) => ({ id: `m${n}`, role: 'MARINE', position: { x: 40, y: 20 + 2 * n } })),
      ...times(200, (n) => ({
        id: `w${n}`,
        role: 'WARRIOR',
        position: { x: 50 + (n % 10), y: 3 * ((n / 10) | 0) },
      })),
    ],
  };
}

/** The Marines fire down a column of Fuzzies, with flames that have no limit of range and ten Points to aim them. */
function longFlames() {
  const largest = desert();
  const placed = ({ id, role }) => {
    const n = Number(id.slice(1));
    if (role === 'MARINE') return { position: { x: 60, y: n }, points: 10, weapon: 'torch', tokens: 1000 };
    return role === 'WARRIOR' && { position: { x: 59 + (n % 3), y: 32 + ((n / 3) | 0) }, points: 10 };
  };
  return {
    ...largest,
    weapons: [{ id: 'torch', flame: true, dice: 4, aim: 4, bonus: 20 }],
    figures: largest.figures.map((figure, nth) => ({ ...figure, ...(nth > 2 && placed(figure)) })),
  };
}

/** Long guns cover a ridge that hides every step of the Fuzzies. */
function behindRidge() {
  const largest = desert();
  const changes = {
    MARINE: () => ({ points: 10, weapon: 'long-gun' }),
    WARRIOR: ({ x, y }) => ({ points: 10, position: { x: x + 30, y: y + 20 } }),
  };
  return {
    ...largest,
    levels: times(100, () => `${'2'.repeat(69)}9${'2'.repeat(30)}`),
    weapons: [{ id: 'long-gun', dice: 4, rolls: 4, aim: 4, bonus: 20 }],
    figures: largest.figures.map((figure, nth) => ({
      ...figure,
      ...(nth > 2 && changes[figure.role](figure.position)),
    })),
  };
}

function table() {
  const random = new Random(1);
  const terrain = times(100, (n) => {
    const [x, y] = [6 + 9 * (n % 10) + random.next(), 16 + 7 * ((n / 10) | 0) + random.next()];
    const corner = (k) => ({ x: x + Math.cos((k * Math.PI) / 6), y: y + Math.sin((k * Math.PI) / 6) });
    return { id: `t${n}`, footprint: times(12, corner), height: 1 + (n % 3) };
  });
  return { width: 96, height: 96, terrain };
}

const onTable = (more) =>
  times(60, (n) => ({
    id: `f${n}`,
    side: n % 2 ? 'blue' : 'red',
    position: { x: 3 + 3 * (n >> 1), y: n % 2 ? 83 : 13 },
    facing: n % 2 ? 0 : 180,
    ...more,
  }));

/** One figure in a ring of enemies. All have eight guns with a Blast, and the skills that add to the odds' work. */
function blasts(blast) {
  const skills = ['BODYGUARD', 'WARPER', 'ZEO_HUNTER', 'HACKER', 'AMMO_HAULER'];
  const guns = times(8, (n) => ({
    id: `gun-${n}`,
    like: 'gulo',
    attacks: 12,
    damage: 4 + n,
    range: 100,
    blast,
  }));
  const inRing = (n) => {
    const [angle, radius] = [(2 * Math.PI * n) / 59, 7 + 2 * (n % 2)];
    const position = { x: 48 + radius * Math.cos(angle), y: 48 + radius * Math.sin(angle) };
    return { id: `f${n}`, side: 'blue', profile: 'stormer-bravo', position };
  };
  const isOutside = ({ footprint }) => footprint.every(({ x, y }) => Math.hypot(x - 48, y - 48) > 10);
  return {
    ...LARGEST['zeo-genesis'],
    table: { ...table(), terrain: table().terrain.filter(isOutside) },
    forces: ['red', 'blue'].map((seat) => ({ seat, impetus: 5 })),
    weapons: guns,
    profiles: [{ id: 'stormer-bravo', speed: 12, base: 0.5, arsenal: guns.map(({ id }) => id), skills }],
    figures: [
      { id: 'centre', side: 'red', profile: 'stormer-bravo', position: { x: 48, y: 48 } },
      ...times(59, inRing),
    ],
    options: { firstPlayer: 'red' },
  };
}

export const LARGEST = {
  'dark-horizon': darkHorizon(),
  'castle-chelmsford': castle(),
  'desert-rescue': desert(),
  'range-cards': { ruleset: 'range-cards', table: table(), figures: onTable({}) },
  'zeo-genesis': {
    ruleset: 'zeo-genesis',
    table: table(),
    forces: [{ seat: 'red' }, { seat: 'blue' }],
    figures: onTable({ profile: 'stormer-bravo' }),
  },
};

/** Those, and the same with whatever makes a request dearer still. */
export const COSTLIEST = {
  ...LARGEST,
  'dark-horizon in fog': { ...darkHorizon(), options: { turnkeeper: 'agents', fog: true } },
  'desert-rescue with long flames': longFlames(),
  'desert-rescue behind a ridge': behindRidge(),
  'zeo-genesis with wide blasts': blasts(12),
  // Eight models in each blast give the most responses.
  'zeo-genesis with narrow blasts': blasts(3),
};
