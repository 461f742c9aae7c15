import { inWords, refuse } from '../../../sdk';
import { enemiesTouching } from '../battlefield';
import type { RuleId } from '../rules';
import { activationOf, weaponOf, type Activation, type Figure, type State } from '../state';
import { type ActionKind, type Mode } from '../tables';
import type { Play, Refusal } from '../vocabulary';

export const MODE_RULES: Readonly<Record<Mode, RuleId>> = {
  RUN_AND_GUN: 'zg.mode.runAndGun',
  AIMED_FIRE: 'zg.mode.aimedFire',
  CHARGE: 'zg.mode.charge',
  FIGHT: 'zg.mode.fight',
};

function hasLeft({ mode, moves, shots, melees }: Activation, kind: ActionKind): boolean {
  if (kind === 'MELEE') return melees > 0 || (mode === 'FIGHT' && moves > 0);
  return (kind === 'MOVE' ? moves : shots) > 0;
}

/** Whether the active figure's mode lets it take an action of this kind now. */
export function checkAllowance(state: State, figure: Figure, kind: ActionKind): Refusal | null {
  const activation = activationOf(state);
  const { mode, moved, melees, stopped } = activation;
  const no = (why: string): Refusal => refuse(MODE_RULES[mode], () => `${figure.name} ${why}.`);
  if (!hasLeft(activation, kind))
    return refuse(
      MODE_RULES[mode],
      () => `${figure.name} has no ${inWords(kind)} action left in this ${inWords(mode)} activation.`,
    );
  if (kind === 'MOVE' && stopped)
    return refuse(
      'zg.react.counterfire',
      () => `${figure.name} was stopped by Counterfire, and moves no more in this activation.`,
    );
  if (mode !== 'CHARGE') return null;
  if (kind === 'SHOOT' && moved) return no('can shoot in a Charge only before it moves');
  if (kind === 'MELEE' && !moved) return no('can strike in a Charge only after it moves');
  return kind === 'MOVE' && melees === 0 ? no('cannot move after the melee action of its Charge') : null;
}

/** Once its melee action is gone, a Fight gives up a move for each further one. */
export function useAction(play: Play, figure: Figure, kind: ActionKind): void {
  const traded = kind === 'MELEE' && activationOf(play.state).melees === 0;
  play.emit({ type: 'actionUsed', figure: figure.id, actionKind: traded ? 'MOVE' : kind });
}

/** The enemies, one of which the active figure must still attack. */
export function owedAnAttack(state: State, figure: Figure): Figure[] {
  const { mustFight } = activationOf(state);
  if (mustFight.length === 0 || figure.arsenal.every((id) => weaponOf(state, id).use === 'PROTOCOL'))
    return [];
  return enemiesTouching(state, figure).filter(({ id }) => mustFight.includes(id));
}

export function refuseForOwing(figure: Figure, owed: readonly Figure[]): Refusal {
  return refuse(
    'zg.mode.fight',
    () =>
      `${figure.name} began in base contact, and must attack ${owed.map(({ name }) => name).join(' or ')}.`,
  );
}
