import type { Action, Form, Position } from '../api';
import { listOf, positionOf, recordOf } from '../json';
import { faultIn, firstValueOf, isPoint, readSchema, type Field } from './schema';

/** An action that is being written in a form. */
export interface Draft {
  readonly fields: readonly Field[];
  readonly action: Action;
  /** The point, or list of points, that a click on the board fills. */
  readonly pointField: Field | null;
}

export function startDraft(form: Form, action?: Action): Draft {
  const schema = readSchema(form.schema);
  const { fields } = schema;
  return {
    fields,
    action: action ?? { ...recordOf(firstValueOf(schema)), type: form.type },
    pointField:
      fields.find((field) => isPoint(field.schema)) ??
      fields.find((field) => isPoint(field.schema.items)) ??
      null,
  };
}

export function withValue(draft: Draft, name: string, value: unknown): Draft {
  return { ...draft, action: { ...draft.action, [name]: value } };
}

export function withPoint(draft: Draft, { x, y }: Position): Draft {
  if (!draft.pointField) return draft;
  const { name, schema } = draft.pointField;
  return withValue(
    draft,
    name,
    schema.items ? [...listOf(draft.action[name]).filter(positionOf), { x, y }] : { x, y },
  );
}

export function pointsOf({ fields, action }: Draft): Position[] {
  return fields.flatMap(({ name }) =>
    [action[name], ...listOf(action[name])].flatMap((value) => positionOf(value) ?? []),
  );
}

export function firstFault({ fields, action }: Draft): string | undefined {
  return fields.map((field) => faultIn(field, action[field.name])).find(Boolean);
}
