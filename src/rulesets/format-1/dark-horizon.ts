import {
  cellsShowing,
  mapOf,
  stored,
  withOwn,
  type GivenFigure,
  type Line,
  type Opened,
  type Rest,
  type SeenFigure,
} from './common';

const WEAPONS: readonly Line[] = [
  { id: 'shotgun', toHit: 9, hits: '1', damage: 3, range: 4 },
  { id: 'smg', toHit: 8, hits: '1D2+1', damage: 2, range: 6 },
];
const IMPULSES = { 8: [1, 3, 5, 7, 9, 11, 13, 15], 13: [1, 2, 3, 4, 6, 7, 8, 9, 10, 12, 13, 14, 15] };
const UNHURT = { head: 0, leftArm: 0, rightArm: 0, torso: 0, leftLeg: 0, rightLeg: 0 };

interface Scenario {
  readonly map: readonly string[];
  readonly figures: readonly (GivenFigure & { damage?: Record<string, number> })[];
  readonly weapons?: readonly Line[];
  readonly options: Rest & { impulses?: Rest };
}

interface View extends Rest {
  readonly board: { rows: string[] };
  readonly impulseTable: readonly { actionPoints: number; impulses: number[] }[];
  readonly figures: readonly SeenFigure[];
}

function layOut(rows: readonly string[]): object {
  const [agents = null] = cellsShowing(rows, 'B');
  const [corpguard = null] = cellsShowing(rows, 'A');
  return { map: mapOf(rows), goals: cellsShowing(rows, 'C'), entries: { agents, corpguard } };
}

export function setUp({ map, figures, weapons = [], options }: Scenario): Opened {
  const { turns, turnkeeper, eyeOnSnapFire, armlessKicks, startTurn = 1, startImpulse = 1 } = options;
  return {
    setup: {
      ...layOut(map),
      weapons: withOwn(WEAPONS, weapons),
      impulses: { ...IMPULSES, ...options.impulses },
      turns,
      firstTurnkeeper: turnkeeper ?? null,
      eyeOnSnapFire,
      armlessKicks,
    },
    result: null,
    turn: startTurn,
    impulse: startImpulse,
    turnkeeper: turnkeeper ?? 'agents',
    lastToGo: null,
    activeFigure: null,
    doors: cellsShowing(map, 'Dd').map((position) => ({
      position,
      open: map[position.y]?.[position.x] === 'd',
      moving: false,
    })),
    figures: figures.map(({ name, position = null, facing = null, damage = {}, ...figure }) => ({
      ...figure,
      name: name ?? figure.id,
      status: position ? 'ACTIVE' : 'RESERVE',
      position,
      facing,
      damage: {
        ...UNHURT,
        ...damage,
        overall: Object.values(damage).reduce((sum, points) => sum + points, 0),
      },
      ready: false,
      actionPointsLeft: 0,
      hasFired: false,
    })),
    newlyAdjacent: [],
    combat: null,
  };
}

/** No fork was made while a close combat was secret. */
export function restore(seen: View): Opened {
  const { weapons, turns, eyeOnSnapFire, armlessKicks } = seen;
  const { turn, impulse, turnkeeper, lastToGo, activeFigure, doors, newlyAdjacent, combat } = seen;
  const impulses = Object.fromEntries(seen.impulseTable.map((row) => [row.actionPoints, row.impulses]));
  return {
    setup: {
      ...layOut(seen.board.rows),
      weapons,
      impulses,
      turns,
      firstTurnkeeper: null,
      eyeOnSnapFire,
      armlessKicks,
    },
    result: null,
    turn,
    impulse,
    turnkeeper,
    lastToGo,
    activeFigure,
    doors,
    figures: seen.figures.map(({ capacity, engagedWith, ...figure }) => stored(figure)),
    newlyAdjacent,
    combat,
  };
}
