import type { Action, Figure, Form, Game, LegalActions, Odds, Option, Position, State } from '../api';
import { bearing, distance, figureAt } from '../picture/geometry';
import { isPoint, positionOf, readSchema } from './schema';

// Sorts the server's options by figure and by place. It judges none of them.

/** What one figure may do, with what its seat may do as a whole. */
export type Choices = Pick<LegalActions, 'options' | 'forms'>;

export interface Place {
  readonly position: Position;
  readonly figure: Figure | null;
}

/** Each costs a preview. */
const MOST_ATTEMPTS = 12;

export function actorsOf({ state }: Game, legal: LegalActions | null): Figure[] {
  if (!legal) return [];
  const ids = new Set([
    ...legal.options.map(({ action }) => action.figure),
    ...legal.forms.map(({ figure }) => figure),
  ]);
  return state.figures.filter(({ id }) => ids.has(id));
}

export function choicesOf(legal: LegalActions | null, selected: Figure | null): Choices {
  const isOwn = (figure?: string | null): boolean => !figure || figure === selected?.id;
  return {
    options: legal?.options.filter(({ action }) => isOwn(action.figure)) ?? [],
    forms: legal?.forms.filter(({ figure }) => isOwn(figure)) ?? [],
  };
}

export function chanceOf(odds: Odds | null | undefined, outcome: string): number | undefined {
  return odds?.outcomes.find(({ name }) => name === outcome)?.probability;
}

export function bestFirst(options: readonly Option[]): Option[] {
  return options.toSorted((a, b) => (chanceOf(b.odds, 'HIT') ?? -1) - (chanceOf(a.odds, 'HIT') ?? -1));
}

/** The figure that an option names, or whose place it points at. */
export function targetOf(state: State, { action, hint }: Option): Figure | null {
  const target =
    state.figures.find(({ id }) => id === action.target) ??
    (hint?.position && figureAt(state, hint.position));
  return target && target.id !== action.figure ? target : null;
}

/** Those that lead to a place or are aimed at its figure. A figure's own place has those that lead nowhere. */
export function optionsAt({ options }: Choices, { position, figure }: Place): Option[] {
  return bestFirst(
    options.filter(({ action, hint }) => {
      const spot = hint?.position;
      if (figure && action.target === figure.id) return true;
      if (spot) return distance(spot, figure?.position ?? position) < 0.01;
      return figure !== null && action.figure === figure.id && action.target === undefined;
    }),
  );
}

/** The actions of a form that a click on a place could mean: as its point, or as the way to face. */
export function attemptsAt(state: State, form: Form, position: Position): Action[] {
  const { fields } = readSchema(form.schema);
  const from = state.figures.find(({ id }) => id === form.figure)?.position;
  const point = fields.find(({ schema }) => isPoint(schema));
  const facing = fields.find(({ name, required }) => name === 'facing' && required);
  let given: Action;
  if (point) {
    const isHere = (value: unknown): boolean =>
      positionOf(value)?.x === position.x && positionOf(value)?.y === position.y;
    if (point.schema.values?.some(isHere) === false) return [];
    given = { type: form.type, [point.name]: { x: position.x, y: position.y } };
  } else if (facing && from) {
    const step = facing.schema.multipleOf ?? 1;
    given = {
      type: form.type,
      facing: (Math.round(bearing(state.board, from, position) / step) * step) % 360,
    };
  } else return [];

  let attempts = [given];
  for (const { name, required, schema } of fields) {
    if (name in given || !required) continue;
    const values = schema.values ?? [];
    attempts = attempts
      .flatMap((action) => values.map((value) => ({ ...action, [name]: value })))
      .slice(0, MOST_ATTEMPTS);
  }
  return attempts;
}
