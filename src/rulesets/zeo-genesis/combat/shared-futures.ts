import { figureOf, flatMap, keptIn, known } from '../../../sdk';
import type { Future, Turnout } from './futures';
import { assess, assessAll, type Assessed } from './harms';
import { isObscured, layoutAfterMove, type Layout } from './layout';
import type { React } from './reactions';
import { answerOf, topFrame, type Figure, type State } from '../state';
import {
  attacksBack,
  counterStrikes,
  declaredAttack,
  hasEscaped,
  isWhollyCovered,
  strikesOn,
  type Attack,
} from './strikes';

/** What follows a reaction to an attack, given what follows if that attack is declined. */
export type SharedFuture = (declined: Future) => Future;

type Aim = (state: State, attack: Attack, model: Figure) => Assessed;

/** All that tells two attacks on one model apart in `strikesOn`, and the strike that they come to. */
interface Aimed extends Pick<Attack, 'weapon' | 'manner'> {
  readonly covered: boolean;
  readonly assessed: Assessed;
}

/** Aims one figure's attacks of one list, under the same answers, and works out each strike that differs only once. */
function sharedAim(layout: Layout): Aim {
  const byModel = new Map<Figure, Aimed[]>();
  return (state, attack, model) => {
    const { weapon, manner } = attack;
    const covered = isWhollyCovered(state, attack, model);
    const earlier = keptIn(byModel, model, () => []);
    for (const each of earlier)
      if (each.weapon === weapon && each.manner === manner && each.covered === covered) return each.assessed;
    const assessed = assess(state, known(strikesOn(state, attack, [model], layout)[0], 'strike'));
    earlier.push({ weapon, manner, covered, assessed });
    return assessed;
  };
}

/** What follows each attack of one list, if nobody reacts. */
export function shareDeclined(layout: Layout): (declared: State) => Future {
  const aim = sharedAim(layout);
  return (state) => {
    const frame = topFrame(state, 'ATTACK');
    const attack = declaredAttack(state, frame);
    const strikes = frame.targets.map((id) => aim(state, attack, figureOf(state, id)));
    return { probability: 1, state, layout, strikes };
  };
}

/**
 * A reaction turns out the same against every shot of one list, and against every blow, and leaves most strikes as they
 * were. Only those on a figure that defends itself are aimed afresh, and on any model that a Dodge has obscured or laid open.
 */
export function shareFuture(
  { figure, reaction }: React,
  { probability, state }: Turnout,
  unmoved: Layout,
): SharedFuture {
  const { figure: active, answers } = topFrame(state, 'ATTACK');
  const attacker = figureOf(state, active);
  const reactor = figureOf(state, figure);
  const layout = reaction === 'DODGE' ? layoutAfterMove(unmoved, state, reactor) : unmoved;
  // Counterfire is no defence, unless an outlet energizes the figure.
  const isDefended = reaction !== 'COUNTERFIRE' || answerOf(answers, reactor)?.energized;
  const changed = new Map<Figure, boolean>();
  const isSeenOtherwise = (model: Figure): boolean =>
    keptIn(
      changed,
      model,
      () => isObscured(layout, attacker, model) !== isObscured(unmoved, attacker, model),
    );

  const aim = sharedAim(layout);
  const despiteIt = (declined: Future): Assessed[] => {
    const frame = { ...topFrame(declined.state, 'ATTACK'), answers };
    const attack = declaredAttack(state, frame);
    const strikes: Assessed[] = [];
    for (const assessed of declined.strikes) {
      const model = assessed.strike.target === figure ? reactor : assessed.harm.model;
      const isChanged = model === reactor || (layout !== unmoved && isSeenOtherwise(model));
      if (!isChanged) strikes.push(assessed);
      else if (!hasEscaped(state, frame, model, layout)) strikes.push(aim(state, attack, model));
    }
    return strikes;
  };

  const onBystanders = assessAll(
    state,
    counterStrikes(state, attacker, answers, layout).filter(({ target }) => target !== active),
  );
  const strikesBack = attacksBack(state, attacker, answers).length > 0;
  const byFacing = new Map<number | null, Assessed[]>();
  // Each attack turns the attacker towards its own target.
  const onAttacker = (turned: Figure): Assessed[] =>
    keptIn(byFacing, turned.facing, () =>
      flatMap(attacksBack(state, turned, answers), (attack) =>
        assessAll(state, strikesOn(state, attack, [turned], layout)),
      ),
    );

  return (declined) => {
    const made = isDefended ? despiteIt(declined) : declined.strikes;
    const strikes = strikesBack
      ? made.concat(onAttacker(figureOf(declined.state, active)), onBystanders)
      : made;
    return { probability, state, layout, strikes };
  };
}
