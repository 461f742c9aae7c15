import { cellMap, cellsShowing, overridden, symbolAt } from '../../../sdk';
import { ENTRY_SYMBOL } from '../map';
import { startingDamage, type Scenario } from './schema';
import type { Setup, State } from '../state';
import { capacityWith, IMPULSE_TABLE, impulseRows, POINTS_PER_IMPULSE, WEAPONS } from '../tables';

/** The parts of the set-up that are read off the map. */
export function layOut(rows: readonly string[]): Pick<Setup, 'map' | 'goals' | 'entries'> {
  const map = cellMap(rows);
  const [agents = null] = cellsShowing(map, ENTRY_SYMBOL.agents);
  const [corpguard = null] = cellsShowing(map, ENTRY_SYMBOL.corpguard);
  return { map, goals: cellsShowing(map, 'C'), entries: { agents, corpguard } };
}

export function setUp({ map, figures, weapons = [], options }: Scenario): State {
  const layout = layOut(map);
  const setup: Setup = {
    map: layout.map,
    goals: layout.goals,
    entries: layout.entries,
    weapons: overridden(WEAPONS, weapons),
    impulses: impulseRows({ ...IMPULSE_TABLE, ...options.impulses }),
    impulsePoints: POINTS_PER_IMPULSE,
    capacities: Object.fromEntries(figures.map(({ id, mods }) => [id, capacityWith(mods)])),
    cornersPart: true,
    turns: options.turns,
    firstTurnkeeper: options.turnkeeper ?? null,
    eyeOnSnapFire: options.eyeOnSnapFire,
    armlessKicks: options.armlessKicks,
    ...(options.fog && { fog: true }),
  };
  return {
    setup,
    result: null,
    turn: options.startTurn ?? 1,
    impulse: options.startImpulse ?? 1,
    turnkeeper: options.turnkeeper ?? 'agents',
    lastToGo: null,
    activeFigure: null,
    doors: cellsShowing(setup.map, 'Dd').map((position) => ({
      position,
      open: symbolAt(setup.map, position.x, position.y) === 'd',
      moving: false,
    })),
    figures: figures.map((figure) => ({
      id: figure.id,
      side: figure.side,
      name: figure.name ?? figure.id,
      status: figure.position ? 'ACTIVE' : 'RESERVE',
      position: figure.position ? { x: figure.position.x, y: figure.position.y } : null,
      facing: figure.facing ?? null,
      actionPoints: figure.actionPoints,
      weapon: figure.weapon,
      mods: [...figure.mods],
      damage: startingDamage(figure),
      ready: false,
      actionPointsLeft: 0,
      hasFired: false,
    })),
    newlyAdjacent: [],
    combat: null,
    ...(options.fog && { sighted: [] }),
  };
}
