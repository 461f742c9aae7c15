import { at, facingsAlong, refuse, type Position, type Walk } from '../../sdk';
import { isGun, profileOf } from './equipment/gear';
import { cheapestWays, checkEnter, type StepAction } from './movement';
import type { Figure, State } from './state';
import { COST } from './tables';
import { checkAfford, type Refusal } from './vocabulary';

export function route(state: State, figure: Figure, goal: Position): Walk<StepAction> | Refusal {
  const ways = cheapestWays(state, figure);
  const cost = ways.get(at(goal))?.cost;
  if (cost === undefined) {
    return (
      checkEnter(state, figure, goal, 'move') ??
      checkAfford(figure, COST.move) ??
      refuse('cc.move', () => `${figure.name} cannot get to ${at(goal)} with ${figure.actionPointsLeft} AP.`)
    );
  }
  const steps = [];
  for (let way = ways.get(at(goal)); way?.last; way = ways.get(at(way.last.from))) {
    const { to, last } = way;
    const [facing, other] = facingsAlong(last.from, to);
    steps.unshift({
      action: { type: last.gait, figure: figure.id, to, ...(other !== undefined && { facing }) },
      to,
    });
  }
  return { steps, cost };
}

type Shot = { type: 'aimedShot'; figure: string; weapons: string[]; target: string; actionPoints: number };

export function attempts(state: State, shooter: Figure, { id: target }: Figure): Shot[] {
  return shooter.hands
    .filter((item) => isGun(profileOf(state, item)))
    .map(({ id }) => ({ type: 'aimedShot', figure: shooter.id, weapons: [id], target, actionPoints: 1 }));
}
