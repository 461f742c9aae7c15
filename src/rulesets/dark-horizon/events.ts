import {
  at,
  compassPoint,
  declareEvents,
  figureOf,
  inWords,
  known,
  missEvent,
  placeFigure,
  positionSchema,
  removeFigure,
  samePlace,
  theFirst,
  z,
  type EventOf,
  type Position,
} from '../../sdk';
import type { WritableFigure, WritableState } from './state';
import { LOCATIONS, moveSchema, responseSchema, SIDE_NAMES, SIDES } from './tables';

const event = declareEvents<WritableState>();

const figure = z.string().describe('The figure.');
const target = z.string().describe('The figure that it is aimed at.');
const facing = z.int().describe('Its facing afterwards.');
const cost = z.number().describe('The action points spent.');
const door = positionSchema.describe("The door's square.");
const by = z.enum(SIDES).describe('The side that looks. It alone is told.');

/** Taking any action makes a figure the active one. */
function spend(state: WritableState, action: { figure: string; cost: number }): WritableFigure {
  const actor = figureOf(state, action.figure);
  actor.actionPointsLeft -= action.cost;
  state.activeFigure = actor.id;
  return actor;
}

function standDown(actor: WritableFigure): void {
  actor.ready = false;
  actor.actionPointsLeft = 0;
}

function loseSightOf(state: WritableState, lost: { figure: string }): void {
  state.sighted &&= state.sighted.filter((id) => id !== lost.figure);
}

function doorIn(state: WritableState, square: Position): WritableState['doors'][number] {
  return theFirst(state.doors, ({ position }) => samePlace(position, square));
}

export const EVENTS = [
  event({
    type: 'turnBegan',
    description: 'A turn began.',
    fields: {
      turn: z.int().describe('Its number.'),
      turnkeeper: z.enum(SIDES).describe('The side that goes first in each of its impulses.'),
    },
    evolve: (state, { turn, turnkeeper }) => {
      state.turn = turn;
      state.turnkeeper = turnkeeper;
    },
    text: ({ turn, turnkeeper }) => `Turn ${turn} begins, with the ${SIDE_NAMES[turnkeeper]} as turnkeeper.`,
  }),
  event({
    type: 'impulseBegan',
    description: 'An impulse began. One in which no figure acts is skipped.',
    fields: {
      impulse: z.int().describe('Its number, from 1 to 15.'),
      figures: z.array(z.string()).describe('The figures that act in it.'),
    },
    evolve: (state, { impulse, figures }) => {
      state.impulse = impulse;
      state.lastToGo = null;
      state.newlyAdjacent = [];
      for (const each of state.figures) {
        each.ready = figures.includes(each.id);
        each.actionPointsLeft = each.ready ? state.setup.impulsePoints : 0;
        each.hasFired = false;
      }
    },
    text: ({ impulse, figures }, name) =>
      `Impulse ${impulse}, for ${figures.map((id) => name(id)).join(', ')}.`,
  }),
  event({
    type: 'figureMoved',
    description: 'A figure moved one square, or entered the board.',
    fields: { figure, to: positionSchema.describe('Where it went.'), facing, cost },
    evolve: (state, move) => placeFigure(spend(state, move), { x: move.to.x, y: move.to.y }, move.facing),
    text: (move, name) =>
      `${name(move.figure)} moves to ${at(move.to)}, facing ${compassPoint(move.facing)}.`,
  }),
  event({
    type: 'becameAdjacent',
    description: 'A move made two enemies newly adjacent.',
    fields: { figure, enemy: z.string().describe('The enemy that it came up to.') },
    evolve: (state, pair) => {
      state.newlyAdjacent.push({ mover: pair.figure, enemy: pair.enemy });
    },
    text: (pair, name) => `${name(pair.figure)} comes up to ${name(pair.enemy)}.`,
  }),
  event({
    type: 'figureTurned',
    description: 'A figure turned on the spot.',
    fields: { figure, facing, cost },
    evolve: (state, turn) => {
      spend(state, turn).facing = turn.facing;
    },
    text: (turn, name) => `${name(turn.figure)} turns to face ${compassPoint(turn.facing)}.`,
  }),
  event({
    type: 'doorOperated',
    description: 'A figure set a door moving.',
    fields: { figure, door, cost },
    evolve: (state, operation) => {
      spend(state, operation);
      doorIn(state, operation.door).moving = true;
    },
    text: (operation, name) => `${name(operation.figure)} works the door at ${at(operation.door)}.`,
  }),
  event({
    type: 'doorSettled',
    description: 'A moving door came to rest at the end of the impulse.',
    fields: { door, open: z.boolean().describe('Whether it is open now.') },
    evolve: (state, settled) => {
      const moved = doorIn(state, settled.door);
      moved.open = settled.open;
      moved.moving = false;
    },
    text: (settled) => `The door at ${at(settled.door)} is ${settled.open ? 'open' : 'closed'}.`,
  }),
  event({
    type: 'shotFired',
    description: 'A figure fired. The roll to hit follows.',
    fields: { figure, target, snap: z.boolean().describe('Whether it is a snap shot.'), cost },
    evolve: (state, shot) => {
      spend(state, shot).hasFired = true;
    },
    text: (shot, name) =>
      `${name(shot.figure)} ${shot.snap ? 'snap-fires' : 'fires'} at ${name(shot.target)}.`,
  }),
  missEvent('attackFailed', 'A shot missed, or a blow was stopped.', { figure, target }),
  event({
    type: 'damageMarked',
    description: 'A hit or a blow landed.',
    fields: {
      figure,
      location: z.enum(LOCATIONS).describe("Where: the name of a field of the figure's `damage`."),
      points: z.int().describe('The points marked on that location.'),
      overall: z.int().describe('The points marked on Overall.'),
    },
    evolve: (state, hit) => {
      const { damage } = figureOf(state, hit.figure);
      damage[hit.location] += hit.points;
      damage.overall += hit.overall;
    },
    text: (hit, name) => `${name(hit.figure)} takes ${hit.points} damage to the ${inWords(hit.location)}.`,
  }),
  event({
    type: 'figureRemoved',
    description: 'A figure became ineffective and left play.',
    fields: { figure },
    evolve: (state, removal) => {
      const removed = figureOf(state, removal.figure);
      standDown(removed);
      removeFigure(removed);
      loseSightOf(state, removal);
    },
    text: (removal, name) => `${name(removal.figure)} is removed.`,
  }),
  event({
    type: 'combatDeclared',
    description: 'A figure began a close combat, with a secret move.',
    fields: {
      figure,
      target,
      move: moveSchema.nullable().describe("Null to all but the attacker's seat."),
      cost,
    },
    secret: ['move'],
    evolve: (state, attack) => {
      spend(state, attack);
      state.combat = { attacker: attack.figure, defender: attack.target, move: known(attack.move, 'move') };
    },
    text: (attack, name) => `${name(attack.figure)} closes with ${name(attack.target)}.`,
  }),
  event({
    type: 'combatRevealed',
    description: 'The moves of a close combat were revealed.',
    fields: {
      figure,
      target,
      attack: moveSchema.describe("The attacker's move."),
      response: responseSchema.nullable().describe("The defender's answer. Null if the game ended first."),
    },
    evolve: (state) => {
      state.combat = null;
    },
    text: ({ attack, response, ...pair }, name) =>
      `${name(pair.figure)} chose ${inWords(attack)}, and ${name(pair.target)} ${response ? `chose ${inWords(response)}` : 'never answered'}.`,
  }),
  event({
    type: 'turnedToFace',
    description: 'A defender turned to its attacker.',
    fields: { figure, facing },
    evolve: (state, turn) => {
      figureOf(state, turn.figure).facing = turn.facing;
    },
    text: (turn, name) => `${name(turn.figure)} spins round to face ${compassPoint(turn.facing)}.`,
  }),
  event({
    type: 'activationLost',
    description: 'A ready defender gave up its activation to answer.',
    fields: { figure },
    evolve: (state, loss) => standDown(figureOf(state, loss.figure)),
    text: (loss, name) => `${name(loss.figure)} loses its activation.`,
  }),
  event({
    type: 'activationEnded',
    description: 'A figure passed, or had nothing left to do.',
    fields: { figure },
    evolve: (state, end) => {
      const finished = figureOf(state, end.figure);
      standDown(finished);
      state.activeFigure = null;
      state.lastToGo = finished.side;
    },
    text: (end, name) => `${name(end.figure)} is done.`,
  }),
  event({
    type: 'figureSighted',
    description: "In fog, an enemy came into a side's sight.",
    fields: {
      figure,
      by,
      position: positionSchema.describe('Where it stands.'),
      facing: z.int().describe('Its facing.'),
    },
    evolve: (state, sighting) => {
      state.sighted?.push(sighting.figure);
    },
    text: (sighting, name) =>
      `${name(sighting.figure)} is sighted at ${at(sighting.position)}, facing ${compassPoint(sighting.facing)}.`,
  }),
  event({
    type: 'figureLost',
    description: "In fog, an enemy left a side's sight.",
    fields: { figure, by },
    evolve: loseSightOf,
    text: (loss, name) => `${name(loss.figure)} is lost from sight.`,
  }),
  event({
    type: 'figureThwarted',
    description: 'In fog, a hidden figure was in the way of an action, which came to nothing.',
    fields: { figure, shot: z.boolean().describe('Whether the action was a shot.'), cost },
    evolve: (state, attempt) => {
      spend(state, attempt).hasFired ||= attempt.shot;
    },
    text: (attempt, name) => `${name(attempt.figure)} finds somebody unseen in the way.`,
  }),
  event({
    type: 'doorHeard',
    description: 'In fog, what `doorOperated` is to those who do not see the figure.',
    fields: { door },
    text: (heard) => `Somebody works the door at ${at(heard.door)}.`,
  }),
] as const;

export type Event = EventOf<typeof EVENTS>;
