import { figureOf, keptIn } from '../../../sdk';
import type { FrameOf } from '../frames';
import type { Future, Turnout } from './futures';
import { rateAll, type Rated } from './harms';
import { layoutOf, type Layout } from './layout';
import type { React } from './reactions';
import { topFrame, type Figure } from '../state';
import {
  counterattacks,
  counterStrikes,
  declaredAttack,
  hasEscaped,
  isWhollyCovered,
  strikesOn,
} from './strikes';

/** What follows a reaction to an attack, given what follows if that attack is declined. */
export type SharedFuture = (declined: Future) => Future;

/**
 * A reaction turns out the same against every shot of one list, and against every blow, and leaves most strikes as they
 * were. Only those on the two figures are aimed afresh, and on any model that a Dodge has obscured or laid open.
 */
export function shareFuture(
  { figure, reaction }: React,
  { probability, state }: Turnout,
  before: Layout,
): SharedFuture {
  const { figure: active, answers } = topFrame(state, 'ATTACK');
  const attacker = figureOf(state, active);
  const layout = reaction === 'DODGE' ? layoutOf(state) : before;
  const isChanged = ({ harm: { model } }: Rated): boolean =>
    model.id === figure ||
    (layout !== before && layout.isObscured(attacker, model) !== before.isObscured(attacker, model));

  const aimed = new Map<string, Rated[]>();
  const onModel = (frame: FrameOf<'ATTACK'>, model: Figure): Rated[] => {
    if (hasEscaped(state, frame, model)) return [];
    const attack = declaredAttack(state, frame);
    const key = `${model.id} ${frame.weapon} ${isWhollyCovered(state, attack, model)}`;
    return keptIn(aimed, key, () => rateAll(state, strikesOn(state, attack, [model], layout)));
  };

  const onBystanders = rateAll(state, counterStrikes(state, attacker, answers, layout).slice(1));
  const byFacing = new Map<number | null, Rated[]>();
  // Each attack turns the attacker towards its own target.
  const onAttacker = (turned: Figure): Rated[] =>
    keptIn(byFacing, turned.facing, () =>
      counterattacks(state, turned, answers).flatMap((attack) =>
        rateAll(state, strikesOn(state, attack, [turned], layout)),
      ),
    );

  return (declined) => {
    const frame = { ...topFrame(declined.state, 'ATTACK'), answers };
    const strikes: Rated[] = [];
    for (const rated of declined.strikes) {
      if (isChanged(rated)) strikes.push(...onModel(frame, figureOf(state, rated.strike.target)));
      else strikes.push(rated);
    }
    strikes.push(...onAttacker(figureOf(declined.state, active)), ...onBystanders);
    return { probability, state, layout, strikes };
  };
}
