import { figureOf, keptIn } from '../../../sdk';
import type { FrameOf } from '../frames';
import type { Future, Turnout } from './futures';
import { assessAll, type Assessed } from './harms';
import { layoutOf, type Layout } from './layout';
import type { React } from './reactions';
import { topFrame, type Figure } from '../state';
import {
  attacksBack,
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
  unmoved: Layout,
): SharedFuture {
  const { figure: active, answers } = topFrame(state, 'ATTACK');
  const attacker = figureOf(state, active);
  const layout = reaction === 'DODGE' ? layoutOf(state) : unmoved;
  const isChanged = ({ harm: { model } }: Assessed): boolean =>
    model.id === figure ||
    (layout !== unmoved && layout.isObscured(attacker, model) !== unmoved.isObscured(attacker, model));

  const aimed = new Map<string, Assessed[]>();
  const onModel = (frame: FrameOf<'ATTACK'>, model: Figure): Assessed[] => {
    if (hasEscaped(state, frame, model)) return [];
    const attack = declaredAttack(state, frame);
    // This is all that tells two attacks of one manner apart in `strikesOn`.
    const key = `${model.id} ${frame.weapon} ${isWhollyCovered(state, attack, model)}`;
    return keptIn(aimed, key, () => assessAll(state, strikesOn(state, attack, [model], layout)));
  };

  const onBystanders = assessAll(
    state,
    counterStrikes(state, attacker, answers, layout).filter(({ target }) => target !== active),
  );
  const byFacing = new Map<number | null, Assessed[]>();
  // Each attack turns the attacker towards its own target.
  const onAttacker = (turned: Figure): Assessed[] =>
    keptIn(byFacing, turned.facing, () =>
      attacksBack(state, turned, answers).flatMap((attack) =>
        assessAll(state, strikesOn(state, attack, [turned], layout)),
      ),
    );

  return (declined) => {
    const frame = { ...topFrame(declined.state, 'ATTACK'), answers };
    const strikes: Assessed[] = [];
    for (const assessed of declined.strikes) {
      if (isChanged(assessed)) strikes.push(...onModel(frame, figureOf(state, assessed.strike.target)));
      else strikes.push(assessed);
    }
    strikes.push(...onAttacker(figureOf(declined.state, active)), ...onBystanders);
    return { probability, state, layout, strikes };
  };
}
