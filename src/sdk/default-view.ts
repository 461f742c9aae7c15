import { z } from 'zod';
import { same } from '../kernel/invariants';
import { check, describeIssues, fieldsOf, toIssue, unwrap } from '../kernel/problems';
import type { Ruleset } from '../kernel/ruleset';
import { named } from '../kernel/schema';
import { cloneState, type Figure, type State } from '../kernel/state';
import { FIGURE_FIELDS, STATE_FIELDS, type FigureView, type StateView } from '../kernel/view';
import { capitalized, inWords, pascalCase } from '../kernel/words';
import type { Board } from './boards';
import type { Definition } from './definition';
import { DefinitionError } from './error';
import { strictly } from './schemas';

export function figureFieldsOf(stateSchema: z.core.$ZodType): z.ZodRawShape {
  const { figures } = fieldsOf(stateSchema);
  const list = figures && unwrap(figures);
  return list instanceof z.ZodArray ? fieldsOf(list.element) : {};
}

/** The set-up and the invariants of a game whose state has a schema. */
export function heldToSchema(
  definition: Definition,
  stateSchema: z.ZodType<object>,
): Pick<Ruleset, 'setUp' | 'invariants'> {
  const strict = strictly(stateSchema);
  return {
    setUp(scenario) {
      const parsed = check(strict, definition.setUp(scenario));
      if (!parsed.problems) return asState(parsed.value);
      const issues = describeIssues(parsed.problems.map(toIssue));
      throw new DefinitionError(definition.id, [
        `setUp gives a state that does not fit stateSchema (${issues}). Mend one or the other.`,
      ]);
    },
    invariants: (state, opening) => {
      const { result, out, ...own } = state;
      return {
        'the state fits its schema': strict.safeParse(own).success,
        "the set-up is the scenario's": same(state.setup, opening.setup),
        ...definition.invariants?.(state, opening),
      };
    },
  };
}

/** For fields that `stateSchema` has passed, which is known to have `setup` and `figures`. */
function asState(fields: object): State {
  return { setup: {}, figures: [], ...fields, result: null };
}

function picked(value: object, fields: z.ZodRawShape): Record<string, unknown> {
  return Object.fromEntries(Object.entries(value).filter(([name]) => Object.hasOwn(fields, name)));
}

/** A figure's own numbers and keywords, such as "Wounds 1, stunned". */
function summaryOf(figure: Figure): string {
  const parts = Object.entries(figure).flatMap(([field, value]: [string, unknown]) => {
    if (field in FIGURE_FIELDS) return [];
    if (typeof value === 'number' || typeof value === 'string') return inWords(`${field} ${value}`);
    return value === true ? inWords(field) : [];
  });
  return capitalized(parts.join(', ') || inWords(figure.status));
}

/** The view of a game that shows its state as it is, with what is needed to draw it. */
export function stateAsView(
  definition: Definition & Pick<Ruleset, 'name'>,
  stateSchema: z.ZodType<object>,
  board: Board,
  withNames: (fields: z.ZodRawShape, owner: string) => z.ZodRawShape,
): Pick<Ruleset, 'viewSchema' | 'view' | 'restore'> {
  const { id, name } = definition;
  const prefix = pascalCase(id);
  const stateFields = fieldsOf(stateSchema);
  const figureFields = figureFieldsOf(stateSchema);
  const { figures, ...others } = stateFields;
  const figureSchema = named(
    `${prefix}Figure`,
    `A figure in ${name}.`,
    z.object({ ...withNames(figureFields, 'figure'), ...FIGURE_FIELDS }),
    'Figure',
  );
  const viewSchema = z.object({
    ...withNames(others, 'state'),
    ...STATE_FIELDS,
    board: board.schema,
    figures: z.array(figureSchema).describe('Every figure, on the board or off it.'),
  });

  const viewFigure = (state: State, figure: Figure): FigureView => ({
    size: board.figureSize,
    vitality: figure.status === 'REMOVED' ? 0 : 1,
    summary: summaryOf(figure),
    ...figure,
    ...definition.looks?.(state, figure),
  });

  return {
    viewSchema: named(`${prefix}State`, `A game of ${name}.`, viewSchema, 'State'),
    view(state): StateView {
      const copy = cloneState(state);
      return {
        ...picked(copy, others),
        ruleset: id,
        summary: definition.summary?.(state) ?? name,
        board: board.view(state, definition.markers?.(state) ?? []),
        figures: copy.figures.map((figure) => viewFigure(state, figure)),
      };
    },
    restore(view) {
      const own = view.figures.map((figure) => picked(figure, figureFields));
      return cloneState(asState({ ...picked(view, others), figures: own }));
    },
  };
}
