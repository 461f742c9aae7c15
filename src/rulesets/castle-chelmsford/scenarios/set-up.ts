import { cellMap, cellsShowing, withId } from '../../../sdk';
import { newItem } from '../equipment/gear';
import { SYMBOL } from '../map';
import { profilesOf, type Copy, type Scenario } from './schema';
import type { Item, Setup, State } from '../state';

export function layOut(rows: readonly string[]): Pick<Setup, 'map' | 'doors' | 'exits'> {
  const map = cellMap(rows);
  return {
    map,
    doors: cellsShowing(map, SYMBOL.closed + SYMBOL.locked),
    exits: cellsShowing(map, SYMBOL.exit),
  };
}

export function setUp(scenario: Scenario): State {
  const { map, figures, floor, lootTable = [], options } = scenario;
  const { turns, lootTarget, escapeShare = 0.5, startTurn = 1, startSide = 'prisoners' } = options;
  const setup: Setup = {
    ...layOut(map),
    profiles: profilesOf(scenario),
    lootTable,
    lootTarget,
    escapeShare,
    turns,
    ...(options.seatEach && { seatEach: true }),
  };
  const taken = new Set<string>();
  const make = (copy: Copy): Item => {
    const item = newItem(withId(setup.profiles, copy.item), taken);
    taken.add(item.id);
    return { ...item, rounds: copy.rounds ?? item.rounds };
  };
  return {
    setup,
    result: null,
    turn: startTurn,
    sideToAct: startSide,
    rows: [...map],
    figures: figures.map(({ name, position, hands, storage, ...figure }) => ({
      ...figure,
      name: name ?? figure.id,
      status: 'ACTIVE',
      position: { ...position },
      actionPointsLeft: 0,
      escaped: false,
      hands: hands.map(make),
      storage: storage.map(make),
    })),
    floor: floor.map((copy) => ({ position: { ...copy.position }, item: make(copy) })),
    contact: null,
    outflanked: null,
  };
}
