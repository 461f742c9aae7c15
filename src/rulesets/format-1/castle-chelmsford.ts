import type { Position } from '../../kernel/schema';
import {
  cellsShowing,
  lineOf,
  mapOf,
  stored,
  type GivenFigure,
  type Line,
  type Opened,
  type Rest,
  type SeenFigure,
} from './common';

interface Copy {
  readonly item: string;
  readonly rounds?: number;
}

interface Scenario {
  readonly map: readonly string[];
  readonly weapons: readonly (Line & { rounds: number })[];
  readonly items: readonly (Line & { rounds?: number })[];
  readonly figures: readonly (GivenFigure & {
    position: Position;
    facing: number;
    hands: Copy[];
    storage: Copy[];
  })[];
  readonly floor: readonly (Copy & { position: Position })[];
  readonly lootTable?: readonly string[];
  readonly options: Rest;
}

function layOut(rows: readonly string[]): object {
  return { map: mapOf(rows), doors: cellsShowing(rows, 'DL'), exits: cellsShowing(rows, 'E') };
}

export function setUp({ map, weapons, items, figures, floor, lootTable = [], options }: Scenario): Opened {
  const { turns, lootTarget, startTurn = 1, startSide = 'prisoners' } = options;
  const profiles = [
    ...weapons.map((weapon) => ({ ...weapon, use: 'WEAPON', value: 0 })),
    ...items.map((item) => ({ hands: 1, rounds: 0, power: 0, bonusDice: 0, value: 0, ...item })),
  ];
  const taken = new Set<string>();
  const make = ({
    item,
    rounds = lineOf<Scenario['weapons'][number]>(profiles, item).rounds,
  }: Copy): object => {
    let id = item;
    for (let copy = 2; taken.has(id); copy++) id = `${item}-${copy}`;
    taken.add(id);
    return { id, profile: item, rounds };
  };
  return {
    setup: { ...layOut(map), profiles, lootTable, lootTarget, turns },
    result: null,
    turn: startTurn,
    sideToAct: startSide,
    rows: map,
    figures: figures.map(({ name, hands, storage, ...figure }) => ({
      ...figure,
      name: name ?? figure.id,
      status: 'ACTIVE',
      actionPointsLeft: 0,
      escaped: false,
      hands: hands.map(make),
      storage: storage.map(make),
    })),
    floor: floor.map((copy) => ({ position: copy.position, item: make(copy) })),
    contact: null,
    outflanked: null,
  };
}

export function restore(seen: Rest & { board: { rows: string[] }; figures: SeenFigure[] }): Opened {
  const { board, gearProfiles, lootTable, lootTarget, turns, turn, sideToAct, outflanked } = seen;
  return {
    setup: { ...layOut(board.rows), profiles: gearProfiles, lootTable, lootTarget, turns },
    result: null,
    turn,
    sideToAct,
    rows: board.rows,
    figures: seen.figures.map(({ inHands, inStorage, ...figure }) => ({
      ...stored(figure),
      hands: inHands,
      storage: inStorage,
    })),
    floor: seen.floorItems,
    contact: seen.chargeContact,
    outflanked,
  };
}
