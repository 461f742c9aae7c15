export {
  type Action,
  type ActionOf,
  type ByFigure,
  type FieldLimits,
  type FigureActionRule,
  type Walk,
  type SeatActionRule,
  type Vocabulary,
  type Hint,
  type Play,
} from '../../kernel/actions';
export { total, type Random } from '../../kernel/dice';
export {
  type EventDeclarer,
  type EventOf,
  type EventRule,
  type DiceRolled,
  type RollNote,
} from '../../kernel/events';
export {
  distinct,
  fixedFigures,
  idsOf,
  keepTheir,
  nameOnly,
  ownFiguresIn,
  partsOf,
  same,
  soundOnSquares,
  within,
  type Invariants,
} from '../../kernel/invariants';
export {
  chance,
  chanceOf,
  chanceOfAtLeast,
  distributionOfTotal,
  meanOdds,
  mixedOdds,
  modifierSchema,
  oddsIfDeclined,
  sumOfModifiers,
  type Modifier,
  type Odds,
  type OddsWanted,
} from '../../kernel/odds';
export type { Audience, Hiding } from '../../kernel/hiding';
export { problemIf, repeatedIds, suggestion, type Problem } from '../../kernel/problems';
export { refuse, type Refusal } from '../../kernel/refusal';
export { type Awaited, type Rule, type Scenario, type Ruleset, type Upgrade } from '../../kernel/ruleset';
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
} from '../../kernel/schema';
export { isOut, MOST_SEATS } from '../../kernel/seats';
export {
  emptyBitset,
  hasBit,
  setBit,
  type Blocker,
  type LineOfSight,
  type Sight,
  type Spot,
} from '../../kernel/sight';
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
} from '../../kernel/state';
export {
  detailListing,
  FIGURE_FIELDS,
  leftTheBoard,
  NO_REACH,
  STATE_FIELDS,
  type Detail,
  type Marker,
  type Reach,
  type ReachCell,
  type StateView,
  type Viewer,
} from '../../kernel/view';
export { capitalized, counted, inWords, listed } from '../../kernel/words';
