import {
  at,
  cellMap,
  cellsShowing,
  MOST_SEATS,
  problemIf,
  problemsOfEach,
  problemsOfRows,
  repeatedIds,
  samePlace,
  suggestion,
  symbolAt,
  total,
  type CellMap,
  type Position,
  type Problem,
} from '../../../sdk';
import { carriedBy, idsOf } from '../equipment/gear';
import { LEGEND, SYMBOL } from '../map';
import { profilesOf, type Copy, type Scenario } from './schema';
import type { Profile } from '../state';
import { HANDS, MOST, SIDES } from '../tables';

/** Leaves room within an id for the number of a copy. */
const LONGEST_PROFILE_ID = 60;
const NO_FOOTING: readonly string[] = [SYMBOL.wall, SYMBOL.closed, SYMBOL.locked, SYMBOL.low];

export function checkScenario(scenario: Scenario): Problem[] {
  const { figures, floor, options } = scenario;
  const map = cellMap(scenario.map);
  const profiles = profilesOf(scenario);
  const copies = total(figures.map((figure) => carriedBy(figure).length)) + floor.length;
  const twoGuns = figures.filter(({ twoGun }) => twoGun).length;
  return [
    ...problemsOfRows(scenario.map, LEGEND.map(({ symbol }) => symbol).join(''), 'map'),
    ...problemIf(
      Math.max(map.width, map.height) > MOST.mapSide,
      `has a side longer than ${MOST.mapSide}`,
      'map',
    ),
    ...problemIf(cellsShowing(map, SYMBOL.exit).length === 0, 'has no exit, E', 'map'),
    ...problemsOfProfiles(scenario),
    ...SIDES.flatMap((side) =>
      problemIf(
        figures.every((figure) => figure.side !== side),
        `the ${side} have no figure`,
        'figures',
      ),
    ),
    ...repeatedIds(figures, 'figures'),
    ...(options.seatEach ? problemsOfSeats(figures) : []),
    ...problemIf(twoGuns > MOST.twoGunFigures, `more than ${MOST.twoGunFigures} have twoGun`, 'figures'),
    ...(copies > MOST.items
      ? [{ path: [], message: `has ${copies} items, carried or on the floor; the most is ${MOST.items}` }]
      : problemsOfEach('figures', figures, (figure) => problemsOfGear(profiles, figure))),
    ...problemsOfEach('figures', figures, (figure) => problemsOfFigure(map, figures, figure)),
    ...problemsOfEach('floor', floor, (copy) => [
      ...problemsOfCopy(profiles, copy),
      ...problemsOfSquare(map, copy.position),
    ]),
    ...problemsOfLootTable(scenario, profiles),
    ...problemIf(
      (options.startTurn ?? 1) > options.turns,
      `is later than the last turn, ${options.turns}`,
      'options',
      'startTurn',
    ),
  ];
}

function problemsOfSeats(figures: Scenario['figures']): Problem[] {
  const prisoners = figures.filter(({ side }) => side === 'prisoners').length;
  return [
    ...problemIf(
      prisoners >= MOST_SEATS,
      `seats at most ${MOST_SEATS - 1} prisoners, and there are ${prisoners}`,
      'options',
      'seatEach',
    ),
    ...problemsOfEach('figures', figures, ({ id, side }) =>
      problemIf(
        side === 'prisoners' && SIDES.some((each) => each === id),
        "is a side's name, so it cannot name a prisoner's seat",
        'id',
      ),
    ),
  ];
}

function problemsOfProfiles({ weapons, items }: Scenario): Problem[] {
  const tooLong = ({ id }: { id: string }): Problem[] =>
    problemIf(id.length > LONGEST_PROFILE_ID, `is longer than ${LONGEST_PROFILE_ID} characters`, 'id');
  const onlyFor = (use: string, actual: string, field: string, given: number | undefined): Problem[] => [
    ...problemIf(actual === use && given === undefined, `is required for ${use}`, field),
    ...problemIf(actual !== use && given !== undefined, `is only for ${use}`, field),
  ];
  return [
    ...repeatedIds(weapons, 'weapons'),
    ...repeatedIds(items, 'items'),
    ...problemsOfEach('weapons', weapons, tooLong),
    ...problemsOfEach('items', items, (item) => [
      ...tooLong(item),
      ...problemIf(idsOf(weapons).includes(item.id), `"${item.id}" is a weapon already`, 'id'),
      ...onlyFor('ROUNDS', item.use, 'rounds', item.rounds),
      ...onlyFor('LOOT', item.use, 'value', item.value),
    ]),
  ];
}

function unknownProfile(profiles: readonly Profile[], id: string): string {
  return `"${id}" is not among the weapons or the items${suggestion(id, idsOf(profiles))}`;
}

function problemsOfCopy(profiles: readonly Profile[], { item, rounds }: Copy): Problem[] {
  const profile = profiles.find(({ id }) => id === item);
  if (!profile) return [{ path: ['item'], message: unknownProfile(profiles, item) }];
  return [
    ...problemIf(
      (rounds ?? 0) > profile.rounds,
      `is more than the ${profile.rounds} that ${item} holds`,
      'rounds',
    ),
    ...problemIf(rounds === 0 && profile.use === 'ROUNDS', 'must be at least 1 for spare rounds', 'rounds'),
  ];
}

function isChest(profiles: readonly Profile[], item: string): boolean {
  return profiles.some(({ id, use }) => id === item && use === 'CHEST');
}

function problemsOfGear(profiles: readonly Profile[], figure: Scenario['figures'][number]): Problem[] {
  const hands = total(figure.hands.map(({ item }) => profiles.find(({ id }) => id === item)?.hands ?? 0));
  return [
    ...(['hands', 'storage'] as const).flatMap((place) =>
      problemsOfEach(place, figure[place], (copy) => [
        ...problemsOfCopy(profiles, copy),
        ...problemIf(isChest(profiles, copy.item), 'is a chest, which can only lie on the floor', 'item'),
      ]),
    ),
    ...problemIf(hands > HANDS, `would take ${hands} hands`, 'hands'),
  ];
}

function problemsOfSquare(map: CellMap, position: Position): Problem[] {
  const symbol = symbolAt(map, position.x, position.y);
  const label = LEGEND.find((entry) => entry.symbol === symbol)?.label.toLowerCase() ?? '';
  return symbol === undefined
    ? [{ path: ['position'], message: `${at(position)} is off the ${map.width} by ${map.height} map` }]
    : problemIf(NO_FOOTING.includes(symbol), `${at(position)} is a ${label}`, 'position');
}

function problemsOfFigure(
  map: CellMap,
  figures: Scenario['figures'],
  figure: Scenario['figures'][number],
): Problem[] {
  const { position, side, wounds, health } = figure;
  const first = figures.find((other) => samePlace(other.position, position)) ?? figure;
  const onExit = side === 'prisoners' && symbolAt(map, position.x, position.y) === SYMBOL.exit;
  return [
    ...problemsOfSquare(map, position),
    ...problemIf(first !== figure, `${at(position)} is taken by ${first.id}`, 'position'),
    ...problemIf(onExit, `${at(position)} is an exit, where no prisoner can stay`, 'position'),
    ...problemIf(wounds >= health, `must be less than its health, ${health}`, 'wounds'),
  ];
}

function problemsOfLootTable({ lootTable, floor }: Scenario, profiles: readonly Profile[]): Problem[] {
  if (!lootTable) {
    return problemIf(
      floor.some(({ item }) => isChest(profiles, item)),
      'is required where there is a chest',
      'lootTable',
    );
  }
  return problemsOfEach('lootTable', lootTable, (id) =>
    idsOf(profiles).includes(id)
      ? problemIf(isChest(profiles, id), 'is a chest, and a chest cannot hold another')
      : [{ path: [], message: unknownProfile(profiles, id) }],
  );
}
