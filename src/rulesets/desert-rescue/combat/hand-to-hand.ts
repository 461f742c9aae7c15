import { checkEnemy, figureOf, hexDistance, idSchema, placeOf, refuse } from '../../../sdk';
import { modifierForPart, oddsOfAttack, rollAttack, toHit, type Attack } from './attack';
import { partAttacked } from './damage';
import { discoverByAttack } from '../movement/hiding';
import { profileOf, warriorsOnBoard, type Figure, type State } from '../state';
import { COST, SEAT, STEEP } from '../tables';
import { terrainOf } from '../terrain';
import { checkAfford, checkNotCarrying, checkOnFoot, figureAction, type Play } from '../vocabulary';

export function canStrike(state: State, attacker: Figure, target: Figure): boolean {
  return terrainOf(state).adjoin(placeOf(attacker), placeOf(target), STEEP - 1);
}

export function blowAt(state: State, attacker: Figure, target: Figure): Attack {
  const { needed, dice, divisor } = profileOf(state, attacker);
  const harms = [{ victim: target, dice, divisor, trench: false }];
  return { ...toHit(needed, [modifierForPart(target)]), attacker, target, rolls: 1, harms };
}

export function strike(play: Play, attacker: Figure, target: Figure): void {
  const aimedPart = partAttacked(play.state, target);
  play.emit({ type: 'blowStruck', figure: attacker.id, target: target.id, aimedPart, cost: COST.attack });
  discoverByAttack(play, attacker);
  rollAttack(play, 'handToHand', blowAt(play.state, attacker, target));
}

export const handToHand = figureAction({
  type: 'handToHand',
  description: 'Strikes an adjacent Fuzzy less than two levels away. 1 Point.',
  fields: { target: idSchema.describe('An adjacent Fuzzy.') },
  able: (_, figure) =>
    checkOnFoot(figure) ?? checkNotCarrying(figure) ?? checkAfford(figure, COST.attack, 'dr.handToHand'),
  check(state, figure, action) {
    const refusal = checkEnemy(state, { side: SEAT }, action.target, 'dr.handToHand');
    if (refusal) return refusal;
    const target = figureOf(state, action.target);
    if (canStrike(state, figure, target)) return null;
    const adjacent = hexDistance(placeOf(figure), placeOf(target)) === 1;
    return refuse(
      'dr.handToHand',
      () => `${target.name} is ${adjacent ? 'two levels or more from' : 'not adjacent to'} ${figure.name}.`,
    );
  },
  options: (state, figure) =>
    warriorsOnBoard(state)
      .filter((warrior) => canStrike(state, figure, warrior))
      .map(({ id }) => ({ type: 'handToHand', figure: figure.id, target: id })),
  resolve: (play, figure, { target }) => strike(play, figure, figureOf(play.state, target)),
  odds: (state, figure, { target }) => oddsOfAttack(blowAt(state, figure, figureOf(state, target))),
  cost: COST.attack,
  hint: (_state, _figure, { target }, name) => `Strike ${name(target)}`,
});
