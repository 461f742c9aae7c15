export { copyOf, pick, type BaseFigure, type ValuesOf } from '../../kit/copies';
export { checkEnemy, enemiesOf, removeFigure, sidesOf, survivorsOf } from '../../kit/figures';
export { combinations, flatMap } from '../../kit/lists';
export { onceInARow } from '../../kernel/once-each';
export { oncePerList, onlyPerList } from '../../kernel/still';
export { memoized } from '../../kit/memo';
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
export { overridden, problemsOfEach, unknownId } from '../../kit/scenarios';
