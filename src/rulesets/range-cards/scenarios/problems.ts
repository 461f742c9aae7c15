import {
  idsOf,
  isOnSurface,
  lateStart,
  overfilled,
  problemIf,
  problemsOfEach,
  problemsOfTable,
  repeatedIds,
  unknownId,
  type Problem,
} from '../../../sdk';
import { MOST_ITEMS, type Scenario, type ScenarioFigure, type ScenarioItem } from './schema';
import { emptySceneOf, placeFigures, setupOf, unpack } from './set-up';
import { costOfGear } from '../state';
import { FULL_POINTS, OPENING_KINDS, type Weapon } from '../tables';

type Path = readonly PropertyKey[];

function problemsOfFigure(weapons: readonly Weapon[], figure: ScenarioFigure): Problem[] {
  const { wounds, health, fireMode, roundsLoaded = 0 } = figure;
  const load = costOfGear(figure.gear.flatMap((item) => unpack(item)));
  const weapon = weapons.find(({ id }) => id === figure.weapon);
  const ofWeapon = weapon && [
    ...problemIf(
      fireMode !== undefined && !weapon.fireModes.includes(fireMode),
      `must be ${weapon.fireModes.join(' or ')} for the ${weapon.id}`,
      'fireMode',
    ),
    ...overfilled(roundsLoaded, weapon.magazine, `the ${weapon.id}`, 'roundsLoaded'),
  ];
  return [
    ...(ofWeapon ?? unknownId(figure.weapon, 'a weapon', idsOf(weapons), 'weapon')),
    ...problemIf(wounds >= health, `must be less than its health, ${health}`, 'wounds'),
    ...problemIf(load >= FULL_POINTS, `costs ${load} AP, which leaves the figure none`, 'gear'),
  ];
}

/** Every item of a scenario, with where it is written. */
function itemsOf({ figures, gear }: Scenario): { item: ScenarioItem; path: Path; packed: boolean }[] {
  const lists = [
    ...figures.map((figure, index) => ({ items: figure.gear, path: ['figures', index, 'gear'] })),
    { items: gear, path: ['gear'] },
  ];
  return lists.flatMap(({ items, path }) =>
    items.flatMap((item, index) => [
      { item, path: [...path, index], packed: false },
      ...(item.contents ?? []).map((inner, at) => ({
        item: inner,
        path: [...path, index, 'contents', at],
        packed: true,
      })),
    ]),
  );
}

function problemsOfGear(scenario: Scenario, weapons: readonly Weapon[]): Problem[] {
  const items = itemsOf(scenario);
  if (items.length > MOST_ITEMS)
    return [{ path: [], message: `has ${items.length} items of gear, and ${MOST_ITEMS} is the most` }];
  return items.flatMap(({ item: { id, kind, fits, contents }, path, packed }, index) =>
    [
      ...problemIf(items.findIndex(({ item }) => item.id === id) < index, `"${id}" is used twice`, 'id'),
      ...problemIf(packed && kind === 'BACKPACK', 'cannot be a BACKPACK inside another', 'kind'),
      ...problemIf(contents !== undefined && kind !== 'BACKPACK', 'is only for a BACKPACK', 'contents'),
      ...problemIf(fits !== undefined && kind !== 'MAGAZINE', 'is only for a MAGAZINE', 'fits'),
      ...unknownId(fits, 'a weapon', idsOf(weapons), 'fits'),
    ].map((problem) => ({ ...problem, path: [...path, ...problem.path] })),
  );
}

function problemsOfPlaces(scenario: Scenario): Problem[] {
  const scene = emptySceneOf(scenario);
  const lying = (['gear', 'clouds'] as const).flatMap((list) =>
    problemsOfEach<Pick<Scenario['clouds'][number], 'position'>>(list, scenario[list], ({ position }) =>
      problemIf(!isOnSurface(scene, position), 'is not on the ground or a roof of the table', 'position'),
    ),
  );
  return [...placeFigures(scenario).problems, ...lying];
}

export function checkScenario(scenario: Scenario): Problem[] {
  const { table, figures, options } = scenario;
  const { seats, weapons } = setupOf(scenario);
  const ofTable = problemsOfTable(table, 'table');
  return [
    ...(ofTable.length > 0 ? ofTable : problemsOfPlaces(scenario)),
    ...problemsOfEach(['table', 'terrain'], table.terrain, ({ kind, state }) =>
      problemIf(
        state !== undefined && !OPENING_KINDS.includes(kind),
        'is only for a DOOR or a WINDOW',
        'state',
      ),
    ),
    ...problemIf(
      seats.length !== 2,
      `must be of two sides, but are of ${seats.length}${seats.length > 0 ? `: ${seats.join(', ')}` : ''}`,
      'figures',
    ),
    ...repeatedIds(figures, 'figures'),
    ...problemsOfEach('figures', figures, (figure) => problemsOfFigure(weapons, figure)),
    ...repeatedIds(scenario.weapons, 'weapons'),
    ...problemsOfGear(scenario, weapons),
    ...lateStart('round', options.startRound, options.rounds),
  ];
}
