import type { Action, Figure, Form, Game, LegalActions, Odds, Option, Position, State } from '../api';
import { positionOf } from '../json';
import { bearing, distance, figureAt, figuresAt } from '../picture/geometry';
import { isPoint, readSchema } from './schema';

// Sorts the server's options by figure and by place. It judges none of them.

/** What one figure may do, with what its seat may do as a whole. */
export type Choices = Pick<LegalActions, 'options' | 'forms'>;

export interface Place {
  readonly position: Position;
  readonly figure: Figure | null;
}

/** Each costs a preview. */
const MOST_ATTEMPTS = 12;
/** In inches. On a table, an option that points at a thing, such as a door, is offered this far from its point. */
const NEARBY = 1.25;

/** Of several figures in one place, a click means the selected one, or else one that can act: a carrier, and not its load. */
export function placeAt(
  game: Game,
  legal: LegalActions | null,
  selected: Figure | null,
  position: Position,
): Place {
  const here = figuresAt(game.state, position);
  const actors = actorsOf(game, legal).filter((figure) => here.includes(figure));
  const candidates = actors.length > 0 ? actors : here;
  return { position, figure: candidates.find((figure) => figure === selected) ?? candidates.at(-1) ?? null };
}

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

/** The chances of harm to the other side, less those of harm to one's own. */
function meritOf({ odds }: Option): number {
  const signOf = (name: string): number => (/^(SELF|FRIEND)_/.test(name) ? -1 : 1);
  return odds?.outcomes.reduce((sum, { name, probability }) => sum + signOf(name) * probability, 0) ?? 0;
}

/** Or an answer to one. Not an order that waits for a target when none is expected. */
export function isAttack({ action, odds }: Option): boolean {
  const hit = chanceOf(odds, 'HIT');
  if (hit === undefined) return false;
  return hit > 0 || action.target !== undefined || chanceOf(odds, 'SELF_HIT') !== undefined;
}

/** The attacks by their merit, those on a target before those that wait for one. Then the rest, and last what can hit nobody. */
export function bestFirst(options: readonly Option[]): Option[] {
  const isAimed = (option: Option): number =>
    Number(option.action.target !== undefined && meritOf(option) > 0);
  const attacks = options.filter(isAttack).sort((a, b) => isAimed(b) - isAimed(a) || meritOf(b) - meritOf(a));
  const isIdle = ({ odds }: Option): number => Number(chanceOf(odds, 'HIT') === 0);
  const rest = options.filter((option) => !isAttack(option)).sort((a, b) => isIdle(a) - isIdle(b));
  return [...attacks, ...rest];
}

/** The figure that an option names, or whose place it points at. */
export function targetOf(state: State, { action, hint }: Option): Figure | null {
  const target =
    state.figures.find(({ id }) => id === action.target) ??
    (hint?.position && figureAt(state, hint.position));
  return target && target.id !== action.figure ? target : null;
}

/** Those that lead to a place or are aimed at its figure. A figure's own place has those that lead nowhere. */
export function optionsAt({ board }: State, { options }: Choices, { position, figure }: Place): Option[] {
  return bestFirst(
    options.filter(({ action, hint }) => {
      const spot = hint?.position;
      if (figure && action.target === figure.id) return true;
      if (!spot) return figure !== null && action.figure === figure.id && action.target === undefined;
      const isThing =
        board.kind === 'TABLE' &&
        !Object.values(action).some((value) => positionOf(value) ?? Array.isArray(value));
      return (
        distance(spot, figure?.position ?? position) < (isThing ? NEARBY + (figure?.size ?? 0) / 2 : 0.01)
      );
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
