export { z } from 'zod';
export {
  onHexes,
  onSquares,
  onTable,
  type Board,
  type CellBoard,
  type Legend,
  type TableTop,
} from '../boards';
export {
  declareActions,
  declareEvents,
  type ActionDeclaration,
  type ActionDeclarers,
  type VocabularyOf,
  type VocabularyWith,
} from '../declare';
export { defineRuleset } from '../define';
export type { Definition, FigureLooks, ScenarioOf, ViewOf } from '../definition';
export { DefinitionError } from '../error';
export { fogOn, seatsSeeing, type Fog } from '../fog';
export { figureSchema, startingFigureSchema, type StateOf, type WritableStateOf } from '../state';
