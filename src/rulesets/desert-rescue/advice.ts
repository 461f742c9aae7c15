import { at, costTo, counted, pathTo, refuse, type Position, type Walk } from '../../sdk';
import type { Action } from './actions';
import { checkDriver } from './movement/apc';
import { checkFree, checkMover } from './movement/movement';
import { waysOf } from './movement/reach';
import { isAboard, type Figure, type State } from './state';
import { APC } from './tables';
import { terrainOf } from './terrain';
import { refuseFigure, type Refusal } from './vocabulary';

function whyNot(state: State, figure: Figure, goal: Position): Refusal {
  const taken = checkFree(state, goal, 'dr.move');
  if (figure.role === 'APC') {
    const left = counted(APC.hexes - state.apc.hexesDriven, 'more hex', 'more hexes');
    return (
      taken ??
      refuse(
        'dr.apc.drive',
        () => `No Marine can drive to ${at(goal)}: the APC has ${left}, over clear ground.`,
      )
    );
  }
  return (
    (isAboard(figure) ? null : checkMover(state, figure)) ??
    taken ??
    refuseFigure('dr.move', figure, `cannot get to ${at(goal)} with ${counted(figure.pointsLeft, 'Point')}.`)
  );
}

/** A Marine jumps only where it has too few Points to climb. The APC is driven by the first Marine who may. */
export function route(state: State, figure: Figure, goal: Position): Walk<Action> | Refusal {
  const terrain = terrainOf(state);
  const cell = terrain.grid.cellAt(goal);
  const driver = figure.role === 'APC' && state.figures.find((each) => !checkDriver(state, each));
  for (const jumps of [false, true]) {
    const ways = waysOf(state, figure, jumps);
    if (!ways?.paths.reached.includes(cell)) continue;
    const cells = pathTo(ways.paths, cell);
    const steps = cells.map((next, index): Walk<Action>['steps'][number] => {
      const to = terrain.grid.hexAt(next);
      if (driver) return { action: { type: 'drive', figure: driver.id, to }, to };
      if (index === 0 && isAboard(figure))
        return { action: { type: 'disembark', figure: figure.id, to }, to };
      const jump = jumps && terrain.isDrop(cells[index - 1] ?? ways.start, next);
      return { action: { type: 'move', figure: figure.id, to, jump }, to };
    });
    return { steps, cost: driver ? 0 : costTo(ways.paths, cell) * ways.unit };
  }
  return whyNot(state, figure, goal);
}

export function attempts(_: State, { id, weapon }: Figure, target: Figure): Action[] {
  return weapon === null ? [] : [{ type: 'fire', figure: id, weapon, target: target.id, aim: 0 }];
}
