export { copyOf, pick, type BaseFigure, type ValuesOf } from '../../kit/copies';
export { checkEnemy, enemiesOf, removeFigure, sidesOf, survivorsOf } from '../../kit/figures';
export { memoized } from '../../kit/memo';
export { oddsToHit, type SingleRoll } from '../../kit/odds';
