import { cheapestPaths, findFigure, hexFacingTowards, known, total, type Position } from '../../../sdk';
import { extraWarriors, warriorsOnBoard, type State } from '../state';
import { groundOf } from '../terrain';
import type { Play } from '../vocabulary';

/** Of equally near ones, the first found going clockwise from north. Null on a full board. */
function nearestFreeHex(state: State, entry: Position): Position | null {
  const { terrain, occupied } = groundOf(state);
  const { grid } = terrain;
  if (occupied[grid.cellAt(entry)] === 0) return { x: entry.x, y: entry.y };
  const { reached } = cheapestPaths(grid, [grid.cellAt(entry)], (from) =>
    occupied[from] === 1 ? 1 : Infinity,
  );
  const cell = reached.find((each) => occupied[each] === 0);
  return cell === undefined ? null : grid.hexAt(cell);
}

/** The count of warriors so far, passing over any id that the scenario took. */
function nextNumber(state: State): number {
  let number = state.figures.filter(({ role }) => role === 'WARRIOR').length + 1;
  while (findFigure(state, `fuzzy-${number}`)) number++;
  return number;
}

export function bringReinforcements(play: Play): void {
  const { state } = play;
  const { board, reinforcements, mostWarriors } = state.setup;
  if (!reinforcements) return;
  const due = Math.ceil(total(play.roll('reinforcements', 2, 6)) / 2) + extraWarriors(state);
  const room = Math.max(0, mostWarriors - warriorsOnBoard(state).length);
  const { width, height } = groundOf(state).terrain.grid;
  for (const entryNumber of play.roll('entry', Math.min(due, room), 6)) {
    const to = nearestFreeHex(state, known(board.entries[entryNumber - 1], 'such entry'));
    if (!to) return;
    const number = nextNumber(state);
    const facing = hexFacingTowards(to, { x: width >> 1, y: height >> 1 });
    play.emit({
      type: 'warriorArrived',
      figure: `fuzzy-${number}`,
      warriorName: `Fuzzy ${number}`,
      entryNumber,
      to,
      facing,
    });
  }
}
