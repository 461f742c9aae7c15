import {
  at,
  checkEnemy,
  combinations,
  counted,
  facingOf,
  figureOf,
  flatMap,
  idSchema,
  idsOf,
  intSchema,
  isInFront,
  named,
  oncePerList,
  placeOf,
  refuse,
  whatHides,
  z,
  type Position,
} from '../../../sdk';
import { describeShots } from '../events';
import { checkGunInHand, itemOf, loadedGuns } from '../equipment/gear';
import { isClearFor, sight, wouldEscape } from '../map';
import {
  checkMove,
  describeStep,
  facingAfter,
  STEP_FIELDS,
  movesOf,
  takeStep,
  withFacingSpelt,
  type Step,
} from '../movement';
import { itemName, theItem, theItems } from '../names';
import { fire, oddsOfVolley, type Shot, type Volley } from './shots';
import type { Figure, State } from '../state';
import { COST, HANDS, MOST } from '../tables';
import { checkAfford, figureAction, type Refusal } from '../vocabulary';

const target = idSchema.describe('An enemy in sight.');
const weapon = idSchema.describe('A loaded gun in hand.');

export function targetsFrom(state: State, shooter: Figure, from: Position, facing: number): Figure[] {
  return state.figures.filter(
    ({ side, position }) =>
      side !== shooter.side &&
      position !== null &&
      isInFront(from, facing, position) &&
      isClearFor(state, shooter, from, position),
  );
}

const targetsOf = oncePerList((state: State, shooter: Figure): readonly string[] => {
  if (loadedGuns(state, shooter).length === 0) return [];
  return idsOf(targetsFrom(state, shooter, placeOf(shooter), facingOf(shooter)));
});

function checkSight(state: State, { shooter, from }: Volley, facing: number, enemy: Figure): Refusal | null {
  const to = placeOf(enemy);
  if (!isInFront(from, facing, to)) {
    return refuse('cc.los', () => `${enemy.name} is not ahead of ${shooter.name} at ${at(from)}.`);
  }
  if (isClearFor(state, shooter, from, to)) return null;
  return refuse('cc.los', () => {
    const others = { ...state, figures: state.figures.filter((figure) => figure !== shooter) };
    return `${enemy.name} is hidden from ${shooter.name} by ${whatHides(sight, others, from, enemy)}.`;
  });
}

function checkRounds(state: State, shooter: Figure, gun: string, shots: readonly Shot[]): Refusal | null {
  const { rounds } = itemOf(shooter, gun);
  const fired = shots.filter((shot) => shot.weapon === gun).length;
  if (fired <= rounds) return null;
  return refuse(
    'cc.shoot.rounds',
    () =>
      `The ${itemName(state, gun)} has ${counted(rounds, 'round')} loaded, for ${counted(fired, 'shot')}.`,
  );
}

/** Every shot is judged on the board as it stands before the first is rolled. */
function checkVolley(state: State, volley: Volley, facing: number): Refusal | null {
  const { shooter, shots } = volley;
  const guns = new Set(shots.map((shot) => shot.weapon));
  for (const gun of guns) {
    const refusal =
      checkGunInHand(state, shooter, gun, 'cc.shoot.target') ?? checkRounds(state, shooter, gun, shots);
    if (refusal) return refusal;
  }
  if (guns.size > 1 && !shooter.twoGun) {
    return refuse('cc.shoot.twoWeapons', () => `${shooter.name} can fire only one weapon in an action.`);
  }
  for (const id of new Set(shots.map((shot) => shot.target))) {
    const refusal =
      checkEnemy(state, shooter, id, 'cc.shoot.target') ??
      checkSight(state, volley, facing, figureOf(state, id));
    if (refusal) return refusal;
  }
  return null;
}

/** The two guns of a figure that can fire both at once. */
function pairOf(state: State, shooter: Figure): string[] | null {
  const guns = loadedGuns(state, shooter);
  return shooter.twoGun && guns.length === HANDS ? idsOf(guns) : null;
}

function aimed(
  shooter: Figure,
  action: { weapons: readonly string[]; target: string; actionPoints: number },
): Volley {
  const shots = action.weapons.map((gun) => ({ weapon: gun, target: action.target }));
  return { shooter, from: placeOf(shooter), shots, diceEach: action.actionPoints };
}

export const aimedShot = figureAction({
  type: 'aimedShot',
  description: 'Fires one round from each weapon named, adding up one die for each AP spent.',
  fields: {
    weapons: z.array(idSchema).min(1).max(HANDS).describe('A loaded gun in hand, or two with `twoGun`.'),
    target,
    actionPoints: intSchema(1, MOST.actionPoints).describe('The AP to spend, and so the dice to roll.'),
  },
  able: (_, shooter) => checkAfford(shooter, 1),
  check(state, shooter, action) {
    const [first, second] = action.weapons;
    if (first === second)
      return refuse('cc.shoot.twoWeapons', () => 'An aimed shot fires each weapon only once.');
    return (
      checkAfford(shooter, action.actionPoints) ??
      checkVolley(state, aimed(shooter, action), facingOf(shooter))
    );
  },
  options(state, shooter) {
    const targets = targetsOf(state, shooter);
    if (targets.length === 0) return [];
    const pair = pairOf(state, shooter);
    const choices = [...loadedGuns(state, shooter).map(({ id }) => [id]), ...(pair ? [pair] : [])];
    const points = Array.from({ length: shooter.actionPointsLeft }, (_, index) => index + 1);
    return flatMap(targets, (enemy) =>
      combinations(choices, points, (weapons, actionPoints) => ({ weapons, target: enemy, actionPoints })),
    );
  },
  // Two guns can be named in the other order too.
  form(state, shooter) {
    const pair = pairOf(state, shooter);
    const targets = pair ? targetsOf(state, shooter) : [];
    if (targets.length === 0) return null;
    return {
      weapons: { items: { enum: pair }, uniqueItems: true },
      target: { enum: targets },
      actionPoints: { maximum: shooter.actionPointsLeft },
    };
  },
  resolve: (play, shooter, action) => fire(play, aimed(shooter, action), action.actionPoints),
  odds: (state, shooter, action) => oddsOfVolley(state, aimed(shooter, action)),
  cost: (_state, _shooter, { actionPoints }) => actionPoints,
  hint: (state, shooter, action, name) =>
    `Aim ${theItems(state, shooter, action.weapons)} at ${name(action.target)}, with ${action.actionPoints === 1 ? '1 die' : `${action.actionPoints} dice`}`,
});

function rapid(shooter: Figure, shots: readonly Shot[]): Volley {
  return { shooter, from: placeOf(shooter), shots, diceEach: 1 };
}

/** Every number of shots at one target from each gun, and from both together where that is allowed. */
function volleysAt(state: State, shooter: Figure, enemy: string): { shots: Shot[] }[] {
  const [first = [], second = []] = loadedGuns(state, shooter).map(({ id, rounds }) =>
    Array.from({ length: rounds }, (_, index) =>
      new Array<Shot>(index + 1).fill({ weapon: id, target: enemy }),
    ),
  );
  const both = shooter.twoGun ? first.flatMap((some) => second.map((more) => [...some, ...more])) : [];
  return [...first, ...second, ...both].map((shots) => ({ shots }));
}

export const rapidFire = figureAction({
  type: 'rapidFire',
  description: 'Fires any number of loaded rounds, with one die each, at one target or several. 1 AP.',
  fields: {
    shots: z
      .array(named('CastleChelmsfordShot', 'One round to fire.', z.strictObject({ weapon, target })))
      .min(1)
      .max(HANDS * MOST.rounds)
      .describe('In the order in which they are rolled.'),
  },
  cost: COST.rapidFire,
  check: (state, shooter, { shots }) => checkVolley(state, rapid(shooter, shots), facingOf(shooter)),
  options: (state, shooter) => flatMap(targetsOf(state, shooter), (id) => volleysAt(state, shooter, id)),
  // Volleys at several targets, and two guns in any order.
  form(state, shooter) {
    const guns = loadedGuns(state, shooter);
    const targets = targetsOf(state, shooter);
    const pair = pairOf(state, shooter);
    const most = guns.reduce((sum, { rounds }) => (pair ? sum + rounds : Math.max(sum, rounds)), 0);
    if (most < 2 || targets.length < (pair ? 1 : 2)) return null;
    const items = {
      type: 'object',
      properties: { weapon: { enum: idsOf(guns) }, target: { enum: targets } },
      required: ['weapon', 'target'],
      additionalProperties: false,
    };
    const loaded = guns.map(({ id, rounds }) => ({
      contains: { type: 'object', properties: { weapon: { const: id } } },
      minContains: 0,
      maxContains: rounds,
    }));
    const oneGun = guns.map(({ id }) => ({
      items: { type: 'object', properties: { weapon: { const: id } } },
    }));
    return { shots: { items, maxItems: most, allOf: loaded, ...(pair ? {} : { anyOf: oneGun }) } };
  },
  resolve: (play, shooter, { shots }) => fire(play, rapid(shooter, shots), COST.rapidFire),
  odds: (state, shooter, { shots }) => oddsOfVolley(state, rapid(shooter, shots)),
  hint: (state, shooter, { shots }, name) => ({
    text: `Rapid fire: ${describeShots(shots, name, (gun) => theItem(state, shooter, gun))}`,
    position: shots[0] && placeOf(figureOf(state, shots[0].target)),
  }),
});

function onTheMove(shooter: Figure, action: Step & Shot): Volley {
  return { shooter, from: action.to, shots: [{ weapon: action.weapon, target: action.target }], diceEach: 1 };
}

function shotsOnTheMove(state: State, shooter: Figure): (Step & Shot)[] {
  const guns = loadedGuns(state, shooter);
  const shots: (Step & Shot)[] = [];
  for (const step of guns.length > 0 ? movesOf(state, shooter) : []) {
    if (wouldEscape(state, shooter, step.to)) continue;
    for (const enemy of targetsFrom(state, shooter, step.to, facingAfter(shooter, step))) {
      for (const gun of guns)
        shots.push(Object.assign({}, step, { type: 'moveAndFire', weapon: gun.id, target: enemy.id }));
    }
  }
  return shots;
}

export const moveAndFire = figureAction({
  type: 'moveAndFire',
  description: 'Moves one square, and from there fires one round with one die. 1 AP.',
  fields: { ...STEP_FIELDS, weapon, target: idSchema.describe('An enemy in sight after the move.') },
  check: (state, shooter, action) =>
    checkMove(state, shooter, action) ??
    (wouldEscape(state, shooter, action.to)
      ? refuse(
          'cc.shoot.moving',
          () => `${shooter.name} would escape at ${at(action.to)} before it could fire.`,
        )
      : checkVolley(state, onTheMove(shooter, action), facingAfter(shooter, action))),
  options: shotsOnTheMove,
  optionsAreLegal: true,
  form(state, shooter) {
    const shots = shotsOnTheMove(state, shooter);
    const steps = withFacingSpelt(shooter, shots);
    const targets = [...new Set(shots.map((shot) => shot.target))];
    return (
      steps && { ...steps, weapon: { enum: idsOf(loadedGuns(state, shooter)) }, target: { enum: targets } }
    );
  },
  // The move's point pays for the shot too.
  resolve: (play, shooter, action) =>
    takeStep(play, shooter, action, 'move', () => fire(play, onTheMove(shooter, action), 0)),
  odds: (state, shooter, action) => oddsOfVolley(state, onTheMove(shooter, action)),
  cost: COST.moveAndFire,
  hint: (state, shooter, action, name) =>
    `Move ${describeStep(state, shooter, action)}, and fire ${theItem(state, shooter, action.weapon)} at ${name(action.target)}`,
});
