import { visit, type FieldNode, type GraphQLResolveInfo } from 'graphql';
import { Budget } from '../../games/budget';
import type { Call } from '../../games/service';
import type { Extras } from '../../records/publish';
import type { Request } from '../operation';

export interface Context {
  readonly call: Call;
  readonly requestId: string;
  /** Made by the first resolver. */
  budget?: Budget;
}

const extrasByField = new WeakMap<FieldNode, Extras>();

/** What to work out for a field's legal actions. It errs towards too much: a name anywhere in a fragment counts. */
function extrasOf({ fieldNodes, fragments }: GraphQLResolveInfo): Extras {
  const [only] = fieldNodes.length === 1 ? fieldNodes : [];
  const remembered = only && extrasByField.get(only);
  if (remembered) return remembered;
  const names = new Set<string>();
  for (const node of [...fieldNodes, ...Object.values(fragments)])
    visit(node, { Field: ({ name }) => void names.add(name.value) });
  const unread = !['options', 'forms', 'exhaustive'].some((name) => names.has(name));
  const extras = { odds: names.has('odds'), hints: names.has('hint'), unread };
  if (only) extrasByField.set(only, extras);
  return extras;
}

/** One field's request. A class, since V8 would keep an object literal's getter, and all it reaches, in its old space. */
export class FieldRequest implements Request {
  readonly service: Call['service'];
  readonly credential: Call['credential'];
  readonly budget: Budget;
  readonly extras: Extras;
  private readonly call: Call;

  constructor(context: Context, info: GraphQLResolveInfo) {
    this.call = context.call;
    this.service = this.call.service;
    this.credential = this.call.credential;
    this.budget = context.budget ??= new Budget();
    this.extras = extrasOf(info);
  }

  get signal(): AbortSignal {
    return this.call.signal;
  }
}
