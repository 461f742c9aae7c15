export { describeFault, isFault, type Fault } from '../../boards/table/fault';
export { CLAMBERING, WALKING, type Gait, type Mover } from '../../boards/table/mover';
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
} from '../../boards/table/measure';
export {
  moveLimits,
  orderOf,
  ordersOf,
  planMove,
  pointLimits,
  type MoveOrder,
} from '../../boards/table/move';
export { checkPath, flatLength, furthestAlong, stopAlong, type Route } from '../../boards/table/path';
export { besideEdges, isFarFrom, type Prism } from '../../boards/table/prism';
export { spanOver } from '../../boards/table/sweep';
export { reachOf } from '../../boards/table/reach';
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
} from '../../boards/table/scene';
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
} from '../../boards/table/schema';
export {
  canSee,
  describeBlockers,
  postAt,
  sightBetween,
  sightVerdict,
  tableSight,
  type Veil,
} from '../../boards/table/sight';
export {
  distinctRoutes,
  headFor,
  nearest,
  nearestPrisms,
  spreadOfMoves,
  upTo,
} from '../../boards/table/spread';
export { tableBoard, tableBoardSchema, tableOf } from '../../boards/table/view';
