// `turnkeeper/sdk`: all that a game is written with. docs/sdk.md is its reference.

export { z } from 'zod';

// Defining a game
export {
  onHexes,
  onSquares,
  onTable,
  type Board,
  type CellBoard,
  type Legend,
  type TableTop,
} from './boards';
export {
  declareActions,
  declareEvents,
  type ActionDeclaration,
  type ActionDeclarers,
  type VocabularyOf,
} from './declare';
export { defineRuleset } from './define';
export type { Definition, FigureLooks, ScenarioOf, ViewOf } from './definition';
export { figureSchema, startingFigureSchema, type StateOf, type WritableStateOf } from './state';

// The contract
export {
  type Action,
  type ActionOf,
  type ByFigure,
  type FieldLimits,
  type FigureActionRule,
  type SeatActionRule,
  type Vocabulary,
  type Hint,
  type Play,
} from '../kernel/actions';
export { total, type Random } from '../kernel/dice';
export {
  type EventDeclarer,
  type EventOf,
  type EventRule,
  type DiceRolled,
  type RollNote,
} from '../kernel/events';
export {
  distinct,
  idsOf,
  keepTheir,
  nameOnly,
  partsOf,
  same,
  within,
  type Invariants,
} from '../kernel/invariants';
export {
  chance,
  chanceOf,
  chanceOfAtLeast,
  distributionOfTotal,
  meanOdds,
  modifierSchema,
  oddsIfDeclined,
  sumOfModifiers,
  type Modifier,
  type Odds,
} from '../kernel/odds';
export type { Audience, Hiding } from '../kernel/hiding';
export { repeatedIds, suggestion, type Problem } from '../kernel/problems';
export { refuse, type Refusal } from '../kernel/refusal';
export { type Awaited, type Rule, type Scenario, type Ruleset, type Upgrade } from '../kernel/ruleset';
export {
  at,
  cellSchema,
  facingSchema,
  idSchema,
  keywordSchema,
  known,
  labelSchema,
  LIMITS,
  named,
  positionSchema,
  rowsSchema,
  samePlace,
  type Frozen,
  type Position,
} from '../kernel/schema';
export { isOut, MOST_SEATS } from '../kernel/seats';
export { emptyBitset, setBit, type Blocker, type LineOfSight, type Sight, type Spot } from '../kernel/sight';
export {
  cloneState,
  facingOf,
  figureOf,
  findFigure,
  namerOf,
  placeOf,
  type Figure,
  type FigureStatus,
  type State,
  type Namer,
  type Result,
  type Verdict,
} from '../kernel/state';
export {
  FIGURE_FIELDS,
  NO_REACH,
  STATE_FIELDS,
  type Marker,
  type Reach,
  type ReachCell,
  type StateView,
  type Viewer,
} from '../kernel/view';
export { capitalized, counted, inWords, listed } from '../kernel/words';

// The kit
export { checkEnemy, enemiesOf, removeFigure, sidesOf, survivorsOf } from '../kit/figures';
export { memoized } from '../kit/memo';
export { oddsToHit, type SingleRoll } from '../kit/odds';

// Squares and hexes
export {
  cellMap,
  cellsShowing,
  isOnMap,
  problemsOfRows,
  symbolAt,
  withSymbols,
  type CellMap,
  type LegendEntry,
} from '../boards/cells';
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
} from '../boards/square/geometry';
export { isBetween, isLineClear } from '../boards/square/line';
export {
  describeBlockers as describeSquareBlockers,
  figureAt,
  figuresAlong,
  squareSight,
} from '../boards/square/sight';
export { squareBoard, squareBoardSchema } from '../boards/square/view';
export {
  facingTowards as hexFacingTowards,
  HEX_FACINGS,
  hexAhead,
  hexDistance,
  hexesAround,
  hexsideName,
  isInCone,
} from '../boards/hex/geometry';
export { HexGrid, NO_CELL } from '../boards/hex/grid';
export { walkLine } from '../boards/hex/line';
export { cheapestPaths, costTo, pathTo, UNREACHED, type Paths, type StepCost } from '../boards/hex/paths';
export { hexSight } from '../boards/hex/sight';
export { hexBoard, hexBoardSchema } from '../boards/hex/view';

// The measured table
export { describeFault, isFault, type Fault } from '../boards/table/fault';
export { CLAMBERING, WALKING, type Gait, type Mover } from '../boards/table/leg';
export {
  bodyAt,
  CONTACT,
  describePlace,
  directionOf,
  facingTowards,
  flatDistance,
  HAIR,
  hundredths,
  inContact,
  isInArc,
  lengthOf,
  movedTo,
  pointAhead,
  pointTowards,
  rangeBetween,
  type Base,
  type Body,
  type Place,
  type Vector,
} from '../boards/table/measure';
export { moveLimits, orderOf, planMove, pointLimits, type MoveOrder } from '../boards/table/move';
export { checkPath, flatLength, furthestAlong, stopAlong, type Route } from '../boards/table/path';
export { besideEdges, isFarFrom, spanOver, type Prism } from '../boards/table/prism';
export { reachOf } from '../boards/table/reach';
export {
  faultOfStanding,
  isOnSurface,
  isOnTable,
  onSurface,
  placeAll,
  prismsOf,
  sceneOf,
  settle,
  sharesHeight,
  surfacesAt,
  touches,
  type Placing,
  type Scene,
} from '../boards/table/scene';
export {
  inchesSchema,
  MOVE_FIELDS,
  pointSchema,
  problemsOfTable,
  rectangle,
  TABLE_LIMITS,
  tableSchema,
  TERRAIN_FIELDS,
  type Table,
} from '../boards/table/schema';
export {
  canSee,
  describeBlockers,
  postAt,
  sightBetween,
  sightVerdict,
  tableSight,
  type Veil,
} from '../boards/table/sight';
export { distinctRoutes, headFor, nearest, nearestPrisms, spreadOfMoves, upTo } from '../boards/table/spread';
export { tableBoard, tableBoardSchema, tableOf } from '../boards/table/view';
