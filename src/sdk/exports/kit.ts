export {
  copyOf,
  pick,
  type BaseFigure,
  type FigureWith,
  type StateWith,
  type ValuesOf,
} from '../../kit/copies';
export {
  checkEnemy,
  enemiesOf,
  hasInFrontThree,
  ofFigure,
  ofSeat,
  placeFigure,
  removeFigure,
  sidesOf,
  survivorsOf,
} from '../../kit/figures';
export { combinations, flatMap, mostOf, sumOf, theFirst, withId } from '../../kit/lists';
export { keptIn, keptLately, onceInARow } from '../../kernel/once-each';
export { oncePerList, onlyPerList } from '../../kernel/still';
export { memoized, untilMoved } from '../../kit/memo';
export { oddsToHit, type SingleRoll } from '../../kit/odds';
export { checkCost } from '../../kit/costs';
export {
  distributionOfSuccesses,
  distributionOfSum,
  expected,
  regrouped,
  type Distribution,
} from '../../kit/distributions';
export { cheapestCosts, distanceFields, NO_WAY, type Arrive } from '../../kit/routes';
export {
  barredFields,
  emptySides,
  lateStart,
  noFooting,
  offTheMap,
  overfilled,
  overridden,
  oversizedMap,
  problemsOfEach,
  takenPlace,
  unknownId,
} from '../../kit/scenarios';
export { intSchema, listSchema, namedFigure, namedObject, namedState, scenarioHead } from '../../kit/fields';
export { firstLegal, rehearsalOn, logistic, squashed } from '../../kit/lookahead';
export { house, ruling } from '../../kit/rules';
export { missEvent } from '../../kit/events';
export { refuseFault, whatHides } from '../../kit/refusals';
export { hidingPlaces } from '../../kit/hiding-places';
export { keptBodies } from '../../kit/bodies';
