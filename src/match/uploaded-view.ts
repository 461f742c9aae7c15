import { Random } from '../kernel/dice';
import type { Registry } from '../kernel/registry';
import type { StateView } from '../kernel/view';
import { badField, Failure, parseOrFail } from './failure';
import { requireWithinLimits } from './limits';
import { brokenInvariant, tryOut } from './position';

/**
 * Checks a `state` that a caller has sent. Each depth takes in those before it: that it is within the LIMITS; that it keeps
 * the INVARIANTS of a running game; and that a TRIAL plays on from it, which takes up to a tenth of a second.
 */
export function uploadedView(
  registry: Registry,
  state: { readonly ruleset?: unknown },
  depth: 'LIMITS' | 'INVARIANTS' | 'TRIAL',
): StateView {
  const referee = typeof state.ruleset === 'string' && registry.find(state.ruleset);
  if (!referee) throw badField(`must be one of ${registry.ids.join(', ')}`, 'state', 'ruleset');
  try {
    requireWithinLimits(referee.ruleset, state);
    const view = parseOrFail(referee.ruleset.viewSchema, state, 'state');
    if (depth === 'LIMITS') return view;
    const position = referee.imagine(view, new Random(0));
    const broken = brokenInvariant(referee.ruleset, position, position);
    if (broken !== null) throw new Error(`It does not hold that ${broken}.`);
    if (depth === 'TRIAL') tryOut(referee, position);
    return view;
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw badField(`cannot be played from. ${error instanceof Error ? error.message : ''}`, 'state');
  }
}
