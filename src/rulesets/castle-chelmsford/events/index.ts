import {
  at,
  compassPoint,
  counted,
  figureOf,
  missEvent,
  named,
  placeFigure,
  placeOf,
  positionSchema,
  removeFigure,
  z,
  type EventOf,
  type Namer,
  type ValuesOf,
} from '../../../sdk';
import { act, carried, cost, door, event, figure, setDoor, target, the, weapon } from './fields';
import { carriedBy } from '../equipment/gear';
import { ITEM_EVENTS } from './items';
import { SYMBOL } from '../map';
import type { WritableFigure, WritableState } from '../state';
import { SIDES } from '../tables';

const facing = z.int().describe('The way it faces now.');
const STEP_FIELDS = { figure, to: positionSchema.describe('Its new square.'), facing, cost };

function step(state: WritableState, move: ValuesOf<typeof STEP_FIELDS>): void {
  placeFigure(act(state, move), { x: move.to.x, y: move.to.y }, move.facing);
}

function leave(leaver: WritableFigure): void {
  removeFigure(leaver);
  leaver.actionPointsLeft = 0;
}

function dropOut(state: WritableState, removal: { figure: string }): void {
  const fallen = figureOf(state, removal.figure);
  for (const each of carriedBy(fallen)) state.floor.push({ position: placeOf(fallen), item: each });
  fallen.hands = [];
  fallen.storage = [];
  leave(fallen);
}

/** Such as "2 shots from the revolver at Dodd and 1 shot from the revolver at Pike". */
export function describeShots(
  shots: readonly { weapon: string; target: string }[],
  name: Namer,
  gun = (id: string) => the(name, id),
): string {
  const counts = new Map<string, number>();
  for (const shot of shots) {
    const words = `from ${gun(shot.weapon)} at ${name(shot.target)}`;
    counts.set(words, (counts.get(words) ?? 0) + 1);
  }
  return [...counts].map(([words, count]) => `${counted(count, 'shot')} ${words}`).join(' and ');
}

export const EVENTS = [
  event({
    type: 'turnBegan',
    description: "A side's part of a turn began, and its figures got their action points.",
    fields: { turn: z.int().describe('The turn, from 1.'), side: z.enum(SIDES).describe('The side to act.') },
    evolve: (state, { turn, side }) => {
      state.turn = turn;
      state.sideToAct = side;
      state.contact = null;
      delete state.prisonerToAct;
      for (const each of state.figures) {
        each.actionPointsLeft = each.side === side && each.status === 'ACTIVE' ? each.actionPoints : 0;
      }
    },
    text: ({ turn, side }) => `Turn ${turn}: the ${side} act.`,
  }),
  event({
    type: 'prisonerTurnBegan',
    description: "With `seatEach`, one prisoner's part of the turn began. The one before lost its points.",
    fields: { figure },
    evolve: (state, next) => {
      if (state.prisonerToAct !== undefined) figureOf(state, state.prisonerToAct).actionPointsLeft = 0;
      state.prisonerToAct = next.figure;
      state.contact = null;
    },
    text: (next, name) => `${name(next.figure)} acts.`,
  }),
  event({
    type: 'prisonerSurrendered',
    description: "With `seatEach`, a prisoner's seat is out. It dropped all that it carried, and left.",
    fields: { figure },
    evolve: (state, surrender) => {
      dropOut(state, surrender);
      const { contact, outflanked } = state;
      if (contact?.figure === surrender.figure) state.contact = null;
      else if (contact) contact.enemies = contact.enemies.filter((id) => id !== surrender.figure);
      if (Object.values(outflanked ?? {}).includes(surrender.figure)) state.outflanked = null;
    },
    text: (surrender, name) => `${name(surrender.figure)} surrenders.`,
  }),
  event({
    type: 'figureMoved',
    description: 'A figure moved one square.',
    fields: STEP_FIELDS,
    evolve: step,
    text: (move, name) =>
      `${name(move.figure)} moves to ${at(move.to)}, facing ${compassPoint(move.facing)}.`,
  }),
  event({
    type: 'figureLeapt',
    description: 'A figure leapt over a low obstacle.',
    fields: STEP_FIELDS,
    evolve: step,
    text: (leap, name) =>
      `${name(leap.figure)} leaps to ${at(leap.to)}, facing ${compassPoint(leap.facing)}.`,
  }),
  event({
    type: 'figureTurned',
    description: 'A figure changed its facing, and stayed where it was.',
    fields: { figure, facing, cost },
    evolve: (state, turn) => {
      act(state, turn).facing = turn.facing;
    },
    text: (turn, name) => `${name(turn.figure)} turns ${compassPoint(turn.facing)}.`,
  }),
  event({
    type: 'doorOpened',
    description: 'A figure opened a door by moving into it.',
    fields: { figure, door },
    evolve: (state, opening) => setDoor(state, opening.door, SYMBOL.open),
    text: (opening, name) => `${name(opening.figure)} opens the door at ${at(opening.door)}.`,
  }),
  event({
    type: 'contactMade',
    description: 'A move brought a figure up to enemies, one of which it may charge.',
    fields: { figure, figures: z.array(z.string()).describe('The enemies now in its reach.') },
    evolve: (state, contact) => {
      state.contact = { figure: contact.figure, enemies: [...contact.figures] };
    },
    text: (contact, name) =>
      `${name(contact.figure)} closes with ${contact.figures.map((id) => name(id)).join(' and ')}.`,
  }),
  event({
    type: 'figureEscaped',
    description: 'A prisoner left by an exit.',
    fields: { figure, points: z.int().describe('The value of its loot.') },
    evolve: (state, escape) => {
      const prisoner = figureOf(state, escape.figure);
      leave(prisoner);
      prisoner.escaped = true;
    },
    text: ({ figure, points }, name) =>
      `${name(figure)} escapes${points > 0 ? ` with loot worth ${points}` : ''}.`,
  }),
  event({
    type: 'shotsFired',
    description: 'A figure declared its shots, and spent a round on each. Their rolls follow.',
    fields: {
      figure,
      declaredShots: z
        .array(named('CastleChelmsfordDeclaredShot', 'One round fired.', z.object({ weapon, target })))
        .describe('In the order in which they are rolled.'),
      diceEach: z.int().describe('The attack dice of each shot.'),
      cost,
    },
    evolve: (state, volley) => {
      const shooter = act(state, volley);
      for (const shot of volley.declaredShots) carried(shooter, shot.weapon).rounds--;
    },
    text: ({ figure, declaredShots, diceEach }, name) =>
      `${name(figure)} fires ${describeShots(declaredShots, name)}${diceEach > 1 ? `, aiming with ${diceEach} dice` : ''}.`,
  }),
  missEvent('shotMissed', 'A shot did not score more than the distance.', { figure, target }),
  event({
    type: 'blowStruck',
    description: 'A figure attacked in melee. The rolls follow.',
    fields: { figure, target, charging: z.boolean().describe('Whether it is a charge.'), cost },
    evolve: act,
    text: (blow, name) =>
      `${name(blow.figure)} ${blow.charging ? 'charges' : 'strikes at'} ${name(blow.target)}.`,
  }),
  event({
    type: 'meleeDecided',
    description: 'The highest dice of an attacker and its target were compared.',
    fields: {
      figure,
      target,
      attackerHighest: z.int().describe("The attacker's highest die."),
      defenderHighest: z.int().describe("The defender's highest die."),
    },
    text: ({ figure, target, attackerHighest: attack, defenderHighest: defense }, name) =>
      attack === defense
        ? `${name(figure)} and ${name(target)} tie at ${attack}.`
        : `${name(attack > defense ? figure : target)} wins the exchange, ${Math.max(attack, defense)} to ${Math.min(attack, defense)}.`,
  }),
  event({
    type: 'defenderOutflanked',
    description: 'A target survived a blow from the side or rear. Its seat must say whether it turns.',
    fields: { figure, target },
    evolve: (state, blow) => {
      state.outflanked = { attacker: blow.figure, defender: blow.target };
    },
    text: (blow, name) => `${name(blow.target)} could not strike back, and may turn to ${name(blow.figure)}.`,
  }),
  event({
    type: 'facingChosen',
    description: 'An outflanked defender turned to its attacker, or chose not to.',
    fields: { figure, facing, turnedRound: z.boolean().describe('Whether it turned.') },
    evolve: (state, choice) => {
      figureOf(state, choice.figure).facing = choice.facing;
      state.outflanked = null;
    },
    text: ({ figure, facing, turnedRound }, name) =>
      `${name(figure)} ${turnedRound ? 'wheels round to face' : 'still faces'} ${compassPoint(facing)}.`,
  }),
  event({
    type: 'woundAvoided',
    description: "A wounding roll did not beat the figure's Defense.",
    fields: { figure },
    text: ({ figure }, name) => `${name(figure)} is not hurt.`,
  }),
  event({
    type: 'figureWounded',
    description: 'A figure took a wound.',
    fields: { figure, wounds: z.int().describe('Its wounds in all.') },
    evolve: (state, { figure, wounds }) => {
      figureOf(state, figure).wounds = wounds;
    },
    text: ({ figure, wounds }, name) => `${name(figure)} is hurt, and has ${counted(wounds, 'wound')}.`,
  }),
  event({
    type: 'figureRemoved',
    description: 'A figure fell, and dropped all that it carried.',
    fields: { figure },
    evolve: dropOut,
    text: ({ figure }, name) => `${name(figure)} falls.`,
  }),
  ...ITEM_EVENTS,
] as const;

export type Event = EventOf<typeof EVENTS>;
