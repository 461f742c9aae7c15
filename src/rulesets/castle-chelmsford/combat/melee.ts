import {
  chance,
  checkEnemy,
  facingOf,
  figureOf,
  hasInFrontThree,
  idSchema,
  known,
  leastTurnTowards,
  placeOf,
  refuse,
  sumOf,
  z,
  type Odds,
} from '../../../sdk';
import { isGun, profileOf } from '../equipment/gear';
import { areAdjacent } from '../map';
import { woundsLeft, type Figure, type State } from '../state';
import { COST, D6 } from '../tables';
import { figureAction, type Play, type Refusal } from '../vocabulary';
import { chanceToWound, rollToWound } from './wounding';

function checkReach(state: State, attacker: Figure, id: string): Refusal | null {
  const refusal = checkEnemy(state, attacker, id, 'cc.melee.reach');
  if (refusal) return refusal;
  const target = figureOf(state, id);
  if (!hasInFrontThree(attacker, target)) {
    return refuse(
      'cc.melee.reach',
      () => `${target.name} is not on the three squares in front of ${attacker.name}.`,
    );
  }
  if (areAdjacent(state, attacker.position, target.position)) return null;
  return refuse('cc.adjacent', () => `A closed corner parts ${attacker.name} from ${target.name}.`);
}

function meleeDice(state: State, figure: Figure): number {
  return 1 + sumOf(figure.hands, (item) => profileOf(state, item).bonusDice);
}

function meleePower(state: State, figure: Figure): number {
  const held = figure.hands.map((item) => profileOf(state, item));
  return Math.max(0, ...held.filter((profile) => !isGun(profile)).map(({ power }) => power));
}

function strike(play: Play, attacker: Figure, id: string, type: 'charge' | 'fight'): void {
  const { state } = play;
  const defender = figureOf(state, id);
  const pair = { figure: attacker.id, target: defender.id };
  const highest = (purpose: 'attackerMelee' | 'defenderMelee', roller: Figure, against: Figure): number =>
    Math.max(...play.roll(purpose, meleeDice(state, roller), D6, { roller: roller.id, against: against.id }));

  play.emit({ type: 'blowStruck', ...pair, charging: type === 'charge', cost: COST[type] });
  const attackerHighest = highest('attackerMelee', attacker, defender);
  const defenderHighest = highest('defenderMelee', defender, attacker);
  play.emit({ type: 'meleeDecided', ...pair, attackerHighest, defenderHighest });

  const faceToFace = hasInFrontThree(defender, attacker);
  if (attackerHighest > defenderHighest) rollToWound(play, attacker, defender, meleePower(state, attacker));
  if (defenderHighest > attackerHighest && faceToFace)
    rollToWound(play, defender, attacker, meleePower(state, defender));
  if (!faceToFace && defender.status === 'ACTIVE') play.emit({ type: 'defenderOutflanked', ...pair });
}

/** The chance that the highest of some dice beats the highest of some others. */
function chanceToWin(dice: number, otherDice: number): number {
  let sum = 0;
  for (let face = 2; face <= D6; face++) {
    const below = (face - 1) / D6;
    sum += ((face / D6) ** dice - below ** dice) * below ** otherDice;
  }
  return sum;
}

export function oddsOfBlow(state: State, attacker: Figure, defender: Figure): Odds {
  const attack = meleeDice(state, attacker);
  const defense = meleeDice(state, defender);
  const hit = chanceToWin(attack, defense);
  const wounds = hit * chanceToWound(defender, meleePower(state, attacker));
  const hitBack = hasInFrontThree(defender, attacker) ? chanceToWin(defense, attack) : 0;
  const suffers = hitBack * chanceToWound(attacker, meleePower(state, defender));
  return {
    needed: null,
    modifiers: [],
    outcomes: [
      chance('HIT', hit),
      chance('TARGET_WOUNDED', wounds),
      chance('TARGET_REMOVED', woundsLeft(defender) === 1 ? wounds : 0),
      chance('SELF_HIT', suffers),
      chance('SELF_REMOVED', woundsLeft(attacker) === 1 ? suffers : 0),
    ],
    expectedDamage: wounds,
  };
}

const BLOW_FIELDS = { target: idSchema.describe('An adjacent enemy on one of its front three squares.') };

export const charge = figureAction({
  type: 'charge',
  description: 'Strikes one blow at an enemy that its move has just brought it up to. Free.',
  fields: BLOW_FIELDS,
  able: ({ contact }, { id, name }) =>
    contact?.figure === id
      ? null
      : refuse('cc.charge', () => `The last action did not bring ${name} within reach of a new enemy.`),
  check: (state, attacker, { target }) => checkReach(state, attacker, target),
  options: ({ contact }, { id }) =>
    (contact?.enemies ?? []).map((target) => ({ type: 'charge', figure: id, target })),
  resolve: (play, attacker, { target }) => strike(play, attacker, target, 'charge'),
  odds: (state, attacker, { target }) => oddsOfBlow(state, attacker, figureOf(state, target)),
  cost: COST.charge,
  hint: (_state, _attacker, { target }, name) => `Charge ${name(target)}`,
});

export const fight = figureAction({
  type: 'fight',
  description: 'Strikes one blow at an adjacent enemy. 1 AP.',
  fields: BLOW_FIELDS,
  check: (state, attacker, { target }) => checkReach(state, attacker, target),
  options: (state, attacker) =>
    state.figures
      .filter((other) => other.side !== attacker.side && hasInFrontThree(attacker, other))
      .map(({ id }) => ({ type: 'fight', figure: attacker.id, target: id })),
  resolve: (play, attacker, { target }) => strike(play, attacker, target, 'fight'),
  odds: (state, attacker, { target }) => oddsOfBlow(state, attacker, figureOf(state, target)),
  cost: COST.fight,
  hint: (_state, _attacker, { target }, name) => `Fight ${name(target)}`,
});

function attackerIn(state: State): Figure {
  return figureOf(state, known(state.outflanked, 'blow to answer').attacker);
}

export const faceAttacker = figureAction({
  type: 'faceAttacker',
  description:
    "The defender's answer to a blow from the side or rear: whether it turns to the attacker. Free.",
  fields: { accept: z.boolean().describe('True to turn, false to stay as it is.') },
  decisions: ['FACE_ATTACKER'],
  options: (_, { id }) => [true, false].map((accept) => ({ type: 'faceAttacker', figure: id, accept })),
  resolve(play, defender, { accept }) {
    const before = facingOf(defender);
    const facing = accept
      ? leastTurnTowards(placeOf(defender), before, placeOf(attackerIn(play.state)))
      : before;
    play.emit({ type: 'facingChosen', figure: defender.id, facing, turnedRound: accept });
  },
  hint: (state, _defender, { accept }) =>
    accept
      ? { text: `Turn to face ${attackerIn(state).name}`, position: placeOf(attackerIn(state)) }
      : { text: 'Do not turn' },
});
