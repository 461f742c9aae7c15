import {
  canSee,
  figureOf,
  flatDistance,
  hundredths,
  lengthOf,
  placeOf,
  sumOfModifiers,
  type Modifier,
  type Position,
} from '../../../sdk';
import { bodyOf, isBehind, isBehindTerrain, isInFront, sceneIn, skilledTouching } from '../battlefield';
import type { Answer, FrameOf, Strike } from '../frames';
import { layoutOf, type Layout } from './layout';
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

/** A line of a modifier table: its rule, what it adds, and whether it applies. */
type Line = readonly [RuleId, number, boolean];

function applying(lines: readonly Line[], sign: 1 | -1): Modifier<RuleId>[] {
  const applied = lines.filter(([, value, applies]) => applies && value !== 0);
  return applied.map(([rule, value]) => ({ rule, value: sign * value }));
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

function rangedLines(state: State, attack: Volley, target: Figure): Line[] {
  const { attacker, weapon, manner } = attack;
  const [from, to] = [bodyOf(state, attacker), bodyOf(state, target)];
  const obscured = attack.layout.isObscured(attacker, target);
  return [
    ['zg.mod.obscured', TARGET_MODS.obscured, obscured],
    ['zg.saturate', -TARGET_MODS.obscured, obscured && weapon.traits.includes('SATURATE')],
    ['zg.mod.aim', -weapon.aim, manner === 'AIMED'],
    ['zg.mod.covered', TARGET_MODS.whollyCovered, isWhollyCovered(state, attack, target)],
    [
      'zg.mod.elevation',
      TARGET_MODS.higherElevation,
      hundredths(from.z - to.z) >= state.setup.options.elevation,
    ],
  ];
}

function meleeLines(state: State, { attacker, weapon }: Attack, target: Figure): Line[] {
  return [
    [
      'zg.mod.dropped',
      TARGET_MODS.droppedDown,
      isActive(state, attacker) && state.activation?.dropped === true,
    ],
    ['zg.mod.rear', TARGET_MODS.rearArc, isBehind(target, placeOf(attacker))],
    ['zg.mod.rangedInMelee', TARGET_MODS.rangedWeaponInMelee, weapon.use === 'RANGED'],
  ];
}

/** The sheet adds to the Target number, where a `Modifier` helps the roller: hence the change of sign. */
function targetModifiers(state: State, attack: Volley, target: Figure): Modifier<RuleId>[] {
  const lines: Line[] = [
    ...(attack.manner === 'MELEE' ? meleeLines : rangedLines)(state, attack, target),
    ['zg.mod.overloaded', TARGET_MODS.overloaded, target.overloads.length > 0],
    [
      'zg.react.evade',
      TARGET_MODS.evading,
      guardsOf(state, attack, target).some(({ reaction }) => reaction === 'EVADE'),
    ],
    ['zg.structure.outlet', OUTLET_BONUS, isEnergized(state, attack, target)],
  ];
  return applying(lines, -1);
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
  const shield = Math.max(0, ...target.arsenal.map((id) => weaponOf(state, id).frontArmor));
  const parries = answers.filter(({ figure, reaction }) => figure === target.id && reaction === 'PARRY');
  const lines: Line[] = [
    ['zg.mod.pierce', -weapon.pierce, true],
    ['zg.mod.rear', ARMOR_MODS.rearArc, attacker !== target && isBehind(target, from)],
    ['zg.mod.overloaded', ARMOR_MODS.overloaded, target.overloads.length > 0],
    ['zg.charge', ARMOR_MODS.charged, charged],
    ['zg.mod.shield', shield, isInFront(state, target, from)],
    ...[...guardsOf(state, attack, target), ...parries].map(({ reaction, armor }): Line => [
      REACTION_RULES[reaction],
      // Either figure may have moved since it hunkered down.
      reaction === 'HUNKER_DOWN' ? hunkerArmor(state, target, attacker) : armor,
      true,
    ]),
  ];
  return applying(lines, 1);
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
    const modifiers = applying([['zg.focus', focus, true]], 1);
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
  const volley = { dice: attackDice(state, attack), layout, ...attack };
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
      manner === 'MELEE' ? [active] : affectedBy(state, weapon, point, active),
      layout,
    );
  });
}

export function hasEscaped(state: State, frame: FrameOf<'ATTACK'>, target: Figure): boolean {
  const answer = answerOf(frame.answers, target);
  if (answer?.reaction !== 'DODGE') return false;
  const weapon = weaponOf(state, frame.weapon);
  const attacker = figureOf(state, frame.figure);
  if (weapon.blast === 0 && frame.manner !== 'PROTOCOL')
    return checkReach(shooterOf(state, attacker, weapon, frame.manner === 'AIMED'), target) !== null;
  if (!isInBlast(state, weapon, frame.point, target)) return true;
  const needsSight = frame.manner !== 'PROTOCOL' && !weapon.traits.includes('SEEKER');
  return (
    needsSight && !answer.unseen && !canSee(sceneIn(state), bodyOf(state, attacker), bodyOf(state, target))
  );
}

export function declaredAttack(
  state: State,
  { figure, weapon, manner, point, answers }: FrameOf<'ATTACK'>,
): Attack {
  return { attacker: figureOf(state, figure), weapon: weaponOf(state, weapon), manner, point, answers };
}

/** Every strike of a declared attack and of the reactions to it, all from the present position. */
export function strikesOf(state: State, frame: FrameOf<'ATTACK'>, layout = layoutOf(state)): Strike[] {
  const attack = declaredAttack(state, frame);
  const targets = frame.targets
    .map((id) => figureOf(state, id))
    .filter((target) => !hasEscaped(state, frame, target));
  return [
    ...strikesOn(state, attack, targets, layout),
    ...counterStrikes(state, attack.attacker, frame.answers, layout),
  ];
}
