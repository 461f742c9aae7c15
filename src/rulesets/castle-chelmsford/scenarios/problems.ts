import {
  at,
  cellMap,
  cellsShowing,
  emptySides,
  idsOf,
  lateStart,
  MOST_SEATS,
  noFooting,
  overfilled,
  oversizedMap,
  problemIf,
  problemsOfEach,
  problemsOfRows,
  repeatedIds,
  sumOf,
  symbolAt,
  takenPlace,
  unknownId,
  type CellMap,
  type Problem,
} from '../../../sdk';
import { carriedBy } from '../equipment/gear';
import { LEGEND, SYMBOL } from '../map';
import { profilesOf, type Copy, type Scenario } from './schema';
import type { Profile } from '../state';
import { HANDS, MOST, SIDES } from '../tables';

/** Leaves room within an id for the number of a copy. */
const LONGEST_PROFILE_ID = 60;
const A_PROFILE = 'among the weapons or the items';
const NO_FOOTING = SYMBOL.wall + SYMBOL.closed + SYMBOL.locked + SYMBOL.low;

export function checkScenario(scenario: Scenario): Problem[] {
  const { figures, floor, options } = scenario;
  const map = cellMap(scenario.map);
  const profiles = profilesOf(scenario);
  const copies = sumOf(figures, (figure) => carriedBy(figure).length) + floor.length;
  const twoGuns = figures.filter(({ twoGun }) => twoGun).length;
  return [
    ...problemsOfRows(scenario.map, LEGEND.map(({ symbol }) => symbol).join(''), 'map'),
    ...oversizedMap(map, MOST.mapSide, 'map'),
    ...problemIf(cellsShowing(map, SYMBOL.exit).length === 0, 'has no exit, E', 'map'),
    ...problemsOfProfiles(scenario),
    ...emptySides(SIDES, figures),
    ...repeatedIds(figures, 'figures'),
    ...(options.seatEach ? problemsOfSeats(figures) : []),
    ...problemIf(twoGuns > MOST.twoGunFigures, `more than ${MOST.twoGunFigures} have twoGun`, 'figures'),
    ...(copies > MOST.items
      ? [{ path: [], message: `has ${copies} items, carried or on the floor; the most is ${MOST.items}` }]
      : problemsOfEach('figures', figures, (figure) => problemsOfGear(profiles, figure))),
    ...problemsOfEach('figures', figures, (figure) => [
      ...problemsOfFigure(map, figure),
      ...takenPlace(figures, figure),
    ]),
    ...problemsOfEach('floor', floor, (copy) => [
      ...problemsOfCopy(profiles, copy),
      ...noFooting(map, LEGEND, NO_FOOTING, copy.position),
    ]),
    ...problemsOfLootTable(scenario, profiles),
    ...lateStart('turn', options.startTurn ?? 1, options.turns),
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

function problemsOfCopy(profiles: readonly Profile[], { item, rounds }: Copy): Problem[] {
  const profile = profiles.find(({ id }) => id === item);
  if (!profile) return unknownId(item, A_PROFILE, idsOf(profiles), 'item');
  return [
    ...overfilled(rounds ?? 0, profile.rounds, item, 'rounds'),
    ...problemIf(rounds === 0 && profile.use === 'ROUNDS', 'must be at least 1 for spare rounds', 'rounds'),
  ];
}

function isChest(profiles: readonly Profile[], item: string): boolean {
  return profiles.some(({ id, use }) => id === item && use === 'CHEST');
}

function problemsOfGear(profiles: readonly Profile[], figure: Scenario['figures'][number]): Problem[] {
  const hands = sumOf(figure.hands, ({ item }) => profiles.find(({ id }) => id === item)?.hands ?? 0);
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

function problemsOfFigure(map: CellMap, figure: Scenario['figures'][number]): Problem[] {
  const { position, side, wounds, health } = figure;
  const onExit = side === 'prisoners' && symbolAt(map, position.x, position.y) === SYMBOL.exit;
  return [
    ...noFooting(map, LEGEND, NO_FOOTING, position),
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
  return problemsOfEach('lootTable', lootTable, (id) => [
    ...unknownId(id, A_PROFILE, idsOf(profiles)),
    ...problemIf(isChest(profiles, id), 'is a chest, and a chest cannot hold another'),
  ]);
}
