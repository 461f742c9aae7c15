import { isOnSurface, problemsOfTable, repeatedIds, suggestion, type Problem } from '../../../sdk';
import { MOST_ITEMS, type Scenario, type ScenarioFigure, type ScenarioItem } from './schema';
import { emptySceneOf, placeFigures, setupOf, unpack } from './set-up';
import { costOfGear } from '../state';
import { FULL_POINTS, OPENING_KINDS, type Weapon } from '../tables';

type Path = readonly PropertyKey[];

function problemIf(wrong: boolean, path: Path, message: string): Problem[] {
  return wrong ? [{ path, message }] : [];
}

function problemsOfWeaponId(weapons: readonly Weapon[], id: string | undefined, path: Path): Problem[] {
  const ids = weapons.map((weapon) => weapon.id);
  if (id === undefined || ids.includes(id)) return [];
  return [
    { path, message: `"${id}" is not a weapon${suggestion(id, ids) || `; there are ${ids.join(', ')}`}` },
  ];
}

function problemsOfFigure(weapons: readonly Weapon[], figure: ScenarioFigure, path: Path): Problem[] {
  const { wounds, health, fireMode, roundsLoaded = 0 } = figure;
  const load = costOfGear(figure.gear.flatMap((item) => unpack(item)));
  const weapon = weapons.find(({ id }) => id === figure.weapon);
  const ofWeapon = weapon && [
    ...problemIf(
      fireMode !== undefined && !weapon.fireModes.includes(fireMode),
      [...path, 'fireMode'],
      `must be ${weapon.fireModes.join(' or ')} for the ${weapon.id}`,
    ),
    ...problemIf(
      roundsLoaded > weapon.magazine,
      [...path, 'roundsLoaded'],
      `is more than the ${weapon.magazine} that the ${weapon.id} holds`,
    ),
  ];
  return [
    ...(ofWeapon ?? problemsOfWeaponId(weapons, figure.weapon, [...path, 'weapon'])),
    ...problemIf(wounds >= health, [...path, 'wounds'], `must be less than its health, ${health}`),
    ...problemIf(load >= FULL_POINTS, [...path, 'gear'], `costs ${load} AP, which leaves the figure none`),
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
  return items.flatMap(({ item: { id, kind, fits, contents }, path, packed }, index) => [
    ...problemIf(
      items.findIndex(({ item }) => item.id === id) < index,
      [...path, 'id'],
      `"${id}" is used twice`,
    ),
    ...problemIf(packed && kind === 'BACKPACK', [...path, 'kind'], 'cannot be a BACKPACK inside another'),
    ...problemIf(
      contents !== undefined && kind !== 'BACKPACK',
      [...path, 'contents'],
      'is only for a BACKPACK',
    ),
    ...problemIf(fits !== undefined && kind !== 'MAGAZINE', [...path, 'fits'], 'is only for a MAGAZINE'),
    ...problemsOfWeaponId(weapons, fits, [...path, 'fits']),
  ]);
}

function problemsOfPlaces(scenario: Scenario): Problem[] {
  const scene = emptySceneOf(scenario);
  const lying = (['gear', 'clouds'] as const).flatMap((list) =>
    scenario[list].flatMap(({ position }, index) =>
      problemIf(
        !isOnSurface(scene, position),
        [list, index, 'position'],
        'is not on the ground or a roof of the table',
      ),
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
    ...table.terrain.flatMap(({ kind, state }, index) =>
      problemIf(
        state !== undefined && !OPENING_KINDS.includes(kind),
        ['table', 'terrain', index, 'state'],
        'is only for a DOOR or a WINDOW',
      ),
    ),
    ...problemIf(
      seats.length !== 2,
      ['figures'],
      `must be of two sides, but are of ${seats.length}${seats.length > 0 ? `: ${seats.join(', ')}` : ''}`,
    ),
    ...repeatedIds(figures, 'figures'),
    ...figures.flatMap((figure, index) => problemsOfFigure(weapons, figure, ['figures', index])),
    ...repeatedIds(scenario.weapons, 'weapons'),
    ...problemsOfGear(scenario, weapons),
    ...problemIf(
      options.startRound > options.rounds,
      ['options', 'startRound'],
      `is after the last round, ${options.rounds}`,
    ),
  ];
}
