import {
  at,
  barredFields,
  cellMap,
  idsOf,
  lateStart,
  offTheMap,
  oversizedMap,
  problemIf,
  problemsOfEach,
  problemsOfRows,
  repeatedIds,
  takenPlace,
  unknownId,
  type CellMap,
  type Position,
  type Problem,
} from '../../../sdk';
import { MOST, type Scenario, type ScenarioFigure } from './schema';
import { boardOf, figureFrom, weaponsOf } from './set-up';
import { isMarine } from '../state';
import { STEEP } from '../tables';
import { Terrain } from '../terrain';

export function checkScenario(scenario: Scenario): Problem[] {
  const { levels, figures, weapons, options } = scenario;
  const map = cellMap(levels);
  const ofLevels = [
    ...problemsOfRows(levels, '0123456789', 'levels'),
    ...oversizedMap(map, MOST.boardSide, 'levels'),
  ];
  return [
    ...ofLevels,
    ...problemsOfBoard(scenario, map),
    ...problemsOfForces(scenario),
    ...repeatedIds(figures, 'figures'),
    ...problemsOfEach('figures', figures, (figure) => [
      ...problemsOfProfile(scenario, figure),
      ...problemsOfPlace(scenario, map, figure),
    ]),
    ...(ofLevels.length > 0 ? [] : problemsOnTerrain(scenario, new Terrain(boardOf(scenario)))),
    ...repeatedIds(weapons, 'weapons'),
    ...weapons.flatMap(({ flame, rolls }, index) =>
      problemIf(flame && rolls > 1, 'must be 1 for a flame weapon', 'weapons', index, 'rolls'),
    ),
    ...problemsOfWeapon(scenario, options.warriorWeapon, true, 'options', 'warriorWeapon'),
    ...lateStart('turn', options.startTurn, options.turns),
  ];
}

function problemsOfBoard(scenario: Scenario, map: CellMap): Problem[] {
  const { entries, options } = scenario;
  const isInland = ({ x, y }: Position): boolean => x > 0 && y > 0 && x < map.width - 1 && y < map.height - 1;
  return [
    ...(['rough', 'startArea'] as const).flatMap((list) =>
      scenario[list].flatMap(({ x, y, width, height }, index) =>
        offTheMap(map, { x: x + width - 1, y: y + height - 1 }, list, index),
      ),
    ),
    ...problemIf(
      options.reinforcements && entries.length !== 6,
      'must be six hexes, one for each face of the die, unless options.reinforcements is false',
      'entries',
    ),
    ...entries.flatMap((entry, index) => [
      ...offTheMap(map, entry, 'entries', index),
      ...problemIf(isInland(entry), `${at(entry)} is not on the edge of the board`, 'entries', index),
    ]),
  ];
}

function problemsOfForces({ figures }: Scenario): Problem[] {
  const count = (role: ScenarioFigure['role']): number =>
    figures.filter((figure) => figure.role === role).length;
  const marines = figures.filter(isMarine).length;
  return [
    ...problemIf(count('ROYAL') !== 1, `must have one ROYAL, not ${count('ROYAL')}`, 'figures'),
    ...problemIf(count('APC') > 1, 'may have only one APC', 'figures'),
    ...problemIf(
      marines < 1 || marines > MOST.marines,
      `must have from 1 to ${MOST.marines} Marines, not ${marines}`,
      'figures',
    ),
    ...problemIf(count('WARRIOR') > MOST.warriors, `may have at most ${MOST.warriors} warriors`, 'figures'),
  ];
}

function problemsOfWeapon(
  scenario: Scenario,
  id: string,
  forWarrior: boolean,
  ...path: PropertyKey[]
): Problem[] {
  const weapons = weaponsOf(scenario);
  const weapon = weapons.find((each) => each.id === id);
  if (weapon)
    return problemIf(forWarrior && weapon.flame, 'is a flame weapon, which no warrior can have', ...path);
  return unknownId(id, 'a weapon', idsOf(weapons), ...path);
}

function problemsOfProfile(scenario: Scenario, given: ScenarioFigure): Problem[] {
  const { role, weapon, tokens } = given;
  if (role === 'APC') {
    const numbers = ['weapon', 'points', 'endurance', 'wounds', 'tokens'] as const;
    return barredFields(given, numbers, "is not for the APC, whose numbers are under the scenario's apc");
  }
  const figure = figureFrom(scenario, given);
  return [
    ...problemIf(
      role === 'ROYAL' && weapon !== undefined,
      'is not for the Royal, who only fights hand to hand',
      'weapon',
    ),
    ...(weapon === undefined ? [] : problemsOfWeapon(scenario, weapon, role === 'WARRIOR', 'weapon')),
    ...problemIf(tokens !== undefined && tokens !== figure.tokens, 'are only for a flame weapon', 'tokens'),
    ...problemIf(
      figure.wounds >= figure.endurance,
      `must be fewer than its endurance, ${figure.endurance}`,
      'wounds',
    ),
  ];
}

function problemsOfPlace({ figures, carriers }: Scenario, map: CellMap, figure: ScenarioFigure): Problem[] {
  const { role, position } = figure;
  if (role === 'ROYAL' && carriers) {
    return problemIf(
      position !== undefined,
      "must be left out: a carried Royal is in the leader's hex",
      'position',
    );
  }
  if (!position) {
    if (role === 'WARRIOR') return [{ path: ['position'], message: 'is required for a warrior' }];
    return problemIf(
      !figures.some((other) => other.role === 'APC'),
      'is required, as there is no APC to be in',
      'position',
    );
  }
  return [...offTheMap(map, position, 'position'), ...takenPlace(figures, figure)];
}

function problemsOnTerrain(scenario: Scenario, terrain: Terrain): Problem[] {
  const { figures } = scenario;
  const { grid, startArea } = terrain;
  const taken = new Set(figures.map(({ position }) => position && grid.cellAt(position)));
  const problems = problemsOfCarriers(scenario, terrain);
  const apc = figures.find(({ role }) => role === 'APC');
  if (apc?.position && terrain.isRough(grid.cellAt(apc.position))) {
    problems.push({
      path: ['figures', figures.indexOf(apc), 'position'],
      message: `${at(apc.position)} is rough`,
    });
  }
  if (apc && !apc.position && startArea.every((cell) => terrain.isRough(cell) || taken.has(cell))) {
    problems.push({ path: ['startArea'], message: 'has no clear, empty hex to deploy the APC on' });
  }
  const royal = figures.find(({ role }) => role === 'ROYAL');
  if (!royal || problems.length > 0) return problems;
  const hex = figureFrom(scenario, royal).position ?? apc?.position;
  const safe = hex ? terrain.isStart(grid.cellAt(hex)) : apc !== undefined;
  return problemIf(
    safe,
    'puts the Royal in the start area, so that the game is won already',
    'figures',
    figures.indexOf(royal),
  );
}

function problemsOfCarriers({ figures, carriers }: Scenario, terrain: Terrain): Problem[] {
  if (!carriers) return [];
  const hexOf = (id: string): Position | undefined =>
    figures.find((figure) => figure.id === id && isMarine(figure))?.position;
  const [leader, partner] = [hexOf(carriers.leader), hexOf(carriers.partner)];
  if (leader && partner) {
    return problemIf(
      !terrain.adjoin(leader, partner, STEEP),
      'must be adjacent, within two levels',
      'carriers',
    );
  }
  return (['leader', 'partner'] as const).flatMap((place) =>
    problemIf(
      !hexOf(carriers[place]),
      `"${carriers[place]}" is not a Marine with a position`,
      'carriers',
      place,
    ),
  );
}
