import {
  at,
  checkEnemy,
  describePlace,
  enemiesOf,
  figureOf,
  findFigure,
  idSchema,
  inContact,
  isOnSurface,
  known,
  nearest,
  onSurface,
  placeOf,
  pointLimits,
  pointSchema,
  pointTowards,
  rangeBetween,
  refuse,
  survivorsOf,
} from '../../../sdk';
import { bodyOf, sceneNow } from '../map';
import { checkChange, emitChange, hintOfChange, piecesInContact } from '../movement/openings';
import type { RuleId } from '../rules';
import { checkSeen, lineFrom } from '../combat/shooting';
import { itemFor, type Figure, type State } from '../state';
import { ACTION_COST, RANGE_GRACE } from '../tables';
import { checkEquipped, figureAction, type Refusal } from '../vocabulary';
import { oddsOfAttack, rollAttack, type Attack } from '../combat/wounds';

function checkContact(state: State, figure: Figure, other: Figure, rule: RuleId): Refusal | null {
  const [a, b] = [bodyOf(state, figure), bodyOf(state, other)];
  return inContact(a, b)
    ? null
    : refuse(
        rule,
        () => `${other.name} is ${rangeBetween(a, b)}" from ${figure.name}, and not in base contact.`,
      );
}

/** In inches from the centre of the base. */
function longestThrow({ setup: { options } }: State): number {
  return options.baseSize / 2 + options.throwRange * options.space + RANGE_GRACE;
}

export const throwGrenade = figureAction({
  type: 'throw',
  description: 'Throws a CS grenade, which leaves a cloud. 1 AP.',
  fields: { point: pointSchema.describe('Where it lands: a surface in sight and in range.') },
  able: (state, figure) => checkEquipped(state, figure, 'CS_GRENADE', 'rc.throw'),
  check(state, figure, { point }) {
    const scene = sceneNow(state);
    const position = onSurface(scene, point);
    if (!isOnSurface(scene, point))
      return refuse('rc.throw', () => `There is no surface at ${describePlace(point)}.`);
    const line = lineFrom(state, figure, { figure: null, position });
    const { throwRange } = state.setup.options;
    return line.range > throwRange
      ? refuse(
          'rc.throw',
          () => `${describePlace(position)} is ${line.range} cards away, and a throw carries ${throwRange}.`,
        )
      : checkSeen(state, figure, line, describePlace(position));
  },
  options(state, figure) {
    const from = placeOf(figure);
    const enemies = nearest(from, enemiesOf(state, figure).map(placeOf), 4);
    // At each enemy, and as a screen on the way to it.
    const screens = enemies.map((enemy) =>
      pointTowards(from, enemy, Math.min(rangeBetween(from, enemy) / 2, longestThrow(state) - 0.1)),
    );
    const points = new Map([...screens, ...enemies].map((point) => [at(point), point]));
    return [...points.values()].map((point) => ({ point: { ...point } }));
  },
  form: (state, figure) => ({ point: pointLimits(placeOf(figure), longestThrow(state)) }),
  resolve(play, figure, action) {
    const { state } = play;
    const item = known(itemFor(state, figure, 'CS_GRENADE'), 'grenade').id;
    const point = onSurface(sceneNow(state), action.point);
    const round = state.round + state.setup.options.gasRounds - 1;
    play.emit({ type: 'grenadeThrown', figure: figure.id, item, point, round, cost: ACTION_COST });
  },
  cost: ACTION_COST,
  hint: (_state, _figure, { point }) => `Throw a CS grenade to ${describePlace(point)}`,
});

export function swingAt(state: State, attacker: Figure, target: string): Attack {
  const { crowbarToHit: needed, crowbarDamage: damage } = state.setup.options;
  return { attacker, target: figureOf(state, target), dice: 1, needed, modifiers: [], damage };
}

export const useCrowbar = figureAction({
  type: 'useCrowbar',
  description: 'Swings a crowbar at an enemy, or breaks a door or a window with it. 1 AP.',
  fields: {
    target: idSchema.optional().describe('An enemy in base contact. Give this or `piece`.'),
    piece: idSchema.optional().describe('A shut door or window in contact. Give this or `target`.'),
  },
  able: (state, figure) => checkEquipped(state, figure, 'CROWBAR', 'rc.crowbar'),
  check(state, figure, { target, piece }) {
    if (piece !== undefined && target === undefined) return checkChange(state, figure, piece, 'BROKEN');
    if (piece !== undefined || target === undefined)
      return refuse('rc.crowbar', () => 'A crowbar takes either "target" or "piece", and not both.');
    return (
      checkEnemy(state, figure, target, 'rc.crowbar') ??
      checkContact(state, figure, figureOf(state, target), 'rc.crowbar')
    );
  },
  options: (state, figure) => [
    ...enemiesOf(state, figure).map(({ id }) => ({ target: id })),
    ...piecesInContact(state, figure).map((piece) => ({ piece })),
  ],
  resolve(play, figure, { target, piece }) {
    if (target === undefined) {
      emitChange(play, figure, known(piece, 'piece'), 'BROKEN');
      return;
    }
    play.emit({ type: 'crowbarSwung', figure: figure.id, target, cost: ACTION_COST });
    rollAttack(play, 'crowbar', swingAt(play.state, figure, target));
  },
  odds: (state, figure, { target }) =>
    target === undefined ? null : oddsOfAttack(swingAt(state, figure, target)),
  hint: (state, _, { target, piece }, name) =>
    target === undefined
      ? hintOfChange(state, 'Break', known(piece, 'piece'))
      : { cost: ACTION_COST, text: `Swing the crowbar at ${name(target)}` },
});

export const firstAid = figureAction({
  type: 'firstAid',
  description: 'Uses up a first aid kit to give health back. 1 AP.',
  fields: { target: idSchema.describe('The figure itself, or a friend in base contact.') },
  able: (state, figure) => checkEquipped(state, figure, 'FIRST_AID_KIT', 'rc.firstAid'),
  check(state, figure, { target }) {
    const patient = findFigure(state, target);
    if (!patient) return refuse('rc.firstAid', () => `There is no figure "${target}" in this game.`);
    if (patient.side !== figure.side) return refuse('rc.firstAid', () => `${patient.name} is not a friend.`);
    if (patient.status !== 'ACTIVE') return refuse('rc.firstAid', () => `${patient.name} has been removed.`);
    if (patient.health === patient.fullHealth)
      return refuse('rc.firstAid', () => `${patient.name} is not hurt.`);
    return checkContact(state, figure, patient, 'rc.firstAid');
  },
  options: (state, figure) => survivorsOf(state, figure.side).map(({ id }) => ({ target: id })),
  resolve(play, figure, { target }) {
    const { state } = play;
    const item = known(itemFor(state, figure, 'FIRST_AID_KIT'), 'kit').id;
    const { health, fullHealth } = figureOf(state, target);
    const wounds = Math.min(state.setup.options.firstAid, fullHealth - health);
    play.emit({ type: 'firstAidGiven', figure: figure.id, target, item, wounds, cost: ACTION_COST });
  },
  cost: ACTION_COST,
  hint: (_state, _figure, { target }, name) => `Give first aid to ${name(target)}`,
});
