import {
  canSee,
  checkEnemy,
  describeBlockers,
  describePlace,
  figureOf,
  hundredths,
  inWords,
  namerOf,
  postAt,
  rangeBetween,
  refuse,
  sightBetween,
  type Body,
  type Position,
  type Scene,
} from '../../../sdk';
import { bodyOf, gapBetween, isSheltered, sceneIn, spotAt } from '../battlefield';
import type { Layout } from './layout';
import { enemiesOf, hasSkill, profileOf, targetsOf, weaponOf, type Figure, type State } from '../state';
import { DISTANCES } from '../tables';
import type { Refusal } from '../vocabulary';
import type { Weapon } from '../forces/weapons';

/** A figure about to shoot. */
export interface Shooter {
  readonly state: State;
  readonly figure: Figure;
  readonly weapon: Weapon;
  readonly aimed: boolean;
  readonly scene: Scene;
  readonly body: Body;
  /** In inches: without limit for Aimed Fire. */
  readonly range: number;
  /** Whether a Warper has cut that range. */
  readonly warped: boolean;
}

export function shooterOf(state: State, figure: Figure, weapon: Weapon, aimed: boolean): Shooter {
  const warped =
    weapon.range > DISTANCES.warper &&
    enemiesOf(state, figure).some(
      (enemy) => hasSkill(enemy, 'WARPER') && gapBetween(state, figure, enemy) <= DISTANCES.warper,
    );
  const range = aimed ? Infinity : warped ? DISTANCES.warper : weapon.range;
  return { state, figure, weapon, aimed, scene: sceneIn(state), body: bodyOf(state, figure), range, warped };
}

export function weaponsOf(state: State, figure: Figure, ...uses: Weapon['use'][]): Weapon[] {
  return figure.arsenal.map((id) => weaponOf(state, id)).filter(({ use }) => uses.includes(use));
}

/** Whether a figure carries a weapon of this id, of a kind that suits the attack. */
export function checkWeapon(
  state: State,
  figure: Figure,
  id: string,
  ...uses: Weapon['use'][]
): Refusal | null {
  if (!figure.arsenal.includes(id))
    return refuse('zg.weapon', () => {
      const carried = figure.arsenal.map((each) => weaponOf(state, each).name);
      return `${figure.name} has no "${id}". It carries: ${carried.join(', ') || 'nothing'}.`;
    });
  const { name, use } = weaponOf(state, id);
  return uses.includes(use)
    ? null
    : refuse('zg.weapon', () => `The ${name} is a ${inWords(use)} weapon, and cannot be used so.`);
}

/** The enemy model of an id, or why it is no target. */
export function findTarget(state: State, attacker: Figure, id: string): Figure | Refusal {
  return checkEnemy(state, attacker, id, 'zg.weapon') ?? figureOf(state, id);
}

export function checkRange(
  { body, weapon, range, warped }: Shooter,
  mark: Body,
  what: string,
): Refusal | null {
  const distance = rangeBetween(body, mark);
  if (distance <= range) return null;
  return refuse(
    warped ? 'zg.skill.warper' : 'zg.range',
    () =>
      `${what} is ${hundredths(distance - range)}" beyond the ${range}" Snapshot Range of the ${weapon.name}${warped ? ' near a Warper' : ''}.`,
  );
}

export function checkSight(
  { state, figure, scene, body }: Shooter,
  mark: Body,
  what: string,
): Refusal | null {
  if (canSee(scene, body, mark)) return null;
  return refuse(
    'zg.sight',
    () =>
      `${figure.name} cannot see ${what} past ${describeBlockers(sightBetween(scene, body, mark), namerOf(state))}.`,
  );
}

/** Range and sight, which are all that a Dodge can take away. */
export function checkReach(shooter: Shooter, target: Figure): Refusal | null {
  const mark = bodyOf(shooter.state, target);
  const seeks = shooter.weapon.traits.includes('SEEKER');
  return checkRange(shooter, mark, target.name) ?? (seeks ? null : checkSight(shooter, mark, target.name));
}

function nearerThan({ state, figure, body }: Shooter, target: Figure, mark: Body): Figure[] {
  const distance = rangeBetween(body, mark);
  return targetsOf(state, figure).filter(
    (other) => other !== target && gapBetween(state, figure, other) < distance,
  );
}

export function checkSeeker(shooter: Shooter, target: Figure, mark: Body): Refusal | null {
  const [nearer] = shooter.weapon.traits.includes('SEEKER') ? nearerThan(shooter, target, mark) : [];
  return nearer
    ? refuse('zg.seeker', () => `A Seeker takes the nearest enemy, and ${nearer.name} is nearer.`)
    : null;
}

function checkNearest(shooter: Shooter, target: Figure): Refusal | null {
  const { state, weapon, aimed } = shooter;
  const mark = bodyOf(state, target);
  if (weapon.traits.includes('SEEKER')) return checkSeeker(shooter, target, mark);
  if (aimed) return null;
  const { modelType } = profileOf(state, target);
  const nearer = nearerThan(shooter, target, mark).find(
    (other) => profileOf(state, other).modelType === modelType && !checkReach(shooter, other),
  );
  if (!nearer) return null;
  return refuse(
    'zg.nearest',
    () => `A snapshot takes the nearest ${inWords(modelType)} in sight, and ${nearer.name} is nearer.`,
  );
}

export function isInBlast(
  state: State,
  weapon: Weapon,
  point: Position,
  model: Figure,
  layout?: Layout,
): boolean {
  if (rangeBetween(bodyOf(state, model), point) > weapon.blast) return false;
  return !(layout ? layout.isSheltered(point, model) : isSheltered(state, point, model));
}

export function inBlast(state: State, weapon: Weapon, point: Position, layout?: Layout): Figure[] {
  return state.figures.filter((model) => model.position && isInBlast(state, weapon, point, model, layout));
}

function checkBlast(shooter: Shooter, point: Position): Refusal | null {
  const { state, figure, weapon, aimed } = shooter;
  if (aimed && !weapon.traits.includes('SEEKER')) return null;
  const covers = inBlast(state, weapon, point).some(
    (model) => model.side !== figure.side && !checkReach(shooter, model) && !checkNearest(shooter, model),
  );
  return covers
    ? null
    : refuse(
        'zg.blast',
        () => "A snapshot's blast must cover the nearest enemy of some type that is in sight and range.",
      );
}

export function checkShotAt(shooter: Shooter, target: Figure): Refusal | null {
  const blast = shooter.weapon.blast > 0;
  return (
    checkReach(shooter, target) ??
    (blast ? checkBlast(shooter, bodyOf(shooter.state, target)) : checkNearest(shooter, target))
  );
}

export function checkShotAtPoint(shooter: Shooter, point: Position): Refusal | null {
  const { state, weapon, scene } = shooter;
  if (weapon.blast === 0)
    return refuse('zg.blast', () => `The ${weapon.name} has no Blast, and needs a "target".`);
  const spot = spotAt(state, point);
  if (!spot) return refuse('zg.blast', () => `${describePlace(point)} is not on the ground or on a roof.`);
  const mark = postAt(scene, spot, 0);
  const what = describePlace(spot);
  return checkRange(shooter, mark, what) ?? checkSight(shooter, mark, what) ?? checkBlast(shooter, spot);
}

/** The models that an attack at a point affects: all those in its blast, or else its one target. */
export function affectedBy(
  state: State,
  weapon: Weapon,
  point: Position,
  target: Figure | null,
  layout?: Layout,
): Figure[] {
  const others =
    weapon.blast > 0 ? inBlast(state, weapon, point, layout).filter((model) => model !== target) : [];
  return target ? [target, ...others] : others;
}
