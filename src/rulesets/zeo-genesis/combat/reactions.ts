import {
  canSee,
  checkPath,
  combinations,
  facingSchema,
  facingTowards,
  figureOf,
  flatMap,
  idSchema,
  inWords,
  isFault,
  known,
  movedTo,
  oncePerList,
  orderOf,
  placeOf,
  refuse,
  spreadOfMoves,
  stopAlong,
  type Body,
  type ByFigure,
  type Mover,
  type Place,
} from '../../../sdk';
import { bodyOf, enemiesTouching, inContact, isAtOutlet, isInFront, sceneIn } from '../battlefield';
import type { Course, FrameOf } from '../frames';
import {
  checkMove,
  courseOf,
  endOf,
  moverOf,
  MOVING_FIELDS,
  speedOf,
  travel,
  turnTo,
} from '../movement/movement';
import { checkSpend, spendsOf } from '../turn/spending';
import { activationOf, isStructure, topFrame, weaponOf, type Figure, type State } from '../state';
import { hunkerArmor, meleeOf, REACTION_RULES } from './strikes';
import { checkSitesClear } from './structures';
import { ARMOR_MODS, REACTIONS_TO, reactionSchema, spendSchema, type Reaction, type Spend } from '../tables';
import {
  checkRange,
  checkSeeker,
  checkSight,
  checkWeapon,
  shooterOf,
  weaponsOf,
  type Shooter,
} from './targeting';
import type { Play, Refusal } from '../vocabulary';

export const REACT_FIELDS = {
  reaction: reactionSchema,
  spend: spendSchema,
  weapon: idSchema.optional().describe('For COUNTERFIRE and COUNTERATTACK.'),
  ...MOVING_FIELDS,
  facing: facingSchema(1).optional().describe('After a DODGE, PARRY or EVADE. Left out: towards the enemy.'),
};
export type React = ByFigure<'react', typeof REACT_FIELDS>;

export type Threat = FrameOf<'ATTACK' | 'APPROACH'>;

/** The fields that each reaction takes beside `reaction` and `spend`. */
const TAKES: Readonly<Record<Reaction, readonly (keyof React)[]>> = {
  DODGE: ['path', 'to', 'facing'],
  COUNTERFIRE: ['weapon'],
  HUNKER_DOWN: [],
  BRACE: [],
  COUNTERATTACK: ['weapon'],
  PARRY: ['facing'],
  EVADE: ['facing'],
};

export function threatIn(state: State): Threat {
  return topFrame(state, 'ATTACK', 'APPROACH');
}

export function reactionsTo(threat: Threat): readonly Reaction[] {
  if (threat.step === 'APPROACH') return REACTIONS_TO.approach;
  return threat.manner === 'MELEE' ? REACTIONS_TO.melee : REACTIONS_TO.ranged;
}

export function canReact(state: State, figure: Figure): boolean {
  return (
    !isStructure(state, figure) && !figure.overloads.includes('SHOCK') && spendsOf(state, figure).length > 0
  );
}

export function stillToReact(state: State, { waiting }: Threat): Figure[] {
  return waiting.map((id) => figureOf(state, id)).filter((figure) => canReact(state, figure));
}

export function nextToReact(state: State, threat: Threat): Figure | undefined {
  return stillToReact(state, threat)[0];
}

/** In a game that has stopped for a reaction. */
export function askedToReact(state: State, threat: Threat): Figure {
  return nextToReact(state, threat) ?? figureOf(state, known(threat.waiting[0], 'figure to react'));
}

export const dodgerOf = oncePerList((state: State, figure: Figure): Mover =>
  moverOf(state, figure, speedOf(state, figure, isAtOutlet(state, figure))),
);

export function checkDodgeEnd(state: State, figure: Figure, to: Place): Refusal | null {
  const threat = threatIn(state);
  const [enemy] = enemiesTouching(state, figure, to);
  if (enemy) return refuse('zg.react.dodge', () => `A Dodge cannot end in base contact with ${enemy.name}.`);
  const blocking = checkSitesClear(state, figure, to);
  if (blocking || threat.step !== 'APPROACH') return blocking;
  const active = figureOf(state, threat.figure);
  const dodger = bodyOf(state, figure, to);
  const mover = moverOf(state, active, Infinity);
  const clear =
    !inContact(dodger, movedTo(mover.body, endOf(threat.course))) &&
    !isFault(checkPath({ ...mover, scene: { ...mover.scene, bodies: [dodger] } }, threat.course.path));
  return clear
    ? null
    : refuse(
        'zg.react.dodge',
        () => `A Dodge must leave the path of ${active.name} clear, and end out of contact with it.`,
      );
}

function checkCounterShot(shooter: Shooter, active: Figure, mark: Body): Refusal | null {
  if (!isInFront(shooter.state, shooter.figure, mark))
    return refuse(
      'zg.react.counterfire',
      () => `${active.name} is not in the front arc of ${shooter.figure.name}.`,
    );
  return (
    checkRange(shooter, mark, active.name) ??
    checkSight(shooter, mark, active.name) ??
    checkSeeker(shooter, active, mark)
  );
}

/** How far an approaching figure gets before this weapon can shoot it. Null if it never can. */
function firingCourse(
  state: State,
  figure: Figure,
  weapon: string,
  threat: FrameOf<'APPROACH'>,
): Course | null {
  const active = figureOf(state, threat.figure);
  const shooter = shooterOf(state, figure, weaponOf(state, weapon), false);
  const mover = moverOf(state, active, Infinity);
  const route = stopAlong(
    mover,
    threat.course.path,
    (at) => !checkCounterShot(shooter, active, movedTo(mover.body, at)),
  );
  return route && { path: route.path, cost: route.cost, drop: route.drop };
}

function checkCounter(
  state: State,
  figure: Figure,
  threat: Threat,
  { reaction, weapon }: React,
): Refusal | null {
  if (weapon === undefined)
    return refuse(REACTION_RULES[reaction], () => `A ${inWords(reaction)} needs a "weapon".`);
  if (reaction === 'COUNTERATTACK') return checkWeapon(state, figure, weapon, 'MELEE', 'RANGED');
  const unfit = checkWeapon(state, figure, weapon, 'RANGED');
  if (unfit) return unfit;
  const active = figureOf(state, threat.figure);
  if (threat.step === 'ATTACK')
    return checkCounterShot(
      shooterOf(state, figure, weaponOf(state, weapon), false),
      active,
      bodyOf(state, active),
    );
  if (firingCourse(state, figure, weapon, threat)) return null;
  return refuse(
    'zg.react.counterfire',
    () => `${active.name} never comes into the front arc, sight and range of ${figure.name}.`,
  );
}

/** A lasting reaction is not taken twice, and Brace and Hunker Down count as one. */
function checkGuard(state: State, figure: Figure, reaction: Reaction): Refusal | null {
  const held = activationOf(state).guards.find(
    (guard) => guard.figure === figure.id && (guard.reaction === 'EVADE') === (reaction === 'EVADE'),
  );
  if (!held) return null;
  return refuse(
    REACTION_RULES[reaction],
    () => `${figure.name} has the benefit of its ${inWords(held.reaction)} already.`,
  );
}

export function checkReaction(state: State, figure: Figure, action: React): Refusal | null {
  const { reaction, spend } = action;
  const threat = threatIn(state);
  const open = reactionsTo(threat);
  if (!open.includes(reaction))
    return refuse('zg.reactions', () => `The reactions to this are ${open.map(inWords).join(', ')}.`);
  const stray = (['weapon', 'path', 'to', 'facing'] as const).find(
    (field) => action[field] !== undefined && !TAKES[reaction].includes(field),
  );
  if (stray)
    return refuse(REACTION_RULES[reaction], () => `The ${inWords(reaction)} reaction takes no "${stray}".`);
  const unpaid = checkSpend(state, figure, spend);
  if (unpaid) return unpaid;
  if (reaction === 'DODGE')
    return checkMove(state, dodgerOf(state, figure), action, (to) => checkDodgeEnd(state, figure, to));
  if (TAKES[reaction].includes('weapon')) return checkCounter(state, figure, threat, action);
  return reaction === 'PARRY' ? null : checkGuard(state, figure, reaction);
}

/** Candidates, which `checkReaction` has still to judge. */
export function reactionOptions(state: State, figure: Figure, spends: readonly Spend[]): React[] {
  const threat = threatIn(state);
  const ways = flatMap(reactionsTo(threat), (reaction): Omit<React, 'type' | 'figure' | 'spend'>[] => {
    if (reaction === 'DODGE') {
      const mover = dodgerOf(state, figure);
      const routes = spreadOfMoves(mover, { threats: [bodyOf(state, figureOf(state, threat.figure))] });
      return routes.map((route) => ({ reaction, ...orderOf(mover, route) }));
    }
    if (!TAKES[reaction].includes('weapon')) return [{ reaction }];
    return weaponsOf(state, figure, 'MELEE', 'RANGED').map(({ id }) => ({ reaction, weapon: id }));
  });
  // A spread is slower. `reaction` is named so that it comes before `spend`.
  return combinations(spends, ways, (spend, way) =>
    Object.assign({ type: 'react' as const, figure: figure.id, reaction: way.reaction, spend }, way),
  );
}

function armorFrom(
  state: State,
  figure: Figure,
  active: Figure,
  reaction: Reaction,
  energized: boolean,
): number {
  if (reaction === 'PARRY') return meleeOf(state, figure, energized);
  if (reaction === 'BRACE') return ARMOR_MODS.braced;
  return reaction === 'HUNKER_DOWN' ? hunkerArmor(state, figure, active) : 0;
}

/** Carries out a reaction that has been paid for. Any attack that it makes waits for the active figure's. */
export function takeReaction(play: Play, figure: Figure, action: React): void {
  const { state } = play;
  const { reaction, weapon = null, facing } = action;
  const threat = threatIn(state);
  const active = figureOf(state, threat.figure);
  const energized = isAtOutlet(state, figure);
  const armor = armorFrom(state, figure, active, reaction, energized);
  const firesAfter =
    threat.step === 'APPROACH' && weapon !== null
      ? known(firingCourse(state, figure, weapon, threat), 'shot')
      : null;
  const unseen =
    reaction === 'DODGE' && !canSee(sceneIn(state), bodyOf(state, active), bodyOf(state, figure));
  play.emit({
    type: 'reactionDeclared',
    figure: figure.id,
    answer: { figure: figure.id, reaction, weapon, armor, energized, firesAfter, ...(unseen && { unseen }) },
  });
  if (reaction === 'DODGE') travel(play, figure, courseOf(dodgerOf(state, figure), action), 'DODGE', facing);
  else if (REACTIONS_TO.melee.includes(reaction))
    turnTo(play, figure, facing ?? facingTowards(placeOf(figure), placeOf(active)));
}
