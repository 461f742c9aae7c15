export {
  cellMap,
  cellsShowing,
  isOnMap,
  problemsOfRows,
  ROOMS,
  symbolAt,
  withSymbols,
  type CellMap,
  type LegendEntry,
} from '../../boards/cells';
export {
  compassPoint,
  EIGHT_WAYS,
  FACINGS,
  facingsAlong,
  isInFront,
  isInFrontThree,
  leastTurnTowards,
  rangeBetween as squareDistance,
  squareAhead,
  turned,
} from '../../boards/square/geometry';
export { isBetween, isLineClear } from '../../boards/square/line';
export {
  describeBlockers as describeSquareBlockers,
  figureAt,
  figuresAlong,
  squareSight,
} from '../../boards/square/sight';
export { squareBoard, squareBoardSchema } from '../../boards/square/view';
export {
  facingTowards as hexFacingTowards,
  HEX_FACINGS,
  hexAhead,
  hexDistance,
  hexesAround,
  hexsideName,
  isInCone,
} from '../../boards/hex/geometry';
export { HexGrid, NO_CELL } from '../../boards/hex/grid';
export { HexLine, walkLine } from '../../boards/hex/line';
export {
  cheapestPaths,
  costTo,
  PathSearch,
  pathTo,
  UNREACHED,
  type Paths,
  type StepCost,
} from '../../boards/hex/paths';
export { hexSight } from '../../boards/hex/sight';
export { visibleHexes } from '../../boards/hex/visibility';
export { hexBoard, hexBoardSchema } from '../../boards/hex/view';
