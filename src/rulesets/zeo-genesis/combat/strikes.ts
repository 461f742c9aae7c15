import {
  figureOf,
  flatDistance,
  hundredths,
  lengthOf,
  placeOf,
  sumOfModifiers,
  type Modifier,
  type Position,
} from '../../../sdk';
import { bodyOf, isBehind, isBehindTerrain, isInFront, skilledTouching } from '../battlefield';
import type { Answer, FrameOf, Strike } from '../frames';
import { isObscured, layoutOf, type Layout } from './layout';
import type { RuleId } from '../rules';
import { answerOf, isStructure, profileOf, weaponOf, type Figure, type State } from '../state';
import { ARMOR_MODS, OUTLET_BONUS, TARGET_BOUNDS, TARGET_MODS, type Manner, type Reaction } from '../tables';
import { affectedBy, checkReach, isInBlast, shooterOf } from './targeting';
import type { Weapon } from '../forces/weapons';

export const REACTION_RULES: Readonly<Record<Reaction, RuleId>> = {
  DODGE: 'zg.react.dodge',
  COUNTERFIRE: 'zg.react.counterfire',
  HUNKER_DOWN: 'zg.react.hunkerDown',
  BRACE: 'zg.react.brace',
  COUNTERATTACK: 'zg.react.counterattack',
  PARRY: 'zg.react.parry',
  EVADE: 'zg.react.evade',
};

/** One use of a weapon, and the reactions that are in force during it. */
export interface Attack {
  readonly attacker: Figure;
  readonly weapon: Weapon;
  readonly manner: Manner;
  readonly point: Position;
  readonly answers: readonly Answer[];
}

/** An attack, with what is the same for every model that it strikes. */
interface Volley extends Attack {
  readonly dice: number;
  readonly layout: Layout;
}

/** The lines of a modifier table that apply. */
class Lines {
  readonly modifiers: Modifier<RuleId>[] = [];

  constructor(private readonly sign: 1 | -1) {}

  add(rule: RuleId, value: number, applies = true): this {
    if (applies && value !== 0) this.modifiers.push({ rule, value: this.sign * value });
    return this;
  }
}

function isActive(state: State, figure: Figure): boolean {
  return state.activation?.figure === figure.id;
}

function isEnergized(state: State, { answers }: Attack, figure: Figure): boolean {
  return (isActive(state, figure) ? state.activation : answerOf(answers, figure))?.energized ?? false;
}

/** The target's lasting reactions, which hold only against the active figure. */
function guardsOf(state: State, { attacker }: Attack, target: Figure): readonly Answer[] {
  const guards = isActive(state, attacker) ? (state.activation?.guards ?? []) : [];
  return guards.filter(({ figure }) => figure === target.id);
}

export function isWhollyCovered(state: State, { weapon, point }: Attack, target: Figure): boolean {
  const body = bodyOf(state, target);
  return (
    hundredths(lengthOf(flatDistance(point, body) + body.radius, body.z - (point.z ?? 0))) <= weapon.blast
  );
}

function addRangedLines(lines: Lines, state: State, attack: Volley, target: Figure): void {
  const { attacker, weapon, manner } = attack;
  const obscured = isObscured(attack.layout, attacker, target);
  const above = hundredths(bodyOf(state, attacker).z - bodyOf(state, target).z);
  lines
    .add('zg.mod.obscured', TARGET_MODS.obscured, obscured)
    .add('zg.saturate', -TARGET_MODS.obscured, obscured && weapon.traits.includes('SATURATE'))
    .add('zg.mod.aim', -weapon.aim, manner === 'AIMED')
    .add('zg.mod.covered', TARGET_MODS.whollyCovered, isWhollyCovered(state, attack, target))
    .add('zg.mod.elevation', TARGET_MODS.higherElevation, above >= state.setup.options.elevation);
}

function addMeleeLines(lines: Lines, state: State, { attacker, weapon }: Attack, target: Figure): void {
  const dropped = isActive(state, attacker) && state.activation?.dropped === true;
  lines
    .add('zg.mod.dropped', TARGET_MODS.droppedDown, dropped)
    .add('zg.mod.rear', TARGET_MODS.rearArc, isBehind(target, placeOf(attacker)))
    .add('zg.mod.rangedInMelee', TARGET_MODS.rangedWeaponInMelee, weapon.use === 'RANGED');
}

function targetModifiers(state: State, attack: Volley, target: Figure): Modifier<RuleId>[] {
  // The sheet adds to the Target number, where a `Modifier` helps the roller: hence the change of sign.
  const lines = new Lines(-1);
  (attack.manner === 'MELEE' ? addMeleeLines : addRangedLines)(lines, state, attack, target);
  const evading = guardsOf(state, attack, target).some(({ reaction }) => reaction === 'EVADE');
  return lines
    .add('zg.mod.overloaded', TARGET_MODS.overloaded, target.overloads.length > 0)
    .add('zg.react.evade', TARGET_MODS.evading, evading)
    .add('zg.structure.outlet', OUTLET_BONUS, isEnergized(state, attack, target)).modifiers;
}

export function hunkerArmor(state: State, figure: Figure, attacker: Figure): number {
  return isBehindTerrain(state, figure, attacker)
    ? ARMOR_MODS.hunkeredBehindTerrain
    : ARMOR_MODS.hunkeredDown;
}

function armorModifiers(state: State, attack: Attack, target: Figure): Modifier<RuleId>[] {
  const { attacker, weapon, manner, answers } = attack;
  const from = placeOf(attacker);
  const charged = manner === 'MELEE' && isActive(state, attacker) && state.activation?.mode === 'CHARGE';
  const shield = target.arsenal.reduce((most, id) => Math.max(most, weaponOf(state, id).frontArmor), 0);
  const lines = new Lines(1)
    .add('zg.mod.pierce', -weapon.pierce)
    .add('zg.mod.rear', ARMOR_MODS.rearArc, attacker !== target && isBehind(target, from))
    .add('zg.mod.overloaded', ARMOR_MODS.overloaded, target.overloads.length > 0)
    .add('zg.charge', ARMOR_MODS.charged, charged)
    .add('zg.mod.shield', shield, shield > 0 && isInFront(state, target, from));
  // Either figure may have moved since it hunkered down.
  for (const { reaction, armor } of guardsOf(state, attack, target))
    lines.add(
      REACTION_RULES[reaction],
      reaction === 'HUNKER_DOWN' ? hunkerArmor(state, target, attacker) : armor,
    );
  for (const { figure, reaction, armor } of answers)
    if (figure === target.id && reaction === 'PARRY') lines.add(REACTION_RULES.PARRY, armor);
  return lines.modifiers;
}

export function meleeOf(state: State, figure: Figure, energized: boolean): number {
  return profileOf(state, figure).melee + (energized ? OUTLET_BONUS : 0);
}

function attackDice(state: State, attack: Attack): number {
  const { attacker, weapon, manner } = attack;
  if (weapon.use === 'MELEE')
    return weapon.attacks + meleeOf(state, attacker, isEnergized(state, attack, attacker));
  const supplied =
    manner !== 'MELEE' && skilledTouching(state, attacker.side, attacker, 'AMMO_HAULER').length > 0;
  return weapon.attacks + (supplied ? 1 : 0);
}

function strikeOf(state: State, attack: Volley, target: Figure): Strike {
  const { attacker, weapon, manner } = attack;
  const profile = profileOf(state, target);
  const focus = manner === 'AIMED' && weapon.traits.includes('FOCUS') ? state.setup.options.focusDamage : 0;
  const damage = weapon.damage + focus;
  const pair = { figure: attacker.id, target: target.id, from: placeOf(attacker), damage };
  if (isStructure(state, target)) {
    const needed = Math.max(1, profile.damageRating - damage);
    const { modifiers } = new Lines(1).add('zg.focus', focus);
    return { ...pair, dice: 1, needed, modifiers, armor: 0, armorModifiers: [], overload: null };
  }
  const modifiers = targetModifiers(state, attack, target);
  const unbounded = profile.target - sumOfModifiers(modifiers);
  const needed = Math.min(TARGET_BOUNDS.highest, Math.max(TARGET_BOUNDS.lowest, unbounded));
  if (needed !== unbounded) modifiers.push({ rule: 'zg.target', value: unbounded - needed });
  const onArmor = armorModifiers(state, attack, target);
  const armor = Math.max(0, profile.armor + sumOfModifiers(onArmor));
  return Object.assign(pair, {
    dice: attack.dice,
    needed,
    modifiers,
    armor,
    armorModifiers: onArmor,
    overload: weapon.overload,
  });
}

export function strikesOn(
  state: State,
  attack: Attack,
  targets: readonly Figure[],
  layout = layoutOf(state),
): Strike[] {
  const { attacker, weapon, manner, point, answers } = attack;
  const volley = { attacker, weapon, manner, point, answers, dice: attackDice(state, attack), layout };
  return targets.map((target) => strikeOf(state, volley, target));
}

/** The attacks of those among the answers that shoot or strike back at the active figure. */
export function attacksBack(state: State, active: Figure, answers: readonly Answer[]): Attack[] {
  return answers.flatMap(({ figure, reaction, weapon: id }) => {
    if (id === null) return [];
    const manner = reaction === 'COUNTERATTACK' ? 'MELEE' : 'SNAPSHOT';
    return {
      attacker: figureOf(state, figure),
      weapon: weaponOf(state, id),
      manner,
      point: placeOf(active),
      answers,
    };
  });
}

export function counterStrikes(
  state: State,
  active: Figure,
  answers: readonly Answer[],
  layout = layoutOf(state),
): Strike[] {
  return attacksBack(state, active, answers).flatMap((attack) => {
    const { weapon, manner, point } = attack;
    return strikesOn(
      state,
      attack,
      manner === 'MELEE' ? [active] : affectedBy(state, weapon, point, active, layout),
      layout,
    );
  });
}

export function hasEscaped(state: State, frame: FrameOf<'ATTACK'>, target: Figure, layout: Layout): boolean {
  const answer = answerOf(frame.answers, target);
  if (answer?.reaction !== 'DODGE') return false;
  const weapon = weaponOf(state, frame.weapon);
  const attacker = figureOf(state, frame.figure);
  if (weapon.blast === 0 && frame.manner !== 'PROTOCOL')
    return checkReach(shooterOf(state, attacker, weapon, frame.manner === 'AIMED'), target) !== null;
  if (!isInBlast(state, weapon, frame.point, target, layout)) return true;
  const needsSight = frame.manner !== 'PROTOCOL' && !weapon.traits.includes('SEEKER');
  return needsSight && !answer.unseen && layout.sight(attacker, target) === 'BLOCKED';
}

export function declaredAttack(
  state: State,
  { figure, weapon, manner, point, answers }: FrameOf<'ATTACK'>,
): Attack {
  return { attacker: figureOf(state, figure), weapon: weaponOf(state, weapon), manner, point, answers };
}

/** Every strike of a declared attack and of the reactions to it, all from the present position. */
export function strikesOf(state: State, frame: FrameOf<'ATTACK'>, layout: Layout): Strike[] {
  const attack = declaredAttack(state, frame);
  const targets = frame.targets
    .map((id) => figureOf(state, id))
    .filter((target) => !hasEscaped(state, frame, target, layout));
  return [
    ...strikesOn(state, attack, targets, layout),
    ...counterStrikes(state, attack.attacker, frame.answers, layout),
  ];
}
