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

export function requestOf(context: Context, info: GraphQLResolveInfo): Request & { readonly budget: Budget } {
  const { call } = context;
  return {
    budget: (context.budget ??= new Budget()),
    service: call.service,
    credential: call.credential,
    get signal() {
      return call.signal;
    },
    extras: extrasOf(info),
  };
}
