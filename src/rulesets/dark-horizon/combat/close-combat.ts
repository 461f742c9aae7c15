import {
  chance,
  checkEnemy,
  combinations,
  facingOf,
  figureOf,
  hasInFrontThree,
  idSchema,
  inWords,
  known,
  leastTurnTowards,
  meanOdds,
  placeOf,
  refuse,
  total,
  type Odds,
} from '../../../sdk';
import { areAdjacent, areNewlyAdjacent } from '../adjacency';
import { markDamage, removeIfIneffective, rollLocation } from './damage';
import { harmOfHits, mixHarm, NO_HARM, type Harm } from './damage-odds';
import { checkSeen } from '../fog';
import { isArmless, type Figure, type State } from '../state';
import {
  BLOW_DAMAGE,
  COST,
  MOVES,
  moveSchema,
  OFFENSES,
  RESPONSES,
  responseSchema,
  SERVOS_DAMAGE,
  type Response,
} from '../tables';
import { checkAfford, figureAction, type Play, type Refusal } from '../vocabulary';

/** One figure of a close combat, with what it chose. */
interface Fighter {
  readonly figure: Figure;
  readonly move: Response;
}

function checkOpponent(state: State, attacker: Figure, id: string): Refusal | null {
  const refusal = checkSeen(state, id) ?? checkEnemy(state, attacker, id, 'dh.combat.facing');
  if (refusal) return refusal;
  const target = figureOf(state, id);
  if (!hasInFrontThree(attacker, target)) {
    return refuse(
      'dh.combat.facing',
      () => `${target.name} is not in ${attacker.name}'s front three squares.`,
    );
  }
  if (!areAdjacent(state, attacker.position, target.position)) {
    return refuse(
      'dh.combat.adjacent',
      () => `${attacker.name} cannot reach ${target.name} between two solid squares.`,
    );
  }
  if (areNewlyAdjacent(state, attacker, target)) {
    return refuse(
      'dh.combat.newlyAdjacent',
      () => `${attacker.name} and ${target.name} only met in this impulse.`,
    );
  }
  return null;
}

function checkArms(state: State, figure: Figure, move: Response): Refusal | null {
  const offense = OFFENSES[move];
  if (!offense || !isArmless(state, figure) || (offense.limb === 'FOOT' && state.setup.armlessKicks))
    return null;
  return refuse('dh.combat.arms', () => `${figure.name} has lost both arms, and cannot ${inWords(move)}.`);
}

function checkResponse(state: State, defender: Figure, attacker: Figure, move: Response): Refusal | null {
  const facesAttacker = hasInFrontThree(defender, attacker);
  if (move === 'TURN_TO_FACE' && facesAttacker) {
    return refuse('dh.combat.turnToFace', () => `${defender.name} faces ${attacker.name} already.`);
  }
  if (OFFENSES[move] && !defender.ready) {
    return refuse(
      'dh.combat.response',
      () => `${defender.name} has no action in this impulse, and can only defend.`,
    );
  }
  if (OFFENSES[move] && !facesAttacker) {
    return refuse(
      'dh.combat.response',
      () => `${defender.name} does not face ${attacker.name}, and cannot strike back.`,
    );
  }
  return checkArms(state, defender, move);
}

function blowDamage(striker: Figure, face: number): number {
  return known(BLOW_DAMAGE[face], 'such face') + (striker.mods.includes('SERVOS') ? SERVOS_DAMAGE : 0);
}

function strike(play: Play, { figure: striker, move }: Fighter, struck: Fighter): void {
  const offense = OFFENSES[move];
  if (!offense) return;
  const target = struck.figure;
  if (struck.move === offense.stoppedBy) {
    const face = total(play.roll('defense', 1, 6, { roller: target.id, against: striker.id }));
    if (offense.stoppedOn.includes(face)) {
      play.emit({ type: 'attackFailed', figure: striker.id, target: target.id });
      return;
    }
  }
  const location = rollLocation(play, striker, target);
  const face = total(play.roll('blowDamage', 1, 6, { roller: striker.id, against: target.id }));
  markDamage(play, target, location, blowDamage(striker, face));
}

function oddsOfStrike(
  state: State,
  { figure: striker, move }: Fighter,
  struck: Fighter,
): Harm & { readonly lands: number } {
  const offense = OFFENSES[move];
  if (!offense) return { ...NO_HARM, lands: 0 };
  const lands = struck.move === offense.stoppedBy ? 1 - offense.stoppedOn.length / 6 : 1;
  const faces = [1, 2, 3, 4, 5, 6];
  return {
    ...mixHarm(
      faces.map((face) => [lands / 6, harmOfHits(state, struck.figure, 1, blowDamage(striker, face))]),
    ),
    lands,
  };
}

/** The exchange as one of its fighters sees it. */
function oddsOfExchange(state: State, own: Fighter, other: Fighter): Odds {
  const given = oddsOfStrike(state, own, other);
  const taken = oddsOfStrike(state, other, own);
  const outcomes = [
    chance('HIT', given.lands),
    chance('TARGET_REMOVED', given.removed),
    chance('SELF_HIT', taken.lands),
    chance('SELF_REMOVED', taken.removed),
  ];
  return { needed: null, modifiers: [], outcomes, expectedDamage: given.expected };
}

function attackerIn(state: State): Figure {
  return figureOf(state, known(state.combat, 'close combat').attacker);
}

/** The moves that an attacker may have chosen, for all that anybody else can tell. */
export function possibleMoves(state: State, attacker: Figure): (typeof MOVES)[number][] {
  return MOVES.filter((move) => !checkArms(state, attacker, move));
}

export const closeCombat = figureAction({
  type: 'closeCombat',
  description: 'Begins a close combat with a secret move, which the defender must answer. 1 AP.',
  fields: {
    target: idSchema.describe("An adjacent enemy in the figure's front three squares."),
    move: moveSchema.describe('Secret until the defender has answered.'),
  },
  secret: ['move'],
  able: (_, attacker) => checkAfford(attacker, COST.closeCombat),
  check: (state, attacker, { target, move }) =>
    checkOpponent(state, attacker, target) ?? checkArms(state, attacker, move),
  options: (state, attacker) =>
    combinations(
      state.figures.filter((other) => other.side !== attacker.side && hasInFrontThree(attacker, other)),
      MOVES,
      ({ id }, move) => ({ target: id, move }),
    ),
  resolve: (play, attacker, { target, move }) =>
    play.emit({ type: 'combatDeclared', figure: attacker.id, target, move, cost: COST.closeCombat }),
  odds(state, attacker, { target, move }) {
    const defender = figureOf(state, target);
    return meanOdds(
      `${defender.name} is as likely to give one answer as another.`,
      RESPONSES.filter((response) => !checkResponse(state, defender, attacker, response)).map((response) => ({
        action: { type: 'respond', figure: target, move: response },
        odds: oddsOfExchange(state, { figure: attacker, move }, { figure: defender, move: response }),
      })),
    );
  },
  cost: COST.closeCombat,
  hint: (_state, _attacker, { target, move }, name) => `Fight ${name(target)}: ${inWords(move)}`,
});

export const respond = figureAction({
  type: 'respond',
  description: "The defender's answer to a close combat.",
  fields: { move: responseSchema },
  decisions: ['RESPOND'],
  check: (state, defender, { move }) => checkResponse(state, defender, attackerIn(state), move),
  options: (_, { id }) => RESPONSES.map((move) => ({ type: 'respond', figure: id, move })),
  resolve(play, figure, { move }) {
    const attacker = { figure: attackerIn(play.state), move: known(play.state.combat, 'close combat').move };
    const defender = { figure, move };
    revealCombat(play, move);
    if (figure.ready) play.emit({ type: 'activationLost', figure: figure.id });
    if (move === 'TURN_TO_FACE') {
      const facing = leastTurnTowards(placeOf(figure), facingOf(figure), placeOf(attacker.figure));
      play.emit({ type: 'turnedToFace', figure: figure.id, facing });
    }
    // Both blows land before either figure is removed.
    strike(play, attacker, defender);
    strike(play, defender, attacker);
    removeIfIneffective(play, defender.figure);
    removeIfIneffective(play, attacker.figure);
  },
  odds(state, defender, { move }) {
    const attacker = attackerIn(state);
    return meanOdds(
      `${attacker.name} is as likely to have chosen one move as another.`,
      possibleMoves(state, attacker).map((hidden) => ({
        action: { type: 'closeCombat', figure: attacker.id, target: defender.id, move: hidden },
        odds: oddsOfExchange(state, { figure: defender, move }, { figure: attacker, move: hidden }),
      })),
    );
  },
  hint: (_state, _defender, { move }) => `Answer: ${inWords(move)}`,
});

export function revealCombat(play: Play, response: Response | null): void {
  const { attacker, defender, move } = known(play.state.combat, 'close combat');
  play.emit({ type: 'combatRevealed', figure: attacker, target: defender, attack: move, response });
}
