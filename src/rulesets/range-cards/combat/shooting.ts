import {
  canSee,
  checkEnemy,
  describeBlockers,
  enemiesOf,
  figureOf,
  idSchema,
  isInArc,
  known,
  namerOf,
  oncePerList,
  placeOf,
  refuse,
  sumOfModifiers,
  type LineOfSight,
  type Modifier,
  type Spot,
} from '../../../sdk';
import { bodyOf, CLOUD, FRONT_ARC, sceneNow, sight } from '../map';
import { nameOfWeapon } from '../names';
import type { RuleId } from '../rules';
import { itemFor, weaponOf, type Figure, type State } from '../state';
import { ACTION_COST, AIM_BONUS, fireModeSchema, inWords, roundsOf, SNAPSHOT_PENALTY } from '../tables';
import { checkAfford, checkEquipped, figureAction, type Refusal } from '../vocabulary';
import { oddsOfAttack, rollAttack, type Attack } from './wounds';

type ShotType = 'shoot' | 'snapshot';

export function lineFrom(state: State, figure: Figure, to: Spot<Figure>): LineOfSight {
  return sight.line(state, { figure, position: placeOf(figure), facing: figure.facing }, to);
}

function notAhead(figure: Figure, what: string): Refusal {
  return refuse('rc.hit', () => `${what} is not in the half plane ahead of ${figure.name}.`);
}

function hidden(state: State, figure: Figure, line: () => LineOfSight, what: string): Refusal {
  return refuse(
    'rc.sight',
    () => `${what} is hidden from ${figure.name} by ${describeBlockers(line(), namerOf(state))}.`,
  );
}

/** `what` names the far end of the line. */
export function checkSeen(state: State, figure: Figure, line: LineOfSight, what: string): Refusal | null {
  if (line.visible) return null;
  return line.rule === 'rc.hit' ? notAhead(figure, what) : hidden(state, figure, () => line, what);
}

function isAhead(figure: Figure, other: Figure): boolean {
  return isInArc(placeOf(figure), figure.facing, FRONT_ARC, placeOf(other));
}

const enemiesInSight = oncePerList((state: State, figure: Figure): Figure[] => {
  const [scene, eyes] = [sceneNow(state), bodyOf(state, figure)];
  return enemiesOf(state, figure).filter(
    (enemy) => isAhead(figure, enemy) && canSee(scene, eyes, bodyOf(state, enemy)),
  );
});

function lineTo(state: State, shooter: Figure, target: Figure): LineOfSight {
  return lineFrom(state, shooter, { figure: target, position: placeOf(target) });
}

function checkTarget(state: State, shooter: Figure, id: string): Refusal | null {
  const refusal = checkEnemy(state, shooter, id, 'rc.hit');
  if (refusal) return refusal;
  const target = figureOf(state, id);
  if (!isAhead(shooter, target)) return notAhead(shooter, target.name);
  return enemiesInSight(state, shooter).includes(target)
    ? null
    : hidden(state, shooter, () => lineTo(state, shooter, target), target.name);
}

export interface Shot extends Attack {
  readonly rounds: number;
  readonly cards: number;
}

export function shotAt(state: State, shooter: Figure, target: Figure, type: ShotType): Shot {
  const weapon = weaponOf(state, shooter);
  const { range: cards, obscured, blockers } = lineTo(state, shooter, target);
  const { obscuredPenalty } = state.setup.options;
  const modifiers: Modifier<RuleId>[] = [];
  if (shooter.aimingAt === target.id) modifiers.push({ rule: 'rc.aim', value: AIM_BONUS });
  if (type === 'snapshot') modifiers.push({ rule: 'rc.snapshot', value: -SNAPSHOT_PENALTY });
  if (obscured && obscuredPenalty > 0) {
    const rule = blockers.every(({ kind }) => kind === CLOUD) ? 'rc.gas' : 'rc.sight';
    modifiers.push({ rule, value: -obscuredPenalty });
  }
  const needed = weapon.toHit - sumOfModifiers(modifiers);
  const rounds = Math.min(roundsOf(weapon, shooter.fireMode), shooter.roundsLoaded);
  const dice = cards <= weapon.range ? rounds : 0;
  return { attacker: shooter, target, rounds, cards, dice, needed, modifiers, damage: weapon.damage };
}

function checkShooter(state: State, shooter: Figure, type: ShotType): Refusal | null {
  if (shooter.roundsLoaded === 0)
    return refuse('rc.reload', () => `${shooter.name}'s ${nameOfWeapon(state, shooter.weapon)} is empty.`);
  if (type === 'shoot' && shooter.movementSpent > 0)
    return refuse(
      'rc.snapshot',
      () => `${shooter.name} has moved in this round, and can only take a snapshot.`,
    );
  return checkAfford(state, shooter, weaponOf(state, shooter).cost);
}

const TARGET_FIELDS = { target: idSchema.describe('An enemy in sight.') };

function shotAction<const Type extends ShotType>(type: Type, description: string) {
  const snap = type === 'snapshot';
  return figureAction({
    type,
    description,
    fields: TARGET_FIELDS,
    able: (state, shooter) => checkShooter(state, shooter, type),
    check: (state, shooter, { target }) => checkTarget(state, shooter, target),
    options: (state, shooter) =>
      enemiesInSight(state, shooter).map(({ id }) => ({ type, figure: shooter.id, target: id })),
    resolve(play, shooter, { target }) {
      const shot = shotAt(play.state, shooter, figureOf(play.state, target), type);
      const { rounds, cards } = shot;
      const { id: weapon, cost } = weaponOf(play.state, shooter);
      play.emit({ type: 'shotFired', figure: shooter.id, target, weapon, rounds, cards, snap, cost });
      rollAttack(play, 'toHit', shot);
    },
    odds: (state, shooter, { target }) => oddsOfAttack(shotAt(state, shooter, figureOf(state, target), type)),
    cost: (state, shooter) => weaponOf(state, shooter).cost,
    hint: (_state, _shooter, { target }, name) => `${snap ? 'Take a snapshot' : 'Shoot'} at ${name(target)}`,
  });
}

export const shoot = shotAction(
  'shoot',
  "Fires at an enemy in sight, if it has not moved in this round. The weapon's AP.",
);
export const snapshot = shotAction('snapshot', "Fires at an enemy in sight, at −1. The weapon's AP.");

export const aim = figureAction({
  type: 'aim',
  description: 'Gives +1 to its next shot at an enemy, unless it does something else first. 1 AP.',
  fields: TARGET_FIELDS,
  check: (state, figure, { target }) =>
    figure.aimingAt === target
      ? refuse('rc.aim', () => `${figure.name} is aiming at ${figureOf(state, target).name} already.`)
      : checkTarget(state, figure, target),
  options: (state, figure) => enemiesInSight(state, figure).map(({ id }) => ({ target: id })),
  resolve: (play, figure, { target }) =>
    play.emit({ type: 'aimTaken', figure: figure.id, target, cost: ACTION_COST }),
  cost: ACTION_COST,
  hint: (_state, _figure, { target }, name) => `Aim at ${name(target)}`,
});

export const switchFireMode = figureAction({
  type: 'switchFireMode',
  description: 'Sets its weapon to another of its fire modes. 0 AP.',
  fields: { mode: fireModeSchema },
  able: (_, figure) =>
    figure.hasSwitchedMode
      ? refuse(
          'rc.free',
          () => `${figure.name} has switched modes, and must pay for an action before it does again.`,
        )
      : null,
  check(state, figure, { mode }) {
    const { id, fireModes } = weaponOf(state, figure);
    if (!fireModes.includes(mode))
      return refuse(
        'rc.fireMode',
        () => `The ${nameOfWeapon(state, id)} has only ${fireModes.map(inWords).join(' and ')} fire.`,
      );
    return mode === figure.fireMode
      ? refuse('rc.fireMode', () => `The ${nameOfWeapon(state, id)} is set to ${inWords(mode)} fire already.`)
      : null;
  },
  options: () => fireModeSchema.options.map((mode) => ({ mode })),
  resolve: (play, figure, { mode }) =>
    play.emit({ type: 'fireModeSwitched', figure: figure.id, fireMode: mode }),
  hint: (_state, _figure, { mode }) => `Switch to ${inWords(mode)} fire`,
});

export const reload = figureAction({
  type: 'reload',
  description: 'Fills its weapon, and uses up a magazine. 1 AP.',
  able: (state, figure) =>
    figure.roundsLoaded === weaponOf(state, figure).magazine
      ? refuse('rc.reload', () => `${figure.name}'s ${nameOfWeapon(state, figure.weapon)} is full.`)
      : checkEquipped(state, figure, 'MAGAZINE', 'rc.reload'),
  resolve(play, figure) {
    const item = known(itemFor(play.state, figure, 'MAGAZINE'), 'magazine').id;
    const rounds = weaponOf(play.state, figure).magazine;
    play.emit({ type: 'weaponReloaded', figure: figure.id, item, rounds, cost: ACTION_COST });
  },
  cost: ACTION_COST,
  hint: () => 'Reload',
});
